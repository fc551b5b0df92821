#pragma once

#include "models/checks/lint/lint_subject.h"
#include "models/recipe/model/variant_space.h"
#include "models/recipe/written/outline_queries.h"

#include <QSet>

namespace feedbench {

/// Every subdir that conda knows, conda-forge's own first.
const QStringList& platformNames();

/// The variant files of the recipe folder and of its repository, and those that the user adds.
QStringList ownVariantFiles(const LintSubject& subject);
/// The keys of those files, whatever their selectors.
QSet<QString> ownVariantKeys(const LintSubject& subject);
/// Those, and the keys of every variant and config.
QSet<QString> variantKeys(const LintSubject& subject);
/// The keys of the installed conda-forge-pinning; none where it is not installed.
QSet<QString> globalPinKeys();
/// All values that the variant's files offer; nothing where they are broken.
std::optional<VariantSpace> spaceOf(const LintSubject& subject, const RenderedVariant& variant);
QStringList distinctValues(const VariantSpace& space, const QString& key);
/// The names that `{% set %}` and `{% for %}`, or `context`, give a value.
QSet<QString> templateVariables(const LintSubject& subject);

/// The recipe's scripts with this ending: those in its folder, and those below that the recipe or one of these names.
QStringList scriptFiles(const LintSubject& subject, const QString& ending);

/// Whether the recipe tests the platform, but is rendered for only one, since it has no configs.
bool hasUnrenderedPlatforms(const LintSubject& subject);

/// The path of the output that holds a line of the recipe; empty for the top level.
RecipePath ownerOfLine(const LintSubject& subject, int line);

} // namespace feedbench
