#include "widgets/compare/package_diff_table.h"

#include "models/compare/package_diff_model.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QHeaderView>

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

PackageDiffTable::PackageDiffTable(QWidget* parent)
    : CopyingTable(new DecoratedPackageDiffModel, 30, parent), m_model(qobject_cast<PackageDiffModel*>(model()))
{
    m_model->setParent(this);
    setAccessibleName(tr("Package differences"));
    // Beside the change, where a narrow window still shows it.
    header()->moveSection(PackageDiffModel::Reason, PackageDiffModel::BeforeVersion);
}

} // namespace feedbench
