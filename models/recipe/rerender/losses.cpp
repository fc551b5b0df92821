#include "models/recipe/rerender/losses.h"

#include "models/core/in_english.h"
#include "models/recipe/impact/pairing.h"
#include "models/recipe/written/conditions.h"

#include <QCoreApplication>

namespace feedbench {
namespace {

using Kind = Loss::Kind;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Loss)
};

/// What a config builds for, by key: its pythons, its MPI and so on.
QMap<QString, QStringList> flavoursOf(const RenderedVariant& config)
{
    QMap<QString, QStringList> flavours;
    for (const auto& [key, values] : config.values.asKeyValueRange()) {
        const bool isOfToolchain = key.contains(u"_compiler") || key.contains(u"_stdlib") || key == u"docker_image";
        if (key == u"python" || key == u"r_base") {
            for (const QString& value : values.split(", "))
                flavours[key].append(majorMinor(value) + (value.endsWith(u't') ? "t" : ""));
        } else if (config.config.contains(key) && !isOfToolchain && !values.isEmpty() && values[0].isLetter()) {
            flavours[key] = values.split(", ");
        }
    }
    if (const QString cuda = cudaGeneration(config.values); !cuda.isEmpty())
        flavours["CUDA"] = QStringList{cuda};
    return flavours;
}

/// Calls `note` for each kind of build in a config.
void forEachKind(const RenderedVariant& config, const std::function<void(Kind, const QString&)>& note)
{
    note(Kind::Platform, config.targetPlatform);
    if (config.values.isEmpty())
        return;
    note(cudaGeneration(config.values).isEmpty() ? Kind::Cpu : Kind::Cuda, {});
    const QMap<QString, QStringList> flavours = flavoursOf(config);
    for (const auto& [key, values] : flavours.asKeyValueRange()) {
        for (const QString& value : values)
            note(Kind::Value, key + ' ' + value);
    }
}

} // namespace

QString Loss::text() const
{
    const QString what = kind == Kind::Cpu ? QString("CPU") : kind == Kind::Cuda ? QString("CUDA") : subject;
    if (kind == Kind::Everything)
        return Words::tr("No builds are left.");
    return platforms.isEmpty() ? Words::tr("No %1 builds are left.").arg(what)
                               : Words::tr("No %1 builds are left for %2.").arg(what, platforms.join(", "));
}

QList<Loss> lossesOf(const QList<RenderedVariant>& before, const QList<RenderedVariant>& after)
{
    if (after.isEmpty())
        return before.isEmpty() ? QList<Loss>() : QList{Loss{Kind::Everything}};
    using Key = std::pair<Kind, QString>;
    QMap<Key, QSet<QString>> left; // The platforms that have it.
    for (const RenderedVariant& config : after)
        forEachKind(config,
                    [&](Kind kind, const QString& subject) { left[{kind, subject}].insert(config.targetPlatform); });
    QMap<Key, Loss> lost;
    for (const RenderedVariant& config : before) {
        const QString& platform = config.targetPlatform;
        forEachKind(config, [&](Kind kind, const QString& subject) {
            const bool followsFromOther = kind != Kind::Platform && !left.contains({Kind::Platform, platform});
            // A key that is gone is no longer built for, as where a package has become noarch.
            const auto hasKey = [&](const RenderedVariant& other) {
                return other.targetPlatform == platform && flavoursOf(other).contains(subject.section(u' ', 0, 0));
            };
            if (left.value({kind, subject}).contains(platform) || followsFromOther ||
                (kind == Kind::Value && std::ranges::none_of(after, hasKey)))
                return;
            Loss& loss = lost[{kind, subject}];
            loss = {kind, subject, loss.platforms, loss.configs << config.config};
            if (left.contains({kind, subject}) && !loss.platforms.contains(platform))
                loss.platforms.append(platform);
        });
    }
    return lost.values();
}

QList<Finding> lossFindings(const QList<Loss>& losses, const QString& file)
{
    const InEnglish english;
    QList<Finding> findings;
    for (const Loss& loss : losses) {
        findings.append(
            {.kind = "rerender.loss",
             .rule = "rerender.loss",
             .severity = Severity::Warning,
             .title = loss.text().chopped(1),
             .explanation = "The rerender drops them. The packages that are published stay, but get no new builds.",
             .subjects = loss.configs,
             .location = {file}});
    }
    return findings;
}

} // namespace feedbench
