#include "models/logs/logged_environment.h"

#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"

#include <QRegularExpression>

#include <array>

namespace feedbench {
namespace {

/// Every line that announces an environment has one of these.
constexpr std::array<std::string_view, 3> announcements{"environment location: ", "Prefix: ", "Resolving "};
/// Specs and downloads stand between an announcement and its list.
constexpr int longestPreamble = 2000;

bool mayAnnounce(std::string_view text)
{
    return std::ranges::any_of(announcements, [&](std::string_view word) { return text.find(word) != text.npos; });
}

/// Nothing for a line that announces no environment; empty for one that is not the build's, such as CI's own.
std::optional<QString> announcedRole(const QString& line)
{
    static const QRegularExpression resolving(R"(\A(?:╭─ )?Resolving (build|host|test) environment)");
    if (const auto match = resolving.match(line); match.hasMatch())
        return match.captured(1);
    if (!line.startsWith("environment location: ") && !line.startsWith("Prefix: "))
        return std::nullopt;
    if (line.contains("_test_env"))
        return "test";
    if (line.contains("_build_env") || line.endsWith("$BUILD_PREFIX"))
        return "build";
    return line.contains("_h_env") || line.endsWith("$PREFIX") ? "host" : "";
}

/// A row as conda-build, conda or mamba prints it.
std::optional<Package> plannedPackage(const QString& line)
{
    static const std::array patterns{
        QRegularExpression(
            R"(\A(?<name>[\w.+-]+): +(?<version>[^\s-]+)-(?<build>[^\s-]+)(?: +(?<channel>\S+))?(?: +\[.*\])?\z)"),
        QRegularExpression(R"(\A(?<name>[\w.+-]+) +(?<channel>\S+)::\S+-(?<version>[^\s-]+)-(?<build>[^\s-]+)\z)"),
        QRegularExpression(R"(\A\+ (?<name>[\w.+-]+) +(?<version>\S+) +(?<build>\S+) +(?<channel>\S+) +\S)"),
    };
    for (const QRegularExpression& pattern : patterns) {
        if (const auto match = pattern.match(line); match.hasMatch()) {
            return Package::fromFields(match.captured("name"), match.captured("version"), match.captured("build"),
                                       match.captured("channel"));
        }
    }
    return std::nullopt;
}

class EnvironmentParser {
public:
    bool isWaiting() const { return m_stage == Stage::Outside; }

    void read(const QString& line, qint64 number)
    {
        if (const auto role = announcedRole(line)) {
            endList();
            m_current = {.role = *role, .line = number};
            m_stage = role->isEmpty() ? Stage::Outside : Stage::Announced;
        } else if (m_stage == Stage::Announced) {
            awaitList(line, number);
        } else if (m_stage == Stage::Plan) {
            readPlanRow(line);
        } else if (m_stage == Stage::Table) {
            readTableRow(line);
        }
    }

    QList<LoggedEnvironment> finish()
    {
        endList();
        return m_found;
    }

private:
    enum class Stage { Outside, Announced, Plan, Table };

    void awaitList(const QString& line, qint64 number)
    {
        if (line.startsWith("The following NEW packages") || line == "Install:")
            m_stage = Stage::Plan;
        else if (cellsOf(line).mid(0, 4) == QStringList{"Package", "Version", "Build", "Channel"})
            m_stage = Stage::Table;
        else if (number - m_current.line > longestPreamble)
            m_stage = Stage::Outside;
    }

    void readPlanRow(const QString& line)
    {
        if (const auto package = plannedPackage(line))
            m_current.environment.packages.append(*package);
        else if (!line.isEmpty() && !line.startsWith(u'─'))
            endList();
    }

    /// A narrow table wraps its cells, and the rest of a row has no size.
    void readTableRow(const QString& line)
    {
        const QStringList cells = cellsOf(line);
        if (cells.size() < 4) {
            if (!line.startsWith(u'╞'))
                endList();
        } else if (!m_rows.isEmpty() && (cells.last().isEmpty() || cells.last().front().isLetter()) &&
                   cells.size() > 4) {
            for (int column = 0; column < 4; ++column)
                m_rows.last()[column] += cells[column];
        } else {
            m_rows.append(cells);
        }
    }

    static QStringList cellsOf(QString line) { return line.remove(u'│').remove(u' ').split(u'┆'); }

    void endList()
    {
        for (const QStringList& row : std::exchange(m_rows, {}))
            m_current.environment.packages.append(Package::fromFields(row[0], row[1], row[2], row[3]));
        m_current.environment.recordsPipPackages = false;
        if (!m_current.environment.packages.isEmpty())
            m_found.append(std::exchange(m_current, {}));
        m_stage = Stage::Outside;
    }

    Stage m_stage = Stage::Outside;
    LoggedEnvironment m_current;
    QList<QStringList> m_rows;
    QList<LoggedEnvironment> m_found;
};

} // namespace

QList<LoggedEnvironment> environmentsInLog(const QString& path, const Cancellation& cancellation)
{
    LogReader reader(path);
    EnvironmentParser parser;
    qint64 number = 0;
    for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
        cancellation.throwIfCancelled();
        if (parser.isWaiting() && !mayAnnounce(block)) {
            number += countLines(block);
            continue;
        }
        while (!block.empty()) {
            const std::string_view line = takeLine(block);
            ++number;
            if (!parser.isWaiting() || mayAnnounce(line))
                parser.read(cleanLine(line).trimmed(), number);
        }
    }
    return parser.finish();
}

} // namespace feedbench
