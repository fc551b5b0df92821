#pragma once

#include "models/core/latest_job.h"
#include "models/core/relay.h"
#include "models/recipe/solve/recipe_solver.h"

#include <QTimer>

namespace feedbench {

/// Solves the open recipe in the background: on request, or after each pause in typing. Otherwise an edit only looks up
/// what is still known, so that the marks of unchanged variants stay.
class LiveSolve : public QObject {
    Q_OBJECT

public:
    /// Pass the preview's renderer, whose memory then spares a second render.
    explicit LiveSolve(Renderer renderer, QObject* parent = nullptr);

    /// Another recipe drops what is known. A solve that is under way goes on, since it may be fetching a channel.
    void update(const RenderRequest& request);
    void clear();
    void solve();
    void stop();
    void setAutomatic(bool isAutomatic);

    /// Whether it is solving, as against looking answers up.
    bool isRunning() const { return m_job.isRunning() && m_reach != Reach::Remembered; }
    bool hasSolution() const { return !m_solution.variants.isEmpty(); }
    /// Null where that variant, as it renders now, has no answer.
    const SolvedVariant* solved(const RenderedVariant& variant) const;
    const QList<Finding>& findings() const { return m_solution.findings; }
    /// The progress, or the outcome with the age of the channels. Empty before any solve.
    QString status() const;

signals:
    void changed();
    /// The channels' cache may hold more now.
    void channelsRead();

private:
    using Solved = std::pair<SolvedVariant, qsizetype>;

    void start(Reach reach);
    void take(const Solved& solved);
    void finish(Solution solution);

    Renderer m_renderer;
    RenderRequest m_request;
    Solution m_solution;
    QString m_message; ///< The progress, or why the last solve ended early.
    Reach m_reach = Reach::Remembered;
    bool m_isAutomatic = false;
    bool m_isDue = false;
    QTimer m_typingPause;
    std::optional<Relay<ChannelProgress>> m_progress;
    std::optional<Relay<Solved>> m_arrivals;
    LatestJob m_job;
};

} // namespace feedbench
