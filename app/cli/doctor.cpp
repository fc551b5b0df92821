#include "app/cli/doctor.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/checks/doctor/doctor.h"

namespace feedbench::cli {

ExitStatus doctor(const QStringList& arguments)
{
    const Arguments given({.command = "doctor",
                           .description = "Examines a conda environment's folder, without running anything in it.",
                           .operands = {"PREFIX"}},
                          arguments);
    const QList<Finding> findings = examinePrefix(given.operand(0));
    if (given.wantsJson())
        printJson({{"findings", findingsJson(findings)}});
    else
        print(findings.isEmpty() ? "Nothing is wrong.\n" : findingsText(findings));
    return hasError(findings) ? ProblemFound : NothingWrong;
}

} // namespace feedbench::cli
