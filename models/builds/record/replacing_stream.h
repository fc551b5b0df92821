#pragma once

#include <QMap>
#include <QString>

namespace feedbench {

/// Replaces texts in bytes that may be cut anywhere. Where several start at one place, the longest counts.
class ReplacingStream {
public:
    explicit ReplacingStream(const QMap<QString, QString>& replacements);

    /// What can be passed on so far. The end is held back while it may be the start of a text to replace.
    QByteArray read(QByteArrayView bytes);
    /// What is still held back.
    QByteArray finish();

private:
    QByteArray replaceUpTo(qsizetype end);

    QMap<QByteArray, QByteArray> m_replacements;
    QByteArray m_held;
};

/// The same, for bytes that are whole.
QByteArray replacedIn(QByteArrayView bytes, const QMap<QString, QString>& replacements);

} // namespace feedbench
