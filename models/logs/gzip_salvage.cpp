#include "models/logs/gzip_salvage.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

namespace feedbench {

QByteArray zipEntryHeader()
{
    // Signature, version 2.0, "sizes follow the data", deflate; no time, checksum or sizes; the name "log".
    return QByteArray::fromHex("504b0304 1400 0800 0800") + QByteArray(16, '\0') + QByteArray::fromHex("0300 0000") +
           "log";
}

qint64 gzipDataOffset(const QString& path)
{
    enum Flag { Checksum = 2, Extra = 4, Name = 8, Comment = 16 };
    constexpr qsizetype fixedBytes = 10;
    QFile file(path);
    if (path == "-" || !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return 0;
    const QByteArray head = file.read(4096);
    if (!head.startsWith("\x1F\x8B") || head.size() < fixedBytes + 2)
        return 0;

    const int flags = static_cast<uchar>(head[3]);
    qsizetype offset = fixedBytes;
    if (flags & Extra)
        offset += 2 + qFromLittleEndian<quint16>(head.constData() + offset);
    for (const Flag text : {Name, Comment}) {
        if (flags & text)
            offset = head.indexOf('\0', offset) + 1;
        if (offset == 0)
            return 0;
    }
    return offset + (flags & Checksum ? 2 : 0);
}

} // namespace feedbench
