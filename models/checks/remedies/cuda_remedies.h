#pragma once

#include "models/checks/remedies/proposal.h"

// What cures the failures that come from the layout of conda's CUDA packages, and whether a script has it.
namespace feedbench {

/// Whether the scripts copy or link `cicc` to another place, or put its folder on the `PATH` that nvcc gets.
bool reachesCicc(const BuildPart& build);
Proposal putCiccOnPath(const BuildPart& build);

/// Whether a package installs headers under `targets/`.
bool bringsCudaHeaders(const QString& package);

/// The steps that copy the compiler's headers into the host prefix.
QList<shell::Step> copiesOfCudaHeaders(const shell::Program& program);
Proposal stopCopyingCudaHeaders(const BuildPart& build);

/// Whether the host prefix's headers are laid over the compiler's. A copy into a subfolder is no merge.
bool mergesCudaHeaders(const shell::Program& program);
/// `folder` is such as "targets/x86_64-linux/include".
Proposal mergeCudaHeaders(const QString& folder, const std::optional<shell::Step>& before);

} // namespace feedbench
