#pragma once

#include "app/main_window.h"
#include "models/text/finding.h"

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
};

} // namespace feedbench::test
