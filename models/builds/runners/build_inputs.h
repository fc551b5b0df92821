#pragma once

#include "models/builds/record/build_request.h"

class QJsonObject;

/// What every runner needs to know of a request. Each function throws InputError on an unusable config.
namespace feedbench {

/// The config of this name, which must be one that this machine can build.
const CiConfig& nativeConfig(const Feedstock& feedstock, const QString& name);

/// Throws unless the request's machine may be able to build its config. Another one is only known to run Linux.
void checkConfig(const BuildRequest& request);

/// The names of all that this machine can build, of which there must be one.
QStringList nativeConfigs(const Feedstock& feedstock);

/// The values that the build gives a variant key: the config's, else the chosen variant's, else those of the recipe's
/// own variant file.
QStringList valuesOfKey(const BuildRequest& request, const QString& key);

/// The request's channels, then `channel_sources` from the config or the recipe's variant file, else conda-forge.
QStringList buildChannels(const BuildRequest& request);

/// Whether the packages are for a platform other than the one that builds them.
bool isCrossBuild(const BuildRequest& request);

/// The variant file that narrows the recipe's own to the chosen variant; empty where none is chosen.
QJsonObject variantPins(const BuildRequest& request);

/// The request's variant, else the keys to which its config gives one value.
QMap<QString, QString> recordedVariant(const BuildRequest& request);

} // namespace feedbench
