#pragma once

#include "models/checks/remedies/build_part.h"

namespace feedbench {

/// One finding, and the part of the recipe that was being built when it came.
class FailedBuild : public BuildPart {
public:
    /// `variants` are those that render, at least one: the failing one is that of `config`, else the one that fits
    /// the log best. The arguments must outlive this.
    FailedBuild(const Finding& finding, const Feedstock& feedstock, const FileSet& files, const RecipeEditor& recipe,
                const QList<RenderedVariant>& variants, const QString& config);

    const Finding& finding() const { return m_finding; }
    QString fact(const QString& key) const { return m_finding.facts.value(key); }
    /// Whether the quoted lines of the log hold `text`.
    bool logMentions(const QString& text) const;

private:
    QList<shell::Script> scriptsOf(const RecipePath& owner) const;
    shell::Program programOf(const RecipePath& owner) const;
    std::optional<RecipePath> namedOwner() const;
    std::optional<RecipePath> findOwner() const;

    const Finding& m_finding;
};

} // namespace feedbench
