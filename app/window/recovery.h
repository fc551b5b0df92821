#pragma once

#include "models/core/recovery_store.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace feedbench {

class DocumentSet;

/// Keeps a copy of unsaved text as it is typed, and brings it back after a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(DocumentSet* documents, QObject* parent = nullptr);

    /// Opens each file with its recovered text as an unsaved edit, which Undo takes back.
    void restore();
    /// Drops the copy for good, once the user has saved or discarded everything.
    void finish();

signals:
    void warned(const QString& message);

private:
    void keep();

    DocumentSet* m_documents;
    RecoveryStore m_store;
    QHash<QString, UnsavedText> m_unopened; ///< Recovered text whose file cannot be opened now; it is never dropped.
    bool m_finished = false;
    QTimer m_delay;
    QThreadPool m_writer; ///< One thread, so that copies are written in order.
};

} // namespace feedbench
