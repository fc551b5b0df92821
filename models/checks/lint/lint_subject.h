#pragma once

#include "models/checks/lint/known_sources.h"
#include "models/checks/lint/not_checked.h"
#include "models/core/line_map.h"
#include "models/core/yaml.h"
#include "models/recipe/render/render.h"
#include "models/recipe/written/recipe_editor.h"
#include "models/shell/program.h"

namespace feedbench {

/// The scripts that build one part of a recipe in one variant.
struct BuildProgram {
    const RenderedVariant* variant = nullptr;
    RecipePath owner; ///< An output's path; empty for the top level.
    shell::Program program;
};

struct DeclaredBuild;

/// What the checks look at: a recipe as it is written and as each variant renders it. What several checks need is
/// worked out once, on first use. For one thread.
class LintSubject {
public:
    /// `variants` are those that `request` renders. Throws InputError where the recipe cannot be read.
    LintSubject(RenderRequest request, QList<RenderedVariant> variants, Cancellation cancellation = {},
                KnownSources sources = {});

    const RenderRequest& request() const { return m_request; }
    const Feedstock& feedstock() const { return m_request.feedstock; }
    const FileSet& files() const { return m_request.files; }
    const Cancellation& cancellation() const { return m_cancellation; }
    bool isMetaYaml() const { return feedstock().format == RecipeFormat::MetaYaml; }

    /// The recipe as written. Copy it to make a fix.
    const RecipeEditor& recipe() const { return m_recipe; }
    /// All of them, skipped and failed ones too.
    const QList<RenderedVariant>& variants() const { return m_variants; }
    /// Those that build something.
    QList<const RenderedVariant*> builtVariants() const;
    /// conda-forge.yml; null where it is missing or broken.
    const Yaml& forgeConfig() const;
    /// One for each built variant and each part that has a shell script. None for Windows.
    const QList<BuildProgram>& programs() const;
    /// The files in and below the recipe folder, as absolute paths.
    const QStringList& recipeFiles() const;
    const QStringList& sourceFolders() const;
    QString fetchedBazelVersion(const QString& checksum) const;

    /// Each build whose source is on this machine, with what that declares. Copies share the work.
    const QList<DeclaredBuild>& declaredBuilds() const;

    /// Records a part of the recipe that a check could not look at. Copies share the list.
    void passOver(const NotChecked& part) const { m_notChecked->add(part); }
    QList<NotChecked> notChecked() const { return m_notChecked->entries(); }
    /// A path relative to the recipe folder.
    QString nameOf(const QString& path) const;

    /// A file's text, unsaved edits included. Empty where it is missing, or cannot be read, which is recorded.
    QString text(const QString& path) const;
    const LineMap& linesOf(const QString& path) const;
    Location locate(const QString& path, TextRange range) const;
    /// A scalar's value, else the node's key or dash.
    Location locate(const OutlineNode& node) const;
    Location locateKey(const OutlineNode& node) const;
    /// The first `word` on a line of the recipe, else the line without its indentation.
    Location locateLine(int line, const QString& word = {}) const;

    /// A fix that leaves the recipe as `edited` has it.
    Fix fix(const QString& title, const RecipeEditor& edited, Fix::Safety safety) const;
    Fix fix(const QString& title, const QString& path, const QList<TextEdit>& edits, Fix::Safety safety) const;
    /// Whether a check may make one more fix that takes a pass over a whole file of this size. Thousands of those
    /// would take minutes, so the later faults of a check get theirs once the earlier ones are mended.
    bool affordsFix(qsizetype characters) const;
    void renewFixBudget() const { m_spentOnFixes = 0; }

private:
    RenderRequest m_request;
    QList<RenderedVariant> m_variants;
    Cancellation m_cancellation;
    KnownSources m_sources;
    std::shared_ptr<NotCheckedList> m_notChecked = std::make_shared<NotCheckedList>();
    struct Declared;
    std::shared_ptr<Declared> m_declared;
    mutable qsizetype m_spentOnFixes = 0;
    mutable QHash<QString, QString> m_texts;
    mutable std::unordered_map<QString, LineMap> m_lines;
    RecipeEditor m_recipe;
    mutable std::optional<Yaml> m_forgeConfig;
    mutable std::optional<QList<BuildProgram>> m_programs;
    mutable std::optional<QStringList> m_recipeFiles;
    mutable std::optional<QStringList> m_sourceFolders;
};

} // namespace feedbench
