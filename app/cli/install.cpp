#include "app/cli/install.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/builds/runners/tool_install.h"

namespace feedbench::cli {

ExitStatus install(const QStringList& arguments)
{
    const Arguments given(
        {.command = "install",
         .description =
             "Installs conda-build, rattler-build or conda-smithy from conda-forge into an environment of Feedbench's own, and uses it from then on.",
         .operands = {"TOOL"}},
        arguments);
    const QString program = installTool(given.operand(0));
    if (given.wantsJson())
        printJson({{"program", program}});
    else
        print("Installed " + program + '\n');
    return NothingWrong;
}

} // namespace feedbench::cli
