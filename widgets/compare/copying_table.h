#pragma once

#include <QTreeView>

namespace feedbench {

/// A flat table whose columns fit their text, and whose selected rows Ctrl+C copies.
class CopyingTable : public QTreeView {
    Q_OBJECT

public:
    /// `widestColumn` is in characters.
    CopyingTable(QAbstractItemModel* model, int widestColumn, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitColumns();
    void copySelection() const;

    int m_widestColumn;
};

} // namespace feedbench
