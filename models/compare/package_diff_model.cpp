#include "models/compare/package_diff_model.h"

namespace feedbench {

void PackageDiffModel::setChanges(QList<PackageChange> changes)
{
    beginResetModel();
    m_changes = std::move(changes);
    m_hasDetails =
        std::ranges::any_of(m_changes, [](const PackageChange& it) { return !describeDetails(it).isEmpty(); });
    selectRows();
    endResetModel();
}

void PackageDiffModel::setFilter(const QString& filter, bool showUnchanged)
{
    beginResetModel();
    m_words = filter.split(u' ', Qt::SkipEmptyParts);
    m_showUnchanged = showUnchanged;
    selectRows();
    endResetModel();
}

QString Package::* PackageDiffModel::fieldOf(int column)
{
    switch (column) {
    case BeforeVersion:
    case AfterVersion:
        return &Package::version;
    case BeforeBuild:
    case AfterBuild:
        return &Package::build;
    case BeforeChannel:
    case AfterChannel:
        return &Package::channel;
    default:
        return nullptr;
    }
}

QString PackageDiffModel::kindText(PackageChange::Kind kind)
{
    return QStringList{tr("added"),   tr("removed"),       tr("upgraded"), tr("downgraded"),
                       tr("rebuilt"), tr("other channel"), tr("unchanged")}
        .value(static_cast<int>(kind));
}

int PackageDiffModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int PackageDiffModel::columnCount(const QModelIndex& parent) const
{
    if (parent.isValid())
        return 0;
    return m_hasDetails ? ColumnCount : Details;
}

QVariant PackageDiffModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() && role == Qt::DisplayRole ? text(changeAt(index.row()), index.column()) : QVariant();
}

QVariant PackageDiffModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Package"), tr("Change"), tr("Before"),  tr("Build"),   tr("Channel"),
                       tr("After"),   tr("Build"),  tr("Channel"), tr("Concern"), tr("Details")}
        .value(section);
}

void PackageDiffModel::selectRows()
{
    m_shown.clear();
    for (qsizetype index = 0; index < m_changes.size(); ++index) {
        if (passesFilter(m_changes[index]))
            m_shown.append(index);
    }
}

bool PackageDiffModel::passesFilter(const PackageChange& change) const
{
    if (!m_showUnchanged && !change.differs())
        return false;
    QString row;
    for (int column = 0; column < ColumnCount && !m_words.isEmpty(); ++column)
        row += text(change, column) + ' ';
    return std::ranges::all_of(m_words, [&](const QString& word) { return row.contains(word, Qt::CaseInsensitive); });
}

QString PackageDiffModel::text(const PackageChange& change, int column)
{
    if (const auto field = fieldOf(column)) {
        const std::optional<Package>& package = column < AfterVersion ? change.before : change.after;
        return package ? (*package).*field : QString();
    }
    if (column == Details)
        return describeDetails(change);
    if (column == Reason) {
        return QStringList{tr("Compiler"),    tr("Sysroot"),      tr("CUDA"),          tr("Python"),
                           tr("ABI library"), tr("pip or conda"), tr("Channel switch")}
            .value(static_cast<int>(change.concern));
    }
    return column == Name ? change.name : kindText(change.kind);
}

} // namespace feedbench
