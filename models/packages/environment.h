#pragma once

#include "models/core/cancellation.h"
#include "models/packages/package.h"

namespace feedbench {

/// Packages, installed or listed. A name can occur more than once, as in the rows of `conda search`.
struct Environment {
    QList<Package> packages;
    /// False for a list that would not show them, such as that of `conda list --explicit`.
    bool recordsPipPackages = true;
    /// False for pip's lists, which show Python distributions alone, whoever installed them.
    bool recordsCondaPackages = true;
    /// False for what someone asked for, without all that it brings along.
    bool isComplete = true;
    /// Left out even where they are installed, as pip is by `pip freeze`.
    QStringList unlisted;

    QString name;         ///< In a lock file the environment's; of a pasted list its prefix, where it is given.
    QString platformName; ///< What a lock file calls the platform, which pixi's need not name by its subdir.
    QString platform;     ///< The subdir, where the source states it.
    /// The format, if it leaves nothing out: between two of one format, what only one of them has is a difference.
    QString schema;
    QMap<QString, QString> settings; ///< Channels, indexes and options.
    QMap<QString, QString> labels;   ///< What says nothing of the content, such as `prefix:`.
    std::optional<QMap<QString, QString>> variables;
    QStringList unopened; ///< Files and records that it refers to and does not hold.

    /// Records the channels in their order, and the addresses of those that are URLs.
    void setChannels(const QStringList& channels);
    /// `platform`, else the subdir that its packages share, else an empty string.
    QString knownPlatform() const;
};

/// The key in Environment::settings of a channel's URL.
QString addressSetting(const QString& channel);

/// All the environments in one text.
struct PackageLists {
    QList<Environment> environments; ///< Of a lock file, one for each environment and platform.
    bool isLockFile = false;
    QStringList unreadLines; ///< Those that belong to no list, each as its number and first word.
};

/// Whether a folder is a conda environment. Reads no file.
bool isPrefix(const QString& folder);

/// What `conda list` would show, pip's packages included, without running anything. Throws InputError and Cancelled.
Environment readPrefix(const QString& folder, const Cancellation& cancellation = {});

/// Finds the package lists in text as people paste it: among prompts and prose, in a code fence, or with its line
/// breaks lost. Throws InputError, naming `name`, on JSON or YAML that is damaged.
PackageLists parsePackageLists(const QString& text, const QString& name);

/// Whether text, which may be only the start of a file, is mainly a package list, unlike a log that quotes one.
bool isMainlyPackageList(const QString& text);

} // namespace feedbench
