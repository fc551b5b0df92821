#pragma once

#include "models/text/text_edit.h"

#include <QStringConverter>

namespace feedbench {

/// The limit on a recipe, a config or a script.
inline constexpr qint64 maxRecipeBytes = 5'000'000;

struct TextEncoding {
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    int bomSize = 0;
};

/// Tells UTF-16 from UTF-8 by the first bytes of a file, with or without a byte order mark.
TextEncoding detectEncoding(QByteArrayView start);

/// A file's text with "\n" line ends, which remembers how the file was written so that saving changes only what
/// was edited: encoding, byte order mark and each line's end.
class TextFile {
public:
    /// A new file: empty, UTF-8, "\n".
    TextFile() = default;

    /// Bytes that are not UTF-8 are read as Latin-1, which loses none of them. Throws InputError on binary data.
    static TextFile decode(const QByteArray& bytes, const QString& name);
    /// Throws InputError, naming the file and the cause.
    static TextFile read(const QString& path, qint64 maxBytes = maxRecipeBytes);

    const QString& text() const { return m_text; }
    /// `text` as this file would hold it. Text that Latin-1 cannot hold is written as UTF-8.
    QByteArray encode(const QString& text) const;

private:
    QString withLineEnds(const QString& text) const;

    QString m_text;
    TextEncoding m_encoding;
    QList<bool> m_endsInCrLf; ///< One entry a line end.
};

/// Throws InputError where the path is no readable file or is larger than `maxBytes`.
QByteArray readBytes(const QString& path, qint64 maxBytes);

/// Replaces the file in one step, through symbolic links and keeping its mode. On failure the old file is whole
/// and InputError names the cause.
void writeAtomically(const QString& path, const QByteArray& bytes);

/// Applies edits to the files on disk. Throws InputError, before writing any, if one has changed meanwhile.
void writeEdits(const QList<FileEdit>& edits);

} // namespace feedbench
