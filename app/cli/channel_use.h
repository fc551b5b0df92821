#pragma once

#include "app/cli/arguments.h"
#include "models/channel/channel_client.h"

#include <QJsonArray>

namespace feedbench::cli {

/// --channel, --offline and --refresh.
QList<QCommandLineOption> channelOptions();
/// By those of them that the command has. Throws InputError.
Reach reachOf(const Arguments& given);

/// Rewrites one line of standard error, where that is a terminal. An empty text clears it.
void showProgress(const QString& text);
std::function<void(const ChannelProgress&)> progressOnTerminal();

QJsonArray channelsJson(const QList<ChannelState>& channels);

} // namespace feedbench::cli
