#pragma once

#include "models/recipe/meta/recipe_pass.h"

namespace feedbench {

/// Tells which variant keys conda-build counts as used. Those decide how many packages there are, and their hashes.
class UsedKeys {
public:
    UsedKeys(const RenderJob& job, const VariantSpace& space, const RecipeSource& source)
        : m_job(job), m_space(space), m_source(source)
    {
    }

    /// Also the keys of an output of the top level's name: conda-build asks once for each name, and the top level
    /// asks first, so that output's own requirements and `noarch` have no say.
    QSet<QString> ofTopLevel(const RecipePass& pass);
    QSet<QString> ofPackage(const RecipePass& pass, const PackageSpec& package);
    /// By the top level or by any output, leaving aside the outputs' scripts.
    QSet<QString> anywhere(const RecipePass& pass);

private:
    void addScript(QSet<QString>& keys, const QString& name, const VariantValues& variant);
    void addBuildScripts(QSet<QString>& keys, const VariantValues& variant);
    bool isOnlyForRunOrBuild(const QString& key, const PackageSpec& package) const;

    const RenderJob& m_job;
    const VariantSpace& m_space;
    const RecipeSource& m_source;
    QHash<QString, KeyLines> m_scripts; ///< By file name.
};

} // namespace feedbench
