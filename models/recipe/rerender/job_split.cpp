#include "models/recipe/rerender/job_split.h"

#include "models/packages/version.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

using Axis = VariantSpace::Axis;

QList<Axis> axesOf(const CombinedVariants& pins)
{
    QList<QStringList> groups = pins.zipKeys;
    for (const QString& key : pins.values.keys()) {
        if (std::ranges::none_of(pins.zipKeys, [&](const QStringList& group) { return group.contains(key); }))
            groups.append(QStringList{key});
    }
    QList<Axis> axes;
    for (const QStringList& group : std::as_const(groups)) {
        Axis& axis = axes.emplaceBack(Axis{group, QList<QStringList>(pins.values.value(group.first()).size())});
        for (const QString& key : group) {
            const QStringList values = pins.values.value(key);
            for (qsizetype row = 0; row < axis.rows.size(); ++row)
                axis.rows[row].append(values.value(row));
        }
    }
    return axes;
}

bool agrees(const Axis& axis, const QStringList& row, const VariantValues& values)
{
    for (qsizetype column = 0; column < row.size(); ++column) {
        if (values.value(axis.keys[column], row[column]) != row[column])
            return false;
    }
    return true;
}

/// Sorted, and without repeats.
Axis withOnly(const Axis& axis, const QSet<QString>& keys)
{
    Axis kept{{}, QList<QStringList>(axis.rows.size())};
    for (qsizetype column = 0; column < axis.keys.size(); ++column) {
        if (!keys.contains(axis.keys[column]))
            continue;
        kept.keys.append(axis.keys[column]);
        for (qsizetype row = 0; row < axis.rows.size(); ++row)
            kept.rows[row].append(axis.rows[row][column]);
    }
    std::ranges::sort(kept.rows);
    kept.rows.erase(std::ranges::unique(kept.rows).begin(), kept.rows.end());
    return kept;
}

/// On macOS the deployment target and the C library are one, and the SDK is at least that.
void joinDeploymentTargets(QList<Axis>& axes)
{
    const auto axisOf = [&](const QString& key) {
        return std::ranges::find_if(axes, [&](const Axis& axis) { return axis.keys.contains(key); });
    };
    const auto raise = [&](const QString& key, const QString& least) {
        QStringList values;
        if (axisOf(key) == axes.end())
            axes.append({{key}, {{least}}});
        const auto axis = axisOf(key);
        for (QStringList& row : axis->rows) {
            QString& value = row[axis->keys.indexOf(key)];
            values.append(value = compareVersions(value, least) < 0 ? least : value);
        }
        return std::ranges::min(
            values, [](const QString& left, const QString& right) { return compareVersions(left, right) < 0; });
    };
    if (axisOf("c_stdlib_version") == axes.end())
        return;
    const QString target = raise("MACOSX_DEPLOYMENT_TARGET", raise("c_stdlib_version", "0"));
    raise("c_stdlib_version", target);
    raise("MACOSX_SDK_VERSION", target);
}

class JobSplitter {
public:
    JobSplitter(const CombinedVariants& pins, const QList<KeysOfBuild>& builds, const CiPlatform& platform,
                const QStringList& alsoKept)
        : m_pins(pins), m_builds(builds), m_platform(platform), m_axes(axesOf(pins)),
          m_kept(alsoKept.begin(), alsoKept.end())
    {
        findKeys();
        for (Axis& axis : m_axes) {
            axis.rows.removeIf([&, isChoice = axis.rows.size() > 1](const QStringList& row) {
                return isChoice && std::ranges::none_of(builds, [&](const KeysOfBuild& build) {
                           return agrees(axis, row, build.fixed);
                       });
            });
        }
        m_axes.removeIf([](const Axis& axis) { return axis.rows.isEmpty(); });
        if (platform.target.startsWith(u"osx"))
            joinDeploymentTargets(m_axes);
    }

    QList<PlannedConfig> split() const
    {
        QList<PlannedConfig> configs{{.targetPlatform = m_platform.target, .buildPlatform = m_platform.build}};
        for (const Axis& whole : m_axes) {
            if (std::ranges::none_of(whole.keys, [&](const QString& key) { return m_kept.contains(key); }))
                continue;
            const Axis axis = withOnly(whole, m_kept);
            for (const PlannedConfig& config : std::exchange(configs, {})) {
                for (const QList<QStringList>& rows : rowsByJob(axis))
                    configs.append(withRows(config, axis.keys, rows));
            }
            configs.removeIf([&](const PlannedConfig& config) { return !isBuilt(config); });
        }
        for (PlannedConfig& config : configs)
            finish(config);
        return configs;
    }

private:
    void findKeys()
    {
        m_kept += {"MACOSX_DEPLOYMENT_TARGET", "MACOSX_SDK_VERSION", "macos_min_version", "macos_machine",
                   "channel_sources",          "channel_targets",    "docker_image",      "build_number_decrement"};
        QSet<QString> shared(m_builds.first().usedWithTopLevel.begin(), m_builds.first().usedWithTopLevel.end());
        for (const KeysOfBuild& build : m_builds) {
            m_kept += {build.used.begin(), build.used.end()};
            shared &= {build.usedWithTopLevel.begin(), build.usedWithTopLevel.end()};
            if (!build.isNoarch)
                m_kept.insert("target_platform");
        }
        if (m_kept.contains("mpi"))
            m_kept += {"mpich", "openmpi", "msmpi", "mpi_serial", "impi"};
        m_kept += shared;
        const KeysOfBuild& first = m_builds.first();
        for (Axis axis : std::as_const(m_axes)) {
            if (first.hasOnePython)
                axis.rows.removeIf(
                    [&](const QStringList& row) { return !agrees(axis, row, {{"python", first.fixed["python"]}}); });
            for (const QString& key : std::as_const(axis.keys)) {
                if (shared.contains(key) && withOnly(axis, {key}).rows.size() > 1)
                    m_splitting.append(key);
            }
        }
        m_splitting.sort();
    }

    /// Rows that differ only in keys which make no job stay together.
    QList<QList<QStringList>> rowsByJob(const Axis& axis) const
    {
        QMap<QStringList, QList<QStringList>> jobs;
        for (const QStringList& row : axis.rows) {
            QStringList job;
            for (qsizetype column = 0; column < row.size(); ++column)
                job.append(m_splitting.contains(axis.keys[column]) ? row[column] : QString());
            jobs[job].append(row);
        }
        return jobs.values();
    }

    static PlannedConfig withRows(PlannedConfig config, const QStringList& keys, const QList<QStringList>& rows)
    {
        for (const QStringList& row : rows) {
            for (qsizetype column = 0; column < row.size(); ++column)
                config.keys[keys[column]].append(row[column]);
        }
        if (keys.size() > 1)
            config.zipKeys.append(keys);
        return config;
    }

    bool isBuilt(const PlannedConfig& config) const
    {
        return std::ranges::any_of(m_builds, [&](const KeysOfBuild& build) {
            return std::ranges::all_of(m_splitting, [&](const QString& key) {
                return !config.keys.contains(key) || config.keys[key].first() == build.variant.value(key);
            });
        });
    }

    void finish(PlannedConfig& config) const
    {
        static const QRegularExpression notInNames(R"([<>:?,"/|\\])");
        config.name = QString(m_platform.target).replace(u'-', u'_') + '_';
        for (const QString& key : m_splitting)
            config.name += key == u"target_platform" ? QString() : key + config.keys.value(key).value(0);
        config.name.replace(u'*', u'_').replace(u' ', u'_').remove(notInNames);
        for (const auto& [package, pin] : m_pins.runAsBuild.asKeyValueRange()) {
            if (config.keys.contains(QString(package).replace(u'-', u'_')))
                config.runAsBuild.insert(package, pin);
        }
        std::ranges::sort(config.zipKeys);
        if (!m_platform.build.startsWith(u"linux"))
            return;
        // A job runs in one container.
        QStringList single{"docker_image"};
        for (const QStringList& group : std::as_const(config.zipKeys))
            single += group.contains("docker_image") ? group : QStringList();
        for (const auto& [key, values] : config.keys.asKeyValueRange())
            values.resize(single.contains(key) ? 1 : values.size());
    }

    const CombinedVariants& m_pins;
    const QList<KeysOfBuild>& m_builds;
    const CiPlatform& m_platform;
    QList<Axis> m_axes;
    QSet<QString> m_kept;
    QStringList m_splitting; ///< The keys that give each of their values a job.
};

} // namespace

QList<PlannedConfig> splitIntoJobs(const CombinedVariants& pins, const QList<KeysOfBuild>& builds,
                                   const CiPlatform& platform, const QStringList& alsoKept)
{
    return builds.isEmpty() ? QList<PlannedConfig>() : JobSplitter(pins, builds, platform, alsoKept).split();
}

} // namespace feedbench
