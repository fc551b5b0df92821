#include "models/jinja/value.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace feedbench::jinja {
namespace {

QString floatText(double number)
{
    const double size = std::abs(number);
    const bool exponent = size != 0 && (size < 1e-4 || size >= 1e16);
    const QString text = QString::number(number, exponent ? 'e' : 'f', QLocale::FloatingPointShortest);
    return exponent || !std::isfinite(number) || text.contains('.') ? text : text + ".0";
}

/// Writes nested values as Python, JSON or MiniJinja spells them.
class Writer {
public:
    enum class Syntax { Python, Json, MiniJinja };

    explicit Writer(Syntax syntax) : m_json(syntax == Syntax::Json), m_python(syntax == Syntax::Python) {}

    QString text(const Value& value)
    {
        write(value, 0);
        return m_text;
    }

private:
    void write(const Value& value, int depth)
    {
        if (depth > maxNesting)
            throw Error("a value nests deeper than the limit of 200");
        checkTextSize(m_text.size());
        if (const List* list = value.list())
            writeList(*list, depth);
        else if (const Dict* dict = value.dict())
            writeDict(*dict, depth);
        else if (value.isString())
            writeString(value.string());
        else if (!m_python && (value.isNone() || value.isBool()))
            m_text += value.isNone() && m_json ? "null" : value.toString().toLower();
        else
            m_text += value.toString();
    }

    void writeList(const List& list, int depth)
    {
        const bool tuple = list.isTuple && m_python;
        m_text += tuple ? '(' : '[';
        for (const Value& item : list.items) {
            if (&item != list.items.data())
                m_text += ", ";
            write(item, depth + 1);
        }
        m_text += !tuple ? "]" : list.items.size() == 1 ? ",)" : ")";
    }

    void writeDict(const Dict& dict, int depth)
    {
        auto entries = dict.entries;
        if (m_json) {
            for (auto& entry : entries)
                entry.first = entry.first.toString();
            std::ranges::sort(entries, {}, [](const auto& entry) { return entry.first.string(); });
        }
        m_text += '{';
        for (const auto& entry : entries) {
            if (&entry != entries.data())
                m_text += ", ";
            write(entry.first, depth + 1);
            m_text += ": ";
            write(entry.second, depth + 1);
        }
        m_text += '}';
    }

    void writeString(const QString& text)
    {
        const QChar quote = !m_python || (text.contains('\'') && !text.contains('"')) ? u'"' : u'\'';
        m_text += quote;
        for (const QChar c : text) {
            if (c == quote || c == u'\\')
                m_text += QString('\\') + c;
            else if (const qsizetype control = QStringView(u"\n\r\t").indexOf(c); control >= 0)
                m_text += QString('\\') + "nrt"[control];
            else if (m_json && (c < u' ' || c > u'\x7f'))
                m_text += "\\u" + QString::number(c.unicode(), 16).rightJustified(4, '0');
            else
                m_text += c;
        }
        m_text += quote;
    }

    bool m_json;
    bool m_python;
    QString m_text;
};

} // namespace

qint64 Value::integer() const
{
    if (!isInteger())
        throw Error("expected an integer, not " + typeName());
    return isBool() ? static_cast<qint64>(std::get<bool>(m_data)) : std::get<qint64>(m_data);
}

double Value::number() const
{
    if (!isNumber())
        throw Error("expected a number, not " + typeName());
    return isFloat() ? std::get<double>(m_data) : static_cast<double>(integer());
}

const QString& Value::string() const
{
    if (!isString())
        throw Error("expected a string, not " + typeName());
    return std::get<QString>(m_data);
}

bool Value::isTrue() const
{
    if (isNumber())
        return number() != 0;
    if (isString())
        return !string().isEmpty();
    if (list())
        return !list()->items.empty();
    if (dict())
        return dict()->isObject || !dict()->entries.empty();
    return function() != nullptr;
}

QString Value::typeName() const
{
    static const char* const names[] = {"None", "undefined", "bool", "int", "float", "str", "list", "dict", "function"};
    return list() && list()->isTuple ? "tuple" : names[m_data.index()];
}

QString Value::toString() const
{
    if (isString())
        return string();
    if (isBool())
        return isTrue() ? "True" : "False";
    if (isNumber())
        return isFloat() ? floatText(number()) : QString::number(integer());
    if (undefined())
        return undefined()->cause == Undefined::Cause::Unresolved ? "unresolved" : "";
    if (const Value* text = special(u"__str__"); text && text->isString())
        return text->string();
    if (list() || dict())
        return toRepr();
    return isNone() ? "None" : "<function>";
}

const Value* Value::special(QStringView name) const
{
    if (!dict() || !dict()->isObject)
        return nullptr;
    for (const auto& [key, value] : dict()->entries) {
        if (key.isString() && key.string() == name)
            return &value;
    }
    return nullptr;
}

QString Value::toRepr() const
{
    return Writer(Writer::Syntax::Python).text(*this);
}

const Value* Arguments::find(size_t index, QAnyStringView name) const
{
    if (index < positional.size())
        return &positional[index];
    for (const auto& [key, value] : named) {
        if (QAnyStringView::equal(key, name))
            return &value;
    }
    return nullptr;
}

const Value& Arguments::required(size_t index, QAnyStringView name) const
{
    const Value* value = find(index, name);
    if (!value)
        throw Error(QString("argument %1 is missing").arg(index + 1));
    return *value;
}

Value Arguments::optional(size_t index, QAnyStringView name, const Value& fallback) const
{
    const Value* value = find(index, name);
    return value ? *value : fallback;
}

void checkTextSize(double size)
{
    if (size > maxTextSize)
        throw Error::pastLimit("the template makes more than the limit of 50 MB of text");
}

QString toMiniJinjaText(const Value& value)
{
    return value.isString() ? value.string() : Writer(Writer::Syntax::MiniJinja).text(value);
}

QString toJson(const Value& value)
{
    return Writer(Writer::Syntax::Json).text(value);
}

} // namespace feedbench::jinja
