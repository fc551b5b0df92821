#include "models/channel/channel_wording.h"

#include <QLocale>

namespace feedbench {

QString ChannelWording::progress(const ChannelProgress& progress)
{
    const auto size = [](qint64 bytes) { return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat); };
    if (progress.total > 0)
        return tr("Fetching %1: %2 of %3").arg(progress.subject, size(progress.received), size(progress.total));
    return tr("Fetching %1").arg(progress.subject);
}

QString ChannelWording::age(const QList<ChannelState>& channels)
{
    qint64 minutes = -1;
    QStringList unreached;
    for (const ChannelState& state : channels) {
        if (state.checked.isValid())
            minutes = std::max({minutes, 0LL, state.checked.secsTo(QDateTime::currentDateTime()) / 60});
        if (!state.problem.isEmpty() && !unreached.contains(state.channel))
            unreached.append(state.channel);
    }
    QStringList sentences;
    if (!unreached.isEmpty())
        sentences.append(tr("Not reached: %1.").arg(unreached.join(", ")));
    constexpr qint64 day = 24LL * 60;
    if (minutes >= 2 * day)
        sentences.append(tr("The channel data is %1 days old.").arg(minutes / day));
    else if (minutes >= 120)
        sentences.append(tr("The channel data is %1 hours old.").arg(minutes / 60));
    else if (minutes >= 2)
        sentences.append(tr("The channel data is %1 minutes old.").arg(minutes));
    else if (minutes >= 0)
        sentences.append(tr("The channel data is up to date."));
    return sentences.join(u' ');
}

} // namespace feedbench
