#pragma once

#include <QObject>

class QSystemTrayIcon;
class QWidget;

namespace feedbench {

/// Tells the user of something while they look elsewhere.
class Notifier : public QObject {
    Q_OBJECT

public:
    /// `widget` is any part of the window.
    explicit Notifier(QWidget* widget);

    /// Does nothing while the window is active. Both texts are plain.
    void notify(const QString& title, const QString& text);

private:
    void showInTray(const QString& title, const QString& text);

    QWidget* m_widget;
    QSystemTrayIcon* m_tray = nullptr;
};

} // namespace feedbench
