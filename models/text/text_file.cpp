#include "models/text/text_file.h"

#include "models/text/input_error.h"

#include <QFileInfo>
#include <QHash>
#include <QSaveFile>

#include <algorithm>

namespace feedbench {

TextEncoding detectEncoding(QByteArrayView start)
{
    if (start.startsWith("\xEF\xBB\xBF"))
        return {QStringConverter::Utf8, 3};
    if (start.startsWith("\xFF\xFE"))
        return {QStringConverter::Utf16LE, 2};
    if (start.startsWith("\xFE\xFF"))
        return {QStringConverter::Utf16BE, 2};

    // Mostly-ASCII UTF-16 has a zero in every other byte.
    const qsizetype pairs = std::min<qsizetype>(start.size() / 2, 256);
    qsizetype littleEndian = 0;
    qsizetype bigEndian = 0;
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        littleEndian += start[2 * pair] != 0 && start[2 * pair + 1] == 0;
        bigEndian += start[2 * pair] == 0 && start[2 * pair + 1] != 0;
    }
    if (4 * littleEndian > 3 * pairs)
        return {QStringConverter::Utf16LE, 0};
    if (4 * bigEndian > 3 * pairs)
        return {QStringConverter::Utf16BE, 0};
    return {};
}

TextFile TextFile::decode(const QByteArray& bytes, const QString& name)
{
    TextFile file;
    file.m_encoding = detectEncoding(bytes);
    const QByteArrayView body = QByteArrayView(bytes).sliced(file.m_encoding.bomSize);
    QStringDecoder decoder(file.m_encoding.encoding, QStringConverter::Flag::Stateless);
    QString text = decoder.decode(body);
    if (decoder.hasError()) {
        if (file.m_encoding.encoding != QStringConverter::Utf8)
            throw InputError(name, "starts as UTF-16 text but is damaged or cut short");
        file.m_encoding.encoding = QStringConverter::Latin1;
        text = QString::fromLatin1(body);
    }
    if (text.contains(QChar::Null))
        throw InputError(name, "is binary data, not text");

    for (qsizetype end = text.indexOf(u'\n'); end >= 0; end = text.indexOf(u'\n', end + 1))
        file.m_endsInCrLf.append(end > 0 && text[end - 1] == u'\r');
    // Without any line feed, carriage returns end the lines.
    file.m_text = file.m_endsInCrLf.isEmpty() ? text.replace(u'\r', u'\n') : text.replace("\r\n", "\n");
    return file;
}

TextFile TextFile::read(const QString& path, qint64 maxBytes)
{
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
    const QString full = withLineEnds(text);
    const QString marked = m_encoding.bomSize > 0 ? QChar(QChar::ByteOrderMark) + full : full;
    if (m_encoding.encoding != QStringConverter::Latin1)
        return QStringEncoder(m_encoding.encoding).encode(marked);
    if (std::ranges::any_of(full, [](QChar character) { return character.unicode() > 0xFF; }))
        return marked.toUtf8();
    return QByteArray("\xEF\xBB\xBF", m_encoding.bomSize) + full.toLatin1();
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
    QSaveFile file(path);
    // In Qt 6.4, commit() overlooks a failure of its own flush, and replaces the file by a cut one.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw InputError(path, "cannot be written: " + file.errorString());
}

void writeEdits(const QList<FileEdit>& edits)
{
    QList<QByteArray> contents;
    for (const FileEdit& edit : edits) {
        const TextFile file = QFileInfo::exists(edit.path) ? TextFile::read(edit.path) : TextFile();
        if (file.text() != edit.original)
            throw InputError(edit.path, "has changed since the fix was worked out");
        contents.append(file.encode(edit.edited()));
    }
    for (qsizetype index = 0; index < edits.size(); ++index)
        writeAtomically(edits[index].path, contents[index]);
}

} // namespace feedbench
