#pragma once

#include "models/packages/reading.h"

namespace feedbench {

/// The name and version of "name==1.0", "name[extra]>=1; marker", "name @ URL" or "-e URL#egg=name".
/// Nothing for pip's options and for a folder, which has no name.
std::optional<Package> parsePipRequirement(const QString& line);

/// `pip freeze`, or a requirements.txt.
Reading readPipFreeze(const QStringList& lines);

/// `pip list`, from its header on.
Reading readPipTable(const QStringList& lines);

} // namespace feedbench
