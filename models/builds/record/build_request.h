#pragma once

#include "models/builds/machine/build_machine.h"
#include "models/recipe/model/feedstock.h"

#include <QHash>
#include <QMap>

namespace feedbench {

/// One build of a recipe as it is on disk when the build is queued.
struct BuildRequest {
    Feedstock feedstock;
    /// The name of a `.ci_support` config. Empty builds the recipe with its own variant file alone.
    QString config;
    /// Without a config, the one variant to build; empty builds all. With a config it is only recorded.
    QMap<QString, QString> variant;
    QStringList channels;          ///< Searched before the config's.
    QStringList builderArguments;  ///< Added to the tool's command line.
    bool docker = false;           ///< Builds with the feedstock's `build-locally.py`, in a container.
    int cpuCount = 0;              ///< CPU_COUNT for the build; 0 leaves it to the tool.
    bool stopAtFirstError = false; ///< Ends the build as soon as its log shows a fatal issue.
    bool usesCache = true;
    BuildMachine machine;
    /// By path, text that the snapshot gets in place of what is on disk.
    QHash<QString, QString> edited;
};

} // namespace feedbench
