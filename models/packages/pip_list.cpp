#include "models/packages/pip_list.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// Where the line breaks were lost.
QList<Package> runningRequirements(const QString& line)
{
    static const QRegularExpression requirement(R"((?<!\S)[\w.-]++(?:==[\w.!+-]++| @ \S++)(?!\S))");
    QList<Package> packages;
    for (const QRegularExpressionMatch& match : requirement.globalMatch(line)) {
        if (const auto package = parsePipRequirement(match.captured()))
            packages.append(*package);
    }
    return packages.size() > 2 ? packages : QList<Package>();
}

} // namespace

std::optional<Package> parsePipRequirement(const QString& line)
{
    static const QRegularExpression named(
        R"(\A(?<name>[A-Za-z0-9][\w.-]*+) ?(?:\[[\w ,.-]*+\])? ?)"
        R"((?:@ ?(?:file:|[\w+]++://)\S++|(?<version>(?:(?:[<>]=?|[=~!]=|===) ?\d[\w.*!+-]*+ ?,? ?)*+))(?:\z| ?[;#\\]| ?--hash))");
    static const QRegularExpression editable(
        R"(\A(?:-e |\w++\+)\S*[#&]egg=(?<name>[\w.-]+)|\A# Editable .*\((?<name2>[\w.-]+)==(?<version>\S+)\)\z)");
    const QString text = line.simplified();
    if (const auto match = editable.match(text); match.hasMatch())
        return Package{normalPypiName(match.captured("name") + match.captured("name2")), match.captured("version")};
    const auto match = named.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    QString version = match.captured("version").remove(u' ');
    if (version.startsWith("==") && !version.contains(u','))
        version.remove(u'=');
    return Package{normalPypiName(match.captured("name")), version};
}

Reading readPipFreeze(const QStringList& lines)
{
    // A bare name is as likely a word of prose.
    static const QRegularExpression marked(R"(\A[^#;]*(?:[=~!<>]=|[<>@])|egg=|\A# Editable)");
    static const QRegularExpression range(R"([<>~*]|!=)");
    Reading reading{{.recordsCondaPackages = false, .unlisted = {"pip", "setuptools", "wheel", "distribute"}}};
    for (const QString& line : lines) {
        if (!line.contains(marked))
            continue;
        const auto package = parsePipRequirement(line);
        const QList<Package> found = package ? QList<Package>{*package} : runningRequirements(line.simplified());
        reading.environment.packages += found;
        reading.lines += found.isEmpty() ? 0 : 1;
        if (package && package->version.contains(range))
            reading.environment.isComplete = false;
    }
    return reading;
}

Reading readPipTable(const QStringList& lines)
{
    static const QRegularExpression header(R"(Package Version (?:[A-Za-z]+ ){0,6}-{3,}(?: -{3,})++)");
    // After the version may stand a wheel's build number, a folder and the installer.
    static const QRegularExpression row(R"(\G (?<name>[A-Za-z0-9][\w.-]*+) (?<version>\d[\w.!+-]*+))"
                                        R"((?: \d++(?= [A-Za-z/]|\z))?(?: (?:/|[A-Za-z]:\\)\S*+)*+)"
                                        R"((?: (?:pip|conda|uv)(?! \d)(?!\S))?)");
    const QString text = lines.join(u' ').simplified();
    const auto start = header.match(text);
    if (!start.hasMatch())
        return {};
    Reading reading{.environment = {.recordsCondaPackages = false}, .isMarked = true};
    for (const QRegularExpressionMatch& match : row.globalMatch(text, start.capturedEnd()))
        reading.environment.packages.append({normalPypiName(match.captured("name")), match.captured("version")});
    reading.lines = reading.environment.packages.size() + 2;
    return reading;
}

} // namespace feedbench
