#include "app/cli/clean.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/builds/record/history_size.h"
#include "models/compare/archive_diff.h"
#include "models/core/input_error.h"

namespace feedbench::cli {

ExitStatus clean(const QStringList& arguments)
{
    const Arguments given(
        {.command = "clean",
         .description = "Shows what the history of builds and the caches take. With an option, deletes some of it.",
         .options = {{"keep", "Shrink the history to this many gigabytes: work folders first, then whole builds.",
                      "GB"},
                     {"cache", "Empty the caches that no build is using, also on other machines."}}},
        arguments);
    bool isNumber = false;
    const double kept = given.value("keep").toDouble(&isNumber);
    if (given.isSet("keep") && (!isNumber || !(kept >= 0 && kept < 1e6)))
        throw InputError({}, QString("--keep takes a number of gigabytes, not '%1'").arg(given.value("keep")));
    const RunStore store;
    CleanUp plan = given.isSet("keep") ? planCleanUp(measureHistory(store), qRound64(kept * 1e9)) : CleanUp();
    plan.emptiesCaches = given.isSet("cache");
    cleanUp(store, plan);
    const qint64 history = totalBytes(measureHistory(store));
    const qint64 caches = measureCaches();
    if (given.wantsJson())
        printJson({{"history_bytes", history}, {"cache_bytes", caches}});
    else
        print(QString("The history takes %1, and this machine's caches %2.\n")
                  .arg(byteCountText(history), byteCountText(caches)));
    return NothingWrong;
}

} // namespace feedbench::cli
