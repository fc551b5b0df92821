#pragma once

#include "models/shell/program.h"

namespace feedbench::shell {

/// A flag as it stands in a script: on Bazel's command line, in a variable, or in a .bazelrc that it writes or uses.
struct BazelFlag {
    QString name;  ///< Such as "--linkopt".
    QString value; ///< As written, without quotes; Program::expand() fills in its variables.
    Token token;   ///< Covers the value too where that is a word of its own.
    Step step;
    bool inBazelrc = false;
    QString config;  ///< The `name` of a `build:name` line, which counts only with `--config=name`.
    QString wrapper; ///< What stands before it for a script that passes it on, such as "--bazel_options=".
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

/// A flag's value with its variables filled in, and a template's `@NAME@` spelt `${NAME}`.
QString expandedValue(const BazelFlag& flag, const Program& program);

} // namespace feedbench::shell
