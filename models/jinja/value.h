#pragma once

#include "models/jinja/error.h"

#include <functional>
#include <variant>
#include <vector>

namespace feedbench::jinja {

struct Arguments;
struct Dict;
struct List;
class Value;

using Function = std::function<Value(const Arguments&)>;

/// A value that is missing. It prints as nothing, is false, and is the result of whatever is done with it.
struct Undefined {
    enum class Cause {
        NoSuchName, ///< A strict Jinja would stop on using it.
        NoElse,     ///< From `a if b`; harmless.
        Unresolved, ///< It exists, but cannot be known here. Prints as "unresolved".
    };

    QString name;
    Cause cause = Cause::NoSuchName;
};

/// A Python value. Lists, dicts and functions belong to the Runtime that made them, and end with it.
class Value {
public:
    /// None.
    Value() = default;
    Value(Undefined undefined) : m_data(std::move(undefined)) {}
    Value(bool flag) : m_data(flag) {}
    Value(int number) : m_data(static_cast<qint64>(number)) {}
    Value(qint64 number) : m_data(number) {}
    Value(double number) : m_data(number) {}
    Value(QString text) : m_data(std::move(text)) {}
    Value(const char* text) : m_data(QString(text)) {}
    Value(List* list) : m_data(list) {}
    Value(Dict* dict) : m_data(dict) {}
    Value(const Function* function) : m_data(function) {}

    bool isNone() const { return holds<std::monostate>(); }
    bool isBool() const { return holds<bool>(); }
    /// As in Python, booleans are integers too.
    bool isInteger() const { return holds<qint64>() || isBool(); }
    bool isFloat() const { return holds<double>(); }
    bool isNumber() const { return isInteger() || isFloat(); }
    bool isString() const { return holds<QString>(); }

    /// These give null for a value of another type.
    const Undefined* undefined() const { return std::get_if<Undefined>(&m_data); }
    List* list() const { return pointer<List>(); }
    Dict* dict() const { return pointer<Dict>(); }
    const Function* function() const { return pointer<const Function>(); }

    /// These throw Error for a value of another type.
    qint64 integer() const;
    double number() const;
    const QString& string() const;

    bool isTrue() const;
    QString typeName() const;
    /// Python's str() and repr().
    QString toString() const;
    QString toRepr() const;
    /// An object's attribute with a meaning to Python, such as `__call__`; null where there is none.
    const Value* special(QStringView name) const;

private:
    template <typename T>
    bool holds() const
    {
        return std::holds_alternative<T>(m_data);
    }

    template <typename T>
    T* pointer() const
    {
        return holds<T*>() ? std::get<T*>(m_data) : nullptr;
    }

    std::variant<std::monostate, Undefined, bool, qint64, double, QString, List*, Dict*, const Function*> m_data;
};

using Values = std::vector<Value>;

struct List {
    Values items;
    bool isTuple = false;
};

struct Dict {
    std::vector<std::pair<Value, Value>> entries;
    bool isObject = false; ///< A namespace or module: its entries are attributes, and it has no methods.
    /// Asked for keys that are not among the entries; answers with Undefined::Cause::NoSuchName where it has none.
    std::function<Value(const QString&)> fallback;
};

struct Arguments {
    Values positional;
    std::vector<std::pair<QString, Value>> named;

    const Value* find(size_t index, QAnyStringView name) const;
    /// Throws Error where the argument is missing.
    const Value& required(size_t index, QAnyStringView name = {}) const;
    Value optional(size_t index, QAnyStringView name, const Value& fallback = {}) const;
};

/// The limit on any one string, and on a template's output, in characters.
inline constexpr qsizetype maxTextSize = 50'000'000;

/// Throws Error past maxTextSize.
void checkTextSize(double size);

/// As MiniJinja prints it, with `true`, `none` and double quotes.
QString toMiniJinjaText(const Value& value);

/// As Python's json.dumps with sorted keys.
QString toJson(const Value& value);

} // namespace feedbench::jinja
