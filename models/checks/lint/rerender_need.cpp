#include "models/checks/lint/rerender_need.h"

#include "models/core/input_error.h"
#include "models/packages/version.h"
#include "models/recipe/model/pinning.h"
#include "models/recipe/rerender/rerender_preview.h"

#include <QDir>

namespace feedbench {
namespace {

/// The configs of one platform as they are.
struct Written {
    QMap<QString, QStringList> values;
    QList<const RenderedVariant*> variants;
};

QMap<QString, Written> writtenByPlatform(const LintSubject& subject)
{
    QMap<QString, Written> platforms;
    for (const RenderedVariant& variant : subject.variants()) {
        const CiConfig& config = subject.feedstock().config(variant.config);
        Written& written = platforms[config.targetPlatform];
        written.variants.append(&variant);
        const PlannedConfig read = PlannedConfig::read(config.name, subject.text(config.path));
        for (const auto& [key, values] : read.keys.asKeyValueRange())
            written.values[key] += values;
    }
    return platforms;
}

/// Of a requirement in `build` or `host` that is only the key's name; 0 where there is none.
int lineOfBareName(const QString& key, const Written& written)
{
    for (const RenderedVariant* variant : written.variants) {
        for (const RenderedOutput& output : variant->stagesAndOutputs()) {
            for (const Requirement& each : output.requirements.host + output.requirements.build) {
                if (QString(each.spec).replace(u'-', u'_') == key)
                    return each.line;
            }
        }
    }
    return 0;
}

class NeedFinder {
public:
    explicit NeedFinder(const LintSubject& subject)
        : m_subject(subject), m_request{subject.feedstock(), subject.files(), newestPinningFile(), {}, true},
          m_written(writtenByPlatform(subject))
    {
    }

    QList<Fault> find()
    {
        static const RerenderPlanner planner;
        RerenderPreview preview = planner.preview(m_request, m_subject.cancellation());
        if (hasError(preview.findings)) { // A finished migration may no longer fit the pinning.
            m_request.keepsAllMigrations = false;
            preview = planner.preview(m_request, m_subject.cancellation());
        }
        if (hasError(preview.findings) && std::ranges::none_of(m_subject.variants(), &RenderedVariant::failed))
            throw InputError({}, preview.findings.first().title);
        for (const PlannedConfig& config : std::as_const(preview.configs)) {
            if (m_written.contains(config.targetPlatform)) {
                for (const QString& key : config.keys.keys())
                    checkKey(config, key);
            } else {
                checkPlatform(config.targetPlatform);
            }
        }
        return m_faults.values();
    }

private:
    void checkPlatform(const QString& platform)
    {
        const Yaml& settings = m_subject.forgeConfig();
        const QString name = QString(platform).replace(u'-', u'_');
        const YamlEntry* entry = settings["build_platform"].contains(name) ? settings["build_platform"].find(name)
                                                                           : settings["provider"].find(name);
        const Location place =
            entry ? Location{m_subject.feedstock().root + "/conda-forge.yml", entry->line} : Location();
        m_faults.insert(platform,
                        {place, QString("Rerender: no config builds for %1 yet").arg(platform), {}, {platform}});
    }

    Location ownCopyOf(const Location& migration) const
    {
        const QString own =
            m_subject.feedstock().root + "/.ci_support/migrations/" + QFileInfo(migration.file).fileName();
        return {own, own == migration.file ? migration.line : 0};
    }

    void checkKey(const PlannedConfig& config, const QString& key)
    {
        const Written& written = m_written[config.targetPlatform];
        const QStringList present = written.values.value(key);
        if (const int line = present.isEmpty() ? lineOfBareName(key, written) : 0; line > 0) {
            m_faults.insert(key, {m_subject.locateLine(line),
                                  QString("Rerender: `%1` is pinned, but not yet in the configs").arg(key),
                                  {},
                                  {key},
                                  QString("Until then the build takes its newest version, and not `%1`.")
                                      .arg(config.keys[key].join("` or `"))});
            return;
        }
        for (qsizetype index = 0; index < config.keys[key].size(); ++index) {
            const QString value = config.keys[key][index];
            const Location origin = config.origins[key][index];
            const auto isAtLeast = [&](const QString& other) {
                return compareVersions(other.section(u' ', 0, 0), value.section(u' ', 0, 0)) >= 0;
            };
            // A migration only raises, and the pinning may have gone further since.
            const bool isOvertaken = !m_subject.feedstock().variantFiles(m_subject.files()).contains(origin.file) &&
                                     std::ranges::any_of(present, isAtLeast);
            const bool isOfMigration = QFileInfo(origin.file).dir().dirName() == u"migrations";
            const bool isOfFeedstock = isOfMigration || origin.file.startsWith(m_subject.feedstock().root + '/');
            // A migration drops its label of release candidates later, which a copy of it does not show.
            if (key == u"channel_sources" && isOfMigration)
                continue;
            // conda-smithy has not always kept the keys of macOS.
            if (isOfFeedstock && !present.contains(value) && !isOvertaken &&
                !(present.isEmpty() && key.startsWith(u"MACOSX_")))
                m_faults.insert(key, {isOfMigration ? ownCopyOf(origin) : origin,
                                      QString("Rerender: the configs do not have `%1 %2` yet").arg(key, value),
                                      {},
                                      {key}});
        }
    }

    const LintSubject& m_subject;
    PreviewRequest m_request;
    QMap<QString, Written> m_written;
    QMap<QString, Fault> m_faults; ///< By key or platform.
};

QList<Fault> findRerenderNeed(const LintSubject& subject)
{
    const RenderRequest& request = subject.request();
    if (subject.feedstock().configs.isEmpty() || !request.configs.isEmpty() || !request.overrides.isEmpty() ||
        !subject.files().isFile(subject.feedstock().root + "/conda-forge.yml"))
        return {};
    QList<Fault> faults;
    QStringList idle;
    for (const RenderedVariant& variant : subject.variants())
        idle += variant.skipped ? QStringList{variant.label} : QStringList();
    if (!idle.isEmpty() && !subject.builtVariants().isEmpty()) {
        const auto first = std::ranges::find(subject.variants(), true, &RenderedVariant::skipped);
        faults.append({subject.locateLine(first->skipLine),
                       QString("Rerender: CI still has jobs that the recipe skips (%1)").arg(idle.size()),
                       {},
                       idle});
    }
    try {
        if (newestPinningFile().isEmpty())
            subject.passOver(
                {"no-pinning", "whether a rerender is needed, since conda-forge-pinning is not installed"});
        else
            faults += NeedFinder(subject).find();
    } catch (const InputError& error) {
        subject.passOver({.id = "rerender", .wording = "whether a rerender is needed", .cause = error.message()});
    }
    return faults;
}

} // namespace

Check rerenderNeedCheck()
{
    return {
        .id = "rerender-needed",
        .kind = "lint.variants",
        .summary = "A pin, a platform or a skip that the files of `.ci_support` do not have yet",
        .explanation =
            "CI builds from the files of `.ci_support`, which conda-smithy writes from the pinning, the migrations, "
            "the recipe and conda-forge.yml. A change reaches them only with a rerender.",
        .find = findRerenderNeed,
        .isSlow = true};
}

} // namespace feedbench
