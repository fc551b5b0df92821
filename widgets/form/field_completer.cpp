#include "widgets/form/field_completer.h"

#include "widgets/editor/completion_list.h"

#include <QKeyEvent>

namespace feedbench {

using assist::Term;

FieldCompleter::FieldCompleter(QWidget* form, Ask ask) : QObject(form), m_form(form), m_ask(std::move(ask)) {}

void FieldCompleter::open(FormRow* row)
{
    dismiss();
    if (!m_list) {
        m_list = new CompletionList(m_form);
        m_list->hide();
        connect(m_list, &QListWidget::clicked, this, &FieldCompleter::accept);
    }
    m_row = row;
    row->input()->installEventFilter(this);
    connect(row, &FormRow::edited, this, &FieldCompleter::refresh);
    refresh();
}

void FieldCompleter::refresh()
{
    const std::optional<assist::Question> question = m_row ? m_ask(m_row) : std::nullopt;
    if (!question) {
        dismiss();
        return;
    }
    m_job.start([question](const Cancellation&) { return assist::complete(*question, assist::Trigger::Asked); },
                [this, position = question->position](const assist::Completion& found) { offer(found, position); });
}

bool FieldCompleter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress)
        return takeKey(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide || event->type() == QEvent::MouseButtonPress)
        dismiss();
    return false;
}

bool FieldCompleter::takeKey(const QKeyEvent& key)
{
    const int code = key.key();
    const bool isModifier = (code >= Qt::Key_Shift && code <= Qt::Key_CapsLock) || code == Qt::Key_AltGr;
    if (isModifier || code == Qt::Key_Backspace || (!key.text().isEmpty() && key.text().front().isPrint()))
        return false;
    const bool isForList = !m_list->isHidden() && !(key.modifiers() & ~Qt::KeypadModifier);
    if (isForList && (code == Qt::Key_Up || code == Qt::Key_Down)) {
        m_list->setCurrentRow(std::clamp(m_list->currentRow() + (code == Qt::Key_Up ? -1 : 1), 0, m_list->count() - 1));
        return true;
    }
    if (isForList && (code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Tab)) {
        accept();
        return true;
    }
    dismiss();
    return isForList && code == Qt::Key_Escape;
}

/// `position` is the cursor's in the recipe.
void FieldCompleter::offer(assist::Completion completion, qsizetype position)
{
    // A field holds a value, never a key.
    completion.terms.removeIf([](const Term& term) { return term.kind == Term::Kind::Key; });
    if (!m_row || completion.terms.isEmpty()) {
        m_acceptsAnswer = false;
        m_list->hide();
        return;
    }
    const qsizetype shift = m_row->cursorPosition() - position;
    m_word = {std::max<qsizetype>(completion.word.start + shift, 0),
              std::min(completion.word.end + shift, m_row->text().size())};
    const QWidget* input = m_row->input();
    m_list->offer(completion.terms, QRect(input->mapTo(m_form, QPoint()), input->size()));
    if (m_acceptsAnswer)
        accept();
}

void FieldCompleter::accept()
{
    m_acceptsAnswer = m_job.isRunning();
    if (m_acceptsAnswer || !m_row)
        return;
    const Term term = m_list->terms().value(m_list->currentRow());
    FormRow* row = m_row;
    dismiss();
    const QString inserted = term.name + term.suffix;
    row->type({m_word, inserted}, m_word.start + inserted.size() - (term.suffix == u"()" ? 1 : 0));
}

void FieldCompleter::dismiss()
{
    m_job.cancel();
    m_acceptsAnswer = false;
    if (m_list)
        m_list->hide();
    if (FormRow* row = std::exchange(m_row, nullptr)) {
        row->input()->removeEventFilter(this);
        row->disconnect(this);
    }
}

} // namespace feedbench
