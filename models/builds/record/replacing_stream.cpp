#include "models/builds/record/replacing_stream.h"

namespace feedbench {

ReplacingStream::ReplacingStream(const QMap<QString, QString>& replacements)
{
    for (const auto& [from, to] : replacements.asKeyValueRange()) {
        if (!from.isEmpty())
            m_replacements.insert(from.toUtf8(), to.toUtf8());
    }
}

QByteArray ReplacingStream::read(QByteArrayView bytes)
{
    m_held.append(bytes);
    qsizetype end = m_held.size();
    for (const QByteArray& from : m_replacements.keys()) {
        for (qsizetype start = std::max<qsizetype>(0, m_held.size() - from.size() + 1); start < end; ++start) {
            if (from.startsWith(QByteArrayView(m_held).sliced(start)))
                end = start;
        }
    }
    return replaceUpTo(end);
}

QByteArray ReplacingStream::finish()
{
    return replaceUpTo(m_held.size());
}

QByteArray ReplacingStream::replaceUpTo(qsizetype end)
{
    // In the order of the keys, a text comes after those that it starts with.
    QMap<qsizetype, QByteArray> found;
    for (const QByteArray& from : m_replacements.keys()) {
        for (qsizetype at = m_held.indexOf(from); at >= 0 && at < end; at = m_held.indexOf(from, at + 1))
            found.insert(at, from);
    }
    QByteArray output;
    qsizetype done = 0;
    for (const auto& [at, from] : found.asKeyValueRange()) {
        if (at < done)
            continue;
        output += m_held.sliced(done, at - done) + m_replacements.value(from);
        done = at + from.size();
    }
    end = std::max(end, done);
    output += m_held.sliced(done, end - done);
    m_held.remove(0, end);
    return output;
}

QByteArray replacedIn(QByteArrayView bytes, const QMap<QString, QString>& replacements)
{
    ReplacingStream stream(replacements);
    const QByteArray start = stream.read(bytes);
    return start + stream.finish();
}

} // namespace feedbench
