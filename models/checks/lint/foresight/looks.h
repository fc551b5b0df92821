#pragma once

#include "models/checks/lint/foresight/planned_build.h"

// What each check of foresight.cpp finds in one build.
namespace feedbench::foresight {

QList<Fault> toolsWithoutLinkFolder(const PlannedBuild& build);
QList<Fault> overriddenToolchain(const PlannedBuild& build);
QList<Fault> includesOutsideExecroot(const PlannedBuild& build);

QList<Fault> removedOptions(const PlannedBuild& build);
QList<Fault> ignoredCrosstool(const PlannedBuild& build);

QList<Fault> unreachableCicc(const PlannedBuild& build);
QList<Fault> unmergedCudaHeaders(const PlannedBuild& build);

QList<Fault> missingSystemLibraries(const PlannedBuild& build);
QList<Fault> otherBazelVersion(const PlannedBuild& build);

QList<Fault> systemCompilers(const PlannedBuild& build);

/// The library of the first host package that Bazel projects commonly link, such as "z"; else empty.
QString someHostLibrary(const PlannedBuild& build);

/// Whether the toolchain counts a folder among its built-in ones, as far as the recipe shows it.
bool declaresIncludeFolder(const PlannedBuild& build, const QString& folder);

} // namespace feedbench::foresight
