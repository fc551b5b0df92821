#pragma once

#include "models/packages/package.h"
#include "models/process/cancellation.h"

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
};

/// Whether a folder is a conda environment. Reads no file.
bool isPrefix(const QString& folder);

/// What `conda list` would show, pip's packages included, without running anything. Throws InputError and Cancelled.
Environment readPrefix(const QString& folder, const Cancellation& cancellation = {});

/// Finds a package list in text as people paste it: among prompts and prose, in a code fence, or with its line
/// breaks lost. Nothing where there is none. Throws InputError, naming `name`, on JSON or YAML that is damaged.
std::optional<Environment> parsePackageList(const QString& text, const QString& name);

/// Whether text, which may be only the start of a file, is mainly a package list, unlike a log that quotes one.
bool isMainlyPackageList(const QString& text);

} // namespace feedbench
