#pragma once

#include "models/process/latest_job.h"
#include "models/recipe/render.h"

namespace feedbench {

/// Renders a recipe in the background as it is edited. While the text is broken, the last good variants stay.
class LivePreview : public QObject {
    Q_OBJECT

public:
    explicit LivePreview(QObject* parent = nullptr);

    /// Supersedes any render under way. Another feedstock drops what was kept of the one before.
    void update(const RenderRequest& request);
    void clear();
    /// The config to render and show before the others, from the next update() on; empty for the first one.
    void setPreferredConfig(const QString& name) { m_preferredConfig = name; }

    const QList<RenderedVariant>& variants() const { return m_variants; }
    /// Always those of the latest text.
    const QList<Finding>& findings() const { return m_findings; }
    /// Whether some of variants() come from an earlier text.
    bool isStale() const { return m_stale; }
    bool isRendering() const { return m_job.isRunning(); }

signals:
    void changed();

private:
    void take(RenderResult result);

    Renderer m_renderer;
    LatestJob m_job;
    QString m_recipeFile;
    QString m_preferredConfig;
    QList<RenderedVariant> m_variants;
    QList<Finding> m_findings;
    bool m_stale = false;
};

} // namespace feedbench
