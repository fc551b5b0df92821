#pragma once

#include <QStringList>

namespace feedbench::cli {

/// The exit statuses, which are a public contract.
enum ExitStatus { NothingWrong = 0, ProblemFound = 1, UnusableInput = 2 };

/// Whether a first argument asks for the command line rather than the window.
bool handles(const QString& firstArgument);

/// Runs `feedbench ARGUMENTS`, and turns every error into a message and UnusableInput.
int run(const QStringList& arguments);

} // namespace feedbench::cli
