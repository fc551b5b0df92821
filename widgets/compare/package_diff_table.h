#pragma once

#include <QTreeView>

namespace feedbench {

class PackageDiffModel;

/// A package diff side by side, with the cells that differ marked. Ctrl+C copies the selected rows.
class PackageDiffTable : public QTreeView {
    Q_OBJECT

public:
    explicit PackageDiffTable(QWidget* parent = nullptr);

    PackageDiffModel* diffModel() const { return m_model; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitColumns();
    void copySelection() const;

    PackageDiffModel* m_model;
};

} // namespace feedbench
