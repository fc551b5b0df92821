#include "widgets/form/form_page.h"

#include "widgets/common/layouts.h"

#include <QApplication>
#include <QLabel>
#include <QScopedValueRollback>

namespace feedbench {

using Role = FormRow::Role;

FormPage::FormPage() : m_layout(column({}, 2)), m_footer(plainLabel())
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_footer->setWordWrap(true);
    m_footer->setMargin(6);
    auto* content = new QWidget;
    content->setLayout(column({m_layout, m_footer, Stretch()}));
    content->layout()->setContentsMargins(8, 0, 4, 8);
    setWidget(content);
}

void FormPage::showGroups(const QList<FormGroup>& groups, const QString& emptyText, const FormRow* busy)
{
    constexpr qsizetype maxRows = 400;
    const QScopedValueRollback rearranging(m_isRearranging, true);
    QHash<QString, FormRow*> byKey;
    QList<FormRow*> rows;
    const auto place = [&](Role role, const QString& id, const FormGroup& group, const FormField& field) {
        const QString key = QString::number(static_cast<int>(role)) + id;
        if (rows.size() >= maxRows || byKey.contains(key))
            return;
        FormRow* row = m_byKey.value(key);
        if (!row) {
            row = new FormRow(role, id);
            row->setParent(widget());
            emit rowAdded(row);
        }
        FormField shown = field;
        if (role == Role::Adder) // The condition for the next item is the row's own.
            shown.condition = row->field().condition;
        row->present(group, shown, row == busy);
        byKey.insert(key, row);
        rows.append(row);
    };
    for (const FormGroup& group : groups) {
        place(Role::Heading, group.id, group, group.whole.value_or(FormField()));
        for (const FormField& field : group.fields)
            place(field.isMultiline ? Role::Block : Role::Line, field.id, group, field);
        if (group.adds != FormGroup::Adds::Nothing)
            place(Role::Adder, group.id + ".add", group, {.takesCondition = group.adds == FormGroup::Adds::Item});
    }
    m_byKey = byKey;
    if (rows != m_rows)
        arrange(rows);
    m_footer->setText(rows.isEmpty() ? emptyText
                                     : tr("Only the first %1 rows are shown; the rest is in the text.").arg(maxRows));
    m_footer->setVisible(rows.isEmpty() || rows.size() >= maxRows);
}

void FormPage::arrange(const QList<FormRow*>& rows)
{
    const QList<FormRow*> before = std::exchange(m_rows, rows);
    while (m_layout->count() > 0)
        delete m_layout->takeAt(0);
    // Each row that is shown would otherwise lay out all the others again.
    widget()->layout()->setEnabled(false);
    QWidget* previous = this;
    for (FormRow* row : rows) {
        m_layout->addWidget(row);
        row->show();
        for (QWidget* stop : row->stops())
            setTabOrder(std::exchange(previous, stop), stop);
    }
    for (qsizetype index = 0; index < before.size(); ++index) {
        FormRow* row = before[index];
        if (rows.contains(row))
            continue;
        if (row->isAncestorOf(QApplication::focusWidget()) && !rows.isEmpty())
            focusNeighbour(rows[std::min(index, rows.size() - 1)], 0);
        // It may be the very row whose key is being handled.
        row->disconnect();
        row->setParent(nullptr);
        row->hide(); // The layout may still have a call to show it in the queue.
        row->deleteLater();
    }
    widget()->layout()->setEnabled(true);
    widget()->layout()->activate();
}

void FormPage::focusRow(FormRow* row)
{
    row->stops().first()->setFocus();
    ensureWidgetVisible(row, 0, row->height());
}

void FormPage::focusNeighbour(const FormRow* row, int step)
{
    for (qsizetype index = m_rows.indexOf(row) + step; index >= 0 && index < m_rows.size();
         index += step < 0 ? -1 : 1) {
        if (m_rows[index]->input()) {
            focusRow(m_rows[index]);
            return;
        }
    }
}

} // namespace feedbench
