#pragma once

#include "models/jinja/runtime.h"

#include <optional>

/// What templates can call: Python's methods, and Jinja's filters, tests and global functions.
namespace feedbench::jinja {

struct Call {
    Runtime& runtime;
    const Value& subject;
    const Arguments& arguments;

    const Value& required(size_t index, QAnyStringView name = {}) const { return arguments.required(index, name); }

    Value optional(size_t index, QAnyStringView name, const Value& fallback = {}) const
    {
        return arguments.optional(index, name, fallback);
    }
};

using Method = Value (*)(const Call&);

/// These give null where there is none of that name.
Method findStringMethod(const QString& name);
Method findMethod(const Value& subject, const QString& name);

/// Calls a method and counts its steps. A missing argument makes the result missing.
Value invoke(Runtime& runtime, Method method, const Value& subject, const Arguments& arguments);

/// These throw Error on an unknown name.
Value applyFilter(Runtime& runtime, const QString& name, const Value& subject, const Arguments& arguments);
bool applyTest(Runtime& runtime, const QString& name, const Value& subject, const Arguments& arguments);

/// range, dict, namespace, cycler and joiner.
std::optional<Value> jinjaGlobal(Runtime& runtime, const QString& name);
/// int, float, str, len, list, tuple and dict, which Python has and Jinja lacks.
std::optional<Value> pythonBuiltin(Runtime& runtime, const QString& name);

} // namespace feedbench::jinja
