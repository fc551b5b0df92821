#include "app/window/main_window.h"

#include "app/builds/build_controller.h"
#include "app/builds/queue_controller.h"
#include "app/builds/repair_controller.h"
#include "app/builds/tool_installer.h"
#include "app/git/git_controller.h"
#include "app/git/line_history_controller.h"
#include "app/git/pull_request_controller.h"
#include "app/recipe/assist_controller.h"
#include "app/recipe/conversion_controller.h"
#include "app/recipe/explain_controller.h"
#include "app/recipe/form_controller.h"
#include "app/recipe/lint_controller.h"
#include "app/recipe/maintenance_controller.h"
#include "app/recipe/new_recipe.h"
#include "app/recipe/rerender_controller.h"
#include "app/recipe/solve_controller.h"
#include "app/recipe/source_controller.h"
#include "app/recipe/variant_tools.h"
#include "app/settings.h"
#include "app/window/answer_controller.h"
#include "app/window/compare_controller.h"
#include "app/window/edit_commands.h"
#include "app/window/file_commands.h"
#include "app/window/issues_controller.h"
#include "app/window/last_session.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "app/window/opener.h"
#include "app/window/recovery.h"
#include "app/window/settings_dialog.h"
#include "app/window/status_bar.h"
#include "app/window/view_commands.h"
#include "app/window/workbench.h"
#include "widgets/builds/builds_pane.h"
#include "widgets/common/layouts.h"
#include "widgets/common/splitter.h"
#include "widgets/common/welcome_page.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/editor/file_tree.h"
#include "widgets/editor/quick_open.h"
#include "widgets/editor/recipe_chooser.h"
#include "widgets/editor/split_view.h"
#include "widgets/findings/doctor_view.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/logs/log_pane.h"
#include "widgets/variants/variants_pane.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedLayout>

namespace feedbench {

MainWindow::MainWindow() : m_actions(this), m_session(&m_documents), m_triage(&m_session)
{
    setAcceptDrops(true);
    createPanes();
    // The central widget owns the controllers, so that they go with the panes.
    m_panes.navigator = new Navigator(m_panes.tabs, m_panes.notices, m_actions, &m_session, &m_triage, centralWidget());
    auto* issues = new IssuesController(m_panes, m_actions, &m_session, &m_triage, &m_documents, centralWidget());
    auto* comparisons = new CompareController(m_panes, &m_builds, &m_session, centralWidget());
    m_opener = new Opener(m_panes, m_actions, &m_session, &m_triage, comparisons, centralWidget());
    auto* building = new BuildController(m_panes, m_actions, &m_builds, &m_session, &m_triage, centralWidget());
    auto* queue = new QueueController(m_panes, m_actions, &m_builds, &m_session, centralWidget());
    auto* answers = new AnswerController(m_panes, m_actions, &m_session, &m_triage, issues, centralWidget());
    auto* repairs = new RepairController(m_panes, m_actions, &m_builds, &m_session, &m_documents, centralWidget());
    connect(repairs, &RepairController::runningChanged, answers, &AnswerController::setRepairing);
    connect(repairs, &RepairController::repaired, &m_triage, &Triage::clear);
    auto* assist = new AssistController(m_panes, m_actions, &m_session, centralWidget());
    new ExplainController(m_panes, m_actions, &m_session, assist, centralWidget());
    new FormController(m_panes, m_actions, &m_session, assist, centralWidget());
    auto* variantTools = new VariantTools(m_panes, m_actions, &m_session, &m_builds, centralWidget());
    connect(variantTools, &VariantTools::buildRequested, queue, &QueueController::chooseVariants);
    auto* pullRequests = new PullRequestController(m_panes, &m_session, &m_documents, m_opener, centralWidget());
    connect(pullRequests, &PullRequestController::jobsRead, variantTools, &VariantTools::showJobs);
    auto* lint = new LintController(m_panes, m_actions, &m_session, &m_documents, issues, centralWidget());
    connect(building, &BuildController::requestedBuildEnded, lint, &LintController::withdrawForecast);
    new GitController(m_panes, m_actions, &m_session, &m_documents, centralWidget());
    new LineHistoryController(m_panes, m_actions, centralWidget());
    new SourceController(m_panes, m_actions, &m_session, &m_documents, &m_triage, centralWidget());
    new MaintenanceController(m_panes, m_actions, &m_session, &m_documents, centralWidget());
    auto* solving = new SolveController(m_panes, m_actions, &m_session, &m_triage, centralWidget());
    connect(building, &BuildController::buildRequested, solving, &SolveController::forecast);
    connect(queue, &QueueController::buildsRequested, solving, &SolveController::forecastAll);
    connect(building, &BuildController::requestedBuildEnded, solving, &SolveController::cancelForecast);
    new RerenderController(m_panes, m_actions, &m_session, &m_documents, centralWidget());
    new ConversionController(m_panes, m_actions, &m_session, centralWidget());
    m_recovery = new Recovery(&m_documents, centralWidget());
    connect(m_recovery, &Recovery::warned, this, &MainWindow::warn);
    setStatusBar(new StatusBar(&m_session, m_panes.tabs, &m_builds));
    connectEditCommands(m_actions, m_panes.tabs);
    connectViewCommands(m_actions, m_panes);
    new FileCommands(m_panes, m_actions, &m_session, centralWidget());
    new ToolInstaller(m_panes.notices, &m_builds, centralWidget());
    connectNewRecipe(m_actions.newRecipe, m_opener, this);
    connectActions();
    connectSession();

    const settings::WindowState state = settings::windowState();
    if (!restoreGeometry(state.geometry)) {
        const QSize comfortable(1440, 900);
        resize(comfortable.boundedTo(screen()->availableSize() * 0.9));
        if (size() != comfortable)
            setWindowState(Qt::WindowMaximized);
    }
    m_panes.workbench->restoreLayout(state.layout);
    showRecent();
    updateState();
    // After whatever the caller opens, which would hide the message.
    QTimer::singleShot(0, m_recovery, &Recovery::restore);
}

MainWindow::~MainWindow()
{
    // The panes point into this object's members, so they must go first, and quietly.
    const QSignalBlocker quiet(m_documents);
    m_panes.tabs->blockSignals(true);
    delete statusBar();
    delete takeCentralWidget();
}

void MainWindow::open(const QStringList& paths)
{
    m_opener->open(paths);
}

void MainWindow::warn(const QString& message)
{
    m_panes.notices->addWarning(message);
}

void MainWindow::openExample()
{
    m_actions.openExample->trigger();
}

void MainWindow::reopenLastSession()
{
    reopenSession(m_panes, m_session, *m_opener);
}

void MainWindow::changeEvent(QEvent* event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_session.checkDiskSoon();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_panes.tabs->confirmLeaving());
    if (!event->isAccepted())
        return;
    m_recovery->finish();
    settings::setWindowState({saveGeometry(), m_panes.workbench->saveLayout()});
    rememberSession(m_panes, m_session);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!event->source() && (event->mimeData()->hasUrls() || event->mimeData()->hasText()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths.append(url.isLocalFile() ? url.toLocalFile() : url.toString());
    if (!paths.isEmpty())
        open(paths);
    else
        m_opener->openText(event->mimeData()->text());
}

void MainWindow::createPanes()
{
    using Pane = Workbench::Pane;
    m_panes = {new Notices,      new EditorTabs(&m_documents), new FileTree, new VariantsPane(&m_session),
               new FindingsPane, new BuildsPane(&m_builds),    new LogPane,  new RecipeChooser};
    auto* files = new QWidget;
    files->setLayout(column({m_panes.recipes, Grow{m_panes.files}}));
    files->setFocusProxy(m_panes.files);
    auto* editors = new Splitter(Qt::Horizontal, {{m_panes.tabs, 500}, {new SplitView(m_panes.tabs), 500}});
    editors->setFocusProxy(m_panes.tabs);
    connect(m_panes.tabs, &EditorTabs::splitChanged, editors,
            [editors] { editors->setSizes({editors->width(), editors->width()}); });
    m_panes.workbench = new Workbench(editors, {{Pane::Files, files},
                                                {Pane::Variants, m_panes.variants},
                                                {Pane::Issues, m_panes.issues},
                                                {Pane::Builds, m_panes.builds},
                                                {Pane::Log, m_panes.log}});
    m_welcome = new WelcomePage(
        {{tr("Work on a recipe"), {m_actions.openFeedstock, m_actions.newRecipe}},
         {tr("Find out why a build failed"), {m_actions.triageLog, m_actions.triageClipboard, m_actions.examine}},
         {tr("Review a change"), {m_actions.openLink, m_actions.compare}}},
        {m_actions.openPythonExample, m_actions.openExample, m_actions.manual});

    auto* pages = new QWidget;
    m_pages = new QStackedLayout(pages);
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_panes.workbench);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column({m_panes.notices, Grow{pages}}));
    m_welcome->setFocus();
}

void MainWindow::connectActions()
{
    const auto on = [this](QAction* action, const std::function<void()>& work) {
        connect(action, &QAction::triggered, this, work);
    };
    on(m_actions.save, [this] {
        if (EditorPage* page = m_panes.tabs->currentPage())
            page->save();
        else
            m_panes.tabs->saveAll();
        m_session.refreshSoon();
    });
    on(m_actions.saveAll, [this] {
        m_panes.tabs->saveAll();
        m_session.refreshSoon();
    });
    on(m_actions.goToFile, [this] {
        connect(new QuickOpen(m_session.feedstock()->root, this), &QuickOpen::chosen, this,
                [this](const QString& path, int line) { m_panes.navigator->goTo({path, line}); });
    });
    on(m_actions.examine, [this] {
        auto* view = new DoctorView;
        connect(view, &DoctorView::locationChosen, m_panes.navigator, &Navigator::goTo);
        m_panes.tabs->addView(view, m_actions.examine->icon(), tr("Doctor"));
        view->setFocus();
    });
    on(m_actions.closeTab, [this] { m_panes.tabs->closeCurrent(); });
    on(m_actions.settings, [this] {
        SettingsDialog(this).exec();
        m_session.refreshSoon();
    });
    on(m_actions.quit, [this] { close(); });
    on(m_actions.about, [this] { showAbout(); });
    on(m_actions.focusEditor, [this] { m_panes.tabs->currentWidget()->setFocus(); });
    on(m_actions.paste, [this] {
        if (m_welcome->isVisible())
            m_actions.triageClipboard->trigger();
    });
    for (int index = 0; index < m_actions.panes.size(); ++index) {
        on(m_actions.panes[index], [this, index] {
            m_pages->setCurrentWidget(m_panes.workbench);
            m_panes.workbench->toggle(static_cast<Workbench::Pane>(index));
        });
    }
    connect(
        m_welcome, &WelcomePage::recentChosen, this, [this](const QString& path) { open({path}); },
        Qt::QueuedConnection);
    connect(m_opener, &Opener::recentChanged, this, &MainWindow::showRecent, Qt::QueuedConnection);
}

void MainWindow::connectSession()
{
    connect(m_panes.tabs, &EditorTabs::tabsChanged, this, &MainWindow::updateState);
    // Not only on closing, so that after a crash the unsaved text comes back inside its feedstock.
    auto* rememberSoon = new QTimer(centralWidget());
    rememberSoon->setSingleShot(true);
    rememberSoon->setInterval(500);
    connect(rememberSoon, &QTimer::timeout, this, [this] { rememberSession(m_panes, m_session); });
    connect(m_panes.tabs, &EditorTabs::tabsChanged, rememberSoon, qOverload<>(&QTimer::start));
    const auto makeRoom = [this] {
        m_panes.workbench->setWideTabInFront(m_panes.tabs->isSplit() ||
                                             (m_panes.tabs->count() > 0 && !m_panes.tabs->currentPage()));
    };
    connect(m_panes.tabs, &EditorTabs::splitChanged, m_panes.workbench, makeRoom);
    connect(m_panes.tabs, &EditorTabs::currentPageChanged, this, [this, makeRoom] {
        if (const EditorPage* page = m_panes.tabs->currentPage())
            m_panes.files->reveal(page->document()->path());
        makeRoom();
        updateState();
    });
    connect(&m_builds, &BuildManager::damagedRunsSetAside, this, [this](const QStringList& folders) {
        warn(tr("A damaged record of a build was set aside, with its log, as %1.").arg(folders.join(", ")));
    });
    connect(&m_builds, &BuildManager::loaded, this, &MainWindow::updateState);
    connect(&m_session, &FeedstockSession::feedstockChanged, this, [this] {
        if (m_session.feedstock())
            m_panes.files->setRoot(m_session.feedstock()->root);
        updateState();
    });
    connect(&m_session, &FeedstockSession::gitChanged, this, [this] {
        m_panes.files->setChanges(m_session.git().changes);
        for (EditorPage* page : m_panes.tabs->pagesWithSplit())
            page->refreshCommittedText();
    });
    connect(m_panes.files, &FileTree::filesChanged, &m_session, &FeedstockSession::refreshSoon);
    connect(m_panes.variants, &VariantsPane::sourceLineChosen, m_panes.navigator, &Navigator::goToRecipeLine);
}

void MainWindow::showRecent()
{
    const QStringList paths = settings::recentPaths();
    m_welcome->setRecent(paths);
    m_actions.recent->clear();
    m_actions.recent->setEnabled(!paths.isEmpty());
    for (const QString& path : paths)
        m_actions.recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { open({path}); });
}

void MainWindow::showAbout()
{
    QMessageBox::about(
        this, tr("About Feedbench"),
        tr("Feedbench %1\n\nA workbench for conda recipes.\nFree software under the BSD 3-Clause licence.")
            .arg(QApplication::applicationVersion()));
}

void MainWindow::updateState()
{
    const std::optional<Feedstock>& feedstock = m_session.feedstock();
    const EditorPage* page = m_panes.tabs->currentPage();
    const bool hasTabs = m_panes.tabs->count() > 0;
    const bool hasUnsavedText = !m_documents.modified().isEmpty();

    m_panes.workbench->setHasFeedstock(feedstock.has_value());
    const bool isIdle = !feedstock && !hasTabs && !m_builds.hasActiveRuns();
    m_pages->setCurrentWidget(isIdle ? static_cast<QWidget*>(m_welcome) : m_panes.workbench);
    setWindowTitle(feedstock ? tr("%1[*] — Feedbench").arg(feedstock->name()) : tr("Feedbench[*]"));
    setWindowModified(hasUnsavedText);

    m_actions.save->setEnabled(page ? page->document()->isModified() : hasUnsavedText);
    m_actions.saveAll->setEnabled(hasUnsavedText);
    for (QAction* action :
         {m_actions.closeFeedstock, m_actions.goToFile, m_actions.review, m_actions.newFile, m_actions.findInFiles})
        action->setEnabled(feedstock.has_value());
    for (QAction* action : {m_actions.closeTab, m_actions.focusEditor})
        action->setEnabled(hasTabs);
    for (QAction* action :
         {m_actions.undo, m_actions.redo, m_actions.replace, m_actions.goToLine, m_actions.toggleComment,
          m_actions.moveLinesUp, m_actions.moveLinesDown, m_actions.explainLine})
        action->setEnabled(page);
}

} // namespace feedbench
