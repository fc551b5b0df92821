#include "widgets/variants/packages_view.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/variants/solve_marks.h"

#include <QScrollBar>

namespace feedbench {
namespace {

constexpr int lineRole = Qt::UserRole;

/// The keys in which the other builds of its name differ, such as "python 3.12". Often only a hash shows them.
QString whatSetsApart(const RenderedOutput& output, const QList<RenderedOutput>& all)
{
    QStringList parts;
    for (const auto& [key, value] : output.variant.asKeyValueRange()) {
        const auto differs = [&](const RenderedOutput& other) {
            return other.name == output.name && other.variant.value(key) != value;
        };
        if (std::ranges::any_of(all, differs))
            parts.append(key + ' ' + value.section(".* ", 0, 0));
    }
    return parts.join(", ");
}

void addSection(QTreeWidgetItem* package, const QString& name, const QList<Requirement>& requirements)
{
    if (requirements.isEmpty())
        return;
    auto* section = new QTreeWidgetItem(package, {name});
    section->setExpanded(true);
    for (const Requirement& requirement : requirements) {
        QString text = requirement.needsSolve() ? PackagesView::tr("%1 (pinned by the solve)").arg(requirement.spec)
                                                : requirement.spec;
        if (!requirement.exportedBy.isEmpty())
            text = PackagesView::tr("%1 (from %2)").arg(text, requirement.exportedBy);
        auto* item = new QTreeWidgetItem(section, {text});
        item->setData(0, lineRole, requirement.line);
        item->setToolTip(0, plainToolTip(text));
    }
}

void addEnvironment(QTreeWidgetItem* package, const SolvedEnvironment& environment)
{
    const QStringList states{
        PackagesView::tr("%1 environment (%2)").arg(environment.role).arg(environment.packages.size()),
        PackagesView::tr("%1 environment: unknown").arg(environment.role),
        PackagesView::tr("%1 environment: conflict").arg(environment.role)};
    auto* item = new QTreeWidgetItem(package, {states.value(static_cast<int>(environment.state))});
    item->setIcon(0, solveIcon(environment.state));
    item->setToolTip(0, plainToolTip(environment.cause));
    for (const ChannelPackage& each : environment.packages) {
        const QString text = each.name + ' ' + each.version + ' ' + each.build;
        (new QTreeWidgetItem(item, {text}))->setToolTip(0, plainToolTip(text + ' ' + each.channel));
    }
}

void addRequirements(QTreeWidgetItem* package, const Requirements& written, const SolvedOutput* solved)
{
    const bool isFinal = solved && solved->isFinal;
    if (isFinal)
        addSection(package, PackagesView::tr("run, final"), solved->depends);
    for (const QString role : {"build", "host", "run", "test"}) {
        if (const SolvedEnvironment* environment = solved ? solved->environment(role) : nullptr;
            environment && !environment->specs.isEmpty())
            addEnvironment(package, *environment);
    }
    addSection(package, "build", written.build);
    addSection(package, "host", written.host);
    if (!isFinal)
        addSection(package, "run", written.run);
    addSection(package, isFinal ? PackagesView::tr("run_constrained, final") : "run_constrained",
               isFinal ? solved->constrains : written.runConstrained);
}

QByteArray answersOf(const QList<SolvedOutput>& outputs)
{
    QByteArray answers;
    for (const SolvedOutput& output : outputs) {
        for (const SolvedEnvironment& each : output.environments)
            answers +=
                packed(each.state, each.request.specs, each.packages, each.specs.value(each.specs.size() - 1).line);
    }
    return answers;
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

void PackagesView::setOutputs(const QList<RenderedOutput>& outputs, const SolvedVariant* solved)
{
    const QList<SolvedOutput> answers = solved ? solved->outputs.last(outputs.size()) : QList<SolvedOutput>();
    if (const QByteArray now = answersOf(answers); std::exchange(m_answers, now) == now && outputs == m_outputs)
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
        const QString keys = whatSetsApart(output, outputs);
        auto* package =
            new QTreeWidgetItem(this, {keys.isEmpty() ? output.fileName() : QString(output.fileName() + " · " + keys)});
        package->setIcon(0, theme::icon("package", theme::Tone::Accent));
        package->setToolTip(0, plainToolTip(output.subdir + '/' + output.fileName()));
        package->setData(0, lineRole, output.line);
        if (!output.nameDoubts.isEmpty())
            markAsUncertain(package, output.nameDoubts);
        addRequirements(package, output.requirements, solved ? &answers[index] : nullptr);
        package->setExpanded(outputs.size() == 1 || unfolded.contains({index, output.name}));
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

} // namespace feedbench
