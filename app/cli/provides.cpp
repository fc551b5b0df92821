#include "app/cli/provides.h"

#include "app/cli/channel_use.h"
#include "app/cli/output.h"
#include "models/channel/provider_search.h"
#include "models/core/input_error.h"
#include "models/recipe/model/feedstock.h"
#include "models/recipe/solve/solve_setup.h"

namespace feedbench::cli {

ExitStatus provides(const QStringList& arguments)
{
    const Arguments given(
        {"provides",
         "Finds the package that holds a header, a library, a program, a Python module or a CMake or pkg-config "
         "file. Each answer is confirmed in the package's own list of files. Exits with 1 where none is found.",
         {"FILE"},
         channelOptions() +
             QList<QCommandLineOption>{{"platform", "Search this platform's packages, such as osx-arm64.", "SUBDIR"}}},
        arguments);
    const QString platform = given.isSet("platform") ? given.value("platform") : nativePlatform();
    if (!isKnownPlatform(platform))
        throw InputError({}, QString("unknown platform '%1'; write it like linux-64 or osx-arm64").arg(platform));
    requireSolver();
    ChannelClient client(reachOf(given), {}, progressOnTerminal());
    const ProviderSearch search =
        searchProviders(client, {channelsOf(given.values("channel"), {}), platform}, given.operand(0));
    showProgress({});
    QJsonArray array;
    QList<QStringList> rows;
    for (const auto& [package, path] : search.providers) {
        rows.append({package.name, package.version, package.channel, path});
        array.append(QJsonObject{
            {"name", package.name}, {"version", package.version}, {"channel", package.channel}, {"path", path}});
    }
    if (given.wantsJson()) {
        printJson({{"providers", array},
                   {"recommended", search.best().isEmpty() ? QJsonValue() : search.best()},
                   {"tried", QJsonArray::fromStringList(search.tried)},
                   {"gap", search.gap.isEmpty() ? QJsonValue() : search.gap}});
    } else {
        print(tableText(rows) + search.summary() + '\n');
    }
    return !search.best().isEmpty() ? NothingWrong : search.gap.isEmpty() ? ProblemFound : UnusableInput;
}

} // namespace feedbench::cli
