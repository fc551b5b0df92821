#pragma once

#include "models/core/fix_state.h"
#include "models/session/open_files.h"
#include "widgets/editor/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <memory>
#include <vector>

namespace feedbench {

/// The open documents. Typing, forms and fixes all change text through them, and so share one undo history.
class DocumentSet : public OpenFiles {
    Q_OBJECT

public:
    explicit DocumentSet(QObject* parent = nullptr);

    /// The document for a path, opened if need be. Throws InputError.
    Document* open(const QString& path, bool mayBeNew = false);
    Document* find(const QString& path) const;
    void close(Document* document);
    QList<Document*> modified() const;

    /// The disk with all unsaved text laid over it.
    FileSet snapshot() const override;

    /// One undo step in any of its files takes the whole fix back. Throws InputError where the text has moved on.
    void apply(const Fix& fix);
    /// Takes back a fix whose state is Applied.
    void revert(const Fix& fix);
    /// Takes up what other programs have written, without waiting to hear of it.
    void checkDisk();

signals:
    void opened(feedbench::Document* document);

private:
    void completeUndo();

    std::vector<std::unique_ptr<Document>> m_documents;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QList<FileEdit> m_lastFix;
};

} // namespace feedbench
