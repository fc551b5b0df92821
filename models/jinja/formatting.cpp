#include "models/jinja/formatting.h"

#include "models/jinja/operators.h"

#include <QRegularExpression>

namespace feedbench::jinja {
namespace {

struct Format {
    QChar fill = u' ';
    QChar align;
    bool plus = false;
    qint64 width = 0;
    int precision = -1;
    QChar type;
};

QString convert(const Value& value, const Format& format)
{
    const char type = format.type.toLatin1();
    if (value.undefined())
        return value.toString();
    if (type == 'd' || type == 'i')
        return QString::number(toInteger(value.isFloat() ? value : Value(value.integer())).value_or(0));
    if (type == 'x' || type == 'o' || type == 'b')
        return QString::number(value.integer(), type == 'x' ? 16 : type == 'o' ? 8 : 2);
    if (type == 'X')
        return QString::number(value.integer(), 16).toUpper();
    if (type == 'f' || type == 'e' || type == 'g')
        return QString::number(value.number(), type, format.precision < 0 ? 6 : format.precision);
    if (!format.type.isNull() && type != 's' && type != 'r')
        throw Error(QString("unknown format code `%1`").arg(format.type));
    const QString text = type == 'r' ? value.toRepr() : value.toString();
    return format.precision < 0 ? text : text.left(format.precision);
}

QString formatted(Runtime& runtime, const Value& value, const Format& format)
{
    QString text = convert(runtime.use(value), format);
    if (format.plus && value.isNumber() && value.number() >= 0)
        text.prepend('+');
    const QChar natural = value.isNumber() ? u'>' : u'<';
    text = pad(text, format.width, format.align.isNull() ? natural : format.align, format.fill);
    runtime.spendOnText(text.size());
    return text;
}

Format readNumbers(const QRegularExpressionMatch& field)
{
    return {.width = field.captured("width").toLongLong(),
            .precision = field.hasCaptured("precision") ? field.captured("precision").toInt() : -1,
            .type = field.captured("type").isEmpty() ? QChar() : field.captured("type").at(0)};
}

Format percentFormat(const QRegularExpressionMatch& field)
{
    Format format = readNumbers(field);
    const QString flags = field.captured("flags");
    format.plus = flags.contains('+');
    format.align = flags.contains('-') ? u'<' : u'>';
    if (flags.contains('0') && !flags.contains('-') && format.type != u's') {
        format.fill = u'0';
        format.align = u'=';
    }
    return format;
}

Format braceFormat(const QRegularExpressionMatch& field)
{
    Format format = readNumbers(field);
    format.plus = field.hasCaptured("plus");
    if (field.hasCaptured("zero")) {
        format.fill = u'0';
        format.align = u'=';
    }
    if (field.hasCaptured("fill"))
        format.fill = field.captured("fill").at(0);
    if (field.hasCaptured("align"))
        format.align = field.captured("align").at(0);
    if (field.captured("conversion") == u"r")
        format.type = u'r';
    return format;
}

QString replaceFields(Runtime& runtime, const QString& pattern, const QRegularExpression& syntax,
                      const std::function<QString(const QRegularExpressionMatch&)>& replacement)
{
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& field : syntax.globalMatch(pattern)) {
        runtime.spend(10);
        text += QStringView(pattern).sliced(done, field.capturedStart() - done);
        text += replacement(field);
        checkTextSize(text.size());
        done = field.capturedEnd();
    }
    runtime.spendOnText(pattern.size());
    return text + pattern.sliced(done);
}

/// For a format that only the value's type understands, such as a date's `%Y`.
QString formattedByItself(Runtime& runtime, const Value& value, const QString& format)
{
    if (runtime.use(value).undefined())
        return value.toString();
    const Value* method = value.special(u"__format__");
    if (!method || !method->function())
        throw Error(QString("`%1` is no format for a value of type %2").arg(format.left(40), value.typeName()));
    return runtime.use((*method->function())({{format}})).toString();
}

/// Follows a field's `.name` and `[key]` parts.
Value follow(Runtime& runtime, Value value, QString path)
{
    for (const QString& step : path.remove(']').replace('[', '.').split('.', Qt::SkipEmptyParts)) {
        const auto index = toInteger(step);
        value = item(runtime, value, index ? Value(*index) : Value(step));
    }
    return value;
}

} // namespace

QString formatWithPercent(Runtime& runtime, const QString& pattern, const Value& values)
{
    static const QRegularExpression syntax(
        R"(%(?:\((?<key>\w*)\))?(?<flags>[-+0 #]*)(?<width>\d{0,9})(?:\.(?<precision>\d{1,3}))?(?<type>.))");
    const Values list = values.list() && values.list()->isTuple ? values.list()->items : Values{values};
    size_t next = 0;
    const QString text = replaceFields(runtime, pattern, syntax, [&](const QRegularExpressionMatch& field) {
        if (field.capturedView() == u"%%")
            return QString('%');
        if (field.hasCaptured("key"))
            return formatted(runtime, item(runtime, values, field.captured("key")), percentFormat(field));
        if (next == list.size())
            throw Error("the format has more fields than values");
        return formatted(runtime, list[next++], percentFormat(field));
    });
    if (next < list.size() && !values.dict())
        throw Error("the format has fewer fields than values");
    return text;
}

QString formatWithBraces(Runtime& runtime, const QString& pattern, const Arguments& arguments)
{
    static const QRegularExpression syntax(
        R"(\{\{|\}\}|\{(?<key>\w*+)(?<path>[.\[][^{}:!]*+)?(?:!(?<conversion>[rs]))?)"
        R"((?::(?<own>[^{}%]*+%[^{}]++)|:(?:(?<fill>.)?(?<align>[<>^=]))?(?<plus>\+)?(?<zero>0)?(?<width>\d{0,9}))"
        R"((?:\.(?<precision>\d{1,3}))?(?<type>[a-zA-Z])?)?\})");
    size_t next = 0;
    return replaceFields(runtime, pattern, syntax, [&](const QRegularExpressionMatch& field) {
        if (field.capturedView() == u"{{" || field.capturedView() == u"}}")
            return field.captured().first(1);
        const QString key = field.captured("key");
        const size_t index = key.isEmpty() ? next++ : static_cast<size_t>(toInteger(key).value_or(-1));
        const Value* value = arguments.find(index, key);
        if (!value)
            throw Error(QString("the format has no value for `%1`").arg(field.captured()));
        const Value subject = follow(runtime, *value, field.captured("path"));
        if (field.hasCaptured("own"))
            return formattedByItself(runtime, subject, field.captured("own"));
        return formatted(runtime, subject, braceFormat(field));
    });
}

QString pad(const QString& text, qint64 width, QChar align, QChar fill)
{
    if (width <= text.size())
        return text;
    checkTextSize(static_cast<double>(width));
    const qint64 missing = width - text.size();
    const qint64 before = align == u'<' ? 0 : align == u'^' ? missing / 2 : missing;
    const int sign = align == u'=' && (text.startsWith('-') || text.startsWith('+')) ? 1 : 0;
    return text.first(sign) + QString(before, fill) + text.sliced(sign) + QString(missing - before, fill);
}

} // namespace feedbench::jinja
