#pragma once

#include "models/jinja/runtime.h"

#include <QStringList>

/// Where MiniJinja, with the filters and tests that rattler-build gives it, differs from Jinja. All throw Error.
namespace feedbench::jinja::mini {

Value attribute(Runtime& runtime, const Value& subject, const QString& name);
Value applyOperator(Runtime& runtime, QStringView spelling, const Value& left, const Value& right);
bool compare(Runtime& runtime, QStringView spelling, const Value& left, const Value& right);
Value applyFilter(Runtime& runtime, const QString& name, const Value& subject, const Arguments& arguments);
bool applyTest(Runtime& runtime, const QString& name, const Value& subject, const Arguments& arguments);

const QStringList& filterNames();

} // namespace feedbench::jinja::mini
