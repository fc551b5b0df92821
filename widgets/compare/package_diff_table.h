#pragma once

#include "widgets/compare/copying_table.h"

namespace feedbench {

class PackageDiffModel;

/// A package diff side by side, with the cells that differ marked. Ctrl+C copies the selected rows.
class PackageDiffTable : public CopyingTable {
    Q_OBJECT

public:
    explicit PackageDiffTable(QWidget* parent = nullptr);

    PackageDiffModel* diffModel() const { return m_model; }

private:
    PackageDiffModel* m_model;
};

} // namespace feedbench
