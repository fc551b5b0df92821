#pragma once

#include <QScrollArea>

class QAction;
class QListWidget;

namespace feedbench {

/// What the window offers while nothing is open.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    /// A button for each action, with its status tip as the description. The first has the focus.
    explicit WelcomePage(const QList<QAction*>& actions, QWidget* parent = nullptr);

    void setRecent(const QStringList& paths);

signals:
    void recentChosen(const QString& path);

private:
    QListWidget* m_recent;
    QWidget* m_recentColumn;
};

} // namespace feedbench
