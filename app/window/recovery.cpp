#include "app/window/recovery.h"

#include "models/builds/record/work_folder.h"
#include "models/core/input_error.h"
#include "widgets/editor/document_set.h"

namespace feedbench {

Recovery::Recovery(DocumentSet* documents, QObject* parent)
    : QObject(parent), m_documents(documents), m_store(dataFolder() + "/recovery")
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(500);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::keep);
    // Not restarted by each key, or steady typing would never be kept.
    const auto keepSoon = [this] {
        if (!m_delay.isActive() && !m_finished)
            m_delay.start();
    };
    connect(documents, &DocumentSet::changed, this, keepSoon);
    connect(documents, &DocumentSet::opened, this, [this, keepSoon](const Document* document) {
        connect(document, &Document::modifiedChanged, this, keepSoon);
    });
}

void Recovery::restore()
{
    QStringList notes;
    try {
        const RecoveryStore::Leftovers leftovers = m_store.adoptLeftovers();
        m_unopened = leftovers.texts;
        for (const QString& record : leftovers.setAside)
            notes.append(tr("A damaged copy of unsaved text was set aside as %1.").arg(record));
    } catch (const InputError& error) {
        notes.append(error.message());
    }
    for (const QString& path : m_unopened.keys()) {
        try {
            Document* document = m_documents->open(path, true);
            const UnsavedText unsaved = m_unopened.take(path);
            document->recover(unsaved.text, unsaved.baseChecksum);
            notes.append(tr("Your unsaved text in %1 is back.").arg(document->path()));
        } catch (const InputError& error) {
            notes.append(tr("%1. Its unsaved text is kept for the next start.").arg(error.message()));
        }
    }
    if (!notes.isEmpty())
        emit warned(notes.join(u' '));
}

void Recovery::finish()
{
    m_finished = true;
    m_delay.stop();
    keep();
    m_writer.waitForDone();
}

void Recovery::keep()
{
    QHash<QString, UnsavedText> texts = m_unopened;
    for (const Document* document : m_finished ? QList<Document*>() : m_documents->modified())
        texts.insert(document->path(), {document->text(), document->baseChecksum()});
    m_writer.start([this, texts] {
        try {
            m_store.keep(texts);
        } catch (const InputError& error) {
            const QString warning = tr("Unsaved text would not survive a crash: %1").arg(error.message());
            QMetaObject::invokeMethod(this, [this, warning] { emit warned(warning); });
        }
    });
}

} // namespace feedbench
