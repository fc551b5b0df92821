#pragma once

#include "models/recipe/render/ci_keys.h"
#include "models/recipe/render/meta/recipe_pass.h"

namespace feedbench {

/// What one package uses.
struct UsedValues {
    VariantValues ofVariant;
    VariantValues appendedByCi;
    QStringList doubts; ///< On the values that CI appends.
};

/// Tells which variant keys conda-build counts as used. Those decide how many packages there are, and their hashes.
/// Each answer is the part of the pass's variant that is used.
class UsedKeys {
public:
    UsedKeys(const RenderJob& job, const VariantSpace& space, const RecipeSource& source);

    /// Also the keys of an output of the top level's name: conda-build asks once for each name, and the top level
    /// asks first, so that output's own requirements and `noarch` have no say.
    UsedValues ofTopLevel(const RecipePass& pass);
    UsedValues ofPackage(const RecipePass& pass, const PackageSpec& package, bool withTopLevelText = false);
    /// By the top level or by any output, leaving aside the outputs' scripts.
    VariantValues anywhere(const RecipePass& pass);

private:
    using Flags = std::vector<bool>; ///< By place in m_keys.

    Flags usedIn(const SelectedSource& source, const LineSpans& selectors, const LineSpans& text) const;
    void set(Flags& used, const QString& key, bool isUsed) const;
    void dropNeedless(Flags& used, const PackageSpec& package, const SelectedSource& source,
                      const LineSpans& lines) const;
    void addScript(Flags& used, const QString& name);
    void addBuildScripts(Flags& used);
    void addImpliedAndForced(Flags& used, const PackageSpec& package) const;

    const RenderJob& m_job;
    const VariantSpace& m_space;
    const RecipeSource& m_source;
    CiKeys m_ciKeys;
    QStringList m_keys; ///< Those of the space, which all its variants have, then any others that CI appends.
    QHash<QString, int> m_places;
    std::vector<KeyUse> m_uses;
    QHash<QString, QList<int>> m_scripts; ///< The places of the keys that each file reads.
};

} // namespace feedbench
