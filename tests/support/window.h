#pragma once

#include "app/window/main_window.h"
#include "models/core/finding.h"

class QAbstractButton;

namespace feedbench {
class Banner;
class CodeEditor;
struct RenderedVariant;
} // namespace feedbench

namespace feedbench::test {

/// The real main window, shown, with short ways to reach what a user sees in it.
class Window : public MainWindow {
public:
    Window();
    ~Window() override;

    /// Leaves the copy of unsaved text behind, as a crash would. Otherwise it goes, or the next test would get it.
    void dieUnclosed() { m_leavesText = true; }

    template <typename Part>
    Part* part() const
    {
        return findChild<Part*>();
    }

    QAction* action(const QString& name) const;
    /// The button on show with this object name or text, or null.
    QAbstractButton* button(const QString& nameOrText) const;
    /// Clicks it with the mouse. Throws where there is none.
    void click(const QString& nameOrText) const;

    /// The current tab's editor, or null.
    CodeEditor* editor() const;
    QList<Finding> issues() const;
    const RenderedVariant* variant() const;
    /// The text of the banner across the window; empty while it is hidden.
    QString message() const;

private:
    bool m_leavesText = false;
};

/// All the prose on a page; empty for none.
QString textOf(const QWidget* page);

} // namespace feedbench::test
