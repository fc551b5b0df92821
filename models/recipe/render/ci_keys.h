#pragma once

#include "models/recipe/render/render_job.h"

namespace feedbench {

/// The variant keys that conda-forge's CI appends to a config before it builds. They enter the hash of a package that
/// uses them, so its published name differs from what the config alone gives.
class CiKeys {
public:
    struct Value {
        QString text;  ///< The best guess; empty where CI more likely leaves the key out.
        QString doubt; ///< Why it cannot be known; empty where it can.
    };

    CiKeys(const RenderJob& job, const VariantSpace& space);

    /// None for a recipe without configs.
    const QStringList& names() const { return m_names; }
    /// May read the feedstock's CI scripts.
    Value valueOf(const QString& name) const;

private:
    QString setting(const QString& key) const { return m_space.valuesOf(key).value(0); }
    Value macSdk() const;

    const RenderJob& m_job;
    const VariantSpace& m_space;
    QStringList m_names;
    mutable QHash<QString, Value> m_values;
};

/// The value of `CI`: the service that builds this config.
CiKeys::Value ciProvider(const Feedstock& feedstock, const CiConfig& config, const FileSet& files = {});

} // namespace feedbench
