#pragma once

#include "models/builds/record/build_request.h"
#include "models/builds/record/build_run.h"

#include <QJsonObject>

namespace feedbench {

/// What conda-forge's CI sets up around the build tool, as far as this machine can. It is all variables, options and
/// variant keys, so the user's own configuration, with its mirrors and proxies, stays in force.
struct CiSetup {
    QMap<QString, QString> environment;
    QJsonObject variantKeys; ///< Appended to the config.
    /// The `conda_build:` of conda-forge.yml. rattler-build ignores that on CI too.
    QStringList condaBuildOptions;
    std::optional<BuildRun::Untested> skippedTests;
    QStringList notes; ///< What differs from CI all the same.
};

/// Throws InputError on an unusable config or conda-forge.yml.
CiSetup ciSetup(const BuildRequest& request);

/// The variables that decide how CI solves the environments of a variant.
QMap<QString, QString> solverEnvironment(const QMap<QString, QString>& variant);

} // namespace feedbench
