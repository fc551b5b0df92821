#include "widgets/editor/quick_open.h"

#include "models/session/file_search.h"

namespace feedbench {

QuickOpen::QuickOpen(const QString& folder, QWidget* window)
    : Picker(tr("File name, or name:line"), tr("Matching files"), window)
{
    connect(this, &Picker::picked, this, [this, folder](qsizetype index) {
        emit chosen(folder + '/' + m_paths[index], typed().section(u':', 1, 1).toInt());
    });
    m_listing.start([folder](const Cancellation& cancellation) { return filesBelow(folder, cancellation); },
                    [this](QStringList paths) {
                        m_paths = std::move(paths);
                        QList<Entry> entries;
                        for (const QString& path : std::as_const(m_paths))
                            entries.append(Entry{.text = path});
                        setEntries(entries);
                    });
}

} // namespace feedbench
