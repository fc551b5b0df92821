#pragma once

#include "models/checks/lint/lint_subject.h"
#include "models/checks/remedies/build_part.h"
#include "models/source/upstream/declared_source.h"

namespace feedbench {

/// One variant of a recipe, with what its source declares.
struct DeclaredBuild {
    RenderedVariant variant;
    QList<RenderedOutput> parts; ///< The stages and outputs that start from this source.
    RenderedOutput main;         ///< The package that is the project itself.
    bool hasMain = true;         ///< Otherwise no output can be told to be that, and `main` is only the first.
    QString scripts;             ///< The text of all that build it.
    std::shared_ptr<const DeclaredSource> source;

    const Upstream& upstream() const { return source->upstream; }
    bool isNoarch() const { return main.subdir == u"noarch"; }
    /// Like "3.12"; empty where the recipe leaves it to the solver.
    QString python() const;
    /// A section of all of `parts`.
    QList<Requirement> requirements(Section section) const;
    /// Where a section of `main` is written, or would be.
    RecipePath pathOf(const LintSubject& subject, const RecipePath& below) const;
    Location locate(const LintSubject& subject, const RecipePath& below) const;
};

QList<DeclaredBuild> declaredBuildsOf(const LintSubject& subject);

/// The recipe's scalar on that line that is written without Jinja; null where there is none.
const OutlineNode* plainScalarAt(const RecipeEditor& recipe, int line);

} // namespace feedbench
