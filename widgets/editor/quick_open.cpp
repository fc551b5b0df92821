#include "widgets/editor/quick_open.h"

#include <QDir>

namespace feedbench {
namespace {

constexpr qsizetype mostFiles = 20'000;

/// Level by level, so that a huge source tree cannot crowd out the recipe.
QStringList filesBelow(const QString& root, const Cancellation& cancellation)
{
    QStringList files;
    QStringList folders{QString()};
    while (!folders.isEmpty() && files.size() < mostFiles && !cancellation.isCancelled()) {
        const QString folder = folders.takeFirst();
        for (const QFileInfo& entry :
             QDir(root + '/' + folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
            if (entry.isFile())
                files.append(folder + entry.fileName());
            else if (!entry.isSymLink() && entry.fileName() != ".git")
                folders.append(folder + entry.fileName() + '/');
        }
    }
    std::ranges::stable_partition(files, [](const QString& file) { return file.startsWith("recipe/"); });
    return files;
}

} // namespace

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
