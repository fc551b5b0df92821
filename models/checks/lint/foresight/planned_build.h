#pragma once

#include "models/checks/lint/check.h"
#include "models/checks/remedies/proposal.h"
#include "models/shell/bazel_calls.h"

namespace feedbench {

/// A part of a recipe that one variant is going to build.
class PlannedBuild : public BuildPart {
public:
    PlannedBuild(const LintSubject& subject, const QList<RenderedVariant>& variants, const BuildProgram& program);

    const LintSubject& subject() const { return m_subject; }
    bool isLinux() const { return variant().targetPlatform.startsWith("linux"); }
    bool usesBazel() const;
    /// Bazel's flags, without those of a `build:name` line that no `--config` asks for.
    const QList<shell::BazelFlag>& flags() const;
    bool hasFlag(const QString& name, const QString& valuePart = {}) const;
    /// Whether a flag that the recipe's version of Bazel heeds names a C++ toolchain.
    bool namesOwnToolchain() const;
    QString valueOf(const shell::BazelFlag& flag) const { return shell::expandedValue(flag, program()); }
    /// Whether a step stands under a test that may rule it out for this variant.
    bool isDoubtful(const shell::Step& step) const;

    /// The texts of the recipe's files whose names match.
    QStringList recipeTexts(const QRegularExpression& name) const;
    /// Where the source is on disk: a `path:` source, else the first of the subject's folders that holds this version.
    QString sourceFolder() const;

    Location locate(const shell::Step& step, TextRange range) const;
    Location locate(const shell::BazelFlag& flag) const { return locate(flag.step, flag.token.range); }
    /// Those of the proposals that change anything, while LintSubject::affordsFix().
    QList<Fix> fixes(const QList<Proposal>& proposals) const;

private:
    QString pathSource() const;

    const LintSubject& m_subject;
    mutable std::optional<QList<shell::BazelFlag>> m_flags;
};

/// What `look` finds in all planned builds: each fault once, with the variants that it concerns.
QList<Fault> foresee(const LintSubject& subject, const std::function<QList<Fault>(const PlannedBuild&)>& look);

} // namespace feedbench
