#include "models/jinja/dates.h"

#include <QDateTime>
#include <QHash>
#include <QLocale>
#include <QTimeZone>

#include <algorithm>

namespace feedbench::jinja {
namespace {

Value unresolved(const QString& = {})
{
    return Undefined{"datetime", Undefined::Cause::Unresolved};
}

/// Qt's spelling of a `%` directive, or an empty string.
QString qtFormat(QChar directive)
{
    static const QHash<QChar, QString> all{{u'Y', "yyyy"}, {u'y', "yy"},  {u'm', "MM"},  {u'd', "dd"},
                                           {u'H', "HH"},   {u'M', "mm"},  {u'S', "ss"},  {u'b', "MMM"},
                                           {u'B', "MMMM"}, {u'a', "ddd"}, {u'A', "dddd"}};
    return all.value(directive);
}

/// Steps over a `%` at `at`, and tells whether a directive follows it; in `%%` none does.
bool stepToDirective(const QString& pattern, qsizetype& at)
{
    if (pattern[at] != u'%' || at + 1 == pattern.size())
        return false;
    ++at;
    return pattern[at] != u'%';
}

Value written(Runtime& runtime, const QDateTime& moment, const QString& pattern)
{
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        if (!stepToDirective(pattern, at)) {
            text += pattern[at];
            continue;
        }
        const bool unpadded = pattern[at] == u'-' && at + 1 < pattern.size();
        const QString field = qtFormat(pattern[unpadded ? ++at : at]);
        if (field.isEmpty())
            return unresolved();
        runtime.spend(20);
        const QString part = QLocale::c().toString(moment, field);
        text += unpadded && part.startsWith(u'0') ? part.sliced(1) : part;
    }
    return text;
}

Dict* partlyKnown(Runtime& runtime, std::vector<std::pair<Value, Value>> attributes)
{
    Dict* object = runtime.object(std::move(attributes));
    object->fallback = unresolved;
    return object;
}

/// `fields` runs from the year to the second.
Value dateObject(Runtime& runtime, const QList<int>& fields, bool hasTime)
{
    const QDateTime moment({fields[0], fields[1], fields[2]}, {fields[3], fields[4], fields[5]}, QTimeZone::utc());
    if (!QDate::isValid(fields[0], fields[1], fields[2]) || !QTime::isValid(fields[3], fields[4], fields[5]))
        throw Error("there is no such date");
    const Value strftime = runtime.function([&runtime, moment](const Arguments& given) {
        return written(runtime, moment, given.required(0, "format").string());
    });
    const QString iso = moment.toString(Qt::ISODate).left(hasTime ? 19 : 10);
    const auto dateAlone = [&runtime, fields](const Arguments&) { return dateObject(runtime, fields, false); };
    return partlyKnown(runtime, {{"year", fields[0]},
                                 {"month", fields[1]},
                                 {"day", fields[2]},
                                 {"strftime", strftime},
                                 {"isoformat", runtime.function([iso](const Arguments&) { return iso; })},
                                 {"date", runtime.function(dateAlone)},
                                 {"__format__", strftime},
                                 {"__str__", QString(iso).replace('T', ' ')}});
}

/// These take what they read off the front of `text`, and give -1 where it is not there.
int takeNumber(QStringView& text, int mostDigits)
{
    const QStringView window = text.left(mostDigits);
    const qsizetype size = std::ranges::find_if_not(window, [](QChar c) { return c.isDigit(); }) - window.begin();
    text = text.sliced(size);
    return size == 0 ? -1 : window.first(size).toInt();
}

int takeMonth(QStringView& text, QLocale::FormatType length)
{
    for (int month = 1; month <= 12; ++month) {
        if (const QString name = QLocale::c().monthName(month, length); text.startsWith(name, Qt::CaseInsensitive)) {
            text = text.sliced(name.size());
            return month;
        }
    }
    return -1;
}

Value parsed(Runtime& runtime, const QString& source, const QString& pattern)
{
    const QString mismatch = QString("`%1` is not a date of the form `%2`").arg(source.left(40), pattern.left(40));
    QList<int> fields{1900, 1, 1, 0, 0, 0};
    QStringView text = source;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        runtime.spend(20);
        if (!stepToDirective(pattern, at)) {
            if (!text.startsWith(pattern[at], Qt::CaseInsensitive))
                throw Error(mismatch);
            text = text.sliced(1);
        } else if (pattern[at] == u'b' || pattern[at] == u'B') {
            fields[1] = takeMonth(text, pattern[at] == u'b' ? QLocale::ShortFormat : QLocale::LongFormat);
        } else if (pattern[at] == u'y') {
            const int year = takeNumber(text, 2);
            fields[0] = year < 0 ? year : year + (year < 69 ? 2000 : 1900);
        } else if (const qsizetype place = QStringView(u"YmdHMS").indexOf(pattern[at]); place >= 0) {
            fields[place] = takeNumber(text, place == 0 ? 4 : 2);
        } else {
            return unresolved();
        }
    }
    if (!text.isEmpty() || fields.contains(-1))
        throw Error(mismatch);
    return dateObject(runtime, fields, true);
}

Value constructor(Runtime& runtime, bool hasTime)
{
    return runtime.function([&runtime, hasTime](const Arguments& given) {
        QList<int> fields;
        for (const char* name : {"year", "month", "day", "hour", "minute", "second"}) {
            const Value field = runtime.use(given.optional(fields.size(), name, 0));
            if (field.undefined())
                return field;
            fields.append(static_cast<int>(std::clamp<qint64>(field.integer(), -1, 9999)));
        }
        return dateObject(runtime, fields, hasTime);
    });
}

} // namespace

Value datetimeModule(Runtime& runtime)
{
    const Value strptime = runtime.function([&runtime](const Arguments& given) {
        const Value text = runtime.use(given.required(0));
        return text.undefined() ? text : parsed(runtime, text.string(), given.required(1).string());
    });
    return partlyKnown(
        runtime,
        {{"datetime", partlyKnown(runtime, {{"strptime", strptime}, {"__call__", constructor(runtime, true)}})},
         {"date", partlyKnown(runtime, {{"__call__", constructor(runtime, false)}})}});
}

} // namespace feedbench::jinja
