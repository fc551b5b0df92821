#include "app/feedstock_session.h"

#include "models/builds/kept_sources.h"
#include "models/text/last_change.h"
#include "widgets/editor/document_set.h"

namespace feedbench {
namespace {

struct DiskState {
    Feedstock feedstock;
    GitState git;
    QDateTime lastChange;
};

/// File systems round their times, so a later change may still get any time after this one.
QDateTime settledTime()
{
    return QDateTime::currentDateTimeUtc().addSecs(-2);
}

GitState readGit(const QString& folder)
{
    const auto repository = GitRepository::containing(folder);
    return repository ? GitState{repository->branch(), repository->headCommit(), repository->changedFiles()}
                      : GitState{};
}

} // namespace

FeedstockSession::FeedstockSession(const DocumentSet* documents, QObject* parent)
    : QObject(parent), m_documents(documents), m_lint(m_preview.renderer())
{
    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.setInterval(200);
    connect(&m_refreshDelay, &QTimer::timeout, this, &FeedstockSession::refresh);
    connect(documents, &DocumentSet::changed, this, &FeedstockSession::render);
    connect(&m_preview, &LivePreview::changed, this, [this] { m_lint.setPaused(m_preview.isRendering()); });
    // Where the layout cannot be read, rendering reports what is missing.
    connect(&m_readDisk, &LatestJob::failed, this, &FeedstockSession::render);
}

void FeedstockSession::setFeedstock(const std::optional<Feedstock>& feedstock)
{
    m_feedstock = feedstock;
    m_readDisk.cancel();
    m_preview.clear();
    m_lint.clear();
    setGit({});
    m_diskSeen = settledTime();
    render();
    checkDiskSoon();
    emit feedstockChanged();
}

RenderRequest FeedstockSession::request() const
{
    RenderRequest request{.feedstock = m_feedstock.value_or(Feedstock()), .files = m_documents->snapshot()};
    if (!m_pinningFile.isEmpty() && request.feedstock.configs.isEmpty())
        request.baseFiles = {m_pinningFile};
    return request;
}

QList<Finding> FeedstockSession::findings() const
{
    // The renderer's lesser findings come with the checks', since comments may suppress them.
    QList<Finding> errors = m_preview.findings();
    errors.removeIf([](const Finding& finding) { return finding.severity != Severity::Error; });
    return m_lint.sharpened(errors) + m_lint.findings();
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
    m_lint.update(latest, keptSources(latest.feedstock.recipeFile));
    m_lint.setPaused(m_preview.isRendering());
}

void FeedstockSession::refresh()
{
    if (!m_feedstock)
        return;
    m_readDisk.start(
        [known = *m_feedstock, files = m_documents->snapshot(), pinning = m_pinningFile](const Cancellation&) {
            return DiskState{Feedstock::open(known.recipeFile, files), readGit(known.root),
                             lastChange({known.root, pinning})};
        },
        [this, settled = settledTime()](const DiskState& found) {
            // The impact of edits is measured against a commit, and follows the preview.
            const bool hasNewCommit = !m_git.commit.isEmpty() && found.git.commit != m_git.commit;
            // An error may lie outside the feedstock, such as a tool that has been installed meanwhile.
            const bool isDue = std::exchange(m_mustRender, false) || found.lastChange > m_diskSeen ||
                               found.feedstock != m_feedstock || hasNewCommit || hasError(m_preview.findings());
            m_diskSeen = std::min(found.lastChange, settled);
            m_feedstock = found.feedstock;
            setGit(found.git);
            if (isDue)
                render();
        });
}

void FeedstockSession::setGit(const GitState& git)
{
    if (std::exchange(m_git, git) != git)
        emit gitChanged();
}

} // namespace feedbench
