#pragma once

#include "models/compare/archive_report.h"

#include <QAbstractItemModel>

namespace feedbench {

/// An archive diff as sections with rows beneath them, and a filter.
class ArchiveDiffModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Change, Before, After, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setDiff(const ArchiveDiff& diff);
    /// Keeps the rows that hold every word, in a cell, in their section's title or in a changed symbol.
    void setFilter(const QString& filter);

    /// The section that an index is, or stands in.
    const ArchiveSection& sectionAt(const QModelIndex& index) const;
    /// Null for a section.
    const ArchiveRow* rowAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void selectRows();
    QString titleOf(const ArchiveSection& section) const;
    static QString changeText(const QString& change);

    ArchiveDiff m_diff;
    QList<ArchiveSection> m_sections;
    QList<ArchiveSection> m_shown;
    QStringList m_words;
};

} // namespace feedbench
