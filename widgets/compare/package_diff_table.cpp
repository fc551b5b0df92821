#include "widgets/compare/package_diff_table.h"

#include "models/compare/package_diff_model.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace feedbench {
namespace {

using Kind = PackageChange::Kind;
using theme::Tone;

Tone toneOf(Kind kind)
{
    switch (kind) {
    case Kind::Added:
        return Tone::Good;
    case Kind::Removed:
        return Tone::Error;
    case Kind::Upgraded:
        return Tone::Accent;
    case Kind::Downgraded:
    case Kind::Channel:
        return Tone::Warning;
    default:
        return Tone::Muted;
    }
}

class DecoratedPackageDiffModel : public PackageDiffModel {
public:
    using PackageDiffModel::PackageDiffModel;

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const PackageChange& change = changeAt(index.row());
        if (role == Qt::ForegroundRole && (index.column() == Change || !change.differs()))
            return theme::color(toneOf(change.kind));
        if (role == Qt::BackgroundRole && isMarked(change, index.column()))
            return theme::tint(index.column() < AfterVersion ? Tone::Error : Tone::Good);
        if (role == Qt::DecorationRole && index.column() == Reason && change.concern != Concern::None)
            return theme::icon(Severity::Warning);
        if (role == Qt::ToolTipRole)
            return plainToolTip(PackageDiffModel::data(index, Qt::DisplayRole).toString());
        return PackageDiffModel::data(index, role);
    }

private:
    static bool isMarked(const PackageChange& change, int column)
    {
        const auto field = fieldOf(column);
        const Kind onlyHere = column < AfterVersion ? Kind::Removed : Kind::Added;
        return field && change.differs() && (change.kind == onlyHere || change.differsIn(field));
    }
};

} // namespace

PackageDiffTable::PackageDiffTable(QWidget* parent) : QTreeView(parent), m_model(new DecoratedPackageDiffModel(this))
{
    setAccessibleName(tr("Package differences"));
    QTreeView::setModel(m_model);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    // Beside the change, where a narrow window still shows it.
    header()->moveSection(PackageDiffModel::Reason, PackageDiffModel::BeforeVersion);
    connect(m_model, &QAbstractItemModel::modelReset, this, &PackageDiffTable::fitColumns);
}

void PackageDiffTable::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else
        QTreeView::keyPressEvent(event);
}

void PackageDiffTable::fitColumns()
{
    const int character = fontMetrics().horizontalAdvance(u'x');
    for (int column = 0; column < PackageDiffModel::ColumnCount; ++column) {
        const int wanted = std::max(sizeHintForColumn(column), header()->sectionSizeHint(column));
        setColumnWidth(column, std::min(wanted + character, 30 * character));
    }
}

void PackageDiffTable::copySelection() const
{
    QModelIndexList rows = selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QString text;
    for (const QModelIndex& row : std::as_const(rows)) {
        QStringList cells;
        for (int place = 0; place < header()->count(); ++place)
            cells.append(row.siblingAtColumn(header()->logicalIndex(place)).data().toString());
        text += cells.join(u'\t') + '\n';
    }
    if (!text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
}

} // namespace feedbench
