#include "app/cli/source_report.h"

#include "app/cli/arguments.h"
#include "app/cli/channel_use.h"

#include <QJsonObject>

namespace feedbench::cli {

QJsonArray sourcesJson(const SourceReport& report)
{
    QJsonArray sources;
    for (const CheckedSource& source : report.sources) {
        QJsonObject entry{{"url", source.location},
                          {"state", stateName(source.state)},
                          {"detail", source.detail},
                          {"bazel_version", source.bazelVersion}};
        for (const auto& [kind, digest] : source.digests.asKeyValueRange())
            entry.insert(kind, digest);
        sources.append(entry);
    }
    return sources;
}

QJsonArray seriesJson(const SourceReport& report)
{
    QJsonArray all;
    for (const PatchSeries& series : report.series) {
        QJsonArray patches;
        for (const PatchOutcome& outcome : series.outcomes) {
            QJsonArray remarks;
            for (const PatchOutcome::Remark& remark : outcome.remarks)
                remarks.append(QJsonObject{{"text", remark.text}, {"line", remark.line}});
            patches.append(
                QJsonObject{{"patch", outcome.patch}, {"verdict", verdictName(outcome.verdict)}, {"remarks", remarks}});
        }
        all.append(QJsonObject{
            {"url", series.location}, {"variants", QJsonArray::fromStringList(series.labels)}, {"patches", patches}});
    }
    return all;
}

QString reportText(const SourceReport& report)
{
    const auto line = [](const QString& word, const QString& text) {
        return "  " + word.leftJustified(13) + text + '\n';
    };
    QString text = report.sources.isEmpty() ? "" : "\nSources\n";
    for (const CheckedSource& source : report.sources) {
        text += line(stateName(source.state), source.location);
        text += source.detail.isEmpty() ? QString() : line({}, source.detail);
    }
    for (const PatchSeries& series : report.series) {
        text += "\nPatches of " + series.location + ", for " + series.variants + '\n';
        for (const PatchOutcome& outcome : series.outcomes) {
            text += line(verdictName(outcome.verdict), outcome.patch);
            for (const PatchOutcome::Remark& remark : outcome.remarks)
                text += line({}, "  " + remark.text);
        }
    }
    return text;
}

void showFetchProgress(const FetchProgress& progress)
{
    showProgress(QString("%1 %2: %3 MB")
                     .arg(progress.isReading ? "Reading" : "Fetching", progress.name)
                     .arg(progress.received / 1'000'000));
}

PatchedSource chosenSource(RenderRequest request, const Arguments& given)
{
    request.configs = given.values("config");
    PatchedSource source = PatchedSource::fetch(request, {}, showFetchProgress);
    if (!source.variant.isEmpty())
        source.notes.prepend(QString("This is the source of %1. --config chooses another.").arg(source.variant));
    showProgress({});
    return source;
}

} // namespace feedbench::cli
