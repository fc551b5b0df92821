#include "app/cli/checkout.h"

#include "app/cli/output.h"
#include "models/core/file_set.h"
#include "models/forge/checkout.h"
#include "models/git/foreign_code.h"

namespace feedbench::cli {

ExitStatus checkout(const QStringList& arguments)
{
    const Arguments given(
        {.command = "checkout",
         .description =
             "Checks out the branch of a pull request, and runs none of its code. FOLDER is a clone or a new folder. By default it is this one if that is a clone, else one named after the repository.",
         .operands = {"URL", "[FOLDER]"}},
        arguments);
    const PullRequest request = PullRequest::at(given.operand(0));
    const QString folder = normalPath(given.operands().size() > 1                        ? given.operand(1)
                                      : isCloneOf(normalPath("."), request.base.project) ? QString(".")
                                                                                         : request.repositoryName());
    const QString branch = checkOut(request, folder);
    if (given.wantsJson())
        printJson({{"folder", folder}, {"branch", branch}});
    else
        print(QString("%1 is on the branch %2.\n").arg(folder, branch));
    return NothingWrong;
}

QCommandLineOption allowCommitOption()
{
    return {"allow-commit", "Run the code of a checked-out pull request, which is at this commit.", "ID"};
}

void requireAgreement(const Arguments& given, const QString& folder)
{
    if (given.isSet("allow-commit"))
        git::allowCommit(folder, given.value("allow-commit"));
    git::allowedCodeIn(folder);
}

} // namespace feedbench::cli
