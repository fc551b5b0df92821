#pragma once

#include "app/cli/arguments.h"
#include "app/cli/commands.h"

namespace feedbench::cli {

ExitStatus checkout(const QStringList& arguments);

/// For the commands that run a feedstock's code.
QCommandLineOption allowCommitOption();
/// Records the agreement that the option gives. Throws InputError where the folder needs one and has none.
void requireAgreement(const Arguments& given, const QString& folder);

} // namespace feedbench::cli
