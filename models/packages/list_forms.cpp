#include "models/packages/list_forms.h"

#include "models/packages/match_spec.h"
#include "models/packages/package_table.h"
#include "models/packages/pip_list.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// Lines that consist of packages of one word each: usually one, but many where the line breaks were lost.
Reading readWords(const QStringList& lines, std::optional<Package> (*packageOf)(const QString&))
{
    static const QRegularExpression platform(R"(# platform: (\S+))");
    Reading reading;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (const auto match = platform.match(lines[at]); match.hasMatch())
            reading.environment.settings["platform"] = reading.environment.platform = match.captured(1);
        const QStringList words = lines[at].simplified().split(u' ');
        QList<Package> found;
        for (const QString& word : words) {
            if (const auto package = word.startsWith(u'#') ? std::nullopt : packageOf(word))
                found.append(*package);
        }
        const qsizetype beforeComment = words.contains("#") ? words.indexOf("#") : words.size();
        if (found.size() == beforeComment || found.size() > 2) {
            for (const Package& package : std::as_const(found))
                reading.add(package, at);
        }
    }
    return reading;
}

Reading readExport(const QStringList& lines)
{
    Reading reading = readWords(lines, [](const QString& word) -> std::optional<Package> {
        const QStringList fields = word.section("::", -1).split(u'=');
        const auto spec = fields.size() == 3 && !fields.contains(QString()) ? MatchSpec::parse(word) : std::nullopt;
        if (!spec)
            return std::nullopt;
        return Package::fromFields(spec->name, fields[1], fields[2], word.section("::", 0, -2));
    });
    reading.isMarked = !lines.filter("conda create --name <env> --file").isEmpty();
    return reading;
}

Reading readExplicit(const QStringList& lines)
{
    Reading reading = readWords(
        lines, [](const QString& word) { return word.contains(u'/') ? Package::fromUrl(word) : std::nullopt; });
    reading.environment.recordsPipPackages = false;
    reading.isMarked = !lines.filter("@EXPLICIT").isEmpty();
    // conda-lock writes pip's packages into comments.
    Environment pips;
    for (const QString& line : lines) {
        if (line.startsWith("# pip "))
            addPipRequirement(line.sliced(6), pips);
    }
    for (Package& package : pips.packages) {
        package.channel = "pypi";
        reading.environment.packages.append(package);
        reading.environment.recordsPipPackages = true;
        reading.rows.clear();
    }
    return reading;
}

/// `conda list --canonical`: "conda-forge/linux-64::zlib-1.3.1-hb9d3cd8_2".
Reading readCanonical(const QStringList& lines)
{
    return readWords(lines, [](const QString& word) -> std::optional<Package> {
        const auto package = word.contains("::") ? Package::fromUrl(word.section("::", -1) + ".conda") : std::nullopt;
        if (!package)
            return std::nullopt;
        return Package::fromFields(package->name, package->version, package->build, word.section("::", 0, -2));
    });
}

void addField(Package& package, const QString& field, const QString& value)
{
    // Rounded or spelled for people, unlike the same fields of a lock file.
    static const QStringList forPeople{"size", "timestamp"};
    static const QStringList inFileName{"file name", "name", "version", "build"};
    if (field == "dependencies") {
        package.depends.emplace();
    } else if (const auto located = field == "url" ? Package::fromUrl(value) : std::nullopt) {
        package.channel = located->channel;
        package.details.insert(located->details);
    } else if (!inFileName.contains(field)) {
        package.details[forPeople.contains(field) ? QString(field + " as shown") : field] = value;
    }
}

/// `conda search --info`: a record of "field : value" lines a package.
Reading readInfoRecords(const QStringList& lines)
{
    static const QRegularExpression fieldLine(R"(\A([a-z][a-z0-9_ ]{1,14}?) ?:(?: (.*))?\z)");
    Reading reading;
    QList<Package>& packages = reading.environment.packages;
    QString field;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString line = lines[at].simplified();
        if (!field.isEmpty() && (line.startsWith("- ") || line == "...")) {
            if (field == "dependencies")
                packages.last().depends->append(line == "..." ? line : line.mid(2));
            else
                packages.last().details[field] += line.mid(1);
            reading.lines.insert(at);
            continue;
        }
        const auto match = fieldLine.match(line);
        if (const auto package =
                match.captured(1) == "file name" ? Package::fromUrl(match.captured(2)) : std::nullopt) {
            packages.append(*package);
            for (qsizetype heading = std::max<qsizetype>(at - 2, 0); heading < at; ++heading)
                reading.lines.insert(heading);
        }
        if (line.isEmpty() || packages.isEmpty())
            continue;
        field = match.captured(1);
        if (!field.isEmpty()) {
            addField(packages.last(), field, match.captured(2));
            reading.lines.insert(at);
        }
    }
    return reading;
}

} // namespace

Reading bestReading(const QStringList& lines)
{
    Reading best;
    // A record is headed by a table's row, so records come first and win the tie.
    for (const auto read :
         {readInfoRecords, readPackageTable, readExport, readExplicit, readCanonical, readPipTable, readPipFreeze}) {
        Reading reading = read(lines);
        if (std::pair(reading.environment.packages.size(), reading.isMarked) >
            std::pair(best.environment.packages.size(), best.isMarked))
            best = std::move(reading);
    }
    return best;
}

} // namespace feedbench
