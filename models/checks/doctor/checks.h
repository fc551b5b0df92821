#pragma once

#include "models/core/finding.h"
#include "models/core/name_list.h"
#include "models/packages/prefix_contents.h"

/// The doctor's checks, one file each. Some add to `unchecked` what they had to pass over.
namespace feedbench::doctor {

QList<Finding> checkCuda(const PrefixContents& prefix);
/// For a prefix without a folder, of which only the names are known.
QList<Finding> checkListedCuda(const PrefixContents& prefix);
QList<Finding> checkPythonRequirements(const PrefixContents& prefix, QStringList& unchecked);
QList<Finding> checkCondaDependencies(const PrefixContents& prefix, QStringList& unchecked);
QList<Finding> checkPipOverConda(const PrefixContents& prefix);
QList<Finding> checkChannels(const PrefixContents& prefix);
QList<Finding> checkFiles(const PrefixContents& prefix);
QList<Finding> checkLibraries(const PrefixContents& prefix, QStringList& unchecked, const Cancellation& cancellation);

/// Adds "WHAT: `a`, `b`." where there are names.
void noteUnchecked(QStringList& unchecked, const QString& what, QStringList names);

/// Commands that change this prefix, whichever environment is active. They stand between backticks.
QString condaInstall(const PrefixContents& prefix, const QStringList& arguments);
QString pipCommand(const PrefixContents& prefix, const QStringList& arguments);

/// The advice to lay a package's files down again.
Fix reinstall(const PrefixContents& prefix, const QString& package);

} // namespace feedbench::doctor
