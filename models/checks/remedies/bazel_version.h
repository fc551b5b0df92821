#pragma once

#include "models/checks/remedies/build_part.h"

namespace feedbench {

/// What a requirement on Bazel asks for; empty for any version.
QString bazelConstraintOf(const BuildPart& build, const Requirement& requirement);

/// The major version of Bazel that the solver will pick: the newest that the recipe allows. 0 where it asks for none.
int bazelMajorOf(const BuildPart& build);

/// Whether `--crosstool_top` can still choose the toolchain, which it cannot from Bazel 8 on.
bool heedsCrosstoolTop(const BuildPart& build);

} // namespace feedbench
