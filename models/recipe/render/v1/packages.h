#pragma once

#include "models/recipe/render/v1/cases.h"

namespace feedbench::v1 {

/// A part that is built, with what depends on its siblings.
struct PartBuild {
    qsizetype caseIndex = 0;
    const Part* part = nullptr;
    VariantValues variant; ///< With a key for each exact pin on a sibling.
    QString buildString;
    QHash<QString, QString> pins;  ///< The requirement that each pin's text stands for.
    bool differsByRelease = false; ///< Whether rattler-build 0.63 and its later releases name it differently.
};

/// Who gives the names.
struct Namer {
    QString machine; ///< The platform that rattler-build runs on, whose flags a build string sees.
    bool isLaterRelease = false;
};

/// The packages of all cases, each after those that it needs. Faults go to the findings of their case.
/// Throws RecipeFault, and jinja::Error past the runtime's limit.
QList<PartBuild> namePackages(const RecipeTemplate& recipe, QList<Case>& cases, const Namer& namer);

} // namespace feedbench::v1
