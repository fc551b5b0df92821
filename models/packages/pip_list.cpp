#include "models/packages/pip_list.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

QString sortedWords(QStringList words)
{
    words.sort();
    words.removeDuplicates();
    return words.join(u' ');
}

/// One spelling for each marker, whatever its quotes and spacing.
QString normalMarker(QString marker)
{
    static const QRegularExpression relation(R"( ?([<>=!~]+) ?)");
    return marker.replace(u'"', u'\'').replace(relation, " \\1 ").trimmed();
}

Package requirement(const QString& name, const QString& version, const QString& source)
{
    return {.name = normalPypiName(name),
            .version = version,
            .details = {{detail::source, source}, {detail::extras, {}}, {detail::marker, {}}}};
}

/// "name==1.0", "name[extra]>=1; marker --hash=...", "name @ URL" or "-e URL#egg=name".
std::optional<Package> parseRequirement(QString text)
{
    static const QRegularExpression hash(R"( --hash[= ](\S+))");
    static const QRegularExpression named(
        R"(\A(?<name>[A-Za-z0-9][\w.-]*+) ?(?:\[(?<extras>[\w ,.-]*+)\])? ?)"
        R"((?:@ ?(?<source>(?:file:|[\w+]++://|[./$])\S*[^\s;])|)"
        R"(\(?(?<version>(?:(?:=== ?\w|(?:[<>]=?|[=~!]=) ?v?\d)[\w.*!+-]*+ ?,? ?)*+)\)?))"
        R"((?: ?; ?(?<marker>[^"']*["'].*))?\z)");
    static const QRegularExpression egg(R"(\A(?:(?:-e|--editable)[ =]|\w++[+:])\S*[#&]egg=(?<name>[\w.-]+))");
    static const QRegularExpression buildOptions(R"( (?:-C|--config-settings?|--(?:global|install)-option)[ =].*)");
    QStringList hashes;
    for (const QRegularExpressionMatch& match : hash.globalMatch(text))
        hashes.append(match.captured(1));
    text.remove(hash);
    const QString options = buildOptions.match(text).captured();
    text.chop(options.size());
    if (const auto match = egg.match(text); match.hasMatch())
        return requirement(match.captured("name"), {}, text);
    const auto match = named.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    QString version = match.captured("version").remove(u' ');
    if (version.startsWith("==") && !version.contains(u','))
        version.remove(u'=');
    Package package = requirement(match.captured("name"), version, match.captured("source"));
    package.details[detail::extras] = sortedWords(normalPypiName(match.captured("extras")).remove(u' ').split(u','));
    package.details[detail::marker] = normalMarker(match.captured("marker"));
    if (!options.isEmpty())
        package.details["options"] = options.trimmed();
    if (!hashes.isEmpty())
        package.details[detail::hashes] = sortedWords(hashes);
    return package;
}

/// Where the line breaks were lost.
QList<Package> runningRequirements(const QString& line)
{
    static const QRegularExpression word(R"((?<!\S)[\w.-]++(?:==[\w.!+-]++| @ \S++)(?!\S))");
    QList<Package> packages;
    for (const QRegularExpressionMatch& match : word.globalMatch(line)) {
        if (const auto package = parseRequirement(match.captured()))
            packages.append(*package);
    }
    return packages.size() > 2 ? packages : QList<Package>();
}

QString withoutComment(const QString& line)
{
    static const QRegularExpression comment(R"((?:\A|\s)#.*)");
    return QString(line).remove(comment).simplified();
}

bool isBareName(const QString& line)
{
    static const QRegularExpression name(R"(\A[A-Za-z](?:[\w.-]*[A-Za-z0-9])?\z)");
    return line.contains(name);
}

/// A path, a URL, a version from a variable, or a spec in conda's spelling, as in a file for `conda create --file`.
bool isOtherRequirement(const QString& line)
{
    static const QRegularExpression other(
        R"(\A(?:[\w.:~${}-]*+/\S++|[\w.-]++ ?[=<>~]=\$\{\w++\}|[\w./-]++::[\w.-]++(?:[ =<>!~].*)?|)"
        R"([a-z_][a-z\d_.-]*+[ =][=<>!~]*+\d[\w.*,|<>=!+]*+(?: [\w*]++)?)\z)");
    return line.contains(other);
}

/// Without comments, and with each continued line joined to its first, which leaves the others empty.
QStringList logicalLines(const QStringList& lines)
{
    QStringList joined;
    qsizetype open = -1;
    for (const QString& line : lines) {
        QString text = withoutComment(line);
        const bool goesOn = text.endsWith(" \\");
        text.chop(goesOn ? 2 : 0);
        if (open >= 0 && !text.isEmpty())
            joined[open] += ' ' + std::exchange(text, {});
        joined.append(text);
        if (!goesOn || open < 0)
            open = goesOn ? joined.size() - 1 : -1;
    }
    return joined;
}

/// A bare name is as likely a word of prose. It counts in a text without prose, or where it adjoins requirements.
void addBareNames(const QStringList& lines, bool hasProse, Reading& reading)
{
    const auto isLower = [](const QString& line) { return isBareName(line) && line.front().isLower(); };
    if (reading.lines.isEmpty() && (hasProse || std::ranges::none_of(lines, isLower)))
        return;
    for (qsizetype first = 0; first < lines.size(); ++first) {
        qsizetype end = first;
        while (end < lines.size() && isBareName(lines[end]))
            ++end;
        const bool counts = !hasProse || reading.lines.contains(first - 1) || reading.lines.contains(end);
        for (; first < end; ++first) {
            if (counts && (!hasProse || isLower(lines[first])))
                reading.add(requirement(lines[first], {}, {}), first);
        }
    }
}

} // namespace

bool addPipRequirement(const QString& line, Environment& environment)
{
    static const QRegularExpression option(
        R"(\A(?:-[iefrc] ?\S+|--(?:(?:extra-)?index-url|find-links|trusted-host|requirement|constraint|editable|)"
        R"((?:no|only)-binary|use-feature)[ =]\S+|--(?:pre|no-index|no-deps|prefer-binary|require-hashes))\z)");
    static const QRegularExpression nameless(
        R"(\A(?:\.\.?(?:[/\[]\S*)?|\w+\+\w+://\S+|file:\S+|\S+\.(?:whl|zip|tar\.gz)(?:#\S+)?)(?: ?;.*)?\z)");
    static const QRegularExpression otherFile(R"(\A(?:-[rc] ?|--(?:requirement|constraint)[ =])(\S+))");
    const QString text = withoutComment(line);
    const bool isNameless = text.contains(nameless) && !text.contains("egg=");
    if (const auto package = isNameless ? std::nullopt : parseRequirement(text)) {
        environment.packages.append(*package);
        return true;
    }
    if (!isNameless && !text.contains(option))
        return false;
    QString& options = environment.settings["pip's options and paths"];
    options += (options.isEmpty() ? "" : ", ") + text;
    if (const auto match = otherFile.match(text); match.hasMatch())
        environment.unopened.append(match.captured(1));
    return true;
}

Reading readPipFreeze(const QStringList& lines)
{
    static const QRegularExpression editable(R"(\A# Editable .*\((?<name>[\w.-]+)==(?<version>\S+)\))");
    static const QRegularExpression prompt(R"(\A(?:\(\S+\) )?\S*[$%>](?: |\z))");
    static const QRegularExpression range(R"([<>~*]|!=)");
    Reading reading{{.recordsCondaPackages = false,
                     .unlisted = {"pip", "setuptools", "wheel", "distribute"},
                     .schema = "requirements"}};
    Environment& environment = reading.environment;
    const QStringList logical = logicalLines(lines);
    bool hasProse = false;
    QList<qsizetype> others;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString& line = logical[at];
        if (const auto match = editable.match(lines[at]); match.hasMatch()) {
            // Its folder follows on the next line.
            const bool hasFolder = logical.value(at + 1).startsWith("-e ");
            reading.add(
                requirement(match.captured("name"), match.captured("version"), hasFolder ? logical[at + 1] : ""), at);
            reading.lines.insert(hasFolder ? ++at : at);
        } else if (line.isEmpty() || isBareName(line)) {
            if (reading.lines.contains(at - 1) && lines[at - 1].trimmed().endsWith(u'\\'))
                reading.lines.insert(at);
        } else if (addPipRequirement(line, environment)) {
            reading.lines.insert(at);
            reading.rows.resize(environment.packages.size(), at);
        } else if (isOtherRequirement(line)) {
            others.append(at);
        } else {
            for (const Package& package : runningRequirements(line))
                reading.add(package, at);
            hasProse = hasProse || !line.contains(prompt);
        }
    }
    // Only a text that is otherwise requirements alone makes them such. They are compared as text.
    hasProse = hasProse || (!others.isEmpty() && environment.packages.isEmpty());
    for (const qsizetype at : hasProse ? QList<qsizetype>() : others) {
        QString& texts = environment.settings["other requirements"];
        texts += (texts.isEmpty() ? "" : "; ") + logical[at];
        reading.lines.insert(at);
    }
    addBareNames(logical, hasProse, reading);
    environment.isComplete = std::ranges::none_of(environment.packages, [](const Package& it) {
        return it.version.isEmpty() ? it.details.value(detail::source).isEmpty() : it.version.contains(range);
    });
    return reading;
}

Reading readPipTable(const QStringList& lines)
{
    static const QRegularExpression header(R"(Package Version (?:[A-Za-z]+ ){0,6}-{3,}(?: -{3,})++)");
    // After the version may stand a wheel's build number, a folder and the installer.
    static const QRegularExpression row(
        R"(\G (?<name>[A-Za-z0-9][\w.-]*+) (?<version>\d[\w.!+-]*+))"
        R"((?: (?<tag>\d++)(?= [A-Za-z/]|\z))?(?<location>(?: (?:/|[A-Za-z]:\\)\S*+)*+))"
        R"((?: (?<installer>pip|conda|uv)(?! \d)(?!\S))?)");
    const QString text = lines.join(u' ').simplified();
    const auto start = header.match(text);
    if (!start.hasMatch())
        return {};
    Reading reading{.environment = {.recordsCondaPackages = false}, .isMarked = true};
    QSet<QString> firstWords{"Package", "-"};
    for (const QRegularExpressionMatch& match : row.globalMatch(text, start.capturedEnd())) {
        Package package{normalPypiName(match.captured("name")), match.captured("version")};
        for (const char* column : {"tag", "location", "installer"}) {
            if (const QString cell = match.captured(column).trimmed(); !cell.isEmpty())
                package.details[column] = cell;
        }
        reading.environment.packages.append(package);
        firstWords.insert(match.captured("name"));
    }
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString word = lines[at].simplified().section(u' ', 0, 0);
        if (firstWords.contains(word.startsWith("---") ? "-" : word))
            reading.lines.insert(at);
    }
    return reading;
}

} // namespace feedbench
