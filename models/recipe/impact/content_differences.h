#pragma once

#include "models/recipe/impact/impact.h"

namespace feedbench {

struct SectionDifferences {
    QString section;
    QList<Difference> differences;
};

/// All but the requirements, by the sections of Change. `files` may be null.
QList<SectionDifferences> contentDifferences(const RenderedOutput& before, const RenderedOutput& after,
                                             RecipeFileChanges* files);

/// Whether a change in that section makes another package of a build.
bool changesPackage(const QString& section);

/// Each with its strength after it, unless that is weak.
QList<Requirement> runExportsOf(const PartContents& contents);
QList<Requirement> testRequirementsOf(const PartContents& contents);

} // namespace feedbench
