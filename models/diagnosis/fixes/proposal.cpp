#include "models/diagnosis/fixes/proposal.h"

#include "models/shell/bazel_calls.h"
#include "models/shell/script_edits.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

QString systemOf(const RenderedVariant& variant)
{
    return variant.targetPlatform.section('-', 0, 0);
}

/// The test for the variants that need a package which the failing one lacks. Empty for all.
QString conditionFor(const FailedBuild& build, Section section, const QString& package)
{
    static const QRegularExpression cuda(
        "^(cuda-|libcu(blas|fft|rand|solver|sparse|file)|libn(pp|v)|cudnn|nccl|cutensor)");
    static const QRegularExpression linuxOnly(
        "^(libuuid|libcap|libnuma|libaio|liburing|libudev|libgomp|libtirpc|libnsl|"
        "libxcrypt|libe?gl-devel|libglu|alsa-lib|elfutils|wayland|patchelf)$");
    static const QRegularExpression unixOnly("^(make|autoconf|automake|libtool|m4|bison|flex|patch|rsync|sed|gawk|"
                                             "coreutils|ncurses|readline|mpich|bazel-toolchain|xorg-.*)$");
    const auto anyVariant = [&](const auto& test) { return std::ranges::any_of(build.variants(), test); };
    const QString system = systemOf(build.variant());
    if (cuda.match(package).hasMatch() &&
        anyVariant([](const RenderedVariant& each) { return each.values.value("cuda_compiler_version") == "None"; }))
        return R"(cuda_compiler_version != "None")";
    const bool listedForOthers = std::ranges::any_of(
        build.items(section), [&](const OutlineNode* item) { return requiredName(*item) == package; });
    const bool hasOtherSystems = anyVariant([&](const RenderedVariant& each) { return systemOf(each) != system; });
    if (listedForOthers || (hasOtherSystems && linuxOnly.match(package).hasMatch()))
        return system;
    const bool hasWindows = anyVariant([](const RenderedVariant& each) { return systemOf(each) == "win"; });
    return system != "win" && hasWindows && unixOnly.match(package).hasMatch() ? "unix" : "";
}

} // namespace

void Proposal::edit(const shell::Step& step, const TextEdit& edit)
{
    if (QList<TextEdit>& edits = textEdits[step.script->path]; !edits.contains(edit))
        edits.append(edit);
}

void Proposal::require(const FailedBuild& build, Section section, const QString& package)
{
    if (!build.lists(section, package))
        addRequirement(build, section, package, conditionFor(build, section, package));
}

void Proposal::addRequirement(const FailedBuild& build, Section section, const QString& item, const QString& condition)
{
    recipeEdits.append([path = build.pathOf(section), item, condition](RecipeEditor& recipe) {
        return path && recipe.addItem(*path, item, condition);
    });
}

void Proposal::addBazelFlags(const FailedBuild& build, const QStringList& flags)
{
    const QList<shell::BazelCall> calls = shell::bazelCalls(build.program());
    for (const shell::BazelCall& call : calls)
        edit(call.step, shell::insertAfter(*call.step.script, call.lastFlag, flags));
    if (calls.isEmpty()) // The line end first: the source's .bazelrc may lack its last one.
        prepare(build, QString(R"(printf '\n%s\n' "build %1" >> .bazelrc)").arg(flags.join(' ')));
}

void Proposal::prepare(const FailedBuild& build, const QString& statement)
{
    if (const std::optional<shell::Step> step = build.firstBuildStep())
        edit(*step, shell::insertBefore(*step->script, step->command(), statement));
    else
        recipeEdits.append([](RecipeEditor&) { return false; });
}

QString codeList(const QStringList& names)
{
    return '`' + names.join("` and `") + '`';
}

} // namespace feedbench
