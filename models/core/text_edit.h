#pragma once

#include <QList>
#include <QString>

namespace feedbench {

/// Half-open, in UTF-16 units of text with "\n" line ends: the positions that QString and QTextDocument use.
struct TextRange {
    qsizetype start = 0;
    qsizetype end = 0;

    qsizetype length() const { return end - start; }
    bool contains(qsizetype position) const { return start <= position && position < end; }
    bool operator==(const TextRange&) const = default;
};

struct TextEdit {
    TextRange range;
    QString replacement;

    bool operator==(const TextEdit&) const = default;
};

/// Edits must not overlap. Insertions at one position land in the order given.
QString applyEdits(const QString& text, QList<TextEdit> edits);

/// The one edit that turns `before` into `after` and leaves their common start and end alone.
TextEdit smallestEdit(const QString& before, const QString& after);

/// Edits to one file, with the text that their ranges refer to, so that a stale edit can be told.
struct FileEdit {
    QString path;
    QString original;
    QList<TextEdit> edits;

    QString edited() const { return applyEdits(original, edits); }
    bool operator==(const FileEdit&) const = default;
};

} // namespace feedbench
