#pragma once

#include "models/compare/diff_table.h"

#include <QWidget>

class QTextBrowser;
class QTreeView;

namespace feedbench {

class DiffTableModel;

/// A facet's table, with the current row's diff, or else that row in full.
class DiffTableView : public QWidget {
    Q_OBJECT

public:
    explicit DiffTableView(const DiffTable& table, QWidget* parent = nullptr);

    void setFilter(const QString& filter);
    int rowCount() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void showDiff();

    bool m_hasDiffs;
    DiffTableModel* m_model;
    QTreeView* m_table;
    QTextBrowser* m_diff;
};

} // namespace feedbench
