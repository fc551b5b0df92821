#pragma once

#include "models/recipe/model/render_result.h"
#include "models/recipe/written/outline_queries.h"
#include "models/recipe/written/recipe_editor.h"
#include "models/shell/program.h"

namespace feedbench {

enum class Section { Build, Host, Run, Test };

/// As a recipe's author calls it.
QString sectionName(Section section);

/// An output or the top level of a recipe, as one variant builds it: what a remedy reads and edits.
class BuildPart {
public:
    /// `variants` are those that render. The references must outlive this. `outputName` decides between the outputs
    /// that a Jinja loop makes from one.
    BuildPart(const Feedstock& feedstock, const FileSet& files, const RecipeEditor& recipe,
              const QList<RenderedVariant>& variants, const RenderedVariant& variant, QString outputName = {});

    const Feedstock& feedstock() const { return m_feedstock; }
    const FileSet& files() const { return m_files; }
    const RecipeEditor& recipe() const { return m_recipe; }
    const QList<RenderedVariant>& variants() const { return m_variants; }
    const RenderedVariant& variant() const { return m_variant; }
    bool isCrossCompiled() const { return m_variant.buildPlatform != m_variant.targetPlatform; }

    /// The output, or the empty path of the top level. Nothing where several could be meant.
    const std::optional<RecipePath>& owner() const { return m_owner; }
    const shell::Program& program() const { return m_program; }
    /// The first step that configures or compiles anything.
    std::optional<shell::Step> firstBuildStep() const;

    std::optional<RecipePath> pathOf(Section section) const;
    /// The items of a section as written, those for other variants included.
    QList<const OutlineNode*> items(Section section) const;
    /// What a section holds for this variant.
    QList<Requirement> requirements(Section section) const;
    bool lists(Section section, const QString& package) const;
    /// What this variant makes of an output, or null.
    const RenderedOutput* renderedOutput(const RecipePath& owner) const;
    /// Sets the variants that are known to have the fault apart from those that are known not to. Usually empty.
    const QString& faultCondition() const { return m_faultCondition; }

protected:
    void setFaultCondition(const QString& condition) { m_faultCondition = condition; }
    void choose(const RecipePath& owner, const shell::Program& program);
    /// Of several script tests, Section::Test is then the first that holds `word`.
    void chooseTest(const QString& word) { m_testWord = word; }

private:
    const Feedstock& m_feedstock;
    const FileSet& m_files;
    const RecipeEditor& m_recipe;
    const QList<RenderedVariant>& m_variants;
    const RenderedVariant& m_variant;
    QString m_outputName;
    QString m_testWord;
    QString m_faultCondition;
    std::optional<RecipePath> m_owner;
    shell::Program m_program;
};

} // namespace feedbench
