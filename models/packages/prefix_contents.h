#pragma once

#include "models/core/cancellation.h"
#include "models/packages/package.h"

#include <QHash>
#include <QSet>

namespace feedbench {

/// One file of conda-meta.
struct CondaRecord {
    Package package;
    QString path;
    QString subdir;
    QStringList depends;
    QStringList constrains;
    QStringList files;               ///< Relative to the prefix, with "/".
    QHash<QString, QString> digests; ///< By file, where recorded. Read only with PrefixDetail::Digests.
    QSet<QString> distributions;     ///< The .dist-info and .egg-info entries that it put directly in site-packages.
};

/// A Python package's own metadata in site-packages.
struct Distribution {
    Package package; ///< As pip would list it.
    QString entry;   ///< The name of its .dist-info or .egg-info.
    QString metadataPath;
    QStringList requirements; ///< Its Requires-Dist lines.
    QString owner;            ///< The conda package that installed it; empty where pip did.
};

/// What the records of an environment say.
struct PrefixContents {
    QString folder;
    QString sitePackages; ///< Empty without Python.
    QList<CondaRecord> records;
    QList<Distribution> distributions;

    /// Null where absent.
    const CondaRecord* record(const QString& name) const;
    const Distribution* distribution(const QString& name) const;
    /// conda-meta goes on listing a package that pip has replaced or removed.
    bool isDisplacedByPip(const CondaRecord& record) const;
};

enum class PrefixDetail { Names, Digests };

/// Runs nothing. Throws InputError and Cancelled.
PrefixContents readPrefixContents(const QString& folder, PrefixDetail detail, const Cancellation& cancellation = {});

} // namespace feedbench
