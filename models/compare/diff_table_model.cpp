#include "models/compare/diff_table_model.h"

#include <QCoreApplication>

namespace feedbench {
namespace {

/// Translates the cell if it is one of the words that tables are made with, and not the user's text.
void translateWord(QString& cell)
{
    static const QStringList words{
        QT_TRANSLATE_NOOP("DiffTable", "added"),    QT_TRANSLATE_NOOP("DiffTable", "removed"),
        QT_TRANSLATE_NOOP("DiffTable", "changed"),  QT_TRANSLATE_NOOP("DiffTable", "reordered"),
        QT_TRANSLATE_NOOP("DiffTable", "new"),      QT_TRANSLATE_NOOP("DiffTable", "gone"),
        QT_TRANSLATE_NOOP("DiffTable", "error"),    QT_TRANSLATE_NOOP("DiffTable", "warning"),
        QT_TRANSLATE_NOOP("DiffTable", "hint"),     QT_TRANSLATE_NOOP("DiffTable", "variant"),
        QT_TRANSLATE_NOOP("DiffTable", "key"),      QT_TRANSLATE_NOOP("DiffTable", "output"),
        QT_TRANSLATE_NOOP("DiffTable", "state"),    QT_TRANSLATE_NOOP("DiffTable", "outcome"),
        QT_TRANSLATE_NOOP("DiffTable", "absent"),   QT_TRANSLATE_NOOP("DiffTable", "skipped"),
        QT_TRANSLATE_NOOP("DiffTable", "rendered"), QT_TRANSLATE_NOOP("DiffTable", "queued"),
        QT_TRANSLATE_NOOP("DiffTable", "running"),  QT_TRANSLATE_NOOP("DiffTable", "succeeded"),
        QT_TRANSLATE_NOOP("DiffTable", "failed"),   QT_TRANSLATE_NOOP("DiffTable", "stopped"),
        QT_TRANSLATE_NOOP("DiffTable", "lost")};
    if (words.contains(cell))
        cell = QCoreApplication::translate("DiffTable", qUtf8Printable(cell));
}

void translateCells(DiffTable& table)
{
    for (QStringList& row : table.rows) {
        const bool tellsState = row.startsWith("outcome") || (row.startsWith("variant") && row.value(1) == "state");
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString heading = table.header.value(column);
            if (tellsState || heading == "Change" || heading == "Severity" || heading == "Part")
                translateWord(row[column]);
        }
    }
}

} // namespace

DiffTableModel::DiffTableModel(DiffTable table, QObject* parent)
    : QAbstractTableModel(parent), m_table(std::move(table))
{
    translateCells(m_table);
    for (qsizetype row = 0; row < m_table.rows.size(); ++row)
        m_shown.append(row);
}

void DiffTableModel::setFilter(const QString& filter)
{
    const QStringList words = filter.split(u' ', Qt::SkipEmptyParts);
    beginResetModel();
    m_shown.clear();
    for (qsizetype row = 0; row < m_table.rows.size(); ++row) {
        const QString text = m_table.rows.at(row).join(u' ') + ' ' + m_table.diffs.value(row);
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
            m_shown.append(row);
    }
    endResetModel();
}

int DiffTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int DiffTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.header.size());
}

QVariant DiffTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return m_table.rows[m_shown[index.row()]].value(index.column());
}

QVariant DiffTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QCoreApplication::translate("DiffTable", m_table.header.value(section).toUtf8().constData());
}

} // namespace feedbench
