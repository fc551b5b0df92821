#pragma once

#include <QMap>
#include <QStringList>

namespace feedbench {

/// The strings of a TOML file by dotted key, an array's under the array's own. Other values are left out. Made for
/// prefilling a form, so it reads what it can of a broken file and reports nothing.
QMap<QString, QStringList> tomlStrings(const QString& text);

} // namespace feedbench
