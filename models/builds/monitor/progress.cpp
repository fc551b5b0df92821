#include "models/builds/monitor/progress.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace feedbench {
namespace {

constexpr int format = 1;

QString pathOf(const BuildRun& run)
{
    return run.folder + "/progress.json";
}

bool take(std::string_view& text, std::string_view start)
{
    const bool found = text.starts_with(start);
    text.remove_prefix(found ? start.size() : 0);
    return found;
}

/// Digits with commas between them; -1 where there are none.
qint64 takeNumber(std::string_view& text)
{
    constexpr size_t longest = 12;
    const std::string_view digits = text.substr(0, std::min(text.find_first_not_of("0123456789,"), longest));
    qint64 number = 0;
    for (const char digit : digits) {
        if (digit != ',')
            number = number * 10 + (digit - '0');
    }
    text.remove_prefix(digits.size());
    return digits.empty() ? -1 : number;
}

void skipSpaces(std::string_view& text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
}

} // namespace

std::optional<Counter> counterIn(std::string_view line)
{
    skipSpaces(line);
    constexpr std::string_view bazelClock = "(00:00:00) ";
    if (line.starts_with('(') && line.find(") ") == bazelClock.size() - 2)
        line.remove_prefix(bazelClock.size());
    if (!take(line, "["))
        return std::nullopt;
    skipSpaces(line);
    const qint64 done = takeNumber(line);
    if (done < 0)
        return std::nullopt;
    if (take(line, "%]"))
        return done <= 100 ? std::optional(Counter{QStringLiteral("make"), done, 100}) : std::nullopt;
    const bool isBazel = take(line, " / ");
    if (!isBazel && !take(line, "/"))
        return std::nullopt;
    const qint64 total = takeNumber(line);
    if (total <= 0 || done > total || !take(line, "]"))
        return std::nullopt;
    return Counter{isBazel ? QStringLiteral("bazel") : QStringLiteral("ninja"), done, total};
}

void Progress::advance(const Counter& next)
{
    // Parallel jobs report a little out of order.
    if (next.tool != counter.tool || next.done < counter.done / 2) {
        since = QDateTime::currentDateTimeUtc();
        doneAtFirst = next.done;
    }
    counter = next;
}

void writeProgress(const BuildRun& run, const Progress& progress)
{
    const QJsonObject record{
        {"format", format},
        {"tool", progress.counter.tool},
        {"done", progress.counter.done},
        {"total", progress.counter.total},
        {"since", progress.since.toString(Qt::ISODateWithMs)},
        {"done_at_first", progress.doneAtFirst},
    };
    writeAtomically(pathOf(run), QJsonDocument(record).toJson());
}

Progress readProgress(const BuildRun& run)
{
    try {
        const QJsonObject record = QJsonDocument::fromJson(readBytes(pathOf(run), maxRecipeBytes)).object();
        if (record["format"].toInt() != format)
            return {};
        return {{record["tool"].toString(), record["done"].toInteger(), record["total"].toInteger()},
                QDateTime::fromString(record["since"].toString(), Qt::ISODateWithMs),
                record["done_at_first"].toInteger()};
    } catch (const InputError&) {
        return {};
    }
}

} // namespace feedbench
