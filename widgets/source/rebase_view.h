#pragma once

#include "models/core/latest_job.h"
#include "models/source/patches/rebase.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabWidget;
class QTreeWidget;

namespace feedbench {

class Banner;
class CodeEditor;
class JobStrip;

/// Rebases a recipe's patches on its source, and lets the user settle each conflict. It writes nothing.
class RebaseView : public QWidget {
    Q_OBJECT

public:
    explicit RebaseView(QWidget* parent = nullptr);

    void start(const RenderRequest& request);
    Banner* banner() const { return m_banner; }

signals:
    /// The rebase has no conflict left.
    void accepted(const feedbench::Rebase& rebase);

private:
    void take(const Rebase& rebase);
    void showChosen();
    void addPage(QTabWidget* tabs, const QString& title, const QString& fileName, const QByteArray& bytes);
    void settle(bool keepsFile);

    RebaseInput m_input;
    Rebase m_rebase;
    QList<Settlement> m_settlements;
    std::optional<PatchConflict> m_conflict;
    QList<std::pair<PatchConflict, QString>> m_typed; ///< What the user has made of each so far.
    LatestJob m_job;
    JobStrip* m_status;
    Banner* m_banner;
    QTreeWidget* m_patches;
    QLabel* m_advice;
    QTabWidget* m_left;
    QTabWidget* m_right;
    QPushButton* m_settle;
    QPushButton* m_leaveOut;
    QPushButton* m_accept;
};

} // namespace feedbench
