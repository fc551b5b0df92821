#pragma once

#include "models/recipe/model/render_result.h"

// Which recipe and which of its variants a finding's log came from.
namespace feedbench {

/// The names of a recipe and of its outputs, in any variant.
QStringList packageNamesOf(const QList<RenderedVariant>& variants);

/// Whether two names are of one package or recipe, such as `a_b` and `a-b-split`.
bool isSamePackage(const QString& one, const QString& other);

/// The packages that the log was building at the finding, one of which a recipe must make. Empty where it names none.
/// A build folder that may be baked into a requirement of `variants` does not count.
QStringList packagesNamedBy(const Finding& finding, const QList<RenderedVariant>& variants);

/// The variant of `config` if that is given, else the one that fits the log best. Null where that config, or the
/// platform that the log names, has none.
const RenderedVariant* failingVariant(const Finding& finding, const QList<RenderedVariant>& variants,
                                      const QString& config);

/// All that a finding holds of the log.
QString quotedLog(const Finding& finding);

} // namespace feedbench
