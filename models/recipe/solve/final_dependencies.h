#pragma once

#include "models/recipe/solve/solution.h"
#include "models/recipe/solve/solve_setup.h"

namespace feedbench {

/// The values of one of PartContents::settings or RenderedTest::checks, by its key in recipe.yaml's spelling.
QStringList valuesOfSetting(const QList<PlacedText>& settings, const QString& key);

/// How one package's requirements turn into environments and dependencies. The rules are those of its build tool.
class DependencyRules {
public:
    /// Both must outlive this.
    DependencyRules(const SolveSetup& setup, const RenderedOutput& output);

    /// Whether `build` and `host` make one environment, which counts as host.
    bool isMerged() const { return m_isMerged; }
    QList<Requirement> buildSpecs() const;
    QList<Requirement> hostSpecs(const SolvedEnvironment& build) const;
    /// Sets `depends` and `constrains`. `stage` is the one that the package inherits from, if any.
    void finalize(SolvedOutput& output, const SolvedEnvironment& build, const SolvedEnvironment& host,
                  const SolvedOutput* stage) const;
    /// A spec of `run` or of a test as the tool would leave it.
    Requirement pinned(Requirement requirement, const SolvedEnvironment& build, const SolvedEnvironment& host) const;
    /// What the package exports to its siblings.
    RunExports runExports() const;

private:
    bool isOn(const QString& key) const;
    bool ignores(const Requirement& exported) const;
    QList<Requirement> exportsOf(const SolvedEnvironment& environment, const QStringList& strengths) const;

    const SolveSetup& m_setup;
    const RenderedOutput& m_output;
    bool m_isMetaYaml;
    bool m_isMerged = false;
    bool m_ignoresPython = false;
    QStringList m_ignoredNames;
    QStringList m_ignoredExporters;
};

} // namespace feedbench
