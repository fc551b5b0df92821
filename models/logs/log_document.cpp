#include "models/logs/log_document.h"

#include "models/core/input_error.h"

#include <QFile>
#include <QFileInfo>
#include <QStorageInfo>
#include <QTemporaryDir>

namespace feedbench {
namespace {

constexpr qint64 firstStepBytes = 256 << 10;
constexpr qint64 stepBytes = 16 << 20;
constexpr qsizetype cacheBytes = 8 << 20;
constexpr int livePollMs = 80;
constexpr int idlePollMs = 300;

/// The first and last of the file's first `size` bytes. They change when it is rewritten or shrinks.
QByteArray fingerprintOf(QFile& file, qint64 size)
{
    const qint64 length = std::min<qint64>(size, 1024);
    file.seek(0);
    const QByteArray start = file.read(length);
    file.seek(size - length);
    return start + file.read(length);
}

/// Returns the reader's warning.
QString writeOut(const QString& path, const QString& target, const Cancellation& cancellation)
{
    // A build that runs meanwhile must not find the disk full.
    constexpr qint64 spareBytes = 200 << 20;
    const qint64 available = QStorageInfo(QFileInfo(target).path()).bytesAvailable();
    const qint64 room = available < 0 ? maxLogBytes : std::max(available - spareBytes, available / 2);

    LogReader reader(path);
    QFile file(target);
    const auto refuse = [&](const QString& cause) { return InputError(path, "cannot be unpacked: " + cause); };
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw refuse(file.errorString());
    for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
        cancellation.throwIfCancelled();
        if (file.pos() > room)
            throw refuse("the temporary folder is nearly full");
        if (file.write(block.data(), static_cast<qint64>(block.size())) != std::ssize(block))
            throw refuse(file.errorString());
    }
    return reader.warning();
}

} // namespace

struct LogDocument::Request {
    QString path;
    bool unpacked = false;
    LogPosition from;
    qint64 indexedBytes = 0;
    QByteArray fingerprint;
};

struct LogDocument::Update {
    enum class Kind { Missing, Packed, Rewritten, Unchanged, Extended };

    Kind kind = Kind::Unchanged;
    qint64 fileSize = 0;
    QByteArray fingerprint;
    IndexStep step;
};

LogDocument::LogDocument(QObject* parent) : QObject(parent), m_chunks(cacheBytes)
{
    m_pollTimer.setSingleShot(true);
    connect(&m_pollTimer, &QTimer::timeout, this, &LogDocument::poll);
    for (const LatestJob* job : {&m_indexing, &m_unpacking}) {
        connect(job, &LatestJob::failed, this, [this](const QString& message) {
            halt(State::Failed);
            emit problem(message);
        });
    }
}

void LogDocument::open(QString path)
{
    close();
    m_path = m_textPath = std::move(path);
    resume();
}

void LogDocument::close()
{
    clear();
    m_path.clear();
    m_textPath.clear();
    m_unpacked.reset();
    m_fileSize.reset();
    m_live = false;
    halt(State::Closed);
}

void LogDocument::stop()
{
    if (m_state != State::Closed)
        halt(State::Stopped);
}

void LogDocument::resume()
{
    if (m_path.isEmpty())
        return;
    if (m_unpacked) { // An archive can only be read from its start.
        clear();
        unpack();
    } else {
        poll();
    }
    setState(State::Reading);
}

std::optional<int> LogDocument::progress() const
{
    if (m_unpacking.isRunning())
        return std::nullopt;
    return static_cast<int>(100 * m_index.byteCount() / std::max<qint64>(m_fileSize.value_or(0), 1));
}

QByteArray LogDocument::line(qint64 number) const
{
    if (number < 1 || number > lineCount())
        return {};
    const LogSpan span = m_index.spanFrom(number);
    if (const QList<QByteArray>* lines = m_chunks.object(span.firstLine))
        return lines->value(number - span.firstLine);

    QList<QByteArray> lines;
    qsizetype cost = 0;
    try {
        forEachLine(m_textPath, span, [&](qint64, std::string_view text) {
            lines.emplace_back(text.data(), std::ssize(text));
            cost += std::ssize(text) + 64;
        });
    } catch (const InputError&) {
        return {}; // The next poll finds out what became of the file.
    }
    m_chunks.insert(span.firstLine, new QList(lines), cost);
    return lines.value(number - span.firstLine);
}

LogDocument::Update LogDocument::readUpdate(const Request& request)
{
    const QFileInfo info(request.path);
    if (!info.exists())
        return {Update::Kind::Missing};
    if (!info.isFile() && !info.isDir())
        throw InputError(request.path, "is a pipe or a device, not a file");
    try {
        const std::unique_ptr<QFile> file = openLogFile(info.absoluteFilePath());
        const qint64 size = file->size();
        if (fingerprintOf(*file, request.indexedBytes) != request.fingerprint)
            return {Update::Kind::Rewritten};
        if (size <= request.indexedBytes)
            return {Update::Kind::Unchanged, size};
        if (!request.unpacked && request.from.offset == 0 && !isPlainLog(request.path) && file->exists())
            return {Update::Kind::Packed};
        const qint64 end =
            std::min(size, request.indexedBytes == 0 ? firstStepBytes : request.indexedBytes + stepBytes);
        return {Update::Kind::Extended, size, fingerprintOf(*file, end), scanLog(request.path, request.from, end)};
    } catch (const InputError&) {
        if (QFileInfo::exists(request.path))
            throw;
        return {Update::Kind::Missing};
    }
}

void LogDocument::poll()
{
    m_pollTimer.stop();
    const Request request{m_textPath, m_unpacked != nullptr, m_index.resumeAt(), m_index.byteCount(), m_fingerprint};
    m_indexing.start([request](const Cancellation&) { return readUpdate(request); },
                     [this](const Update& update) { apply(update); });
}

void LogDocument::apply(const Update& update)
{
    if (update.kind == Update::Kind::Packed || update.kind == Update::Kind::Rewritten) {
        clear();
        update.kind == Update::Kind::Packed ? unpack() : poll();
        return;
    }

    const bool missing = update.kind == Update::Kind::Missing;
    m_live = !m_unpacked && (m_live || missing || m_fileSize.value_or(update.fileSize) != update.fileSize);
    m_fileSize = update.fileSize;
    State state = State::Ready;
    if (missing) {
        state = lineCount() > 0 || m_state == State::Removed ? State::Removed : State::Waiting;
        if (m_index.byteCount() > 0)
            clear();
    } else if (update.kind == Update::Kind::Extended) {
        m_fingerprint = update.fingerprint;
        m_index.add(update.step);
        m_chunks.remove(update.step.span.firstLine);
    }

    const bool behind = m_index.byteCount() < update.fileSize;
    m_pollTimer.start(behind ? 0 : (m_live || m_unpacking.isRunning() ? livePollMs : idlePollMs));
    setState(behind || m_unpacking.isRunning() ? State::Reading : state);
    if (update.kind == Update::Kind::Extended)
        emit extended(update.step.span.firstLine);
}

void LogDocument::unpack()
{
    m_unpacked = std::make_shared<QTemporaryDir>();
    m_textPath = m_unpacked->filePath("log.txt");
    m_unpacking.start(
        // The job shares the folder, which goes only once nothing writes to it.
        [path = m_path, target = m_textPath, folder = m_unpacked](const Cancellation& cancellation) {
            if (!folder->isValid())
                throw InputError(path, "cannot be unpacked: " + folder->errorString());
            return writeOut(path, target, cancellation);
        },
        [this](const QString& warning) {
            poll();
            if (!warning.isEmpty())
                emit problem(warning);
        });
    poll();
}

void LogDocument::clear()
{
    m_index = {};
    m_fingerprint.clear();
    m_chunks.clear();
    emit cleared();
}

void LogDocument::halt(State state)
{
    m_pollTimer.stop();
    m_indexing.cancel();
    m_unpacking.cancel();
    setState(state);
}

void LogDocument::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

} // namespace feedbench
