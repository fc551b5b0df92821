#include "app/cli/rerender_report.h"

#include "app/cli/output.h"

namespace feedbench::cli {
namespace {

QJsonObject configJson(const PlannedConfig& config, const RerenderReport& report)
{
    QJsonObject keys;
    QJsonObject origins;
    for (const auto& [key, values] : config.keys.asKeyValueRange())
        keys.insert(key, QJsonArray::fromStringList(values));
    for (const auto& [key, places] : config.origins.asKeyValueRange()) {
        QJsonArray list;
        for (const Location& place : places)
            list.append(
                QJsonObject{{"from", originName(place, report.request)}, {"file", place.file}, {"line", place.line}});
        origins.insert(key, list);
    }
    QJsonArray groups;
    for (const QStringList& group : config.zipKeys)
        groups.append(QJsonArray::fromStringList(group));
    QJsonObject pins;
    for (const auto& [package, pin] : config.runAsBuild.asKeyValueRange()) {
        QJsonObject bounds;
        for (const auto& [bound, places] : pin.asKeyValueRange())
            bounds.insert(bound, places);
        pins.insert(package, bounds);
    }
    QJsonObject json{
        {"name", config.name}, {"keys", keys}, {"origins", origins}, {"zip_keys", groups}, {"pin_run_as_build", pins}};
    if (report.verdicts.contains(config.name))
        json.insert("solves", report.verdicts[config.name]);
    return json;
}

} // namespace

QJsonObject RerenderReport::json() const
{
    QJsonArray list;
    for (const PlannedConfig& config : configs)
        list.append(configJson(config, *this));
    // As files, a renamed job is one removed and one added.
    QStringList added = changes.added;
    QStringList removed = changes.removed;
    QJsonArray renamed;
    for (const Difference& names : changes.renamed) {
        removed.append(names.before);
        added.append(names.after);
        renamed.append(QJsonObject{{"before", names.before}, {"after", names.after}});
    }
    for (const QString& name : QStringList(added)) {
        if (removed.removeAll(name) > 0)
            added.removeAll(name);
    }
    added.sort();
    removed.sort();
    QJsonArray pins;
    for (const auto& [pin, names] : changes.pins)
        pins.append(QJsonObject{{"key", pin.name},
                                {"before", pin.before},
                                {"after", pin.after},
                                {"configs", QJsonArray::fromStringList(names)}});
    return {{"configs", list},
            {"added", QJsonArray::fromStringList(added)},
            {"removed", QJsonArray::fromStringList(removed)},
            {"renamed", renamed},
            {"pins", pins},
            {"findings", findingsJson(findings, request.feedstock.root)}};
}

QString RerenderReport::text(bool withValues) const
{
    QString text;
    for (const PlannedConfig& config : configs) {
        text += (changes.added.contains(config.name) ? "+ " : "  ") + config.name +
                (verdicts.contains(config.name) ? ": " + verdicts[config.name] : QString()) + '\n';
        QList<QStringList> rows;
        for (const QString& key : withValues ? config.keys.keys() : QStringList())
            rows.append({"   ", key, config.keys[key].join(", "), originsOf(config, key, request)});
        text += tableText(rows);
    }
    for (const QString& name : changes.removed)
        text += "- " + name + '\n';
    for (const Difference& names : changes.renamed)
        text += "~ " + names.before + " becomes " + names.after + '\n';
    QList<QStringList> rows{{"key", "before", "after", "jobs", "from"}};
    const auto shown = [](const QString& value) { return value.isEmpty() ? "(not set)" : value; };
    for (const auto& [pin, names] : changes.pins) {
        const auto config = std::ranges::find(configs, names.first(), &PlannedConfig::name);
        rows.append({pin.name, shown(pin.before), shown(pin.after),
                     QString("%1 of %2").arg(names.size()).arg(changes.comparedCount),
                     config != configs.end() ? originsOf(*config, pin.name, request) : QString()});
    }
    if (rows.size() > 1)
        text += '\n' + tableText(rows);
    if (!findings.isEmpty())
        text += '\n' + findingsText(findings, request.feedstock.root);
    if (!hasError(findings) || !configs.isEmpty())
        text += QString("\nJobs: %1, of which %2 added; %3 removed. Pins changed: %4.\n")
                    .arg(configs.size())
                    .arg(changes.added.size())
                    .arg(changes.removed.size())
                    .arg(changes.pins.size());
    return text;
}

} // namespace feedbench::cli
