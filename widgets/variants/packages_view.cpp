#include "widgets/variants/packages_view.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QScrollBar>

namespace feedbench {
namespace {

constexpr int lineRole = Qt::UserRole;

void addSection(QTreeWidgetItem* package, const QString& name, const QList<Requirement>& requirements)
{
    if (requirements.isEmpty())
        return;
    auto* section = new QTreeWidgetItem(package, {name});
    section->setExpanded(true);
    for (const Requirement& requirement : requirements) {
        const QString text = requirement.unresolved ? PackagesView::tr("%1 (pinned by the solve)").arg(requirement.spec)
                                                    : requirement.spec;
        (new QTreeWidgetItem(section, {text}))->setData(0, lineRole, requirement.line);
    }
}

/// The mark comes last, where eliding in the middle leaves it.
void markAsUncertain(QTreeWidgetItem* package, const QStringList& doubts)
{
    package->setText(0, PackagesView::tr("%1 (name uncertain)").arg(package->text(0)));
    package->setIcon(0, theme::icon(Severity::Hint));
    package->setToolTip(0, plainToolTip(package->text(0) + '\n' + doubts.join('\n')));
    for (const QString& doubt : doubts)
        (new QTreeWidgetItem(package, {QString(doubt).remove('`')}))->setToolTip(0, plainToolTip(doubt));
}

} // namespace

PackagesView::PackagesView(QWidget* parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("Packages"));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const int line = item->data(0, lineRole).toInt(); line > 0)
            emit sourceLineChosen(line);
    });
}

void PackagesView::setOutputs(const QList<RenderedOutput>& outputs)
{
    if (outputs == m_outputs)
        return;
    QSet<std::pair<int, QString>> unfolded;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        if (topLevelItem(index)->isExpanded())
            unfolded.insert({index, m_outputs[index].name});
    }
    const int scrolled = verticalScrollBar()->value();

    m_outputs = outputs;
    clear();
    for (int index = 0; index < outputs.size(); ++index) {
        const RenderedOutput& output = outputs[index];
        auto* package = new QTreeWidgetItem(this, {output.fileName()});
        package->setIcon(0, theme::icon("package", theme::Tone::Accent));
        package->setToolTip(0, plainToolTip(output.subdir + '/' + output.fileName()));
        package->setData(0, lineRole, output.line);
        if (!output.nameDoubts.isEmpty())
            markAsUncertain(package, output.nameDoubts);
        addSection(package, "build", output.requirements.build);
        addSection(package, "host", output.requirements.host);
        addSection(package, "run", output.requirements.run);
        addSection(package, "run_constrained", output.requirements.runConstrained);
        package->setExpanded(outputs.size() == 1 || unfolded.contains({index, output.name}));
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

} // namespace feedbench
