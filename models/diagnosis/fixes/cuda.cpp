#include "models/checks/remedies/bazel_remedies.h"
#include "models/checks/remedies/cuda_remedies.h"
#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/families.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

/// The cure depends on how the headers came into the host prefix.
void proposeOneHeaderTree(const FailedBuild& build, Remedies& remedies)
{
    static const QRegularExpression target(R"(/(?<folder>targets/(x86_64|sbsa|aarch64|ppc64le)-linux/include)/)");
    const QString folder = target.match(build.finding().subjects.value(0)).captured("folder");
    const bool comeFromHost = std::ranges::any_of(
        build.items(Section::Host), [](const OutlineNode* item) { return bringsCudaHeaders(requiredName(*item)); });
    const bool areCopied = !copiesOfCudaHeaders(build.program()).isEmpty();
    std::optional<Proposal> declaration = declareIncludeFolder(build, "PREFIX");
    if (!comeFromHost)
        remedies.proposals.append(stopCopyingCudaHeaders(build));
    else if (!declaration && !folder.isEmpty() && !mergesCudaHeaders(build.program()))
        remedies.proposals.append(mergeCudaHeaders(folder, build.firstBuildStep()));
    if (!declaration)
        return;
    if (!comeFromHost && !areCopied) {
        declaration->safety = Fix::Safety::ExplicitChoice;
        declaration->detail += " Nothing brings CUDA headers into the prefix, so the log may be older than the recipe.";
    }
    remedies.proposals.append(*declaration);
}

} // namespace

void fixCuda(const FailedBuild& build, Remedies& remedies)
{
    if (build.finding().rule == rule::ciccNotFound && !reachesCicc(build))
        remedies.proposals.append(putCiccOnPath(build));
    else if (build.finding().rule == rule::undeclaredCudaHeaders)
        proposeOneHeaderTree(build, remedies);
}

} // namespace feedbench
