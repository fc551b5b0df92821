#pragma once

#include "models/core/text_edit.h"

#include <QHash>

namespace feedbench {

/// The limit on a recipe, a config or a script.
inline constexpr qint64 maxRecipeBytes = 5'000'000;

/// A file's text with "\n" line ends, which remembers how the file was written so that saving changes only what
/// was edited: encoding, byte order mark and each line's end.
class TextFile {
public:
    /// A new file: empty, UTF-8, "\n".
    TextFile() = default;

    /// By the byte order mark, else as UTF-8, unless the user has chosen another encoding for `name`. Invalid bytes
    /// become U+FFFD. Throws InputError on binary data.
    static TextFile decode(const QByteArray& bytes, const QString& name);
    /// Throws InputError, naming the file and the cause.
    static TextFile read(const QString& path, qint64 maxBytes = maxRecipeBytes);

    const QString& text() const { return m_text; }
    /// The first line with invalid bytes; 0 where there is none, or the user has said that the file is UTF-8.
    qint64 invalidLine() const { return m_invalidLine; }
    /// `text` as this file would hold it. Throws InputError where that would lose a byte or a character.
    QByteArray encode(const QString& text) const;

private:
    QString withLineEnds(const QString& text) const;

    QString m_name;
    QString m_text;
    QByteArray m_encoding = "UTF-8";
    bool m_hasMark = false;
    qint64 m_invalidLine = 0;
    QHash<QString, QByteArrayList> m_invalidLines; ///< Their bytes by their text, in a file chosen to be UTF-8.
    QList<bool> m_endsInCrLf;                      ///< One entry a line end.
};

/// Throws InputError where the path is no readable file or is larger than `maxBytes`.
QByteArray readBytes(const QString& path, qint64 maxBytes);

/// Replaces the file in one step, through symbolic links and keeping its mode. A file with hard links or another
/// owner is overwritten in place, which keeps those. On a full disk the old file is whole. Throws InputError.
void writeAtomically(const QString& path, const QByteArray& bytes);

/// Applies edits to the files on disk. Throws InputError, before writing any, if one has changed meanwhile.
void writeEdits(const QList<FileEdit>& edits);

} // namespace feedbench
