#pragma once

#include "models/jinja/runtime.h"

#include <optional>

/// Python's operators and protocols. All throw Error on operands of the wrong type.
namespace feedbench::jinja {

/// One of + - * / // % ** ~.
Value applyOperator(Runtime& runtime, QStringView spelling, const Value& left, const Value& right);
/// One of == != < <= > >= in, "not in", is and "is not".
bool compare(Runtime& runtime, QStringView spelling, const Value& left, const Value& right);

/// A string's characters, a list's items or a dict's keys.
Values iterate(Runtime& runtime, const Value& value);
qint64 length(const Value& value);

/// `subject.name` and `subject[key]`. As in Jinja, each falls back on the other, and then on Undefined.
Value attribute(Runtime& runtime, const Value& subject, const QString& name);
Value item(Runtime& runtime, const Value& subject, const Value& key);
Value slice(Runtime& runtime, const Value& subject, const Value& start, const Value& stop, const Value& step);

std::optional<Value> lookUp(Runtime& runtime, const Dict& dict, const Value& key);
void assign(Runtime& runtime, Dict& dict, const Value& key, const Value& value);

/// Python's int() and float(), giving nothing where those raise.
std::optional<qint64> toInteger(const Value& value, int base = 10);
std::optional<double> toFloat(const Value& value);

} // namespace feedbench::jinja
