#include "app/feedstock_session.h"

#include "widgets/editor/document_set.h"

namespace feedbench {
namespace {

GitState readGit(const QString& folder)
{
    const auto repository = GitRepository::containing(folder);
    return repository ? GitState{repository->branch(), repository->headCommit(), repository->changedFiles()}
                      : GitState{};
}

} // namespace

FeedstockSession::FeedstockSession(const DocumentSet* documents, QObject* parent)
    : QObject(parent), m_documents(documents)
{
    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.setInterval(200);
    connect(&m_refreshDelay, &QTimer::timeout, this, &FeedstockSession::refresh);
    connect(documents, &DocumentSet::changed, this, &FeedstockSession::render);
    // Where the layout cannot be read, rendering reports what is missing.
    connect(&m_readDisk, &LatestJob::failed, this, &FeedstockSession::render);
}

void FeedstockSession::setFeedstock(const std::optional<Feedstock>& feedstock)
{
    m_feedstock = feedstock;
    m_readDisk.cancel();
    m_preview.clear();
    setGit({});
    render();
    refreshSoon();
    emit feedstockChanged();
}

RenderRequest FeedstockSession::request() const
{
    RenderRequest request{.feedstock = m_feedstock.value_or(Feedstock()), .files = m_documents->snapshot()};
    if (!m_pinningFile.isEmpty() && request.feedstock.configs.isEmpty())
        request.baseFiles = {m_pinningFile};
    return request;
}

void FeedstockSession::setPinningFile(const QString& path)
{
    m_pinningFile = path;
    render();
}

void FeedstockSession::refreshSoon()
{
    m_refreshDelay.start();
}

void FeedstockSession::render()
{
    if (m_feedstock)
        m_preview.update(request());
}

void FeedstockSession::refresh()
{
    if (!m_feedstock)
        return;
    m_readDisk.start(
        [known = *m_feedstock, files = m_documents->snapshot()](const Cancellation&) {
            return std::pair(Feedstock::open(known.recipeFile, files), readGit(known.root));
        },
        [this](const std::pair<Feedstock, GitState>& found) {
            m_feedstock = found.first;
            setGit(found.second);
            render();
        });
}

void FeedstockSession::setGit(const GitState& git)
{
    if (std::exchange(m_git, git) != git)
        emit gitChanged();
}

} // namespace feedbench
