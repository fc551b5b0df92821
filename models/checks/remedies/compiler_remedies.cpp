#include "models/checks/remedies/compiler_remedies.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

bool callsFunction(const BuildPart& build, Section section, const QString& function, const QString& language)
{
    const QRegularExpression call(function + R"(\(\s*["'])" + language + R"(["'])");
    return std::ranges::any_of(build.items(section),
                               [&](const OutlineNode* item) { return item->value.contains(call); });
}

} // namespace

QString compilerVariableOf(const QString& tool)
{
    static const QHash<QString, QString> variables = {
        {"cc", "CC"},       {"gcc", "CC"},      {"clang", "CC"}, {"c++", "CXX"},       {"g++", "CXX"},
        {"clang++", "CXX"}, {"gfortran", "FC"}, {"ar", "AR"},    {"ranlib", "RANLIB"}, {"ld", "LD"}};
    return variables.value(tool);
}

Proposal compilerProposal()
{
    return {.detail = "conda's compilers come from `compiler()`, and are called through variables such as "
                      "`${CC}`, since their names hold the platform."};
}

void requireCompiler(const BuildPart& build, Section section, const QString& language, Proposal& proposal)
{
    if (callsFunction(build, section, "compiler", language))
        return;
    const QString opening = build.feedstock().format == RecipeFormat::MetaYaml ? "{{ " : "${{ ";
    const QString call = opening + "compiler('" + language + "') }}";
    proposal.title = QString("Add `%1` to the `%2` requirements").arg(call, sectionName(section));
    const bool hasCpuVariant = std::ranges::any_of(build.variants(), [](const RenderedVariant& variant) {
        return variant.values.value("cuda_compiler_version") == "None";
    });
    proposal.addRequirement(build, section, call,
                            language == "cuda" && hasCpuVariant ? R"(cuda_compiler_version != "None")" : "");
    // A feedstock's configs hold only the keys that its recipe used so far.
    const bool hasStdlib = build.variant().values.contains("c_stdlib");
    const bool needsRerender = !hasStdlib && !build.feedstock().configs.isEmpty();
    if (section != Section::Build || !(hasStdlib || needsRerender) || callsFunction(build, section, "stdlib", "c"))
        return;
    proposal.addRequirement(build, section, opening + "stdlib('c') }}", {});
    if (needsRerender)
        proposal.detail += " Rerender before you build, so that the configs name the compiler's version.";
}

} // namespace feedbench
