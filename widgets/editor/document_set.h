#pragma once

#include "models/core/file_set.h"
#include "models/core/finding.h"
#include "widgets/editor/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <memory>
#include <vector>

namespace feedbench {

enum class FixState { Applicable, Applied, Stale };

/// How a fix with edits stands against the text of its files.
FixState stateOf(const Fix& fix, const FileSet& files);

/// The open documents. Typing, forms and fixes all change text through them, and so share one undo history.
class DocumentSet : public QObject {
    Q_OBJECT

public:
    explicit DocumentSet(QObject* parent = nullptr);

    /// The document for a path, opened if need be. Throws InputError.
    Document* open(const QString& path, bool mayBeNew = false);
    Document* find(const QString& path) const;
    void close(Document* document);
    QList<Document*> modified() const;

    /// The disk with all unsaved text laid over it.
    FileSet snapshot() const;

    /// One undo step in any of its files takes the whole fix back. Throws InputError where the text has moved on.
    void apply(const Fix& fix);
    /// Takes back a fix whose state is Applied.
    void revert(const Fix& fix);

signals:
    void opened(feedbench::Document* document);
    /// What snapshot() shows has changed.
    void changed();

private:
    void checkDisk();
    void completeUndo();

    std::vector<std::unique_ptr<Document>> m_documents;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QList<FileEdit> m_lastFix;
};

} // namespace feedbench
