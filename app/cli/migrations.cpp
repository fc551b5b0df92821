#include "app/cli/migrations.h"

#include "app/cli/output.h"
#include "app/cli/rerender.h"
#include "models/recipe/rerender/rerender_preview.h"

namespace feedbench::cli {

ExitStatus migrations(const QStringList& arguments)
{
    const Arguments given(
        {"migrations",
         "Lists the migrations that a feedstock has joined, those that are finished, and those of the pinning that would change its configs.",
         {"PATH"},
         {{"installed-pinning", "Use the installed conda-forge-pinning, offline, in place of the latest."}}},
        arguments);
    const Feedstock feedstock = Feedstock::open(given.operand(0));
    requireForgeSettings(feedstock, {});
    QJsonArray array;
    QList<QStringList> rows{{"migration", "state", "sets"}};
    for (const Migration& each : RerenderPlanner().migrationsFor({feedstock, {}, chosenPinningFile(given)})) {
        const QString state = migrationStateName(each.state);
        rows.append({each.name, state + (each.isPaused ? ", paused" : ""), each.keys.join(", ")});
        array.append(QJsonObject{{"name", each.name},
                                 {"state", state},
                                 {"paused", each.isPaused},
                                 {"file", each.path},
                                 {"keys", QJsonArray::fromStringList(each.keys)},
                                 {"commit_message", each.commitMessage}});
    }
    if (given.wantsJson())
        printJson({{"migrations", array}});
    else
        print(array.isEmpty() ? "No migration concerns this feedstock.\n" : tableText(rows));
    return NothingWrong;
}

} // namespace feedbench::cli
