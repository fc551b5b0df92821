#include "app/cli/channel_use.h"

#include "models/channel/channel_wording.h"
#include "models/core/input_error.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <cstdio>
#include <unistd.h>

namespace feedbench::cli {

QList<QCommandLineOption> channelOptions()
{
    return {{"channel", "Search this channel before the others. May be repeated.", "NAME"},
            {"offline", "Use only the cached channels."},
            {"refresh", "Ask the channels for changes, however new the cache is."}};
}

Reach reachOf(const Arguments& given)
{
    if (given.has("offline") && given.has("refresh"))
        throw InputError({}, "--offline and --refresh exclude each other");
    return given.has("offline") ? Reach::Cache : given.has("refresh") ? Reach::Fresh : Reach::Network;
}

void showProgress(const QString& text)
{
    static const QRegularExpression control(R"(\p{Cc})");
    if (::isatty(STDERR_FILENO))
        std::fprintf(stderr, "\033[K%s\r", qUtf8Printable(text.left(78).remove(control)));
}

std::function<void(const ChannelProgress&)> progressOnTerminal()
{
    return [](const ChannelProgress& progress) { showProgress(ChannelWording::progress(progress)); };
}

QJsonArray channelsJson(const QList<ChannelState>& channels)
{
    QJsonArray array;
    for (const ChannelState& state : channels) {
        array.append(QJsonObject{
            {"channel", state.channel},
            {"subdir", state.subdir},
            {"checked", state.checked.isValid() ? state.checked.toUTC().toString(Qt::ISODate) : QJsonValue()},
            {"problem", state.problem.isEmpty() ? QJsonValue() : state.problem}});
    }
    return array;
}

} // namespace feedbench::cli
