#pragma once

#include "models/core/latest_job.h"
#include "models/source/bump.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;
class QTextBrowser;

namespace feedbench {

/// Asks for the new version, and shows the change that it makes as it is typed.
class BumpDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws InputError where the recipe cannot be read.
    BumpDialog(const RenderRequest& request, QWidget* parent);

signals:
    void chosen(const feedbench::Bump& bump, bool wantsFetch);

private:
    void plan();
    void showPlan(const std::optional<Bump>& bump, const QString& html);
    void choose(bool wantsFetch);

    RenderRequest m_request;
    Renderer m_renderer;
    QString m_oldVersion;
    std::optional<Bump> m_bump;
    std::optional<bool> m_earlyChoice; ///< Whether to fetch, if a button was pressed before the change was known.
    QLineEdit* m_version;
    QTextBrowser* m_preview;
    QPushButton* m_apply;
    QPushButton* m_applyAndFetch;
    QTimer m_delay;
    LatestJob m_job;
};

} // namespace feedbench
