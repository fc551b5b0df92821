#include "app/window/notifier.h"

#include "models/process/tools.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>
#include <QSystemTrayIcon>
#include <QWidget>

namespace feedbench {

Notifier::Notifier(QWidget* widget) : QObject(widget), m_widget(widget)
{
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (m_tray && state == Qt::ApplicationActive)
            m_tray->hide();
    });
}

void Notifier::notify(const QString& title, const QString& text)
{
    if (m_widget->isActiveWindow())
        return;
    QApplication::alert(m_widget);
    const QString tool = "notify-send";
    const bool prefersTool = QSettings().contains(toolSettingKey(tool));
    if (!prefersTool && QSystemTrayIcon::isSystemTrayAvailable() && QSystemTrayIcon::supportsMessages())
        showInTray(title, text);
    else if (const QString program = findTool(tool); !program.isEmpty())
        QProcess::startDetached(program, {"--app-name=Feedbench", "--", title, text.toHtmlEscaped()});
}

void Notifier::showInTray(const QString& title, const QString& text)
{
    if (!m_tray) {
        m_tray = new QSystemTrayIcon(m_widget->window()->windowIcon(), this);
        const auto raise = [this] {
            m_widget->window()->raise();
            m_widget->activateWindow();
        };
        connect(m_tray, &QSystemTrayIcon::messageClicked, this, raise);
        connect(m_tray, &QSystemTrayIcon::activated, this, raise);
    }
    m_tray->show();
    // Some desktops read the text as markup and others do not, so it can be neither left nor escaped.
    m_tray->showMessage(title, QString(text).replace(u'<', u'‹').replace(u'>', u'›'));
}

} // namespace feedbench
