#pragma once

#include "models/compare/archive_diff.h"

namespace feedbench {

/// One difference, as the window, the terminal and Markdown all show it.
struct ArchiveRow {
    QString what;
    QString change;
    QString before;
    QString after;
    const ArchiveFileChange* file = nullptr;
};

/// Points into the diff that it was made from.
struct ArchiveSection {
    enum class Kind {
        Packages,
        Metadata,
        Dependencies,
        Constraints,
        RunExports,
        HashInputs,
        Binaries,
        Files,
        InfoFiles
    };

    Kind kind = Kind::Packages;
    const ArchivePairDiff* pair = nullptr; ///< Null for Packages.
    QList<ArchiveRow> rows;
};

/// The sections that have rows, in the order in which to read them.
QList<ArchiveSection> archiveSections(const ArchiveDiff& diff);

/// "NAME BUILD", which tells the pairs of two folders apart.
QString pairName(const ArchivePairDiff& pair);

} // namespace feedbench
