#include "widgets/editor/find_bar.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/search_options.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace feedbench {
namespace {

constexpr qsizetype mostMarks = 1000;

bool isSelected(const QRegularExpressionMatch& match, const QTextCursor& cursor)
{
    return match.capturedStart() == cursor.selectionStart() && match.capturedEnd() == cursor.selectionEnd();
}

} // namespace

FindBar::FindBar(CodeEditor* editor)
    : m_editor(editor), m_find(filterField(tr("Find"))), m_replace(filterField(tr("Replace with"))),
      m_replaceRow(new QWidget), m_count(plainLabel()),
      m_options(new SearchOptions(tr("Regular expression; \\1 in the replacement stands for its first group")))
{
    m_find->setObjectName("find");
    m_replace->setObjectName("replace");
    connect(m_options, &SearchOptions::changed, this, [this] { step(Direction::Here); });
    const auto button = [this](const QString& icon, const QString& text, void (FindBar::*act)()) {
        auto* action = new QAction(theme::icon(icon), text, this);
        connect(action, &QAction::triggered, this, act);
        return toolButton(action);
    };
    auto* replaceButton = new QPushButton(tr("Replace"));
    auto* replaceAllButton = new QPushButton(tr("Replace All"));
    m_replaceRow->setLayout(row({Grow{m_replace}, replaceButton, replaceAllButton}, 4));
    setLayout(column(
        {row({Grow{m_find}, m_count, m_options, button("up", tr("Previous match"), &FindBar::findPrevious),
              button("down", tr("Next match"), &FindBar::findNext), button("close", tr("Close"), &FindBar::dismiss)},
             4),
         m_replaceRow},
        3));
    layout()->setContentsMargins(6, 4, 4, 4);
    setAutoFillBackground(true);
    setTabOrder(m_find, m_replace);
    setTabOrder(m_replace, replaceButton);
    setTabOrder(replaceButton, replaceAllButton);

    connect(m_find, &QLineEdit::textChanged, this, [this] { step(Direction::Here); });
    connect(replaceButton, &QPushButton::clicked, this, &FindBar::replaceOne);
    connect(replaceAllButton, &QPushButton::clicked, this, &FindBar::replaceAll);
    connect(m_editor, &QPlainTextEdit::textChanged, this, &FindBar::showMatches);
    hide();
}

void FindBar::open(bool withReplace)
{
    m_replaceRow->setVisible(withReplace && !m_editor->isReadOnly());
    show();
    const QString selected = m_editor->textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator) && !m_options->isRegex())
        m_find->setText(selected);
    m_find->selectAll();
    m_find->setFocus();
    showMatches();
}

void FindBar::replaceOne()
{
    for (const QRegularExpressionMatch& match : matches()) {
        if (isSelected(match, m_editor->textCursor())) {
            cursorOn(match).insertText(replacementFor(match));
            break;
        }
    }
    findNext();
}

void FindBar::replaceAll()
{
    QList<QRegularExpressionMatch> all = matches();
    std::ranges::reverse(all);
    QTextCursor undoStep(m_editor->document());
    undoStep.beginEditBlock();
    for (const QRegularExpressionMatch& match : all)
        cursorOn(match).insertText(replacementFor(match));
    undoStep.endEditBlock();
    m_count->setText(tr("%1 replaced").arg(all.size()));
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (enter && m_replace->hasFocus())
        replaceOne();
    else if (enter)
        step(event->modifiers() & Qt::ShiftModifier ? Direction::Backward : Direction::Forward);
    else
        QWidget::keyPressEvent(event);
}

QRegularExpression FindBar::pattern() const
{
    return m_options->pattern(m_find->text());
}

QList<QRegularExpressionMatch> FindBar::matches() const
{
    QList<QRegularExpressionMatch> all;
    const QRegularExpression expression = pattern();
    if (m_find->text().isEmpty() || !expression.isValid())
        return all;
    // toPlainText() would turn no-break spaces into spaces, also in the groups that a replacement keeps.
    const QString text = m_editor->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
        if (match.capturedLength() > 0)
            all.append(match);
    }
    return all;
}

QString FindBar::replacementFor(const QRegularExpressionMatch& match) const
{
    const QString text = m_replace->text();
    if (!m_options->isRegex())
        return text;
    QString result;
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (text[index] != u'\\' || index + 1 == text.size())
            result += text[index];
        else if (text[++index].isDigit())
            result += match.captured(text[index].digitValue());
        else
            result += text[index] == u'n' ? QChar(u'\n') : text[index];
    }
    return result;
}

QTextCursor FindBar::cursorOn(const QRegularExpressionMatch& match) const
{
    QTextCursor cursor(m_editor->document());
    cursor.setPosition(static_cast<int>(match.capturedStart()));
    cursor.setPosition(static_cast<int>(match.capturedEnd()), QTextCursor::KeepAnchor);
    return cursor;
}

void FindBar::step(Direction direction)
{
    const QList<QRegularExpressionMatch> all = matches();
    if (!all.isEmpty()) {
        const QTextCursor cursor = m_editor->textCursor();
        const qsizetype from = direction == Direction::Forward ? cursor.selectionEnd() : cursor.selectionStart();
        const qsizetype before =
            std::ranges::count_if(all, [from](const auto& match) { return match.capturedStart() < from; });
        const qsizetype index = (before + all.size() - (direction == Direction::Backward ? 1 : 0)) % all.size();
        m_editor->setTextCursor(cursorOn(all[index]));
    }
    if (!isHidden())
        mark(all);
}

void FindBar::showMatches()
{
    if (!isHidden())
        mark(matches());
}

void FindBar::mark(const QList<QRegularExpressionMatch>& all)
{
    QList<QTextEdit::ExtraSelection> marks;
    QString count = all.isEmpty() ? tr("No match") : tr("%1 found").arg(all.size());
    for (qsizetype index = 0; index < all.size(); ++index) {
        if (isSelected(all[index], m_editor->textCursor()))
            count = tr("%1 of %2").arg(index + 1).arg(all.size());
        if (index < mostMarks) {
            marks.append({cursorOn(all[index]), {}});
            marks.last().format.setBackground(theme::tint(theme::Tone::Warning));
        }
    }
    m_editor->setMarks(CodeEditor::Layer::Matches, marks);
    m_count->setText(pattern().isValid() ? count : pattern().errorString());
    m_count->setVisible(!m_find->text().isEmpty());
}

void FindBar::dismiss()
{
    hide();
    m_editor->setMarks(CodeEditor::Layer::Matches, {});
    m_editor->setFocus();
}

} // namespace feedbench
