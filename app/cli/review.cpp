#include "app/cli/review.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "app/cli/render_impact.h"
#include "models/core/input_error.h"
#include "models/forge/pull_request.h"
#include "models/session/review/review_text.h"

namespace feedbench::cli {

ExitStatus review(const QStringList& arguments)
{
    const Arguments given(
        {.command = "review",
         .description =
             "Reviews what the checked-out branch and the working tree change, against their merge base. PATH may also be the link of a pull request.",
         .operands = {"PATH"},
         .options =
             {{"base",
               "The branch that the change is for. By default the main one of upstream, of origin or of the checkout.",
               "REV"},
              {"markdown", "Print a comment to post, of at most 20,000 characters."}}},
        arguments);
    if (given.wantsJson() && given.isSet("markdown"))
        throw InputError({}, "--json and --markdown cannot be used together");
    const Review result = isWebLink(given.operand(0))
                              ? Review::of(PullRequest::at(given.operand(0)), given.value("base"))
                              : Review::of(RenderRequest{Feedstock::open(given.operand(0))}, given.value("base"));
    if (given.wantsJson()) {
        printJson({{"base", result.base},
                   {"verdict", QJsonArray::fromStringList(result.verdict)},
                   {"impact", impactJson(result.impact)},
                   {"commits", QJsonArray::fromStringList(result.commits)},
                   {"files", QJsonArray::fromStringList(result.files)},
                   {"hidden_files", QJsonArray::fromStringList(result.hiddenFiles)},
                   {"findings", findingsJson(result.findings, result.root)}});
    } else if (given.isSet("markdown")) {
        print(reviewMarkdown(result));
    } else {
        print(result.verdict.join(u'\n') + "\n\n");
        print(result.findings.isEmpty() ? QString("The checks find nothing new.\n")
                                        : findingsText(result.findings, result.root));
        for (const ReviewDetails& details : detailsOf(result))
            print('\n' + details.title + "\n  " + details.lines.join("\n  ") + '\n');
        print(QString("\nCompared with %1, the merge base with %2.\n").arg(result.base.left(7), result.baseName));
    }
    return hasError(result.findings) ? ProblemFound : NothingWrong;
}

} // namespace feedbench::cli
