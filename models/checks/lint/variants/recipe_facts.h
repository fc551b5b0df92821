#pragma once

#include "models/checks/lint/lint_subject.h"

#include <QSet>

#include <functional>

namespace feedbench {

/// Every subdir that conda knows, conda-forge's own first.
const QStringList& platformNames();

/// The variant files of the recipe folder, and those that the request adds.
QStringList ownVariantFiles(const LintSubject& subject);
/// The keys of those files, whatever their selectors.
QSet<QString> ownVariantKeys(const LintSubject& subject);
/// Those, and the keys of every variant and config.
QSet<QString> variantKeys(const LintSubject& subject);
/// The keys of the installed conda-forge-pinning; none where it is not installed.
QSet<QString> globalPinKeys();
/// The names that `{% set %}` and `{% for %}`, or `context`, give a value.
QSet<QString> templateVariables(const LintSubject& subject);

/// The recipe's scripts with this ending: those in its folder, and those below that the recipe or one of these names.
QStringList scriptFiles(const LintSubject& subject, const QString& ending);

/// Visits every node below `root` with its path, parents first.
void forEachPath(const OutlineNode& root, const std::function<void(const OutlineNode&, const RecipePath&)>& visit);
/// A path's keys without list positions, `then` and `else`, as in "outputs/requirements/host".
QString sectionOf(const RecipePath& path);
/// The path of the output that holds a line of the recipe; empty for the top level.
RecipePath ownerOfLine(const LintSubject& subject, int line);

/// Whether only blanks stand between the start of the position's line and a `#`, `::` or `rem`.
bool isOnCommentLine(const QString& text, qsizetype position);
/// `text` with the inside of its quoted strings turned into blanks.
QString withoutStrings(QString text);
/// Where `word` first stands in `within` as a whole name.
std::optional<TextRange> findWord(const QString& text, const QString& word, TextRange within);

} // namespace feedbench
