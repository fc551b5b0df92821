#include "app/window/opener.h"

#include "app/settings.h"
#include "app/window/actions.h"
#include "app/window/compare_controller.h"
#include "app/window/example.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "app/window/pasted_text.h"
#include "app/window/workbench.h"
#include "models/compare/side.h"
#include "models/core/input_error.h"
#include "models/forge/ci_link.h"
#include "models/forge/job_files.h"
#include "models/packages/package_archive.h"
#include "models/session/feedstock_session.h"
#include "models/session/triage.h"
#include "widgets/builds/builds_pane.h"
#include "widgets/common/theme.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/editor/file_tree.h"
#include "widgets/editor/recipe_chooser.h"
#include "widgets/findings/findings_pane.h"
#include "widgets/forge/jobs_view.h"
#include "widgets/forge/package_view.h"
#include "widgets/forge/review_view.h"
#include "widgets/logs/log_pane.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QInputDialog>

namespace feedbench {
namespace {

/// Logs come under any name, so only the kinds of file that a recipe is made of go to the editor.
bool isRecipeSource(const QString& path)
{
    static const QStringList suffixes{"yaml", "yml", "sh",      "bat", "patch", "diff",
                                      "py",   "bzl", "bazelrc", "md",  "toml"};
    return suffixes.contains(QFileInfo(path).suffix());
}

/// A build.sh may be little else than variables.
bool isPartOfRecipe(const QString& path)
{
    return QFileInfo(path).isFile() && isRecipeSource(path) && Feedstock::isAt(QFileInfo(path).path());
}

bool holdsLogs(const QString& path)
{
    if (!QFileInfo::exists(path) || Feedstock::isAt(path))
        return false;
    return QFileInfo(path).isDir() ? !Workspace::isAt(path) && holdsSeveralJobs(path) : !isRecipeSource(path);
}

QString startFolder()
{
    const QStringList recent = settings::recentPaths();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.first()).path();
}

} // namespace

Opener::Opener(const Panes& panes, const Actions& actions, FeedstockSession* session, Triage* triage,
               CompareController* comparisons, QObject* parent)
    : QObject(parent), m_panes(panes), m_session(session), m_triage(triage), m_comparisons(comparisons)
{
    PastedText::removeLeftovers();
    const auto on = [this](QAction* action, const std::function<void()>& work) {
        connect(action, &QAction::triggered, this, [this, work] { m_panes.notices->reportingErrors(work); });
    };
    on(actions.openFeedstock, [this] {
        const QString path = QFileDialog::getExistingDirectory(
            m_panes.workbench, tr("Open a Feedstock or a Recipe Folder"), startFolder());
        if (!path.isEmpty())
            openFolder(path);
    });
    on(actions.openFile,
       [this] { open(QFileDialog::getOpenFileNames(m_panes.workbench, tr("Open a File"), startFolder())); });
    on(actions.triageLog, [this] {
        const QString path = QFileDialog::getOpenFileName(m_panes.workbench, tr("Triage a Log"), startFolder());
        if (!path.isEmpty() && holdsSeveralJobs(path))
            showJobs({path});
        else if (!path.isEmpty())
            showLog({path});
    });
    on(actions.openLink, [this] {
        const QString copied = QApplication::clipboard()->text();
        const QString link =
            QInputDialog::getText(m_panes.workbench, tr("Open a Link"),
                                  tr("The address of a pull request, an Actions run or an Azure build:"),
                                  QLineEdit::Normal, isWebLink(copied) ? copied.trimmed() : QString());
        if (!link.isEmpty())
            openLink(link.trimmed());
    });
    on(actions.review, [this] {
        if (!m_session->feedstock())
            return;
        auto* view = new ReviewView([session = m_session] { return session->request(); });
        connect(m_session, &FeedstockSession::feedstockChanged, view,
                [tabs = m_panes.tabs, view] { tabs->closeTab(tabs->indexOf(view)); });
        showReport(view, "compare", tr("Review"));
    });
    on(actions.triageClipboard, [this] { openText(QApplication::clipboard()->text()); });
    on(actions.compare, [this] { m_comparisons->compare({}, {}); });
    on(actions.openExample, [this, build = actions.build] {
        openExample("missing-lz",
                    tr("This recipe fails on purpose. Build it to see the cause and apply the fix. "
                       "That takes a minute, and longer the first time, while conda fetches Bazel and a compiler."),
                    build);
    });
    on(actions.openPythonExample, [this, build = actions.build] {
        openExample(
            "missing-module",
            tr("This recipe fails on purpose. Build it to see the cause and apply the fix. That takes seconds, once Python is downloaded."),
            build);
    });
    on(actions.closeFeedstock, [this] {
        if (closeFeedstock())
            m_session->setWorkspace(std::nullopt);
    });
    connect(panes.recipes, &RecipeChooser::recipeChosen, this, [this](const QString& path) {
        m_panes.notices->reportingErrors([&] { openFeedstock(path); });
        showOpenRecipe();
    });
    connect(session, &FeedstockSession::workspaceChanged, this, [this] {
        m_panes.recipes->setWorkspace(m_session->workspace());
        showOpenRecipe();
    });
    connect(session, &FeedstockSession::feedstockChanged, this, &Opener::showOpenRecipe);
    connect(panes.builds, &BuildsPane::packageChosen, this, &Opener::showPackage);
    connect(panes.files, &FileTree::fileChosen, this, &Opener::editFile);
    connect(session, &FeedstockSession::recipeMoved, this, &Opener::followRecipe);
}

void Opener::open(const QStringList& paths)
{
    m_panes.notices->clear();
    QStringList sides;
    QStringList logs;
    for (const QString& path : paths) {
        m_panes.notices->reportingErrors([&] {
            if (isWebLink(path))
                openLink(path.trimmed());
            else if (!isPartOfRecipe(path) && looksLikeSide(path))
                sides.append(QFileInfo::exists(path) ? normalPath(path) : path);
            else if (holdsLogs(path))
                logs.append(normalPath(path));
            else
                openByContent(normalPath(path));
        });
    }
    if (logs.size() > 1 || (logs.size() == 1 && holdsSeveralJobs(logs.first())))
        showJobs(logs);
    else if (!logs.isEmpty())
        showLog({logs.first()});
    if (sides.size() == 1 && QFileInfo(sides.first()).isFile() && isPackageArchive(sides.first()))
        showPackage(sides.takeFirst());
    for (qsizetype index = 0; index < sides.size(); index += 2)
        m_comparisons->compare(sides[index], sides.value(index + 1));
}

void Opener::openText(const QString& text)
{
    if (text.trimmed().isEmpty()) {
        m_panes.notices->showMessage(Severity::Hint,
                                     tr("The clipboard holds no text. Copy a build log, then paste it here."));
        return;
    }
    if (isWebLink(text)) {
        open({text});
        return;
    }
    m_panes.notices->reportingErrors([&] {
        auto pasted = std::make_unique<PastedText>(text, "pasted.log");
        const int tabsBefore = m_panes.tabs->count();
        open({pasted->path()});
        if (m_panes.tabs->count() == tabsBefore)
            return;
        if (const int tab = m_panes.tabs->indexOf(m_panes.navigator->tabOfLog(pasted->path())); tab >= 0)
            m_panes.tabs->setTabText(tab, tr("Pasted log %1").arg(++m_pastedCount));
        pasted.release()->setParent(m_panes.tabs->currentWidget());
    });
}

void Opener::editFile(const QString& path)
{
    m_panes.notices->reportingErrors([&] {
        if (path.endsWith(".log"))
            showLog({path});
        else
            m_panes.tabs->edit(path)->setFocus();
    });
}

bool Opener::closeFeedstock()
{
    if (!m_panes.tabs->closeDocuments())
        return false;
    m_session->setFeedstock(std::nullopt);
    return true;
}

void Opener::openByContent(const QString& path)
{
    if (QFileInfo(path).isDir() || Feedstock::isAt(path)) {
        openFolder(path);
    } else if (isRecipeSource(path)) {
        if (const QString folder = QFileInfo(path).path(); !m_session->feedstock() && Feedstock::isAt(folder))
            openFeedstock(folder);
        editFile(path);
    } else {
        showLog({path});
    }
}

void Opener::openFolder(const QString& path)
{
    if (!Workspace::isAt(path)) {
        openFeedstock(path);
        return;
    }
    const Workspace workspace = Workspace::open(path);
    const auto isOwn = [&](const QString& recipe) { return !workspace.nameOf(recipe).startsWith("example"); };
    const auto first = std::ranges::find_if(workspace.recipes, isOwn);
    if (m_session->feedstock() && !closeFeedstock())
        return;
    m_session->setWorkspace(workspace);
    openFeedstock(first != workspace.recipes.end() ? *first : workspace.recipes.first());
}

void Opener::reopenWorkspace(const QString& folder)
{
    if (!folder.isEmpty() && m_session->feedstock() && Workspace::isAt(folder))
        m_panes.notices->reportingErrors([&] { m_session->setWorkspace(Workspace::open(folder)); });
}

void Opener::showOpenRecipe()
{
    m_panes.recipes->showOpen(m_session->feedstock().value_or(Feedstock()).recipeFolder);
}

void Opener::openFeedstock(const QString& path)
{
    const Feedstock feedstock = Feedstock::open(path);
    const std::optional<Feedstock>& current = m_session->feedstock();
    if (!current || current->recipeFile != feedstock.recipeFile) {
        if (current && !closeFeedstock())
            return;
        m_panes.notices->clear();
        m_session->setFeedstock(feedstock);
    }
    if (m_session->workspace() && !feedstock.recipeFile.startsWith(m_session->workspace()->folder + '/'))
        m_session->setWorkspace(std::nullopt);
    remember(m_session->workspace() ? m_session->workspace()->folder : feedstock.root);
    editFile(feedstock.recipeFile);
}

/// The old tab stays where it holds unsaved text.
void Opener::followRecipe(const QString& from, const QString& to)
{
    const QDir root(m_session->feedstock()->root);
    m_panes.notices->showMessage(
        Severity::Hint,
        tr("The recipe is now %1, no longer %2.").arg(root.relativeFilePath(to), root.relativeFilePath(from)));
    m_panes.notices->reportingErrors([&] { m_panes.tabs->edit(to); });
    for (EditorPage* page : m_panes.tabs->pages()) {
        if (page->document()->path() == from && !page->document()->isModified())
            m_panes.tabs->closeTab(m_panes.tabs->indexOf(page));
    }
}

void Opener::showLog(const Triage::Subject& subject)
{
    m_panes.notices->reportingErrors([&] {
        if (QFile file(subject.log); !file.open(QIODevice::ReadOnly))
            throw InputError(subject.log, tr("cannot be read: %1").arg(file.errorString()));
        m_panes.issues->banner()->hide();
        m_panes.navigator->showLog(subject.log)->setFocus();
        m_triage->diagnose(subject);
        m_panes.workbench->reveal(Workbench::Pane::Issues);
        remember(subject.log);
    });
}

void Opener::openLink(const QString& link)
{
    CiLink::parse(link, ForgeAddresses::load()); // A wrong one gets a banner, and no tab.
    showJobs({link});
}

void Opener::showJobs(const QStringList& sources)
{
    auto* view = new JobsView(sources, m_session->feedstock());
    emit jobsOpened(view);
    showReport(view, "table", tr("Jobs"));
}

void Opener::showPackage(const QString& path)
{
    auto* view = new PackageView(path);
    connect(view, &PackageView::comparisonRequested, this, [this, path] { m_comparisons->compare(path, {}); });
    showReport(view, "package", QFileInfo(path).fileName());
}

void Opener::showReport(ReportView* view, const char* icon, const QString& title)
{
    m_panes.tabs->addView(view, theme::icon(icon), title);
    m_panes.workbench->foldResults();
    view->refresh();
}

void Opener::openExample(const QString& name, const QString& invitation, QAction* build)
{
    const QString folder = unpackExample(name);
    openFeedstock(folder);
    if (m_session->feedstock() && m_session->feedstock()->root == folder)
        m_panes.notices->showMessage(Severity::Hint, invitation, {{tr("Build"), [build] { build->trigger(); }}});
}

void Opener::remember(const QString& path)
{
    if (PastedText::holds(path))
        return;
    settings::addRecentPath(path);
    emit recentChanged();
}

} // namespace feedbench
