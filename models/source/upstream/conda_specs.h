#pragma once

#include "models/packages/python_requirement.h"
#include "models/source/upstream/upstream.h"

namespace feedbench {

// Between what a project declares and conda's words for it.

/// The names that a distribution of PyPI, or an R package, may have on conda-forge, the likeliest first.
QStringList condaNamesFor(const QString& name, BuildSystem system);

/// Whether a conda package may be that distribution, or one build of it.
bool standsFor(const QString& condaName, const QString& name, BuildSystem system);

/// A PEP 440 specifier as a conda constraint. Nothing where it has other characters than those of one.
std::optional<QString> condaConstraint(const QString& specifier);

/// As PythonRequirement::parse(), but an R package keeps the dots of its name.
std::optional<PythonRequirement> requirementOf(const QString& line, BuildSystem system);

/// Whether a requirement applies on a platform with a Python such as "3.12". Nothing where its marker asks for more.
std::optional<bool> appliesOn(const PythonRequirement& requirement, const QString& platform, const QString& python);

/// The oldest minor version that `requires-python` allows, such as "3.11"; empty where it allows all.
QString oldestPython(const QString& requiresPython);

/// Tools that a project lists for pip to install, and that a recipe brings otherwise or does without.
bool isSuppliedOtherwise(const QString& name);

} // namespace feedbench
