#include "widgets/common/layouts.h"

#include "widgets/common/theme.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace feedbench {
namespace {

template <typename Box>
Box* fill(std::initializer_list<LayoutItem> items, int spacing)
{
    auto* box = new Box;
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (const LayoutItem& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item))
            box->addWidget(*widget);
        else if (const auto* layout = std::get_if<QLayout*>(&item))
            box->addLayout(*layout);
        else if (const auto* grow = std::get_if<Grow>(&item))
            box->addWidget(grow->widget, 1);
        else
            box->addStretch(1);
    }
    return box;
}

class ToolStrip : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).fillRect(0, height() - 1, width(), 1, theme::border());
    }
};

} // namespace

QHBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing)
{
    return fill<QHBoxLayout>(items, spacing);
}

QVBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing)
{
    return fill<QVBoxLayout>(items, spacing);
}

QWidget* toolStrip(std::initializer_list<LayoutItem> items)
{
    auto* strip = new ToolStrip;
    strip->setLayout(row(items, 4));
    strip->layout()->setContentsMargins(6, 2, 4, 3);
    strip->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    strip->setMinimumHeight(strip->fontMetrics().height() + 15);
    return strip;
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setToolButtonStyle(style);
    QObject::connect(action, &QAction::visibleChanged, button,
                     [action, button] { button->setVisible(action->isVisible()); });
    return button;
}

QPushButton* namedButton(const char* name, const QString& text, const QString& tip)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    return button;
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLineEdit* filterField(const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    return field;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace feedbench
