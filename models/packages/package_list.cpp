#include "models/packages/environment.h"
#include "models/packages/environment_file.h"
#include "models/packages/match_spec.h"
#include "models/packages/package_record.h"
#include "models/packages/package_table.h"
#include "models/packages/pip_list.h"
#include "models/text/input_error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace feedbench {
namespace {

/// Without blank lines, code fences and the marks of inline code.
QStringList linesOf(const QString& text)
{
    QStringList lines = QString(text).remove(u'`').split(u'\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return lines;
}

Reading readTable(const QStringList& lines)
{
    const PackageTable table = PackageTable::find(lines);
    return {{table.packages}, table.lines, table.hasHeader};
}

/// Lines that consist of packages of one word each: usually one, but many where the line breaks were lost.
Reading readWords(const QStringList& lines, std::optional<Package> (*packageOf)(const QString&))
{
    Reading reading;
    for (const QString& line : lines) {
        const QStringList words = line.simplified().split(u' ');
        QList<Package> found;
        for (const QString& word : words) {
            if (const auto package = packageOf(word))
                found.append(*package);
        }
        if (found.size() == words.size() || found.size() > 2) {
            reading.environment.packages += found;
            ++reading.lines;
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
        return Package::fromFields(spec->name, fields[1], fields[2], spec->channel);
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

/// `conda search --info`: a record of "field : value" lines a package.
Reading readInfoRecords(const QStringList& lines)
{
    Reading reading;
    QList<Package>& packages = reading.environment.packages;
    bool inDependencies = false;
    for (const QString& line : lines) {
        if (const QString item = line.simplified(); inDependencies && (item.startsWith("- ") || item == "...")) {
            packages.last().depends->append(item == "..." ? item : item.mid(2));
            ++reading.lines;
            continue;
        }
        const QString field = line.section(u':', 0, 0).trimmed();
        const auto package =
            field == "file name" || field == "url" ? Package::fromUrl(line.section(u':', 1).trimmed()) : std::nullopt;
        if (package && field == "file name")
            packages.append(*package);
        else if (package && !packages.isEmpty())
            packages.last().channel = package->channel;
        inDependencies = field == "dependencies" && !packages.isEmpty();
        if (inDependencies)
            packages.last().depends.emplace();
        reading.lines += packages.isEmpty() ? 0 : 1;
    }
    return reading;
}

/// The form that finds most packages. A record is headed by a table's row, so records come first and win the tie.
Reading bestReading(const QStringList& lines)
{
    Reading best;
    for (const auto read :
         {readInfoRecords, readTable, readExport, readExplicit, readCanonical, readPipTable, readPipFreeze}) {
        Reading reading = read(lines);
        if (std::pair(reading.environment.packages.size(), reading.isMarked) >
            std::pair(best.environment.packages.size(), best.isMarked))
            best = std::move(reading);
    }
    return best;
}

/// Where a JSON list of records starts, or -1.
qsizetype jsonStart(const QString& text)
{
    static const QRegularExpression start(R"((?m)^[ \t]*+\K(?:\[\s*+\{\s*+"|\{\s*+"))");
    return text.contains("\"version\"") ? text.indexOf(start) : -1;
}

std::optional<Environment> readJson(const QString& text, qsizetype start, const QString& name)
{
    const qsizetype end = text.lastIndexOf(text[start] == u'[' ? u']' : u'}');
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(text.mid(start, end < start ? -1 : end - start + 1).toUtf8(), &error);
    if (document.isNull())
        throw InputError(name, "is JSON that is cut short or damaged: " + error.errorString());

    // micromamba and `conda search` keep their lists in an object.
    QList<QJsonArray> lists{document.array()};
    for (const QJsonValueConstRef& value : document.object())
        lists.append(value.toArray());
    Environment environment;
    for (const QJsonArray& list : std::as_const(lists)) {
        for (const QJsonValueConstRef& record : list) {
            if (const auto package = packageFromRecord(record.toObject()))
                environment.packages.append(*package);
        }
    }
    // `pip list --format=json` gives nothing but names and versions.
    environment.recordsCondaPackages = std::ranges::any_of(
        environment.packages, [](const Package& it) { return !it.build.isEmpty() || !it.channel.isEmpty(); });
    return environment.packages.isEmpty() ? std::nullopt : std::optional(environment);
}

void removeRepeats(QList<Package>& packages)
{
    QSet<QStringList> seen;
    QList<Package> unique;
    for (const Package& package : std::as_const(packages)) {
        seen.insert({package.name, package.version, package.build, package.channel});
        if (seen.size() > unique.size())
            unique.append(package);
    }
    packages = unique;
}

} // namespace

std::optional<Environment> parsePackageList(const QString& text, const QString& name)
{
    if (text.trimmed() == "[]")
        return Environment();
    if (isLockFile(text))
        return readLockFile(text, name);
    Reading reading = bestReading(linesOf(text));
    // Unless a longer list stands beside it: its own pip section is none.
    if (environmentFileLines(text) > reading.lines) {
        if (auto environment = readEnvironmentFile(text, name))
            return environment;
    }
    if (const qsizetype start = jsonStart(text); start >= 0 && reading.environment.packages.isEmpty())
        return readJson(text, start, name);
    if (reading.environment.packages.isEmpty() && !reading.isMarked)
        return std::nullopt;
    removeRepeats(reading.environment.packages);
    return reading.environment;
}

bool isMainlyPackageList(const QString& text)
{
    constexpr qsizetype longestPrompt = 300;
    static const QRegularExpression record(
        R"re("build_(?:string|number)"|\[\{"name": "[^"]+", "version": "[^"]+"\})re");
    if (const qsizetype start = jsonStart(text); start >= 0 && start < longestPrompt)
        return text.contains(record);
    if (isLockFile(text))
        return true;
    const QStringList lines = linesOf(text);
    const auto comments = std::ranges::count_if(lines, [](const QString& line) { return line.startsWith(u'#'); });
    const qsizetype listed = std::max(bestReading(lines).lines, environmentFileLines(text));
    return listed > 0 && listed * 2 >= lines.size() - comments;
}

} // namespace feedbench
