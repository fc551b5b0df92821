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
    const auto [findings, unchecked] = examinePrefix(given.operand(0));
    if (given.wantsJson()) {
        printJson({{"findings", findingsJson(findings)}, {"not_checked", QJsonArray::fromStringList(unchecked)}});
    } else if (unchecked.isEmpty()) {
        print(findings.isEmpty() ? "Nothing is wrong.\n" : findingsText(findings));
    } else {
        print((findings.isEmpty() ? "No fault was found in what could be checked.\n" : findingsText(findings)) +
              "\nNot checked:\n  " + unchecked.join("\n  ") + '\n');
    }
    return hasError(findings) ? ProblemFound : NothingWrong;
}

} // namespace feedbench::cli
