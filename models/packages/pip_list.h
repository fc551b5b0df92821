#pragma once

#include "models/packages/reading.h"

namespace feedbench {

/// Adds one line of a requirements file: a package with its extras, marker, source and hashes, or else an option or a
/// nameless URL or folder, which become settings. False where pip could not read the line.
bool addPipRequirement(const QString& line, Environment& environment);

/// `pip freeze`, or a requirements.txt.
Reading readPipFreeze(const QStringList& lines);

/// `pip list`, from its header on.
Reading readPipTable(const QStringList& lines);

} // namespace feedbench
