#include "models/compare/archive_diff_model.h"

namespace feedbench {

void ArchiveDiffModel::setDiff(const ArchiveDiff& diff)
{
    beginResetModel();
    m_diff = diff;
    m_sections = archiveSections(m_diff);
    selectRows();
    endResetModel();
}

void ArchiveDiffModel::setFilter(const QString& filter)
{
    beginResetModel();
    m_words = filter.simplified().split(u' ', Qt::SkipEmptyParts);
    selectRows();
    endResetModel();
}

// A row's internal id is its section's row plus one, and a section's is 0.
const ArchiveSection& ArchiveDiffModel::sectionAt(const QModelIndex& index) const
{
    return m_shown[index.internalId() == 0 ? index.row() : static_cast<qsizetype>(index.internalId() - 1)];
}

const ArchiveRow* ArchiveDiffModel::rowAt(const QModelIndex& index) const
{
    return index.isValid() && index.internalId() != 0 ? &sectionAt(index).rows[index.row()] : nullptr;
}

QModelIndex ArchiveDiffModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, static_cast<quintptr>(parent.isValid() ? parent.row() + 1 : 0));
}

QModelIndex ArchiveDiffModel::parent(const QModelIndex& index) const
{
    return rowAt(index) ? createIndex(static_cast<int>(index.internalId() - 1), 0, quintptr{0}) : QModelIndex();
}

int ArchiveDiffModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_shown.size());
    return rowAt(parent) || parent.column() != 0 ? 0 : static_cast<int>(sectionAt(parent).rows.size());
}

int ArchiveDiffModel::columnCount(const QModelIndex&) const
{
    return ColumnCount;
}

QVariant ArchiveDiffModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    if (const ArchiveRow* row = rowAt(index))
        return QStringList{row->what, changeText(row->change), row->before, row->after}[index.column()];
    if (index.column() != Name)
        return {};
    return QString("%1 (%2)").arg(titleOf(sectionAt(index)), QString::number(sectionAt(index).rows.size()));
}

QVariant ArchiveDiffModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Change"), tr("Before"), tr("After")}.value(section);
}

void ArchiveDiffModel::selectRows()
{
    m_shown = m_sections;
    if (m_words.isEmpty())
        return;
    for (ArchiveSection& section : m_shown) {
        const QString title = titleOf(section);
        section.rows.removeIf([&](const ArchiveRow& row) {
            QStringList cells{title, row.what, changeText(row.change), row.before, row.after};
            if (row.file && section.kind == ArchiveSection::Kind::Files)
                cells += row.file->addedSymbols.names + row.file->removedSymbols.names;
            const QString text = cells.join(u' ');
            return !std::ranges::all_of(m_words,
                                        [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        });
    }
    m_shown.removeIf([](const ArchiveSection& section) { return section.rows.isEmpty(); });
}

QString ArchiveDiffModel::titleOf(const ArchiveSection& section) const
{
    const QStringList titles{tr("Packages"),    tr("Metadata"),    tr("Dependencies"),
                             tr("Constraints"), tr("Run exports"), tr("Hash inputs"),
                             tr("Binaries"),    tr("Files"),       tr("Recipe and build record")};
    const QString& title = titles[static_cast<int>(section.kind)];
    return m_diff.ofFolders && section.pair ? tr("%1: %2").arg(pairName(*section.pair), title) : title;
}

QString ArchiveDiffModel::changeText(const QString& change)
{
    static const QHash<QString, const char*> texts{{"added", QT_TR_NOOP("Added")},
                                                   {"removed", QT_TR_NOOP("Removed")},
                                                   {"upgraded", QT_TR_NOOP("Upgraded")},
                                                   {"downgraded", QT_TR_NOOP("Downgraded")},
                                                   {"rebuilt", QT_TR_NOOP("Rebuilt")}};
    return tr(texts.value(change, QT_TR_NOOP("Changed")));
}

} // namespace feedbench
