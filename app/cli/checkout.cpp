#include "app/cli/checkout.h"

#include "app/cli/output.h"
#include "models/core/file_set.h"
#include "models/core/shell_word.h"
#include "models/forge/checkout.h"
#include "models/git/foreign_code.h"
#include "models/git/push.h"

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
    QString push;
    if (!request.head.address.isEmpty()) {
        const git::PushTarget target = git::pushTarget(folder);
        push = branch == target.branch
                   ? QString("git push")
                   : QString("git push " + shellWord(target.remote) + ' ' + shellWord("HEAD:" + target.branch));
    }
    if (given.wantsJson()) {
        printJson({{"folder", folder}, {"branch", branch}, {"push", push}});
    } else {
        print(QString("%1 is on the branch %2.\n").arg(folder, branch));
        print(push.isEmpty() ? QString("Its fork has been deleted, so nothing can be pushed to it.\n")
                             : QString("To send commits to it: " + push + '\n'));
    }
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
