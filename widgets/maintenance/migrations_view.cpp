#include "widgets/maintenance/migrations_view.h"

#include "models/channel/channel_wording.h"
#include "models/recipe/model/pinning.h"
#include "models/recipe/rerender/latest_pinning.h"
#include "models/recipe/solve/recipe_solver.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/splitter.h"
#include "widgets/maintenance/config_changes_tree.h"
#include "widgets/variants/solve_marks.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace feedbench {
namespace {

constexpr int nameRole = Qt::UserRole; ///< Of a migration that can be joined.
constexpr int fileRole = Qt::UserRole + 1;
constexpr int lineRole = Qt::UserRole + 2;

} // namespace

MigrationsView::MigrationsView(QWidget* parent)
    : QWidget(parent), m_request{.pinningFile = newestPinningFile()}, m_status(plainLabel()),
      m_fetch(namedButton("fetchPinning", tr("Fetch the Latest Pinning"),
                          tr("Download conda-forge-pinning from the channel"))),
      m_solve(
          namedButton("solveJobs", tr("Solve the Jobs"), tr("See whether these jobs solve. This uses the network."))),
      m_join(namedButton("joinMigration", tr("Join"),
                         tr("Copy the migration into the feedstock, and raise the build number"))),
      m_news(new Banner), m_verdict(new Banner), m_migrations(new QTreeWidget), m_changes(new ConfigChangesTree),
      m_jobs(new QTreeWidget)
{
    m_verdict->setObjectName("previewVerdict");
    m_migrations->setObjectName("migrations");
    m_migrations->setAccessibleName(tr("Migrations"));
    m_migrations->setHeaderHidden(true);
    m_migrations->setRootIsDecorated(false);
    m_changes->setAccessibleName(tr("What a rerender would change"));
    m_jobs->setObjectName("plannedJobs");
    m_jobs->setAccessibleName(tr("The jobs after a rerender"));
    m_jobs->setHeaderLabels({tr("Job"), tr("Value"), tr("From")});
    m_jobs->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (QTreeWidget* tree : {m_migrations, m_jobs}) {
        tree->setFrameShape(QFrame::NoFrame);
        tree->setTextElideMode(Qt::ElideMiddle);
        connect(tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
            if (const QString file = item->data(0, fileRole).toString(); !file.isEmpty())
                emit locationChosen({file, item->data(0, lineRole).toInt()});
        });
    }
    auto* preview = new QWidget;
    preview->setLayout(column({m_verdict, Grow{new Splitter(Qt::Vertical, {{m_changes, 200}, {m_jobs, 200}})}}));
    auto* columns = new Splitter(Qt::Horizontal, {{m_migrations, 230}, {preview, 800}});
    columns->setStretchFactor(1, 1);
    setLayout(column({createTools(), m_news, Grow{columns}}));
    setFocusProxy(m_migrations);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(300);
    connect(&m_typingPause, &QTimer::timeout, this, &MigrationsView::refresh);
    connect(m_migrations, &QTreeWidget::currentItemChanged, this, &MigrationsView::chooseMigration);
    connect(&m_previewing, &LatestJob::failed, this, [this](const QString& message) {
        m_preview = {};
        showPreview();
        m_verdict->showError(message);
    });
    for (const auto& [job, button] : {std::pair(&m_fetching, m_fetch), {&m_solving, m_solve}}) {
        connect(job, &LatestJob::failed, m_news, &Banner::showError);
        connect(job, &LatestJob::runningChanged, this, [this, pressed = button](bool isRunning) {
            pressed->setEnabled(!isRunning);
            if (!isRunning) {
                m_progress.reset();
                m_status->clear();
            }
        });
    }
}

QWidget* MigrationsView::createTools()
{
    QPushButton* rerender =
        namedButton("rerenderFromPreview", tr("Rerender…"), tr("Have conda-smithy write the files"));
    m_join->setEnabled(false);
    m_solve->setEnabled(false);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_fetch, &QPushButton::clicked, this, &MigrationsView::fetchPinning);
    connect(m_solve, &QPushButton::clicked, this, &MigrationsView::solveJobs);
    connect(m_join, &QPushButton::clicked, this, [this] { emit joinRequested(m_request); });
    connect(rerender, &QPushButton::clicked, this, &MigrationsView::rerenderRequested);
    return toolStrip({m_join, m_solve, rerender, Grow{m_status}, m_fetch});
}

void MigrationsView::follow(const Feedstock& feedstock, const FileSet& files)
{
    m_request.feedstock = feedstock;
    m_request.files = files;
    m_typingPause.start();
}

void MigrationsView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void MigrationsView::refresh()
{
    m_typingPause.stop();
    if (!isVisible())
        return;
    if (m_request.pinningFile.isEmpty()) {
        m_verdict->showMessage(Severity::Hint, tr("conda-forge-pinning is not installed. Fetch it to see a preview."));
        return;
    }
    PreviewRequest plain = m_request;
    plain.joining.clear();
    m_listing.start([planner = m_planner,
                     plain](const Cancellation& cancellation) { return planner.migrationsFor(plain, cancellation); },
                    [this](const QList<Migration>& migrations) { listMigrations(migrations); });
    previewAgain();
}

void MigrationsView::listMigrations(const QList<Migration>& migrations)
{
    using enum Migration::State;
    {
        const QSignalBlocker quiet(m_migrations);
        m_migrations->clear();
        m_migrations->setCurrentItem(new QTreeWidgetItem(m_migrations, {tr("No new migration")}));
        for (const auto& [state, title] : {std::pair(Available, tr("Available")),
                                           {Applied, tr("Applied")},
                                           {Finished, tr("Finished")},
                                           {Unknown, tr("Newer than this pinning")}}) {
            auto* group = new QTreeWidgetItem(m_migrations, {title});
            QFont bold = font();
            bold.setBold(true);
            group->setFont(0, bold);
            group->setFlags(Qt::ItemIsEnabled);
            for (const Migration& each : migrations) {
                if (each.state != state)
                    continue;
                auto* item = new QTreeWidgetItem(group, {each.isPaused ? tr("%1 (paused)").arg(each.name) : each.name});
                item->setToolTip(0, plainToolTip(each.commitMessage));
                item->setData(0, nameRole, state == Available ? each.name : QString());
                item->setData(0, fileRole, each.path);
                if (state == Available && m_request.joining.contains(each.name))
                    m_migrations->setCurrentItem(item);
            }
            group->setHidden(group->childCount() == 0);
            group->setExpanded(true);
        }
    }
    chooseMigration();
}

void MigrationsView::chooseMigration()
{
    const QString name =
        m_migrations->currentItem() ? m_migrations->currentItem()->data(0, nameRole).toString() : QString();
    const QStringList joining = name.isEmpty() ? QStringList() : QStringList{name};
    m_join->setEnabled(!name.isEmpty());
    if (std::exchange(m_request.joining, joining) != joining)
        previewAgain();
}

void MigrationsView::previewAgain()
{
    m_resumesSolving = m_resumesSolving || m_solving.isRunning();
    m_solving.cancel();
    m_previewing.start([planner = m_planner, request = m_request](
                           const Cancellation& cancellation) { return planner.preview(request, cancellation); },
                       [this](RerenderPreview preview) {
                           m_preview = std::move(preview);
                           m_solution = {};
                           showPreview();
                           if (std::exchange(m_resumesSolving, false))
                               solveJobs();
                       });
}

void MigrationsView::showPreview()
{
    const ConfigChanges& changes = m_preview.changes;
    const QList<Finding> findings = m_preview.findings + m_solution.findings;
    QStringList sentences;
    for (const Loss& loss : changes.losses)
        sentences.append(loss.text());
    for (const Finding& finding : findings.mid(0, 3))
        sentences.append(QString(finding.title).remove(u'`') + '.');
    const Severity severity = hasError(findings)    ? Severity::Error
                              : sentences.isEmpty() ? Severity::Hint
                                                    : Severity::Warning;
    const bool isSame =
        changes.added.isEmpty() && changes.removed.isEmpty() && changes.renamed.isEmpty() && changes.pins.isEmpty();
    if (!m_solution.variants.isEmpty() && m_solution.findings.isEmpty())
        sentences.append(tr("Every job solves."));
    if (!hasError(m_preview.findings)) {
        sentences.append(isSame ? tr("A rerender would leave the jobs and pins as they are.")
                                : tr("Jobs added: %1. Jobs removed: %2. Pins changed: %3.")
                                      .arg(changes.added.size())
                                      .arg(changes.removed.size())
                                      .arg(changes.pins.size()));
        sentences.append(m_request.pinningFile == downloadedPinningFile()
                             ? tr("This is by the downloaded pinning.")
                             : tr("This is by the installed pinning, which may be out of date."));
    }
    m_verdict->showMessage(severity, sentences.join(u' '));
    m_changes->setChanges(changes);
    m_changes->setHidden(isSame);
    m_solve->setEnabled(!m_preview.configs.isEmpty());
    showJobs();
}

void MigrationsView::showJobs()
{
    QSet<QString> unfolded;
    for (int index = 0; index < m_jobs->topLevelItemCount(); ++index)
        unfolded.insert(m_jobs->topLevelItem(index)->isExpanded() ? m_jobs->topLevelItem(index)->text(0) : QString());
    m_jobs->clear();
    for (const PlannedConfig& config : std::as_const(m_preview.configs)) {
        QTreeWidgetItem* job = ConfigChangesTree::addRow(m_jobs->invisibleRootItem(), {config.name});
        for (const SolvedVariant& variant : std::as_const(m_solution.variants)) {
            if (variant.rendered.config != config.name)
                continue;
            job->setIcon(0, solveIcon(variant.state()));
            job->setData(0, Qt::AccessibleDescriptionRole, solveStateName(variant.state()));
            for (const Finding& finding : m_solution.findingsOf(variant)) {
                QTreeWidgetItem* row = ConfigChangesTree::addRow(job, {QString(finding.title).remove(u'`')});
                row->setIcon(0, theme::icon(finding.severity));
                row->setToolTip(0, plainToolTip(finding.explanation));
                row->setData(0, fileRole, finding.location.file);
                row->setData(0, lineRole, finding.location.line);
            }
        }
        for (const auto& [key, values] : config.keys.asKeyValueRange()) {
            QTreeWidgetItem* row =
                ConfigChangesTree::addRow(job, {key, values.join(", "), originsOf(config, key, m_request)});
            row->setData(0, fileRole, config.origins.value(key).value(0).file);
            row->setData(0, lineRole, config.origins.value(key).value(0).line);
        }
        job->setExpanded(unfolded.contains(config.name) || m_preview.configs.size() == 1);
    }
}

std::function<void(const ChannelProgress&)> MigrationsView::progressSender()
{
    return m_progress
        .emplace([this](const ChannelProgress& progress) { m_status->setText(ChannelWording::progress(progress)); })
        .sender();
}

void MigrationsView::fetchPinning()
{
    m_news->hide();
    m_fetching.start(
        [onProgress = progressSender()](const Cancellation& cancellation) {
            ChannelClient client(Reach::Fresh, cancellation, onProgress);
            return fetchLatestPinning(client);
        },
        [this](const QString& file) {
            m_request.pinningFile = file;
            m_request.joining.clear();
            refresh();
        });
}

void MigrationsView::solveJobs()
{
    m_solving.start(
        [jobs = m_preview.asRenderRequest(m_request), onProgress = progressSender()](const Cancellation& cancellation) {
            requireSolver();
            ChannelClient client(Reach::Network, cancellation, onProgress);
            const RecipeSolver solver(client, {.findsFixes = false});
            return solver.solve(jobs, solver.renderer().render(jobs, cancellation).variants);
        },
        [this](Solution solution) {
            m_solution = std::move(solution);
            showPreview();
        });
    m_status->setText(tr("Solving…"));
}

} // namespace feedbench
