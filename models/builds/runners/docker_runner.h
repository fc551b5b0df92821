#pragma once

#include "models/builds/runners/runner.h"

namespace feedbench {

/// Builds in the feedstock's CI image, through the `build-locally.py` that conda-smithy writes.
class DockerRunner : public Runner {
public:
    /// Whether the feedstock has the script. Reads no file.
    static bool suits(const Feedstock& feedstock);
    /// Throws InputError unless the feedstock has the script and CI builds this config in a container.
    static void check(const Feedstock& feedstock, const QString& config);

    QString name() const override { return "build-locally"; }
    void prepare(const BuildRequest& request, BuildRun& run) const override;
};

} // namespace feedbench
