#include "tests/support/window.h"

#include "app/window/recovery.h"
#include "models/process/tools.h"
#include "widgets/common/banner.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/variants/variants_pane.h"

#include <QAbstractButton>
#include <QAction>
#include <QSettings>
#include <QTest>
#include <QTextBrowser>

namespace feedbench::test {

Window::Window()
{
    // No notification may reach the desktop of whoever runs the tests.
    QSettings().setValue(toolSettingKey("notify-send"), "/bin/true");
    showNormal();
    resize(1366, 768);
    if (!QTest::qWaitForWindowActive(this))
        throw std::runtime_error("the window did not open");
}

Window::~Window()
{
    if (!m_leavesText)
        part<Recovery>()->finish();
}

QAction* Window::action(const QString& name) const
{
    auto* inMenu = menuWidget()->findChild<QAction*>(name);
    return inMenu ? inMenu : findChild<QAction*>(name);
}

QAbstractButton* Window::button(const QString& nameOrText) const
{
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->objectName() == nameOrText || button->text() == nameOrText))
            return button;
    }
    return nullptr;
}

void Window::click(const QString& nameOrText) const
{
    // A page that has just been laid out again shows its buttons at the next turn of the event loop.
    std::ignore = QTest::qWaitFor([&] { return button(nameOrText) != nullptr; });
    QAbstractButton* found = button(nameOrText);
    if (!found)
        throw std::runtime_error("no button on show is called " + nameOrText.toStdString());
    QTest::mouseClick(found, Qt::LeftButton);
}

CodeEditor* Window::editor() const
{
    const EditorPage* page = part<EditorTabs>()->currentPage();
    return page ? page->editor() : nullptr;
}

QList<Finding> Window::issues() const
{
    return part<FindingsPane>()->findings();
}

const RenderedVariant* Window::variant() const
{
    return session().chosenVariant();
}

QString Window::message() const
{
    const auto* banner = findChild<Banner*>("windowBanner");
    return banner->isVisible() ? banner->text() : QString();
}

QString textOf(const QWidget* page)
{
    QString text;
    for (const QTextBrowser* each : page ? page->findChildren<QTextBrowser*>() : QList<QTextBrowser*>())
        text += each->toPlainText() + '\n';
    return text;
}

} // namespace feedbench::test
