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
    proposal.addRequirement(build, section, call, {});
    if (build.variant().values.contains("c_stdlib") && !callsFunction(build, section, "stdlib", "c"))
        proposal.addRequirement(build, section, opening + "stdlib('c') }}", {});
}

} // namespace feedbench
