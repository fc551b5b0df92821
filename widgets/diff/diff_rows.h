#pragma once

#include "models/core/text_edit.h"

#include <QStringList>

namespace feedbench {

/// One line of a unified diff, with what a reader needs beside its text.
struct DiffRow {
    enum class Kind { Heading, Note, Same, Removed, Added };

    Kind kind = Kind::Note;
    QString text; ///< Without its sign.
    QString file;
    int oldLine = 0; ///< 0 where that side lacks the line.
    int newLine = 0;
    QList<TextRange> changedWords;
    qsizetype partner = -1; ///< The row that replaces this one, or that it replaces.
};

/// Each hunk starts with a heading. What belongs to no hunk, such as "Binary files differ", is a note.
QList<DiffRow> diffRows(const QString& diff, const QString& fileName = {});

} // namespace feedbench
