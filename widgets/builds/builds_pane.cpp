#include "widgets/builds/builds_pane.h"

#include "models/builds/queue/build_manager.h"
#include "models/builds/queue/builds_model.h"
#include "models/builds/snapshot/stage.h"
#include "widgets/builds/clean_up_dialog.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QStackedLayout>
#include <QToolButton>
#include <QTreeView>
#include <QUrl>

namespace feedbench {
namespace {

QIcon iconOf(const BuildRun& run)
{
    using enum BuildRun::State;
    switch (run.state) {
    case Queued:
        return theme::icon("waiting", theme::Tone::Muted);
    case Running:
        return theme::icon("run", theme::Tone::Accent);
    case Succeeded:
        return theme::icon("success", run.untested ? theme::Tone::Muted : theme::Tone::Good);
    case Failed:
        return theme::icon(Severity::Error);
    case Stopped:
        return theme::icon("stop", theme::Tone::Muted);
    case Lost:
        break;
    }
    return theme::icon(Severity::Warning);
}

class DecoratedBuildsModel : public BuildsModel {
public:
    using BuildsModel::BuildsModel;

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DecorationRole && index.column() == Status)
            return iconOf(runAt(index.row()));
        const QVariant value = BuildsModel::data(index, role);
        return role == Qt::ToolTipRole ? plainToolTip(value.toString()) : value;
    }
};

/// Copy is the Edit menu's shortcut, and a second action with it would make the key do nothing.
class RunTable : public QTreeView {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->matches(QKeySequence::Copy))
            window()->findChild<QAction*>("copyCommand")->trigger();
        else
            QTreeView::keyPressEvent(event);
    }
};

} // namespace

BuildsPane::BuildsPane(BuildManager* manager, QWidget* parent)
    : QWidget(parent), m_manager(manager), m_model(new DecoratedBuildsModel(manager, this)), m_table(new RunTable),
      m_banner(new Banner), m_pages(new QStackedLayout), m_addedActions(row({})),
      m_showLog(addRunAction("showLog", tr("Show Log"), "log", &BuildsPane::showLog)),
      m_stop(addRunAction("stopRun", tr("Stop"), "stop", &BuildsPane::stopSelected)),
      m_inspect(addRunAction("inspectPackage", tr("Inspect the Package"), "package", &BuildsPane::inspect)),
      m_openFolder(addRunAction("openRunFolder", tr("Open Folder"), "folder", &BuildsPane::openFolder)),
      m_copyCommand(addRunAction("copyCommand", tr("Copy Command"), "copy", &BuildsPane::copyCommand)),
      m_delete(addRunAction("deleteRun", tr("Delete"), "delete", &BuildsPane::deleteSelected)),
      m_cleanUp(addRunAction("cleanUp", tr("Clean Up…"), "sweep", &BuildsPane::offerCleanUp))
{
    m_delete->setShortcut(QKeySequence::Delete);
    setUpTable();
    m_pages->addWidget(createEmptyState());
    m_pages->addWidget(m_table);
    const auto button = [](QAction* action) { return toolButton(action, Qt::ToolButtonTextBesideIcon); };
    setLayout(column({
        toolStrip({button(m_showLog), button(m_stop), m_addedActions, Stretch{}, toolButton(m_inspect),
                   toolButton(m_openFolder), toolButton(m_copyCommand), toolButton(m_delete), button(m_cleanUp)}),
        m_banner,
        m_pages,
    }));
    setFocusProxy(m_table);

    connect(manager, &BuildManager::failed, m_banner, &Banner::showError);
    connect(manager, &BuildManager::added, this, [this](const BuildRun& run) {
        m_banner->hide();
        select(run.id);
    });
    connect(manager, &BuildManager::loaded, this, [this] { m_table->setCurrentIndex(m_model->index(0, 0)); });
    for (const auto signal : {&BuildManager::added, &BuildManager::changed})
        connect(manager, signal, this, &BuildsPane::updateState);
    connect(manager, &BuildManager::loaded, this, &BuildsPane::updateState);
    connect(manager, &BuildManager::removed, this, &BuildsPane::updateState);
    updateState();
}

void BuildsPane::setBuildAction(QAction* action)
{
    QToolButton* button = toolButton(action, Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(false);
    m_emptyActions->addWidget(button);
}

void BuildsPane::addRunActions(const QList<QAction*>& actions)
{
    m_table->insertActions(m_inspect, actions);
    for (QAction* action : actions)
        m_addedActions->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
}

void BuildsPane::choose(const QString& id)
{
    select(id);
    showLog();
}

void BuildsPane::select(const QString& id)
{
    m_table->selectionModel()->setCurrentIndex(m_model->index(m_model->rowOf(id), 0),
                                               QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

std::optional<BuildRun> BuildsPane::currentRun() const
{
    const QModelIndex index = m_table->currentIndex();
    return index.isValid() ? std::optional(m_model->runAt(index.row())) : std::nullopt;
}

QAction* BuildsPane::addRunAction(const QString& name, const QString& text, const QString& icon,
                                  void (BuildsPane::*act)())
{
    auto* action = new QAction(theme::icon(icon), text, this);
    action->setObjectName(name);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, act);
    m_table->addAction(action);
    return action;
}

void BuildsPane::setUpTable()
{
    m_table->setAccessibleName(tr("Builds"));
    m_table->setModel(m_model);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    const QList<int> characters{18, 21, 36, 15, 19, 11};
    for (int section = 0; section < characters.size(); ++section)
        m_table->header()->resizeSection(section, characters[section] * fontMetrics().horizontalAdvance(u'x'));
    connect(m_table, &QTreeView::activated, this, [this](const QModelIndex& index) {
        index.column() == BuildsModel::Result && m_inspect->isEnabled() ? inspect() : showLog();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &BuildsPane::updateState);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &BuildsPane::updateState);
}

QWidget* BuildsPane::createEmptyState()
{
    QLabel* label = plainLabel(tr("No builds yet. A build goes on when you close the window, and is kept here with "
                                  "its log and packages."));
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    m_emptyActions = row({});
    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    page->setLayout(column({Stretch{}, label, row({Stretch{}, m_emptyActions, Stretch{}}), Stretch{}}, 10));
    return page;
}

void BuildsPane::updateState()
{
    const QList<BuildRun> selected = selectedRuns();
    const auto active = std::ranges::count_if(selected, &BuildRun::canBeStopped);
    for (QAction* action : {m_showLog, m_openFolder, m_copyCommand})
        action->setEnabled(currentRun().has_value());
    m_inspect->setEnabled(!currentRun().value_or(BuildRun()).packages.isEmpty());
    m_stop->setEnabled(active > 0);
    m_delete->setEnabled(!selected.isEmpty() && active == 0);
    m_pages->setCurrentIndex(m_model->rowCount() > 0 ? 1 : 0);
    m_cleanUp->setEnabled(m_model->rowCount() > 0);
    emit currentRunChanged();
}

QList<BuildRun> BuildsPane::selectedRuns() const
{
    QList<BuildRun> runs;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows())
        runs.append(m_model->runAt(index.row()));
    return runs;
}

void BuildsPane::showLog()
{
    if (const auto run = currentRun())
        emit runChosen(*run);
}

void BuildsPane::inspect()
{
    if (const auto run = currentRun())
        choosePackage(*run);
}

void BuildsPane::choosePackage(const BuildRun& run)
{
    if (run.packages.size() == 1) {
        emit packageChosen(run.packages.first());
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& path : run.packages)
        menu->addAction(QFileInfo(path).fileName().replace(u'&', "&&"), this,
                        [this, path] { emit packageChosen(path); });
    menu->popup(QCursor::pos());
}

void BuildsPane::stopSelected()
{
    for (const BuildRun& run : selectedRuns())
        m_manager->stop(run.id);
}

void BuildsPane::openFolder()
{
    if (const auto run = currentRun(); run && !QDesktopServices::openUrl(QUrl::fromLocalFile(run->folder)))
        m_banner->showError(tr("No file manager could be started for %1").arg(run->folder));
}

void BuildsPane::copyCommand()
{
    if (const auto run = currentRun())
        QGuiApplication::clipboard()->setText(originalCommand(*run));
}

void BuildsPane::deleteSelected()
{
    const QList<BuildRun> runs = selectedRuns();
    const auto removeAll = [this, runs] {
        QStringList ids;
        for (const BuildRun& run : runs)
            ids.append(run.id);
        m_manager->remove(ids);
    };
    const QString question =
        runs.size() == 1 ? tr("Delete this build of %1, with its log, packages and work folder?").arg(runs[0].name)
                         : tr("Delete %n build(s), with their logs, packages and work folders?", nullptr,
                              static_cast<int>(runs.size()));
    m_banner->showMessage(Severity::Warning, question, {{tr("Delete"), removeAll}});
}

void BuildsPane::offerCleanUp()
{
    auto* dialog = new CleanUpDialog(m_manager->store(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_manager->cleanUp(dialog->plan()); });
    dialog->open();
}

} // namespace feedbench
