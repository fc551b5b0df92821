#include "app/cli/render_impact.h"

#include <QJsonArray>

namespace feedbench::cli {
namespace {

QString nameOf(Change::Kind kind)
{
    using enum Change::Kind;
    static const QMap<Change::Kind, QString> names{{ConfigFails, "config-fails"},
                                                   {ConfigMended, "config-mended"},
                                                   {ConfigRemoved, "config-removed"},
                                                   {ConfigAdded, "config-added"},
                                                   {ConfigRenamed, "config-renamed"},
                                                   {ConfigSkipped, "config-skipped"},
                                                   {ConfigUnskipped, "config-unskipped"},
                                                   {PackageRemoved, "package-removed"},
                                                   {PackageAdded, "package-added"},
                                                   {Requirements, "requirements"},
                                                   {Contents, "contents"},
                                                   {PackageRenamed, "package-renamed"}};
    return names.value(kind);
}

QJsonValue textOrNull(const QString& text)
{
    return text.isNull() ? QJsonValue() : QJsonValue(text);
}

QJsonObject changeJson(const Change& change)
{
    QJsonArray differences;
    for (const Difference& each : change.differences) {
        differences.append(
            QJsonObject{{"name", each.name}, {"before", textOrNull(each.before)}, {"after", textOrNull(each.after)}});
    }
    QJsonArray places;
    for (const Place& place : change.places) {
        places.append(QJsonObject{{"config", place.config},
                                  {"label", place.label},
                                  {"package", textOrNull(place.package)},
                                  {"before", textOrNull(place.before)},
                                  {"after", textOrNull(place.after)},
                                  {"is_stage", place.isStage}});
    }
    return {{"kind", nameOf(change.kind)},
            {"packages", QJsonArray::fromStringList(change.packages())},
            {"section", textOrNull(change.section)},
            {"differences", differences},
            {"places", places}};
}

} // namespace

QJsonObject impactJson(const Impact& impact)
{
    QJsonArray changes;
    for (const Change& change : impact.changes)
        changes.append(changeJson(change));
    QJsonArray versions;
    for (const Difference& each : impact.versions)
        versions.append(QJsonObject{{"name", each.name}, {"before", each.before}, {"after", each.after}});
    QJsonArray notCompared;
    if (!impact.uncomparedFiles.isEmpty())
        notCompared.append("files");
    if (impact.hasPathSource)
        notCompared.append("path-sources");
    if (!impact.onlyPlatform.isEmpty())
        notCompared.append("other-platforms");
    if (impact.unsolvedPackages > 0)
        notCompared.append("final-dependencies");
    const Impact::Counts& counts = impact.counts;
    return {{"changes", changes},
            {"counts", QJsonObject{{"added", counts.added},
                                   {"removed", counts.removed},
                                   {"renamed", counts.renamed},
                                   {"changed", counts.changed},
                                   {"unchanged", counts.unchanged}}},
            {"unknown_keys", QJsonArray::fromStringList(impact.unknownKeys)},
            {"unused_keys", QJsonArray::fromStringList(impact.unusedKeys)},
            {"versions", versions},
            {"await_rerender", QJsonArray::fromStringList(impact.awaitRerender)},
            {"solved", impact.isSolved},
            {"new_conflicts", QJsonArray::fromStringList(impact.newConflicts)},
            {"followed_pins", impact.followedPins},
            {"uncompared_files", QJsonArray::fromStringList(impact.uncomparedFiles)},
            {"not_compared", notCompared}};
}

} // namespace feedbench::cli
