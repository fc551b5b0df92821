#pragma once

#include "models/recipe/edit/recipe_editor.h"
#include "models/recipe/render_result.h"
#include "models/shell/program.h"

namespace feedbench {

enum class Section { Build, Host, Run, Test };

/// As a recipe's author calls it.
QString sectionName(Section section);

/// The package that an item of a requirements list names, or its whole text where Jinja supplies the name.
QString requiredName(const OutlineNode& item);

/// One finding, and the part of the recipe that was being built when it came.
class FailedBuild {
public:
    /// `variants` are those that render, at least one. The arguments must outlive this.
    FailedBuild(const Finding& finding, const Feedstock& feedstock, const FileSet& files,
                const QList<RenderedVariant>& variants, const QString& config);

    const Finding& finding() const { return m_finding; }
    QString fact(const QString& key) const { return m_finding.facts.value(key); }
    /// Whether the quoted lines of the log hold `text`.
    bool logMentions(const QString& text) const;

    const Feedstock& feedstock() const { return m_feedstock; }
    const FileSet& files() const { return m_files; }
    const RecipeEditor& recipe() const { return m_recipe; }
    const QList<RenderedVariant>& variants() const { return m_variants; }
    /// The one that was named, else the one that fits the log best.
    const RenderedVariant& variant() const { return m_variant; }
    bool isCrossCompiled() const { return m_variant.buildPlatform != m_variant.targetPlatform; }

    /// The failing output, or the empty path of the top level. Nothing where several could be meant.
    const std::optional<RecipePath>& owner() const { return m_owner; }
    const shell::Program& program() const { return m_program; }
    /// The first step that configures or compiles anything.
    std::optional<shell::Step> firstBuildStep() const;

    std::optional<RecipePath> pathOf(Section section) const;
    /// The items of a section as written, those for other variants included.
    QList<const OutlineNode*> items(Section section) const;
    /// Whether a section holds the package for this variant.
    bool lists(Section section, const QString& package) const;

private:
    const RenderedOutput* renderedOutput(const RecipePath& owner) const;
    QList<shell::Script> scriptsOf(const RecipePath& owner) const;
    shell::Program programOf(const RecipePath& owner) const;
    std::optional<RecipePath> namedOwner() const;
    std::optional<RecipePath> findOwner() const;

    const Finding& m_finding;
    const Feedstock& m_feedstock;
    const FileSet& m_files;
    const QList<RenderedVariant>& m_variants;
    const RenderedVariant& m_variant;
    RecipeEditor m_recipe;
    std::optional<RecipePath> m_owner;
    shell::Program m_program;
};

} // namespace feedbench
