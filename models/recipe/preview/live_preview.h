#pragma once

#include "models/core/latest_job.h"
#include "models/recipe/render/render.h"

#include <QTimer>

namespace feedbench {

/// Renders a recipe in the background as it is edited. While the text is broken, the last good variants stay.
///
/// The preferred config has a job to itself, and the others take turns in a second one, the most outdated first.
/// An edit lets a short render finish, so that the preview keeps moving however fast the user types.
class LivePreview : public QObject {
    Q_OBJECT

public:
    explicit LivePreview(QObject* parent = nullptr);

    /// Supersedes the request before. Another feedstock drops what was kept of the one before.
    void update(const RenderRequest& request);
    void clear();
    /// The config to render and show before the others; empty for the first one.
    void setPreferredConfig(const QString& name);

    /// While isRendering(), some configs may be missing or lag behind the text.
    const QList<RenderedVariant>& variants() const { return m_variants; }
    /// Always those of the latest text that was rendered.
    const QList<Finding>& findings() const { return m_findings; }
    /// Whether an error keeps some of variants() at an earlier text.
    bool isStale() const { return m_stale; }
    bool isRendering() const;
    /// Whether variants() still lacks the latest text's result for this config.
    bool isRendering(const QString& config) const;
    const Renderer& renderer() const { return m_renderer; }

signals:
    /// From now on variants() and findings() lag behind the text.
    void started();
    /// Comes several times for one update() if that takes longer than a frame; the last time, isRendering() is false.
    void changed();

private:
    struct Part {
        qint64 revision = 0; ///< Of the request that gave `result`.
        RenderResult result;
    };

    struct Lane {
        LatestJob job;
        QTimer grace; ///< How long a superseded job may go on.
    };

    qint64 revisionOf(const CiConfig& config) const { return m_parts.value(config.name).revision; }
    void stop();
    void dispatch();
    void start(Lane& lane, const QList<CiConfig>& configs);
    void store(const CiConfig& config, Part part);
    void publishSoon(bool isPreferred);
    void publish();
    void take(RenderResult result);

    Renderer m_renderer;
    RenderRequest m_request;
    qint64 m_revision = 0;
    QList<CiConfig> m_configs;
    QString m_preferredConfig;
    QHash<QString, Part> m_parts;       ///< By config.
    QHash<QString, qint64> m_published; ///< The revision in variants(), by config.
    Lane m_preferred;
    Lane m_others;
    QTimer m_publication;
    QList<RenderedVariant> m_variants;
    QList<Finding> m_findings;
    bool m_stale = false;
};

} // namespace feedbench
