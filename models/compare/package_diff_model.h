#pragma once

#include "models/compare/package_diff.h"

#include <QAbstractTableModel>

namespace feedbench {

/// A package diff as a side-by-side table, with its filters.
class PackageDiffModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        Name,
        Change,
        BeforeVersion,
        BeforeBuild,
        BeforeChannel,
        AfterVersion,
        AfterBuild,
        AfterChannel,
        Reason,
        Details, ///< Only there where a package has some.
        ColumnCount,
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setChanges(QList<PackageChange> changes);
    /// Keeps the rows that hold every word of `filter`, in any column.
    void setFilter(const QString& filter, bool showUnchanged);

    const PackageChange& changeAt(int row) const { return m_changes[m_shown[row]]; }
    /// The field of a package that a column shows, or null.
    static QString Package::* fieldOf(int column);
    static QString kindText(PackageChange::Kind kind);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void selectRows();
    bool passesFilter(const PackageChange& change) const;
    static QString text(const PackageChange& change, int column);

    QList<PackageChange> m_changes;
    QList<qsizetype> m_shown;
    QStringList m_words;
    bool m_showUnchanged = false;
    bool m_hasDetails = false;
};

} // namespace feedbench
