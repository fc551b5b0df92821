#include "models/session/feedstock_session.h"

#include "models/builds/runners/kept_sources.h"
#include "models/core/input_error.h"
#include "models/core/last_change.h"

#include <QDir>

namespace feedbench {
namespace {

struct DiskState {
    Feedstock feedstock;
    QString usualRecipe;
    GitState git;
    QDateTime lastChange;
    QStringList sharedFiles;
};

/// File systems round their times, so a later change may still get any time after this one.
QDateTime settledTime()
{
    return QDateTime::currentDateTimeUtc().addSecs(-2);
}

GitState readGit(const QString& folder)
{
    GitState git;
    try {
        if (const auto repository = GitRepository::containing(folder)) {
            git.branch = repository->branch();
            git.commit = repository->headCommit();
            git.changes = repository->changedFiles();
        }
    } catch (const InputError& error) {
        git.problem = error.message();
    }
    return git;
}

/// By the disk alone, since the editor may still hold a recipe that has moved. Empty where there is none.
QString usualRecipe(const Feedstock& known)
{
    for (const QString& folder : {known.recipeFolder, known.root}) {
        if (Feedstock::isAt(folder))
            return Feedstock::open(folder).recipeFile;
    }
    return {};
}

DiskState readDisk(const Feedstock& known, const QString& usualBefore, const FileSet& files, const QString& pinning)
{
    const QString usual = usualRecipe(known);
    // Of two recipes in a folder, one that the user chose against the usual one stays while it exists.
    const bool follows = !usual.isEmpty() && (known.recipeFile == usualBefore || !FileSet().isFile(known.recipeFile));
    const Feedstock feedstock = Feedstock::open(follows ? usual : known.recipeFile, files);
    const SharedVariantFiles shared = sharedVariantFiles(feedstock, nativePlatform(), files);
    const QStringList outside = shared.below + shared.added;
    return {feedstock, usual, readGit(feedstock.root), lastChange(QStringList{feedstock.root, pinning} + outside),
            outside};
}

/// The first variant that this machine can build, else the first.
QString defaultLabel(const QList<RenderedVariant>& variants)
{
    const auto native = std::ranges::find_if(variants, [](const RenderedVariant& variant) {
        return !variant.skipped && variant.targetPlatform == nativePlatform();
    });
    return native != variants.end() ? native->label : variants.value(0).label;
}

} // namespace

FeedstockSession::FeedstockSession(const OpenFiles* files, QObject* parent)
    : QObject(parent), m_files(files), m_lint(m_preview.renderer()), m_solver(m_preview.renderer())
{
    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.setInterval(200);
    connect(&m_refreshDelay, &QTimer::timeout, this, &FeedstockSession::refresh);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FeedstockSession::checkDiskSoon);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FeedstockSession::checkDiskSoon);
    connect(files, &OpenFiles::changed, this, &FeedstockSession::render);
    connect(&m_preview, &LivePreview::changed, this, [this] {
        m_lint.setPaused(m_preview.isRendering());
        chooseVariant(m_chosenLabel);
    });
    // Where the layout cannot be read, rendering reports what is missing.
    connect(&m_readDisk, &LatestJob::failed, this, &FeedstockSession::render);
}

void FeedstockSession::setFeedstock(const std::optional<Feedstock>& feedstock)
{
    m_feedstock = feedstock;
    m_usualRecipe.clear();
    m_readDisk.cancel();
    watchDisk();
    m_preview.clear();
    m_lint.clear();
    m_solver.clear();
    setGit({});
    m_diskSeen = settledTime();
    render();
    checkDiskSoon();
    emit feedstockChanged();
}

void FeedstockSession::setWorkspace(const std::optional<Workspace>& workspace)
{
    if (std::exchange(m_workspace, workspace) != workspace)
        emit workspaceChanged();
}

const RenderedVariant* FeedstockSession::chosenVariant() const
{
    const auto found = std::ranges::find(m_preview.variants(), m_chosenLabel, &RenderedVariant::label);
    return found != m_preview.variants().end() ? &*found : nullptr;
}

void FeedstockSession::chooseVariant(const QString& label)
{
    m_chosenLabel = label;
    if (!chosenVariant() && !m_preview.variants().isEmpty())
        m_chosenLabel = defaultLabel(m_preview.variants());
    emit chosenVariantChanged();
}

bool FeedstockSession::isChosenVariantOutdated() const
{
    const RenderedVariant* variant = chosenVariant();
    return variant ? m_preview.isRendering(variant->config) : m_preview.isRendering();
}

RenderRequest FeedstockSession::request() const
{
    RenderRequest request{.feedstock = m_feedstock.value_or(Feedstock()), .files = m_files->snapshot()};
    if (!m_pinningFile.isEmpty() && request.feedstock.configs.isEmpty())
        request.baseFiles = {m_pinningFile};
    return request;
}

QList<Finding> FeedstockSession::findings() const
{
    // The renderer's lesser findings come with the checks', since comments may suppress them.
    QList<Finding> errors = m_preview.findings();
    errors.removeIf([](const Finding& finding) { return finding.severity != Severity::Error; });
    QList<Finding> ofChecks = m_lint.findings();
    if (m_solver.hasSolution())
        ofChecks.removeIf([](const Finding& finding) { return finding.rule == u"unsolvable"; });
    return m_lint.sharpened(errors) + m_solver.findings() + ofChecks;
}

void FeedstockSession::setPinningFile(const QString& path)
{
    m_pinningFile = path;
    render();
}

void FeedstockSession::refreshSoon()
{
    m_mustRender = true;
    checkDiskSoon();
}

void FeedstockSession::checkDiskSoon()
{
    m_refreshDelay.start();
}

void FeedstockSession::render()
{
    if (!m_feedstock)
        return;
    const RenderRequest latest = request();
    m_preview.update(latest);
    m_solver.update(latest);
    m_lint.update(latest, keptSources(latest.feedstock.recipeFile));
    m_lint.setPaused(m_preview.isRendering());
}

void FeedstockSession::refresh()
{
    if (!m_feedstock)
        return;
    watchDisk();
    m_readDisk.start([known = *m_feedstock, usual = m_usualRecipe, files = m_files->snapshot(),
                      pinning = m_pinningFile](const Cancellation&) { return readDisk(known, usual, files, pinning); },
                     [this, settled = settledTime()](const DiskState& found) {
                         // The impact of edits is measured against a commit, and follows the preview.
                         const bool hasNewCommit = !m_git.commit.isEmpty() && found.git.commit != m_git.commit;
                         // An error may lie outside the feedstock, such as a variant file in the home folder.
                         const bool isDue = std::exchange(m_mustRender, false) || found.lastChange > m_diskSeen ||
                                            found.feedstock != m_feedstock || hasNewCommit ||
                                            hasError(m_preview.findings());
                         m_diskSeen = std::min(found.lastChange, settled);
                         m_usualRecipe = found.usualRecipe;
                         for (const QString& path : found.sharedFiles) {
                             if (QFileInfo::exists(path))
                                 m_watcher.addPath(path);
                         }
                         follow(found.feedstock);
                         setGit(found.git);
                         if (isDue)
                             render();
                     });
}

void FeedstockSession::follow(const Feedstock& feedstock)
{
    const Feedstock before = *std::exchange(m_feedstock, feedstock);
    if (before.recipeFile != feedstock.recipeFile || before.root != feedstock.root)
        emit feedstockChanged();
    if (before.recipeFile != feedstock.recipeFile)
        emit recipeMoved(before.recipeFile, feedstock.recipeFile);
}

/// Anew each time, since a file or folder that is replaced loses its watch.
void FeedstockSession::watchDisk()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!m_feedstock)
        return;
    QStringList paths;
    for (const QDir folder : {m_feedstock->root, m_feedstock->recipeFolder, m_feedstock->root + "/.ci_support"}) {
        if (folder.exists())
            paths.append(folder.path());
        for (const QString& name : folder.entryList({"*.yaml", "*.yml"}, QDir::Files))
            paths.append(folder.filePath(name));
    }
    paths.removeDuplicates();
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

void FeedstockSession::setGit(const GitState& git)
{
    if (std::exchange(m_git, git) != git)
        emit gitChanged();
}

} // namespace feedbench
