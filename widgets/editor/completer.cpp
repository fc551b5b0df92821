#include "widgets/editor/completer.h"

#include "widgets/editor/code_editor.h"
#include "widgets/editor/completion_list.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace feedbench {

using assist::Term;
using assist::Trigger;

Completer::Completer(CodeEditor* editor, std::function<assist::Question()> ask)
    : QObject(editor), m_editor(editor), m_ask(std::move(ask))
{
    // Longer than the gap between two keys of someone who knows what to type.
    m_delay.setInterval(120);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Completer::look);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &Completer::followCursor);
    connect(editor->verticalScrollBar(), &QScrollBar::actionTriggered, this, &Completer::dismiss);
    editor->installEventFilter(this);
}

void Completer::open()
{
    m_editor->setFocus();
    m_editor->ensureCursorVisible();
    m_trigger = Trigger::Asked;
    m_isAtWord = true;
    look();
}

void Completer::refresh()
{
    if (m_isAtWord && !m_hasChosen)
        look();
}

bool Completer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress)
        return takeKey(static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::KeyRelease)
        m_expectsEdit = false;
    else if (event->type() == QEvent::FocusOut || event->type() == QEvent::Resize)
        dismiss();
    return false;
}

bool Completer::isShown() const
{
    return m_list && !m_list->isHidden();
}

bool Completer::takeKey(const QKeyEvent* event)
{
    const int key = event->key();
    if (isShown() && !(event->modifiers() & ~Qt::KeypadModifier) && takeListKey(key))
        return true;
    const bool types = !event->text().isEmpty() && event->text().front().isPrint();
    m_expectsEdit = types || (key == Qt::Key_Backspace && m_isAtWord);
    const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_CapsLock) || key == Qt::Key_AltGr;
    if (!m_expectsEdit && !isModifier)
        dismiss();
    return false;
}

bool Completer::takeListKey(int key)
{
    const auto step = [this](int rows) {
        m_hasChosen = true;
        m_list->setCurrentRow(std::clamp(m_list->currentRow() + rows, 0, m_list->count() - 1));
    };
    constexpr int page = 8;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Tab || (isEnter && (m_hasChosen || m_trigger == Trigger::Asked)))
        accept();
    else if (key == Qt::Key_Escape)
        dismiss();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        step(key == Qt::Key_Up ? -1 : 1);
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        step(key == Qt::Key_PageUp ? -page : page);
    else
        return false;
    return true;
}

void Completer::followCursor()
{
    if (!std::exchange(m_expectsEdit, false)) {
        dismiss();
        return;
    }
    m_job.cancel();
    m_isAtWord = true;
    m_hasChosen = false;
    m_delay.start();
    if (!isShown())
        return;

    // Until the next answer comes, Tab must not take a term that the new letter has ruled out.
    const QTextCursor cursor = m_editor->textCursor();
    const qsizetype length = cursor.position() - m_wordStart;
    const QString typed = cursor.block().text().left(cursor.positionInBlock()).right(length);
    QList<Term> terms = m_list->terms();
    terms.removeIf([&](const Term& term) { return length < 0 || !assist::fits(term.name, typed, m_trigger); });
    if (terms.isEmpty())
        m_trigger = Trigger::Typing;
    offer(terms);
}

void Completer::look()
{
    m_delay.stop();
    const assist::Question question = m_ask();
    m_job.start([question, trigger = m_trigger](const Cancellation&) { return assist::complete(question, trigger); },
                [this, position = question.position](const assist::Completion& completion) {
                    m_wordStart = completion.word.start;
                    m_wordRest = completion.word.end - position;
                    if (!m_hasChosen)
                        offer(completion.terms);
                    if (completion.terms.isEmpty())
                        m_trigger = Trigger::Typing;
                });
}

void Completer::offer(const QList<Term>& terms)
{
    if (terms.isEmpty()) {
        if (m_list)
            m_list->hide();
        return;
    }
    if (!m_list) {
        m_list = new CompletionList(m_editor);
        connect(m_list, &QListWidget::clicked, this, &Completer::accept);
    }
    QTextCursor start = m_editor->textCursor();
    start.setPosition(static_cast<int>(m_wordStart));
    QToolTip::hideText();
    m_list->offer(terms, m_editor->cursorRect(start).translated(m_editor->viewport()->pos()));
}

void Completer::accept()
{
    const Term term = m_list->terms().value(m_list->currentRow());
    QTextCursor cursor = m_editor->textCursor();
    const qsizetype end = cursor.position() + m_wordRest;
    dismiss();
    // An edit block keeps this from merging with the letters typed before, so Undo takes back just the completion.
    cursor.beginEditBlock();
    cursor.setPosition(static_cast<int>(m_wordStart));
    cursor.setPosition(static_cast<int>(end), QTextCursor::KeepAnchor);
    cursor.insertText(term.name + term.suffix);
    cursor.endEditBlock();
    if (term.suffix == "()")
        cursor.movePosition(QTextCursor::PreviousCharacter);
    m_editor->setTextCursor(cursor);
}

void Completer::dismiss()
{
    m_delay.stop();
    m_job.cancel();
    m_trigger = Trigger::Typing;
    m_isAtWord = false;
    m_hasChosen = false;
    offer({});
}

} // namespace feedbench
