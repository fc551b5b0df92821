#pragma once

#include <QScrollArea>

class QAction;
class QListWidget;

namespace feedbench {

/// What the window offers while nothing is open.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    struct Way {
        QString goal;
        QList<QAction*> actions; ///< The first is the usual step.
    };

    /// A column for each way in, and a row for newcomers. Each action is a button, which its status tip describes.
    WelcomePage(const QList<Way>& ways, const QList<QAction*>& lessons);

    void setRecent(const QStringList& paths);

signals:
    void recentChosen(const QString& path);

private:
    QListWidget* m_recent;
    QWidget* m_recentColumn;
};

} // namespace feedbench
