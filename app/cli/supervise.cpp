#include "app/cli/supervise.h"

#include "app/cli/arguments.h"
#include "models/builds/runners/supervisor.h"

namespace feedbench::cli {

ExitStatus supervise(const QStringList& arguments)
{
    const Arguments given({"supervise", "Runs a build on behalf of Feedbench.", {"RUN_FOLDER"}}, arguments);
    superviseRun(given.operand(0));
    return NothingWrong;
}

} // namespace feedbench::cli
