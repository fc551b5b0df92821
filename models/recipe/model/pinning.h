#pragma once

#include <QString>

namespace feedbench {

/// The key of the setting that names conda-forge-pinning's file, or the environment that holds it.
QString pinningSettingKey();

/// The variant file of an installed conda-forge-pinning: the one that the setting names, else the one in
/// $CONDA_PREFIX, else the one in conda-build's environment, else the one last downloaded, else an empty string.
QString findPinningFile();

/// The cache entry that names the folder of the conda-forge-pinning that was downloaded last.
QString downloadedPinningEntry();
/// Its variant file; empty where there is none.
QString downloadedPinningFile();
/// That one, unless the setting names another; else findPinningFile().
QString newestPinningFile();

/// As findPinningFile(), but throws an InputError that says how to install it.
QString requirePinningFile();

} // namespace feedbench
