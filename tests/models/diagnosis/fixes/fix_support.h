#pragma once

#include "models/core/finding.h"
#include "tests/support/sandbox.h"

namespace feedbench::test {

/// A recipe in a sandbox, to try fixes on.
class FixBench : public Sandbox {
public:
    /// A meta.yaml of the package "app" that goes on with `rest`, and a build.sh unless `script` is empty.
    void writeRecipe(const QByteArray& rest, const QByteArray& script = {}) const;
    /// Gives the recipe a CI config.
    void writeConfig(const QString& name, const QByteArray& values) const;

    QList<Fix> fixesFor(const Finding& finding, const QString& config = {}) const;
    /// Applies the first fix, and returns the lines that it removed and added, each after "-" or "+". Adds a line
    /// that says so if a script is no longer valid, or if `--apply` would edit again.
    QString applyFirstFix(const Finding& finding, const QString& config = {}) const;
};

} // namespace feedbench::test
