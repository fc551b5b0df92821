#include "models/checks/lint/cached_solve.h"

#include "models/channel/channel_wording.h"
#include "models/core/in_english.h"
#include "models/core/input_error.h"
#include "models/recipe/solve/recipe_solver.h"

namespace feedbench {
namespace {

QList<Fault> findCachedConflicts(const LintSubject& subject)
{
    if (!hasChannelCache())
        return {};
    ChannelClient client(Reach::Remembered, subject.cancellation());
    Solution solution;
    try {
        solution = RecipeSolver(client).solve(subject.request(), subject.variants());
    } catch (const InputError&) {
        return {}; // A solve says what is wrong with the channels.
    }
    const InEnglish english;
    QList<Fault> faults;
    for (const Finding& finding : std::as_const(solution.findings)) {
        if (finding.severity == Severity::Error)
            faults.append({finding.location, finding.title, finding.fixes, finding.subjects,
                           finding.explanation + ' ' + ChannelWording::age(solution.channels)});
    }
    return faults;
}

} // namespace

Check cachedSolveCheck()
{
    return {.id = "unsolvable",
            .kind = "solve.conflict",
            .summary = "A package that the cached channels lack, or a conflict that an earlier solve found",
            .explanation = "This rests on the cached channels. Solve the recipe to ask them again.",
            .find = findCachedConflicts,
            .isSlow = true};
}

} // namespace feedbench
