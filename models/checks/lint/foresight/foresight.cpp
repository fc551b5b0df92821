#include "models/checks/lint/foresight/foresight.h"

#include "models/checks/lint/foresight/looks.h"

namespace feedbench {

namespace {

template <QList<Fault> (*Look)(const PlannedBuild&)>
QList<Fault> inEachBuild(const LintSubject& subject)
{
    return foresee(subject, Look);
}

} // namespace

QList<Check> foresightChecks()
{
    using namespace foresight;
    return {
        {.id = "bazel-host-linkopt",
         .kind = "link.library-not-found",
         .summary = "`--linkopt=-L$PREFIX/lib` without `--host_linkopt`",
         .explanation = "Bazel builds some programs only to run them during the build, such as code generators. It "
                        "links these tools with the flags of `--host_linkopt`, and `--linkopt` does not reach them. "
                        "The first tool that needs a library from `host` stops the build, often hours in.",
         .find = inEachBuild<toolsWithoutLinkFolder>},
        {.id = "bazel-toolchain-overridden",
         .kind = "link.library-not-found",
         .summary = "`--config=cuda` after a custom `--crosstool_top`",
         .explanation = "A `--config` stands for a list of flags in the project's `.bazelrc`, and the one for CUDA "
                        "names a toolchain of its own. Bazel takes the last toolchain named, and reads the command "
                        "line after all `.bazelrc` files. The CUDA toolchain runs the system's linker, which does "
                        "not search `$PREFIX/lib`.",
         .find = inEachBuild<overriddenToolchain>},
        {.id = "bazel-crosstool-ignored",
         .kind = "link.library-not-found",
         .summary = "`--crosstool_top` under Bazel 8 or later, with no `--extra_toolchains`",
         .explanation = "From version 8 on, Bazel picks its C++ toolchain among those that are registered, and accepts "
                        "`--crosstool_top` without acting on it. The build then runs with a toolchain that Bazel "
                        "detects, which lacks conda's flags and does not search `$PREFIX`.",
         .find = inEachBuild<ignoredCrosstool>},
        {.id = "bazel-removed-option",
         .kind = "bazel.unknown-option",
         .summary = "An option that the recipe's version of Bazel does not have, such as `--local_ram_resources` in 9",
         .explanation = "Each major version of Bazel removes options, and Bazel stops at once on one that it does not "
                        "know.",
         .find = inEachBuild<removedOptions>},
        {.id = "bazel-absolute-include",
         .kind = "bazel.include-outside-execroot",
         .summary = "An absolute `-I` or `-isystem` that Bazel's toolchain does not declare",
         .explanation = "Bazel compiles in a folder of its own, the execution root, so that it knows every file that "
                        "a compilation reads. It refuses an include flag that leads out of that folder, unless the "
                        "toolchain lists the place among its built-in include folders.",
         .find = inEachBuild<includesOutsideExecroot>},
        {.id = "cuda-cicc-unreachable",
         .kind = "tool.not-found",
         .summary = "nvcc or `CUDA_HOME` under `targets/`, with `cicc` not made reachable",
         .explanation = "nvcc has `cicc` compile the code for the GPU, and looks for it relative to the path that it "
                        "was called by. Since CUDA 12, conda's packages keep `cicc` in `$BUILD_PREFIX/nvvm/bin`. "
                        "`$BUILD_PREFIX/bin/nvcc` finds it there, but the link to nvcc under `targets/` does not.",
         .find = inEachBuild<unreachableCicc>},
        {.id = "cuda-two-header-trees",
         .kind = "bazel.undeclared-inclusion",
         .summary = "CUDA headers in `$PREFIX` and `$BUILD_PREFIX` that are never merged",
         .explanation = "Since CUDA 12, the compiler's headers are under `$BUILD_PREFIX/targets` and those of the "
                        "host packages under `$PREFIX/targets`. Bazel's CUDA toolchain declares one tree, and Bazel "
                        "refuses every header that comes from another.",
         .find = inEachBuild<unmergedCudaHeaders>},
        {.id = "bazel-system-library-missing",
         .kind = "link.library-not-found",
         .summary = "A native library in `TF_SYSTEM_LIBS` with no host package",
         .explanation = "For each name on this list, Bazel leaves out the project's own copy of a library and expects "
                        "an installed one. In a conda build that has to come from `host`. A library that is there "
                        "only because another package needs it is missing from the result's run requirements.",
         .find = inEachBuild<missingSystemLibraries>},
        {.id = "bazel-other-version",
         .kind = "bazel.version-mismatch",
         .summary = "A Bazel requirement that rules out the source's `.bazelversion`",
         .explanation = "`.bazelversion` names the Bazel that a project is written for. conda's `bazel` does not "
                        "switch to it, and each major version of Bazel removes flags and rules.",
         .find = inEachBuild<otherBazelVersion>},
        {.id = "system-compiler",
         .kind = "tool.not-found",
         .summary = "A bare `gcc`, or a compiler or linker in `/usr/bin`",
         .explanation = "conda's compilers have the platform in their names, such as `x86_64-conda-linux-gnu-gcc`, "
                        "and `$CC`, `$CXX`, `$FC` and `$LD` hold those names. A plain name gets the machine's own "
                        "tool, if it has one, which knows neither the host packages nor conda's sysroot.",
         .find = inEachBuild<systemCompilers>},
    };
}

} // namespace feedbench
