#pragma once

#include "models/recipe/form/form_preview.h"

#include <QWidget>

class QKeyEvent;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QToolButton;

namespace feedbench {

/// One line of the form: a group's heading, a field, or the box that adds to a list. It only shows and asks.
///
/// Its input is called "form.ID", after the field's id or, for the box that adds, "form.ID.add" after the group's.
/// Its other parts add ".condition", ".menu", ".note" and ".origin" to that.
class FormRow : public QWidget {
    Q_OBJECT

public:
    enum class Role { Heading, Line, Block, Adder };
    enum class Command {
        Add,
        Remove,
        MoveUp,
        MoveDown,
        PickCondition,
        GoToOrigin,
        Undo,
        Redo,
        Previous,
        Next,
        Complete
    };

    FormRow(Role role, const QString& id);

    Role role() const { return m_role; }
    const FormField& field() const { return m_field; }
    /// Without its fields.
    const FormGroup& group() const { return m_group; }
    /// Null for a heading.
    QWidget* input() const;
    /// What Tab stops at, in order.
    QList<QWidget*> stops() const;
    QString text() const;
    /// Keeps the cursor where it can.
    void setText(const QString& text);
    qsizetype cursorPosition() const;
    /// Edits the text as the user would, and leaves the cursor at `cursor`.
    void type(const TextEdit& edit, qsizetype cursor);

    /// With `keepsText`, what the user is typing stays.
    void present(const FormGroup& group, const FormField& field, bool keepsText);
    void setPreview(const FieldPreview& preview);
    /// The gravest on the field's line, or null.
    void setIssue(const Finding* issue);
    /// Why what was typed is not in the recipe; empty for no problem.
    void setProblem(const QString& problem);

signals:
    void entered();
    void edited();
    /// By Enter, or by leaving the field.
    void finished(bool isConfirmed);
    void commanded(feedbench::FormRow::Command command);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void setCursorPosition(qsizetype position);
    bool canMove() const;
    bool canRemove() const;
    std::optional<Command> commandFor(const QKeyEvent& key) const;
    void showMenu();
    void showCondition();
    void showNote();

    Role m_role;
    FormGroup m_group;
    FormField m_field;
    FieldPreview m_preview;
    QString m_problem;
    QString m_issue;
    Severity m_issueSeverity = Severity::Hint;
    QLabel* m_label;
    QLineEdit* m_line = nullptr;
    QPlainTextEdit* m_block = nullptr;
    QToolButton* m_condition;
    QToolButton* m_menu;
    QLabel* m_note;
    QToolButton* m_origin;
    QWidget* m_noteLine;
};

} // namespace feedbench
