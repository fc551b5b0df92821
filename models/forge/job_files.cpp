#include "models/forge/job_files.h"

#include "models/core/input_error.h"
#include "models/logs/log_reader.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace feedbench {

namespace {

/// The files of each job, by its name, in the order of its steps.
using JobParts = QMap<QString, QStringList>;

/// GitHub and Azure hold a job twice: whole as "2_JOB.txt", and in steps as "JOB/5_STEP.txt".
JobParts jobsAmong(const QStringList& names)
{
    static const QRegularExpression log(
        R"(^(?<folder>(.*/)?)((?<step>\d+)_)?(?<name>[^/]+?)\.(txt|log)(\.(gz|bz2|xz|zst))?$)");
    static const QRegularExpression ofLog(R"((^|[^a-zA-Z])(log|job|\d+\.txt))");
    QList<QRegularExpressionMatch> logs;
    qsizetype top = std::numeric_limits<qsizetype>::max();
    for (const QString& name : names) {
        const QRegularExpressionMatch match = log.match(name);
        // A project's folder has other text files, such as CMakeLists.txt.
        const bool isLog =
            match.hasCaptured("step") || name.section(u'/', -1).contains(ofLog) || !configOfJob(name, {}).isEmpty();
        if (match.hasMatch() && isLog && !name.startsWith(u"__MACOSX/")) {
            logs.append(match);
            top = std::min(top, name.count(u'/'));
        }
    }
    std::ranges::stable_sort(logs, {}, [](const auto& each) { return each.captured("step").toInt(); });
    // The download of one job has its steps at the top, from the one that sets the job up.
    static const QRegularExpression firstStep(R"(^1_(Set up|Initialize) job\.)");
    const bool isOneJob = !names.filter(firstStep).isEmpty();
    JobParts wholes;
    JobParts steps;
    for (const QRegularExpressionMatch& each : std::as_const(logs)) {
        const QString folder = each.captured("folder").chopped(each.captured("folder").isEmpty() ? 0 : 1);
        const QString name = each.captured("name");
        const bool isJob =
            (folder.isEmpty() && !isOneJob) || (each.captured().count(u'/') == top && !configOfJob(name, {}).isEmpty());
        if (each.hasCaptured("step") && !isJob)
            steps[folder.isEmpty() ? "job" : folder.section(u'/', -1)].append(each.captured());
        else if (isJob || name != u"system")
            wholes[isJob && !wholes.contains(name) ? name : each.captured()] = {each.captured()};
    }
    steps.insert(wholes);
    return steps;
}

/// Walks the files of a zip archive. Any other file has none.
class ZipReader {
public:
    explicit ZipReader(QString path) : m_path(std::move(path))
    {
        archive_read_support_format_zip_seekable(m_reader.get());
        m_isOpen =
            QFileInfo(m_path).isFile() &&
            archive_read_open_filename(m_reader.get(), QFile::encodeName(m_path).constData(), 1 << 16) == ARCHIVE_OK;
    }

    /// The next file's name; empty after the last.
    QString next()
    {
        archive_entry* entry = nullptr;
        while (m_isOpen) {
            const int status = archive_read_next_header(m_reader.get(), &entry);
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
                break;
            if (archive_entry_filetype(entry) == AE_IFREG && archive_entry_pathname(entry))
                return QString::fromUtf8(archive_entry_pathname(entry));
        }
        return {};
    }

    QStringList names()
    {
        QStringList all;
        for (QString name = next(); !name.isEmpty(); name = next())
            all.append(name);
        return all;
    }

    void copyTo(const QString& target, const Cancellation& cancellation)
    {
        constexpr qint64 mostBytes = 10'000'000'000;
        QFile file(target);
        QByteArray block(1 << 20, Qt::Uninitialized);
        bool isWritten = file.open(QIODevice::WriteOnly);
        while (const la_ssize_t size = archive_read_data(m_reader.get(), block.data(), block.size())) {
            cancellation.throwIfCancelled();
            if (size < 0)
                throw InputError(m_path, QString("is damaged: %1").arg(archive_error_string(m_reader.get())));
            m_copied += size;
            if (m_copied > mostBytes)
                throw InputError(m_path, "is past the limit of 10 GB for the unpacked logs of a run");
            isWritten = isWritten && file.write(block.data(), size) == size;
        }
        if (!isWritten || !file.flush())
            throw InputError(target, "cannot be written: " + file.errorString());
    }

private:
    QString m_path;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_reader{archive_read_new(), archive_read_free};
    bool m_isOpen = false;
    qint64 m_copied = 0;
};

QStringList namesIn(const QString& path)
{
    constexpr qsizetype mostFiles = 20'000;
    if (!QFileInfo(path).isDir())
        return ZipReader(path).names();
    QStringList names;
    for (QDirIterator files(QDir(path).absolutePath(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        names.append(QDir(path).relativeFilePath(files.next()));
        if (names.size() > mostFiles)
            return {}; // No CI run has so many.
    }
    names.sort();
    return names;
}

QString joined(const QStringList& paths, const QString& target, const Cancellation& cancellation)
{
    QFile file(target);
    bool isWritten = file.open(QIODevice::WriteOnly);
    for (const QString& path : paths) {
        LogReader reader(path);
        for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
            cancellation.throwIfCancelled();
            isWritten = isWritten && file.write(QByteArrayView(block).toByteArray()) == std::ssize(block);
        }
    }
    if (!isWritten || !file.flush())
        throw InputError(target, "cannot be written: " + file.errorString());
    return target;
}

/// None for a zip file of one job, which is read as one log.
JobParts severalJobsIn(const QString& path)
{
    const JobParts parts = jobsAmong(namesIn(path));
    return parts.size() > 1 || QFileInfo(path).isDir() ? parts : JobParts();
}

QList<CiJob> jobsIn(const QString& path, const JobParts& parts, const Cancellation& cancellation)
{
    QString folder;
    int count = 0;
    const auto newFile = [&](const QString& name) -> QString {
        folder = folder.isEmpty() ? newForgeFolder() : folder;
        return folder + '/' + logFileName(++count, name);
    };
    QHash<QString, QString> places;
    for (const QStringList& names : parts) {
        for (const QString& name : names)
            places.insert(name, QDir(path).filePath(name));
    }
    ZipReader zip(path);
    for (QString name = zip.next(); !name.isEmpty(); name = zip.next()) {
        if (places.contains(name))
            zip.copyTo(places[name] = newFile(name), cancellation);
    }
    QList<CiJob> jobs;
    for (const auto& [name, names] : parts.asKeyValueRange()) {
        QStringList files;
        for (const QString& each : names)
            files.append(places[each]);
        jobs.append({.name = name,
                     .log = files.size() == 1 ? files.first() : joined(files, newFile(name + ".log"), cancellation)});
    }
    return jobs;
}

} // namespace

bool holdsSeveralJobs(const QString& path)
{
    return !severalJobsIn(path).isEmpty();
}

CiRun jobsInFiles(const QStringList& paths, const Cancellation& cancellation)
{
    CiRun run{.title = paths.size() == 1 ? QFileInfo(paths.first()).fileName() : QString()};
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const auto hasItsName = [&](const QString& other) {
            return QFileInfo(other).completeBaseName() == file.completeBaseName();
        };
        if (const JobParts parts = severalJobsIn(path); !parts.isEmpty())
            run.jobs += jobsIn(path, parts, cancellation);
        else if (file.isDir() || (!file.exists() && path != u"-"))
            throw InputError(path, file.isDir() ? "is a folder without logs" : "does not exist");
        else
            run.jobs.append(
                {.name = std::ranges::count_if(paths, hasItsName) > 1 ? path : file.completeBaseName(), .log = path});
    }
    return run;
}

} // namespace feedbench
