#include "widgets/form/form_row.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

namespace feedbench {
namespace {

using Command = FormRow::Command;
using Kind = FormField::Kind;
using Lock = FormField::Lock;
using theme::Tone;

constexpr int labelWidth = 116;
constexpr int conditionWidth = 140;

QKeyCombination keysOf(Command command)
{
    switch (command) {
    case Command::MoveUp:
        return Qt::ALT | Qt::Key_Up;
    case Command::MoveDown:
        return Qt::ALT | Qt::Key_Down;
    case Command::Remove:
        return Qt::ALT | Qt::Key_Delete;
    case Command::PickCondition:
        return Qt::CTRL | Qt::Key_Return;
    case Command::GoToOrigin:
        return Qt::Key_F2;
    case Command::Complete:
        return Qt::CTRL | Qt::Key_Space;
    default:
        return Qt::Key_unknown;
    }
}

void setTone(QWidget* widget, Tone tone, std::initializer_list<QPalette::ColorRole> roles)
{
    if (widget->testAttribute(Qt::WA_SetPalette) && widget->palette().color(*roles.begin()) == theme::color(tone))
        return;
    QPalette palette;
    for (const QPalette::ColorRole role : roles)
        palette.setColor(role, theme::color(tone));
    widget->setPalette(palette);
}

QToolButton* flatButton(const QString& name)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAutoRaise(true);
    return button;
}

} // namespace

FormRow::FormRow(Role role, const QString& id)
    : m_role(role), m_label(plainLabel()), m_condition(flatButton("form." + id + ".condition")),
      m_menu(flatButton("form." + id + ".menu")), m_note(plainLabel()), m_origin(flatButton("form." + id + ".origin")),
      m_noteLine(new QWidget)
{
    QHBoxLayout* line = row({m_label}, 3);
    if (role == Role::Heading) {
        QFont bold = font();
        bold.setBold(true);
        m_label->setFont(bold);
        m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        line->setStretch(0, 1);
        line->setContentsMargins(0, 8, 0, 0);
    } else {
        if (role == Role::Block) {
            m_block = new QPlainTextEdit;
            m_block->setTabChangesFocus(true);
            m_block->setUndoRedoEnabled(false);
            m_block->setFixedHeight(6 * fontMetrics().lineSpacing());
            connect(m_block, &QPlainTextEdit::textChanged, this, &FormRow::edited);
        } else {
            m_line = new QLineEdit;
            connect(m_line, &QLineEdit::textEdited, this, &FormRow::edited);
            connect(m_line, &QLineEdit::returnPressed, this, [this] { emit finished(true); });
        }
        input()->setObjectName("form." + id);
        input()->installEventFilter(this);
        m_label->setFixedWidth(labelWidth);
        line->addWidget(input(), 1);
    }
    line->addWidget(m_condition);
    line->addWidget(m_menu);
    m_menu->setIcon(theme::icon(role == Role::Adder ? "plus" : "more", Tone::Muted));
    m_menu->installEventFilter(this);
    m_note->setObjectName("form." + id + ".note");
    m_note->setWordWrap(true);
    m_note->setSizePolicy({QSizePolicy::Ignored, QSizePolicy::Preferred});
    m_noteLine->setLayout(row({Grow{m_note}, m_origin}));
    setLayout(column({line, m_noteLine}));

    connect(m_condition, &QToolButton::clicked, this, [this] { emit commanded(Command::PickCondition); });
    connect(m_origin, &QToolButton::clicked, this, [this] { emit commanded(Command::GoToOrigin); });
    connect(m_menu, &QToolButton::clicked, this, [this] {
        if (m_role == Role::Adder)
            emit commanded(Command::Add);
        else
            showMenu();
    });
}

QWidget* FormRow::input() const
{
    return m_block ? static_cast<QWidget*>(m_block) : m_line;
}

QList<QWidget*> FormRow::stops() const
{
    QList<QWidget*> all{input(), m_condition, m_menu, m_origin};
    all.removeAll(nullptr);
    return all;
}

QString FormRow::text() const
{
    if (m_block) // toPlainText() would turn no-break spaces into spaces.
        return m_block->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    return m_line ? m_line->text() : QString();
}

void FormRow::setText(const QString& text)
{
    if (!input() || text == this->text())
        return;
    const TextEdit edit = smallestEdit(this->text(), text);
    const QSignalBlocker quiet(this);
    if (m_line)
        m_line->setText(text);
    else
        m_block->setPlainText(text);
    setCursorPosition(input()->hasFocus() ? edit.range.start + edit.replacement.size() : 0);
}

qsizetype FormRow::cursorPosition() const
{
    return m_line ? m_line->cursorPosition() : m_block->textCursor().position();
}

void FormRow::setCursorPosition(qsizetype position)
{
    if (m_line) {
        m_line->setCursorPosition(static_cast<int>(position));
        return;
    }
    QTextCursor place = m_block->textCursor();
    place.setPosition(static_cast<int>(position));
    m_block->setTextCursor(place);
}

void FormRow::type(const TextEdit& edit, qsizetype cursor)
{
    setText(applyEdits(text(), {edit}));
    setCursorPosition(cursor);
    emit edited();
}

void FormRow::present(const FormGroup& group, const FormField& field, bool keepsText)
{
    m_group = group;
    m_group.fields.clear();
    m_field = field;
    const bool isItem = field.kind == Kind::Item || m_role == Role::Adder;
    const QString name = m_role == Role::Adder     ? tr("Add to %1").arg(group.title)
                         : m_role == Role::Heading ? group.title
                                                   : field.label;
    if (m_role == Role::Heading) {
        m_label->setText(group.condition.isEmpty() ? name : tr("%1, if %2").arg(name, group.condition));
        m_menu->setVisible(group.whole.has_value());
    } else {
        m_label->setVisible(!isItem);
        m_label->setText(fontMetrics().elidedText(name, Qt::ElideLeft, labelWidth - 2));
        m_label->setToolTip(plainToolTip(name));
        input()->setAccessibleName(name);
        input()->setProperty("readOnly", field.isLocked());
        m_menu->setEnabled(m_role == Role::Adder || field.isPresent());
    }
    m_menu->setAccessibleName(m_role == Role::Adder ? name : tr("Commands for %1").arg(name));
    if (m_role == Role::Adder) {
        m_line->setPlaceholderText(group.adds == FormGroup::Adds::Source ? tr("URL, git repository or path, then Enter")
                                   : group.adds == FormGroup::Adds::ImportTest ? tr("Module to import, then Enter")
                                   : group.adds == FormGroup::Adds::ScriptTest ? tr("Command, then Enter")
                                                                               : tr("%1…").arg(name));
    } else if (!keepsText) {
        setText(field.value);
        m_problem.clear();
    }
    showCondition();
    showNote();
}

void FormRow::setPreview(const FieldPreview& preview)
{
    if (preview.rendered == m_preview.rendered && preview.isLeftOut == m_preview.isLeftOut)
        return;
    m_preview = preview;
    showCondition();
    showNote();
}

void FormRow::setIssue(const Finding* issue)
{
    const QString title = issue ? QString(issue->title).remove(u'`') : QString();
    m_issueSeverity = issue ? issue->severity : Severity::Hint;
    if (std::exchange(m_issue, title) != title)
        showNote();
}

void FormRow::setProblem(const QString& problem)
{
    if (std::exchange(m_problem, problem) != problem)
        showNote();
}

void FormRow::showCondition()
{
    const QString& condition = m_field.condition;
    const bool isOffered =
        m_field.takesCondition && (m_field.kind == Kind::Item || m_role == Role::Adder || m_field.label == "skip");
    m_condition->setVisible(isOffered || !condition.isEmpty());
    m_condition->setEnabled(m_field.takesCondition);
    // What tells long conditions apart is in their middle, so the long words go first.
    QString brief = condition;
    if (fontMetrics().horizontalAdvance(brief) > conditionWidth)
        brief.remove("_compiler_version").remove("_platform");
    const QString shown = fontMetrics().elidedText(brief, Qt::ElideMiddle, conditionWidth);
    m_condition->setText(condition.isEmpty() ? tr("if…") : QString(shown).replace('&', "&&"));
    // Struck out where the chosen variant goes without it.
    QFont look = font();
    look.setStrikeOut(m_preview.isLeftOut && !condition.isEmpty());
    m_condition->setFont(look);
    setTone(m_condition, condition.isEmpty() || m_preview.isLeftOut ? Tone::Muted : Tone::Accent,
            {QPalette::ButtonText, QPalette::WindowText});
    const QString words = condition.isEmpty()   ? tr("In all variants")
                          : m_preview.isLeftOut ? tr("Only if %1, so not in the chosen variant").arg(condition)
                                                : tr("Only if %1").arg(condition);
    m_condition->setAccessibleName(words);
    m_condition->setToolTip(plainToolTip(words));
    if (input())
        setTone(input(), m_preview.isLeftOut || m_field.isLocked() ? Tone::Muted : Tone::Plain, {QPalette::Text});
}

void FormRow::showNote()
{
    QStringList parts;
    if (!m_issue.isEmpty())
        parts.append(m_issue);
    if (!m_preview.rendered.isEmpty() && m_preview.rendered != m_field.value)
        parts.append(tr("Renders as %1").arg(m_preview.rendered));
    if (!m_field.variable.isEmpty())
        parts.append((m_field.isLiteral ? tr("From {% set %1 %}") : tr("From context: %1")).arg(m_field.variable));
    if (m_field.lock == Lock::Loop)
        parts.append(tr("Read-only: made by a Jinja loop"));
    else if (m_field.lock == Lock::Alias)
        parts.append(tr("Read-only: supplied by a YAML alias"));
    else if (m_field.lock == Lock::Spelling)
        parts.append(tr("Read-only: edit this in the text"));
    else if (m_field.branchLine > 0)
        parts.append(m_preview.isLeftOut ? tr("In a Jinja branch that this variant skips") : tr("In a Jinja branch"));
    const QString text = m_problem.isEmpty() ? parts.join(u" · ") : m_problem;
    // A long URL has no spaces to wrap at, so the tool tip has all of it.
    m_note->setText(text);
    m_note->setToolTip(plainToolTip(text));
    const Tone tone = m_issue.isEmpty() ? Tone::Muted : theme::toneOf(m_issueSeverity);
    setTone(m_note, m_problem.isEmpty() ? tone : Tone::Error, {QPalette::WindowText});
    const int origin = m_field.originLine > 0 ? m_field.originLine : m_field.branchLine;
    m_origin->setVisible(origin > 0);
    m_origin->setText(tr("line %1").arg(origin));
    setTone(m_origin, Tone::Accent, {QPalette::ButtonText, QPalette::WindowText});
    m_noteLine->layout()->setContentsMargins(m_label->isHidden() || !input() ? 4 : labelWidth + 7, 0, 0, 2);
    m_noteLine->setVisible(!text.isEmpty());
    if (input())
        input()->setAccessibleDescription(text);
}

bool FormRow::canMove() const
{
    return canRemove() && m_field.kind != Kind::Key;
}

bool FormRow::canRemove() const
{
    return m_field.isPresent() && m_field.kind != Kind::Variable && m_field.lock != Lock::Loop;
}

std::optional<Command> FormRow::commandFor(const QKeyEvent& key) const
{
    const bool hasOwnText = m_role == Role::Adder && !text().isEmpty();
    if (key.matches(QKeySequence::Undo) && !hasOwnText)
        return Command::Undo;
    if ((key.matches(QKeySequence::Redo) || key.keyCombination() == (Qt::CTRL | Qt::SHIFT | Qt::Key_Z)) && !hasOwnText)
        return Command::Redo;
    if (!m_block && !key.modifiers() && (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down))
        return key.key() == Qt::Key_Up ? Command::Previous : Command::Next;
    for (const auto& [command, applies] : {std::pair(Command::MoveUp, canMove()),
                                           {Command::MoveDown, canMove()},
                                           {Command::Remove, canRemove()},
                                           {Command::PickCondition, m_field.takesCondition},
                                           {Command::GoToOrigin, m_field.isPresent()},
                                           {Command::Complete, true}}) {
        if (applies && key.keyCombination() == keysOf(command))
            return command;
    }
    return std::nullopt;
}

void FormRow::showMenu()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& text, Command command, bool applies) {
        if (applies)
            menu->addAction(text, keysOf(command), this, [this, command] { emit commanded(command); });
    };
    add(tr("Choose &Variants…"), Command::PickCondition, m_field.takesCondition);
    add(tr("Move &Up"), Command::MoveUp, canMove());
    add(tr("Move &Down"), Command::MoveDown, canMove());
    add(tr("&Remove"), Command::Remove, canRemove());
    add(tr("&Edit in the Text"), Command::GoToOrigin, true);
    menu->popup(m_menu->mapToGlobal(m_menu->rect().bottomLeft()));
}

bool FormRow::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress) {
        const std::optional<Command> command = commandFor(*static_cast<QKeyEvent*>(event));
        if (!command)
            return false;
        event->accept();
        if (type == QEvent::KeyPress)
            emit commanded(*command);
        return true;
    }
    if (watched != input() || (type != QEvent::FocusIn && type != QEvent::FocusOut))
        return false;
    // A menu, or a look at another window, does not end the work in a field.
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    if (reason == Qt::PopupFocusReason || reason == Qt::ActiveWindowFocusReason || reason == Qt::MenuBarFocusReason)
        return false;
    if (type == QEvent::FocusIn)
        emit entered();
    else
        emit finished(false);
    return false;
}

void FormRow::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && layout()) {
        showCondition();
        showNote();
    }
}

} // namespace feedbench
