#pragma once

#include "models/checks/lint/known_sources.h"
#include "models/checks/lint/not_checked.h"
#include "models/core/latest_job.h"
#include "models/recipe/render/render.h"

#include <QTimer>

namespace feedbench {

/// Lints a recipe in the background once the typing pauses. Until then, the findings move with their text.
class LiveLint : public QObject {
    Q_OBJECT

public:
    /// Pass the preview's renderer, whose memory then spares a second render.
    explicit LiveLint(Renderer renderer, QObject* parent = nullptr);

    /// Supersedes the request before. Another feedstock drops the findings at once.
    void update(const RenderRequest& request, const KnownSources& sources = {});
    void clear();
    /// Holds the next run back, as while the preview still renders.
    void setPaused(bool paused);

    /// Without the errors that keep the recipe from rendering, which the preview has sooner.
    const QList<Finding>& findings() const { return m_findings; }
    const QList<NotChecked>& notChecked() const { return m_notChecked; }
    /// The preview's errors, each with the exact range and the fixes that the last run found for it.
    QList<Finding> sharpened(QList<Finding> errors) const;
    bool isRunning() const { return m_isDue || m_job.isRunning(); }
    /// Until all checks have run once, no findings does not mean a clean recipe.
    bool hasRun() const { return m_hasRun; }

signals:
    void changed();

private:
    void start(bool withSlowChecks);
    void followEdits();

    Renderer m_renderer;
    RenderRequest m_request;
    KnownSources m_sources;
    QList<Finding> m_findings;
    QList<NotChecked> m_notChecked;
    QList<Finding> m_renderErrors;   ///< As the renderer gives them.
    QList<Finding> m_sharpErrors;    ///< One for each of those.
    QHash<QString, QString> m_texts; ///< What the findings' places refer to, by path.
    QTimer m_typingPause;
    LatestJob m_job;
    bool m_hasRun = false;
    bool m_isDue = false;
    bool m_isPaused = false;
};

} // namespace feedbench
