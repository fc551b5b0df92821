#pragma once

#include <QMap>
#include <QStringList>

namespace feedbench {

/// The keys of conda-forge.yml, as paths such as "azure/max_parallel".
/// What a key may hold: any of `<text>`, `<number>`, `<boolean>`, `<list>`, `<map>`, and words that a value or the
/// items of a list may be. A `<map>` is open to any key; a map without that mark only to those listed below it.
const QMap<QString, QStringList>& forgeSchema();

} // namespace feedbench
