#pragma once

#include "models/jinja/value.h"
#include "models/recipe/render/render_job.h"

namespace feedbench::v1 {

/// The variant files of one config, laid over each other as rattler-build does: a later file replaces a key's values,
/// and all of `zip_keys`.
class VariantConfig {
public:
    /// With the request's overrides. Throws RecipeFault, and InputError where a file cannot be read.
    explicit VariantConfig(const RenderJob& job);

    const QList<VariantFile>& files() const { return m_files; }
    const VariantSpace& space() const { return m_space; }
    bool has(const QString& key) const { return m_values.contains(key); }
    QStringList keys() const { return m_values.keys(); }
    /// Without quotes, `true` and `12` are no text, and that shows in conditions and in the hash.
    jinja::Value typed(const QString& key, const QString& text) const;
    void set(const QString& key, const QString& value);

private:
    using Values = QList<jinja::Value>;

    void add(const RenderJob& job, const QString& path);
    void makeSpace();

    QList<VariantFile> m_files;
    QMap<QString, Values> m_values;
    QList<QStringList> m_zipped;
    VariantSpace m_space{QList<VariantFile>()};
};

/// A variants.yaml with its `if:` items decided, and every value on the line of its key. Throws as VariantConfig does.
VariantFile evaluatedVariantFile(const RenderJob& job, const QString& path);

/// As rattler-build reads a value without quotes: `true`, `false`, a whole number, or else text.
jinja::Value plainValue(const QString& text);

} // namespace feedbench::v1
