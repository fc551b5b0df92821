#include "models/core/text_file.h"

#include "models/core/chosen_encoding.h"
#include "models/core/feedstock_boundary.h"
#include "models/core/input_error.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <algorithm>
#include <sys/stat.h>
#include <unistd.h>

namespace feedbench {
namespace {

/// A byte order mark stays in the text, so that encoding it again gives the same bytes.
QString decoded(QByteArrayView bytes, const QByteArray& encoding)
{
    using enum QStringConverter::Flag;
    return QStringDecoder(encoding.constData(), Stateless | ConvertInitialBom).decode(bytes);
}

QByteArray encoded(const QString& text, const QByteArray& encoding)
{
    return QStringEncoder(encoding.constData(), QStringConverter::Flag::Stateless).encode(text);
}

/// The first line of `text` that does not give back the bytes that it was decoded from, or 0.
qint64 firstLossyLine(const QByteArray& bytes, const QString& text, const QByteArray& encoding)
{
    const QByteArray again = encoded(text, encoding);
    if (again == bytes)
        return 0;
    const qsizetype same = std::ranges::mismatch(bytes, again).in1 - bytes.begin();
    return decoded(QByteArrayView(bytes).first(same), encoding).count(u'\n') + 1;
}

/// The file grows first, so that a full disk shows before any old byte is overwritten.
void overwriteInPlace(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (file.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        const qint64 oldSize = file.size();
        const auto writeAt = [&file](qint64 position, const QByteArray& part) {
            return file.seek(position) && file.write(part) == part.size();
        };
        if (!writeAt(oldSize, bytes.mid(oldSize))) {
            const QString cause = file.errorString();
            file.resize(oldSize);
            throw InputError(path, "cannot be written: " + cause);
        }
        if (writeAt(0, bytes.left(oldSize)) && file.resize(bytes.size()))
            return;
    }
    throw InputError(path, "cannot be written: " + file.errorString());
}

} // namespace

TextFile TextFile::decode(const QByteArray& bytes, const QString& name)
{
    TextFile file;
    file.m_name = name;
    const auto marked = QStringConverter::encodingForData(bytes);
    const bool isPlain = bytes.isValidUtf8() && !bytes.contains('\0');
    const QByteArray chosen = isPlain ? QByteArray() : chosenEncoding(name);
    if (marked)
        file.m_encoding = QStringConverter::nameForEncoding(*marked);
    else if (!chosen.isEmpty())
        file.m_encoding = chosen;

    QString text = decoded(bytes, file.m_encoding);
    if (text.contains(QChar::Null))
        throw InputError(name, "is binary data, or UTF-16 without a byte order mark, which needs --encoding");
    const auto isUtf8 = [](const QByteArray& encoding) {
        return QStringConverter::encodingForName(encoding.constData()) == QStringConverter::Utf8;
    };
    if (!chosen.isEmpty() && isUtf8(chosen) && isUtf8(file.m_encoding)) {
        for (const QByteArray& line : bytes.split('\n')) {
            if (!line.isValidUtf8())
                file.m_invalidLines[decoded(line, file.m_encoding)].append(line);
        }
    } else if (!isPlain) {
        file.m_invalidLine = firstLossyLine(bytes, text, file.m_encoding);
    }
    file.m_hasMark = text.startsWith(QChar::ByteOrderMark);
    text.remove(0, file.m_hasMark ? 1 : 0);

    for (qsizetype end = text.indexOf(u'\n'); end >= 0; end = text.indexOf(u'\n', end + 1))
        file.m_endsInCrLf.append(end > 0 && text[end - 1] == u'\r');
    // Without any line feed, carriage returns end the lines.
    file.m_text = file.m_endsInCrLf.isEmpty() ? text.replace(u'\r', u'\n') : text.replace("\r\n", "\n");
    return file;
}

TextFile TextFile::read(const QString& path, qint64 maxBytes)
{
    refuseLinkOutOfFeedstock(path);
    return decode(readBytes(path, maxBytes), path);
}

QString TextFile::withLineEnds(const QString& text) const
{
    if (m_endsInCrLf.isEmpty() && m_text.contains(u'\n'))
        return QString(text).replace(u'\n', u'\r');
    const qsizetype crLfCount = m_endsInCrLf.count(true);
    if (crLfCount == 0)
        return text;

    // In a file with both line ends, each old line keeps its own; a new line gets the commoner one.
    QHash<QStringView, QList<bool>> oldEnds;
    const QList<QStringView> oldLines = QStringView(m_text).split(u'\n');
    for (qsizetype line = 0; line < m_endsInCrLf.size(); ++line)
        oldEnds[oldLines[line]].append(m_endsInCrLf[line]);

    QString result;
    QList<QStringView> lines = QStringView(text).split(u'\n');
    const QStringView unterminated = lines.takeLast();
    for (const QStringView line : lines) {
        QList<bool>& ends = oldEnds[line];
        const bool crLf = ends.isEmpty() ? 2 * crLfCount > m_endsInCrLf.size() : ends.takeFirst();
        result += line;
        result += crLf ? "\r\n" : "\n";
    }
    return result += unterminated;
}

QByteArray TextFile::encode(const QString& text) const
{
    if (m_invalidLine > 0) {
        throw InputError(m_name,
                         QString("has bytes that are not %1, and is not rewritten until you choose its encoding, in "
                                 "its tab or with --encoding")
                             .arg(QString::fromUtf8(m_encoding)),
                         m_invalidLine);
    }
    const QString full = (m_hasMark ? QString(QChar::ByteOrderMark) : QString()) + withLineEnds(text);
    if (!m_invalidLines.isEmpty()) {
        QHash<QString, QByteArrayList> unused = m_invalidLines;
        QByteArrayList lines;
        for (const QString& line : full.split(u'\n')) {
            const auto old = unused.find(line);
            lines.append(old != unused.end() && !old->isEmpty() ? old->takeFirst() : line.toUtf8());
        }
        return lines.join('\n');
    }

    const QByteArray bytes = encoded(full, m_encoding);
    if (const QString again = decoded(bytes, m_encoding); again != full) {
        const qsizetype lost = std::ranges::mismatch(full, again).in1 - full.begin();
        const QString character = full.mid(lost, lost < full.size() && full[lost].isHighSurrogate() ? 2 : 1);
        throw InputError(m_name,
                         QString("%1 cannot hold the character '%2'").arg(QString::fromUtf8(m_encoding), character),
                         QStringView(full).first(lost).count(u'\n') + 1);
    }
    return bytes;
}

QByteArray readBytes(const QString& path, qint64 maxBytes)
{
    const QFileInfo info(path);
    if (info.isDir())
        throw InputError(path, "is a folder, not a file");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(path, "cannot be read: " + file.errorString());

    // A pipe has no size, so the limit is checked while reading too.
    QByteArray bytes;
    while (info.size() <= maxBytes && bytes.size() <= maxBytes) {
        const QByteArray block = file.read(std::max<qint64>(info.size() - bytes.size(), 16384));
        if (file.error() != QFileDevice::NoError)
            throw InputError(path, "cannot be read: " + file.errorString());
        if (block.isEmpty())
            return bytes;
        bytes += block;
    }
    throw InputError(path, QString("is larger than the limit of %1 MB").arg(static_cast<double>(maxBytes) / 1e6));
}

void writeAtomically(const QString& path, const QByteArray& bytes)
{
    refuseLinkOutOfFeedstock(path);
    struct stat old = {};
    if (::stat(QFile::encodeName(path).constData(), &old) == 0 && S_ISREG(old.st_mode) &&
        (old.st_nlink > 1 || old.st_uid != ::geteuid())) {
        overwriteInPlace(path, bytes);
        return;
    }
    QSaveFile file(path);
    // In Qt 6.4, commit() overlooks a failure of its own flush, and replaces the file by a cut one.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw InputError(path, "cannot be written: " + file.errorString());
}

void writeEdits(const QList<FileEdit>& edits)
{
    QList<QByteArray> contents;
    for (const FileEdit& edit : edits) {
        refuseLinkOutOfFeedstock(edit.path);
        const TextFile file = QFileInfo::exists(edit.path) ? TextFile::read(edit.path) : TextFile();
        if (file.text() != edit.original)
            throw InputError(edit.path, "has changed since the fix was worked out");
        contents.append(file.encode(edit.edited()));
    }
    for (qsizetype index = 0; index < edits.size(); ++index)
        writeAtomically(edits[index].path, contents[index]);
}

} // namespace feedbench
