#pragma once

#include "models/recipe/render/meta/used_keys.h"

namespace feedbench {

/// The packages of one pass, with their build strings and pins.
class PassOutputs {
public:
    /// Throws RecipeFault.
    PassOutputs(const RenderJob& job, const VariantSpace& space, const RecipeSource& source, RecipePass pass,
                UsedKeys& usedKeys);

    const VariantValues& variant() const { return m_pass.variant; }
    /// Those that are not skipped, in the order of the recipe.
    QList<RenderedOutput> outputs() const;
    /// The build of the top level, where the recipe has outputs.
    std::optional<RenderedOutput> stage(UsedKeys& usedKeys) const;
    QMap<QString, int> skippedOutputs() const;
    const QString& recipeName() const { return m_pass.top.name; }
    const Deferred<RecipeNode>& tree() const { return m_tree; }
    const QList<Finding>& findings() const { return m_findings; }
    /// The line of a `skip` that applies, or 0.
    int skipLine() const;
    /// The text to show: with pins and hashes filled in, and without the gaps that comments and tags leave.
    RenderedText text() const;

private:
    bool isBuilt(const PackageSpec& package) const;
    void describe(PackageSpec& package, const UsedValues& used);
    Deferred<PartContents> contentsOf(const PackageSpec& package, const QString& script, bool isStage) const;
    QString scriptOf(const PackageSpec& package) const;
    QList<Requirement> finished(QList<Requirement> specs);
    QString hashAt(int sourceLine) const;

    const RenderJob& m_job;
    const VariantSpace& m_space;
    const RecipeSource& m_source;
    RecipePass m_pass;
    QList<RenderedOutput> m_outputs; ///< One for each package, skipped or not.
    Deferred<RecipeNode> m_tree;
    QStringList m_hashes;
    QList<Finding> m_findings;
};

} // namespace feedbench
