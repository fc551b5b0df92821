#include "widgets/editor/document_set.h"

#include "models/core/input_error.h"

#include <QFileInfo>
#include <QTextDocument>

namespace feedbench {

DocumentSet::DocumentSet(QObject* parent) : OpenFiles(parent)
{
    // Other programs write in steps, or remove the file first; look once they are done.
    m_settle.setSingleShot(true);
    m_settle.setInterval(150);
    connect(&m_settle, &QTimer::timeout, this, &DocumentSet::checkDisk);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
}

Document* DocumentSet::open(const QString& path, bool mayBeNew)
{
    if (Document* document = find(path))
        return document;
    Document* document = m_documents.emplace_back(std::make_unique<Document>(path, mayBeNew)).get();
    connect(document, &Document::textChanged, this, &DocumentSet::changed);
    connect(document, &Document::diskChanged, this, &DocumentSet::changed);
    // Queued, since a document must not be edited from inside another's undo.
    connect(document, &Document::textChanged, this, &DocumentSet::completeUndo, Qt::QueuedConnection);
    m_watcher.addPaths({document->path(), QFileInfo(document->path()).path()});
    emit opened(document);
    return document;
}

Document* DocumentSet::find(const QString& path) const
{
    const auto found = std::ranges::find(m_documents, normalPath(path), &Document::path);
    return found != m_documents.end() ? found->get() : nullptr;
}

void DocumentSet::close(Document* document)
{
    const bool hadUnsavedText = document->isModified();
    m_watcher.removePath(document->path());
    std::erase_if(m_documents, [document](const auto& open) { return open.get() == document; });
    if (hadUnsavedText)
        emit changed();
}

QList<Document*> DocumentSet::modified() const
{
    QList<Document*> documents;
    for (const auto& document : m_documents) {
        if (document->isModified())
            documents.append(document.get());
    }
    return documents;
}

FileSet DocumentSet::snapshot() const
{
    FileSet files;
    for (const auto& document : m_documents) {
        if (document->differsFromDisk())
            files = files.withText(document->path(), document->text());
    }
    return files;
}

void DocumentSet::apply(const Fix& fix)
{
    for (const FileEdit& edit : fix.edits) {
        if (open(edit.path, edit.original.isEmpty())->text() != edit.original)
            throw InputError(edit.path, tr("has changed since the fix was worked out"));
    }
    for (const FileEdit& edit : fix.edits)
        find(edit.path)->applyEdits(edit.edits);
    m_lastFix = fix.edits;
}

void DocumentSet::revert(const Fix& fix)
{
    for (const FileEdit& edit : fix.edits) {
        Document* document = open(edit.path);
        document->applyEdits({smallestEdit(document->text(), edit.original)});
    }
}

void DocumentSet::checkDisk()
{
    for (const auto& document : m_documents) {
        document->checkDisk();
        // Replacing a file ends its watch.
        if (QFileInfo::exists(document->path()) && !m_watcher.files().contains(document->path()))
            m_watcher.addPath(document->path());
    }
}

void DocumentSet::completeUndo()
{
    const auto isUndone = [this](const FileEdit& edit) {
        const Document* document = find(edit.path);
        return document && document->text() == edit.original;
    };
    if (std::ranges::none_of(m_lastFix, isUndone))
        return;
    for (const FileEdit& edit : std::exchange(m_lastFix, {})) {
        if (const Document* document = find(edit.path); document && document->text() == edit.edited())
            document->content()->undo();
    }
}

} // namespace feedbench
