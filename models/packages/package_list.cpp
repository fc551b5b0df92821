#include "models/core/input_error.h"
#include "models/packages/environment.h"
#include "models/packages/environment_file.h"
#include "models/packages/list_forms.h"
#include "models/packages/lock_file.h"
#include "models/packages/package_record.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace feedbench {
namespace {

constexpr qsizetype mostEnvironmentFiles = 100;

/// Without code fences and the marks of inline code.
QStringList linesOf(const QString& text)
{
    static const QRegularExpression marks(R"((?m)^ *+```++\w*+ *+$|`)");
    return QString(text).remove(marks).split(u'\n');
}

bool isBlankOrComment(const QString& line)
{
    return line.trimmed().isEmpty() || line.trimmed().startsWith(u'#');
}

/// What tools print around their lists, and so holds no package.
bool isFrame(const QString& line)
{
    static const QRegularExpression frame(
        R"(\A\W*+(?:\z|EXPLICIT\s*\z|Name[\s|]+Version|Loading channels|List of packages in environment))"
        R"(|\A(?:\(\S+\) )?\S*[$%>] (?:\w*conda|\w*mamba|pip3?|python3?|cat) )");
    return isBlankOrComment(line) || line.contains(frame);
}

/// Where a JSON list of records starts, or -1.
qsizetype jsonStart(const QString& text)
{
    static const QRegularExpression start(R"((?m)^[ \t]*+\K(?:\[\s*+\{\s*+"|\{\s*+"))");
    return text.contains("\"version\"") ? text.indexOf(start) : -1;
}

std::optional<Environment> readJson(const QString& text, qsizetype start, qsizetype end, const QString& name)
{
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
            else if (record.toObject().contains("name"))
                environment.unopened.append(record.toObject().value("name").toString());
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
        seen.insert(QStringList{package.name, package.version, package.build, package.channel} +
                    package.details.values() + package.depends.value_or(QStringList()));
        if (seen.size() > unique.size())
            unique.append(package);
    }
    packages = unique;
}

/// One word is more likely anything else than a requirement.
bool isLoneWord(const Reading& reading)
{
    return !reading.environment.isComplete && reading.lines.size() == 1 &&
           reading.environment.packages.first().version.isEmpty();
}

/// A stretch of the text that holds one list at most.
struct Section {
    QStringList lines;
    qsizetype firstLine = 0;
};

/// Cuts the text at each header, command and code fence. What holds no package stays with the list that follows it.
QList<Section> sectionsOf(const QString& text)
{
    static const QRegularExpression boundary(
        R"((?m)# packages in environment at|List of packages in environment|# This file may be used|@EXPLICIT|)"
        R"((?:# *+|^[ |]*+)Name[ |]++Version[ |]++Build|\bPackage ++Version\b|^ *+```|)"
        R"(^(?:\(\S++\) )?\S*[$%>] (?:\w*conda|\w*mamba|pip3?|python3?|cat) )");
    QList<qsizetype> cuts;
    for (const QRegularExpressionMatch& match : boundary.globalMatch(text))
        cuts.append(match.capturedStart());
    cuts.append(text.size());
    QList<qsizetype> ends;
    qsizetype from = 0;
    for (const qsizetype cut : std::as_const(cuts)) {
        const bool isOnlyOne = cut == text.size() && ends.isEmpty();
        if (isOnlyOne || !bestReading(linesOf(text.sliced(from, cut - from))).environment.packages.isEmpty())
            ends.append(cut);
        from = cut;
    }
    ends.last() = text.size();
    QList<Section> sections;
    qsizetype line = 0;
    from = 0;
    for (const qsizetype end : std::as_const(ends)) {
        sections.append({linesOf(text.sliced(from, end - from)), line});
        line += sections.last().lines.size() - 1;
        from = end;
    }
    return sections;
}

/// The lines at which a further list starts without a header: after a gap, names come again.
QList<qsizetype> restartsIn(const Reading& reading, const QStringList& lines)
{
    QMap<qsizetype, QString> names;
    for (qsizetype index = 0; index < reading.rows.size(); ++index) {
        const Package& package = reading.environment.packages[index];
        names[reading.rows[index]] = package.name + ' ' + package.details.value(detail::marker) +
                                     package.details.value(detail::extras) + (package.isFromPip() ? "pip" : "");
    }
    const auto blanks = std::ranges::count_if(lines, [](const QString& line) { return line.trimmed().isEmpty(); });
    const bool isDoubleSpaced = names.size() > 2 && blanks >= names.size();
    QList<qsizetype> restarts;
    QHash<QString, qsizetype> seenAt;
    qsizetype gap = 0;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (!names.contains(at)) {
            const bool isGap = lines[at].trimmed().isEmpty() ? !isDoubleSpaced : !isBlankOrComment(lines[at]);
            gap = isGap && !reading.lines.contains(at) ? at : gap;
            continue;
        }
        const qsizetype earlier = seenAt.value(names[at], -1);
        if (earlier >= (restarts.isEmpty() ? 0 : restarts.last()) && earlier < gap)
            restarts.append(gap);
        seenAt[names[at]] = at;
    }
    return restarts;
}

/// Takes one list after another out of a text.
class ListFinder {
public:
    ListFinder(QString text, QString name) : m_text(std::move(text)), m_name(std::move(name)) {}

    PackageLists find()
    {
        if (const auto lock = findLockFile(m_text)) {
            m_lists = {readLockFile(*lock, m_name), true};
            blank(lock->first, lock->end);
            noteUnread({linesOf(m_text)}, {});
            return m_lists;
        }
        takeEnvironmentFiles();
        const qsizetype yamlLists = m_lists.environments.size();
        for (const Section& section : sectionsOf(m_text))
            readSection(section);
        if (m_lists.environments.size() == yamlLists)
            takeJson();
        return m_lists;
    }

private:
    void blank(qsizetype first, qsizetype end)
    {
        QStringList lines = m_text.split(u'\n');
        std::fill(lines.begin() + first, lines.begin() + end, QString());
        m_text = lines.join(u'\n');
    }

    void takeEnvironmentFiles()
    {
        for (qsizetype count = 0; const auto document = findEnvironmentFile(m_text); ++count) {
            if (count == mostEnvironmentFiles)
                throw InputError(m_name, QString("holds more than the limit of %1 environment files").arg(count));
            try {
                add(readEnvironmentFile(*document, m_name));
            } catch (const InputError&) {
                // Beside a longer list it may be any YAML, and its lines count as unread.
                if (bestReading(linesOf(m_text)).lines.size() < document->end - document->first)
                    throw;
                return;
            }
            blank(document->first, document->end);
        }
    }

    void takeJson()
    {
        const qsizetype start = jsonStart(m_text);
        if (start < 0)
            return;
        const qsizetype end = m_text.lastIndexOf(m_text[start] == u'[' ? u']' : u'}');
        if (const auto environment = readJson(m_text, start, end, m_name)) {
            add(*environment);
            blank(m_text.first(start).count(u'\n'), m_text.first(end).count(u'\n') + 1);
            m_lists.unreadLines.clear();
            noteUnread({linesOf(m_text)}, {});
        }
    }

    void readSection(const Section& section)
    {
        const Reading whole = bestReading(section.lines);
        const QList<qsizetype> restarts = restartsIn(whole, section.lines);
        qsizetype from = 0;
        for (const qsizetype end : restarts + QList{section.lines.size()}) {
            const Section part{section.lines.sliced(from, end - from), section.firstLine + from};
            addReading(restarts.isEmpty() ? whole : bestReading(part.lines), part);
            from = end;
        }
    }

    void addReading(Reading reading, const Section& section)
    {
        static const QRegularExpression prefix(R"re(packages in environment(?: at|:) "?(\S+?)"?:?(?:\s|\z))re");
        if ((isLoneWord(reading) && !m_name.contains("requirements")) ||
            (reading.environment.packages.isEmpty() && !reading.isMarked)) {
            noteUnread(section, {});
            return;
        }
        for (const QRegularExpressionMatch& match : prefix.globalMatch(section.lines.join(u'\n')))
            reading.environment.name = match.captured(1);
        removeRepeats(reading.environment.packages);
        add(reading.environment);
        noteUnread(section, reading.lines);
    }

    /// A list that is quoted twice counts once.
    void add(const Environment& environment)
    {
        const auto isSame = [&](const Environment& it) {
            return it.packages == environment.packages && it.settings == environment.settings;
        };
        if (m_lists.environments.isEmpty() || !isSame(m_lists.environments.last()))
            m_lists.environments.append(environment);
    }

    /// The rest of such a line is left out, since it may be anything, a password too.
    void noteUnread(const Section& section, const QSet<qsizetype>& read)
    {
        static const QRegularExpression word(R"([\w.-]{1,24})");
        for (qsizetype at = 0; at < section.lines.size(); ++at) {
            if (const QString& line = section.lines[at]; !read.contains(at) && !isFrame(line))
                m_lists.unreadLines.append(
                    QString("%1 (%2…)").arg(section.firstLine + at + 1).arg(word.match(line).captured()));
        }
    }

    QString m_text;
    QString m_name;
    PackageLists m_lists;
};

} // namespace

PackageLists parsePackageLists(const QString& text, const QString& name)
{
    if (text.trimmed() == "[]")
        return {{Environment()}};
    return ListFinder(text, name).find();
}

bool isMainlyPackageList(const QString& text)
{
    constexpr qsizetype longestPrompt = 300;
    static const QRegularExpression record(
        R"re("build_(?:string|number)"|\[\{"name": "[^"]+", "version": "[^"]+"\})re");
    if (const qsizetype start = jsonStart(text); start >= 0 && start < longestPrompt)
        return text.contains(record);
    if (findLockFile(text))
        return true;
    const auto filled = [](const QStringList& lines) -> qsizetype {
        return lines.size() - std::ranges::count_if(lines, isBlankOrComment);
    };
    const QStringList lines = linesOf(text);
    const Reading reading = bestReading(lines);
    const qsizetype listed =
        std::max(reading.lines.size(), filled(findEnvironmentFile(text).value_or(PastedYaml()).text.split(u'\n')));
    return listed > (isLoneWord(reading) ? 1 : 0) && listed * 2 >= filled(lines);
}

} // namespace feedbench
