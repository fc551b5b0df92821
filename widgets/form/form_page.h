#pragma once

#include "widgets/form/form_row.h"

#include <QScrollArea>

class QVBoxLayout;

namespace feedbench {

/// The rows of one section. A row lives as long as its id does, and so keeps its focus and cursor through edits.
class FormPage : public QScrollArea {
    Q_OBJECT

public:
    FormPage();

    /// The `busy` row keeps what is typed in it.
    void showGroups(const QList<FormGroup>& groups, const QString& emptyText, const FormRow* busy);
    const QList<FormRow*>& rows() const { return m_rows; }
    /// While it is, rows gain and lose the focus without the user's doing.
    bool isRearranging() const { return m_isRearranging; }

    void focusRow(FormRow* row);
    /// The nearest row with an input before (-1) or after (1) a row; from null, the first.
    void focusNeighbour(const FormRow* row, int step);

signals:
    void rowAdded(feedbench::FormRow* row);

private:
    void arrange(const QList<FormRow*>& rows);

    QHash<QString, FormRow*> m_byKey;
    QList<FormRow*> m_rows;
    QVBoxLayout* m_layout;
    QLabel* m_footer;
    bool m_isRearranging = false;
};

} // namespace feedbench
