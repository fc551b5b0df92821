#include "app/cli/doctor.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/core/input_error.h"
#include "models/session/examination.h"

namespace feedbench::cli {

ExitStatus doctor(const QStringList& arguments)
{
    const Arguments given(
        {.command = "doctor",
         .description =
             "Examines a conda environment's folder, without running anything in it. PREFIX may also be a file with the output of `conda list`, or - for standard input.",
         .operands = {"[PREFIX]"},
         .options = {{"list", "List the known environments."}}},
        arguments);
    if (given.operands().isEmpty() != given.isSet("list"))
        throw InputError({}, "Give either PREFIX or --list.\nUsage: feedbench doctor PREFIX [options]");
    if (given.isSet("list")) {
        const QStringList known = knownEnvironments();
        if (given.wantsJson())
            printJson({{"environments", QJsonArray::fromStringList(known)}});
        else
            print((known.isEmpty() ? "conda knows no environment here." : known.join(u'\n')) + '\n');
        return NothingWrong;
    }
    const auto [findings, unchecked] = given.operand(0) == u"-" ? examine(readStreamSide("-", "standard input"))
                                                                : examine(SideSource{given.operand(0)});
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
