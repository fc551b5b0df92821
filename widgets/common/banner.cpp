#include "widgets/common/banner.h"

#include "widgets/common/layouts.h"

#include <QAction>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace feedbench {

Banner::Banner(QWidget* parent) : QWidget(parent), m_text(plainLabel()), m_choices(row({}))
{
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the pane.
    m_text->setMinimumWidth(1);
    auto* dismiss = new QAction(theme::icon("close"), tr("Dismiss"), this);
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);
    setLayout(row({Grow{m_text}, m_choices, toolButton(dismiss)}));
    layout()->setContentsMargins(32, 4, 4, 5);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Severity severity, const QString& text, const QList<Choice>& choices)
{
    present(theme::icon(severity), theme::toneOf(severity), text, choices);
}

void Banner::showSuccess(const QString& text, const QList<Choice>& choices)
{
    present(theme::icon("success", theme::Tone::Good), theme::Tone::Good, text, choices);
}

void Banner::present(const QIcon& icon, theme::Tone tone, const QString& text, const QList<Choice>& choices)
{
    m_icon = icon;
    m_tone = tone;
    m_text->setText(text);
    while (const std::unique_ptr<QLayoutItem> item{m_choices->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    addChoices(choices);
    show();
    update();
}

void Banner::append(const QString& text, const QList<Choice>& choices)
{
    m_text->setText(m_text->text() + '\n' + text);
    addChoices(choices);
}

void Banner::addChoices(const QList<Choice>& choices)
{
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.label);
        connect(button, &QPushButton::clicked, this, [this, act = choice.act] {
            hide();
            act();
        });
        m_choices->addWidget(button);
    }
}

QString Banner::text() const
{
    return m_text->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::tint(m_tone));
    painter.fillRect(0, height() - 1, width(), 1, theme::border());
    m_icon.paint(&painter, QRect(9, (height() - 16) / 2, 16, 16));
}

} // namespace feedbench
