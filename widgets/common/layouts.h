#pragma once

#include <QBoxLayout>

#include <variant>

class QAction;
class QLabel;
class QLineEdit;
class QPushButton;
class QToolButton;

/// Small builders, so that layout code mirrors the nesting on screen.
namespace feedbench {

struct Stretch {};
/// A widget that takes the spare room.
struct Grow {
    QWidget* widget;
};
using LayoutItem = std::variant<QWidget*, QLayout*, Stretch, Grow>;

/// Without margins.
QHBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 6);
QVBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 0);

/// The thin strip of controls above a pane, with a hairline beneath it.
QWidget* toolStrip(std::initializer_list<LayoutItem> items);

/// A flat button for an action, which hides with it.
QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

QPushButton* namedButton(const char* name, const QString& text, const QString& tip);

/// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {});

/// A filter box with a placeholder and a clear button.
QLineEdit* filterField(const QString& placeholder);

/// Text as a tool tip: escaped, so that it is never taken for markup, and with its line breaks kept.
QString plainToolTip(const QString& text);

} // namespace feedbench
