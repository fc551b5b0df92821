#pragma once

#include "models/recipe/impact/impact.h"
#include "models/recipe/render/render.h"

#include <QSet>

namespace feedbench {

/// The files of the recipe folder that differ between two sides, but for the recipe and its variant files.
class RecipeFileChanges {
public:
    /// Throws Cancelled.
    RecipeFileChanges(const RenderRequest& before, const RenderRequest& after, const Cancellation& cancellation);

    /// Nothing where the file is the same on both sides. The name is from the recipe folder.
    std::optional<Difference> take(const QString& name);
    /// Those that a text names, or that a file which it names does.
    QList<Difference> takeNamedBy(const QString& text, const QStringList& files);
    /// Those that were never taken.
    QList<Difference> rest() const;
    RecipeFormat format() const { return m_after.feedstock.format; }
    const QStringList& uncompared() const { return m_uncompared; }

private:
    QString textOf(const QString& name);

    RenderRequest m_after;
    QMap<QString, Difference> m_changed;
    QStringList m_scripts;
    QHash<QString, QString> m_texts;
    QSet<QString> m_taken;
    QStringList m_uncompared;
};

} // namespace feedbench
