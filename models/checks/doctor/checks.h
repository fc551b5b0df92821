#pragma once

#include "models/packages/prefix_contents.h"
#include "models/text/finding.h"

/// The doctor's checks, one file each.
namespace feedbench::doctor {

QList<Finding> checkCuda(const PrefixContents& prefix);
QList<Finding> checkPythonRequirements(const PrefixContents& prefix);
QList<Finding> checkCondaDependencies(const PrefixContents& prefix);
QList<Finding> checkPipOverConda(const PrefixContents& prefix);
QList<Finding> checkChannels(const PrefixContents& prefix);
QList<Finding> checkFiles(const PrefixContents& prefix);
QList<Finding> checkLibraries(const PrefixContents& prefix, const Cancellation& cancellation);

/// "`a`, `b`, `c` and 4 more".
QString someOf(const QStringList& names);

/// The advice to lay a package's files down again.
Fix reinstall(const QString& package);

} // namespace feedbench::doctor
