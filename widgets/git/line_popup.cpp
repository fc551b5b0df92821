#include "widgets/git/line_popup.h"

#include "widgets/common/layouts.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QTextEdit>

namespace feedbench {

LinePopup::LinePopup(QPlainTextEdit* editor, const QString& html, const QList<Banner::Choice>& choices)
    : QFrame(editor, Qt::Popup)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(Box); // A styled frame cannot be seen in the dark scheme.
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto* text = new QTextEdit;
    text->setAccessibleName(tr("History of this line"));
    text->setReadOnly(true);
    text->setFrameShape(NoFrame);
    text->setHtml(html);
    const int width = std::clamp(editor->viewport()->width() - 24, 360, 640);
    const std::unique_ptr<QTextDocument> measure(text->document()->clone());
    measure->setTextWidth(width);
    text->setFixedSize(width, std::min(static_cast<int>(measure->size().height()) + 2, 300));

    QHBoxLayout* buttons = row({});
    setLayout(column({text, buttons}, 4));
    layout()->setContentsMargins(6, 6, 6, 6);
    for (const Banner::Choice& choice : choices) {
        auto* button = new QPushButton(choice.label);
        button->setAutoDefault(true); // So that Enter presses it.
        connect(button, &QPushButton::clicked, this, [this, act = choice.act] {
            close();
            act();
        });
        buttons->addWidget(button);
    }
    buttons->addStretch();
    adjustSize();

    editor->ensureCursorVisible();
    const QRect line = editor->cursorRect();
    QPoint corner = editor->viewport()->mapToGlobal(QPoint(0, line.bottom() + 2));
    if (corner.y() + height() > editor->screen()->availableGeometry().bottom())
        corner.ry() -= height() + line.height() + 4;
    move(corner);
    show();
    (choices.isEmpty() ? text : buttons->itemAt(0)->widget())->setFocus();
}

} // namespace feedbench
