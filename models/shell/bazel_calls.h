#pragma once

#include "models/shell/program.h"

namespace feedbench::shell {

/// A flag as it stands in a script: on Bazel's command line, in a variable, or in a .bazelrc that the script writes.
struct BazelFlag {
    QString name;  ///< Such as "--linkopt".
    QString value; ///< As written, without quotes; Program::expand() fills in its variables.
    Token token;   ///< Covers the value too where that is a word of its own.
    Step step;
};

/// A command that makes Bazel build: `bazel build`, `test` or `run`, also through bazelisk or `$BAZEL`.
struct BazelCall {
    Step step;
    /// The last word after which a flag may be added, so that it follows those that the call has.
    Token lastFlag;
};

QList<BazelCall> bazelCalls(const Program& program);

/// In the order of the steps. Flags in a variable count only if a step uses or exports it.
QList<BazelFlag> bazelFlags(const Program& program);

} // namespace feedbench::shell
