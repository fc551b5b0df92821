#include "models/recipe/solve/final_dependencies.h"

#include "models/packages/match_spec.h"
#include "models/recipe/model/pins.h"
#include "models/recipe/render/meta/pending_pins.h"
#include "models/recipe/render/v1/pin.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

const ChannelPackage* packageIn(const SolvedEnvironment& environment, const QString& name)
{
    const auto found = std::ranges::find(environment.packages, name, &ChannelPackage::name);
    return found != environment.packages.end() ? &*found : nullptr;
}

bool isExactPin(const Requirement& requirement)
{
    static const QRegularExpression exact(R"(^\S+ [^<>* ]+ [^* ]+$)");
    return requirement.spec.contains(exact);
}

QList<Requirement> withoutRepeats(QList<Requirement> specs)
{
    QSet<QString> seen;
    specs.removeIf([&](const Requirement& each) {
        const qsizetype before = seen.size();
        seen.insert(each.spec);
        return seen.size() == before;
    });
    return specs;
}

/// conda-build drops a bare name beside a bound on it, and every bound beside an exact pin.
QList<Requirement> simplified(QList<Requirement> specs)
{
    const auto tightness = [](const Requirement& each) {
        return isExactPin(each) ? 2 : each.spec == each.name() ? 0 : 1;
    };
    QHash<QString, int> tightest;
    for (const Requirement& each : std::as_const(specs))
        tightest[each.name()] = std::max(tightest[each.name()], tightness(each));
    specs.removeIf([&](const Requirement& each) { return tightness(each) < tightest[each.name()]; });
    return specs;
}

} // namespace

QStringList valuesOfSetting(const QList<PlacedText>& settings, const QString& key)
{
    QStringList values;
    for (const PlacedText& setting : settings) {
        if (setting.text.startsWith(key + ": "))
            values.append(setting.text.sliced(key.size() + 2));
    }
    return values;
}

DependencyRules::DependencyRules(const SolveSetup& setup, const RenderedOutput& output)
    : m_setup(setup), m_output(output), m_isMetaYaml(setup.format == RecipeFormat::MetaYaml),
      m_ignoredNames(valuesOfSetting(output.contents->settings, "ignore_run_exports/by_name")),
      m_ignoredExporters(valuesOfSetting(output.contents->settings, "ignore_run_exports/from_package"))
{
    const QList<PlacedText>& settings = output.contents->settings;
    const auto isCompiler = [&](const Requirement& each) { return each.name().endsWith('_' + setup.host.subdir); };
    // An old meta.yaml with neither `host` nor a compiler has its libraries in `build`.
    const bool isOldStyle = m_isMetaYaml && output.requirements.host.isEmpty() &&
                            setup.host.subdir == setup.build.subdir &&
                            std::ranges::none_of(output.requirements.build, isCompiler) &&
                            valuesOfSetting(settings, "merge_build_and_host_envs").isEmpty();
    m_isMerged = isOldStyle || isOn("merge_build_and_host_envs");
    m_ignoresPython = isOn("python/version_independent") || isOn("noarch_python") ||
                      valuesOfSetting(settings, "noarch").contains("python");
    if (isOn("python/version_independent") && output.subdir != u"noarch") {
        m_ignoredNames.append("python");
        m_ignoredExporters.append("python");
    }
    for (QString& exporter : m_ignoredExporters)
        exporter = packageNameOf(exporter);
}

bool DependencyRules::isOn(const QString& key) const
{
    const QString value = valuesOfSetting(m_output.contents->settings, key).value(0).toLower();
    return value == u"true" || value == u"yes";
}

bool DependencyRules::ignores(const Requirement& exported) const
{
    return m_ignoredExporters.contains(exported.exportedBy) ||
           std::ranges::any_of(m_ignoredNames, [&](const QString& name) {
               return m_isMetaYaml ? name == u"*" || (exported.spec + ' ').startsWith(name + ' ')
                                   : packageNameOf(name) == exported.name();
           });
}

QList<Requirement> DependencyRules::exportsOf(const SolvedEnvironment& environment, const QStringList& strengths) const
{
    QList<Requirement> exported;
    QSet<QString> exporters;
    for (const Requirement& asked : environment.specs) {
        // conda-build takes `conda-forge::zlib` for another name than `zlib`.
        const ChannelPackage* package =
            packageIn(environment, m_isMetaYaml ? asked.spec.section(u' ', 0, 0) : asked.name());
        if (!package || exporters.contains(package->name))
            continue;
        // conda-build settles dependencies before any sibling exists. rattler-build asks only what the recipe names.
        if (m_isMetaYaml ? package->channel.isEmpty() : !asked.exportedBy.isEmpty())
            continue;
        exporters.insert(package->name);
        for (const QString& strength : strengths) {
            for (const QString& spec : package->runExports.value(strength))
                exported.append({.spec = spec.simplified(), .line = asked.line, .exportedBy = package->name});
        }
    }
    exported.removeIf([&](const Requirement& each) { return ignores(each); });
    return exported;
}

QList<Requirement> DependencyRules::buildSpecs() const
{
    QList<Requirement> specs =
        m_output.requirements.build + (m_isMerged ? m_output.requirements.host : QList<Requirement>());
    for (Requirement& each : specs)
        each.spec = m_isMetaYaml ? withWildcard(each.spec) : each.spec;
    return specs;
}

QList<Requirement> DependencyRules::hostSpecs(const SolvedEnvironment& build) const
{
    if (m_isMerged)
        return buildSpecs();
    QList<Requirement> specs = m_output.requirements.host + exportsOf(build, {"strong"});
    for (Requirement& each : specs) {
        if (const ChannelPackage* package = packageIn(build, each.name());
            package && each.needsSolve() && !m_isMetaYaml)
            each = pinned(each, build, {});
        each.spec = m_isMetaYaml ? withWildcard(each.spec) : each.spec;
    }
    return specs;
}

Requirement DependencyRules::pinned(Requirement requirement, const SolvedEnvironment& build,
                                    const SolvedEnvironment& host) const
{
    const QString name = requirement.name();
    const ChannelPackage* inHost = packageIn(host, name);
    const bool looksInBuild = !m_isMetaYaml || m_output.requirements.host.isEmpty();
    const ChannelPackage* chosen = !inHost && looksInBuild ? packageIn(build, name) : inHost;
    if (chosen && requirement.needsSolve()) {
        const QString pin = std::exchange(requirement.pendingPin, {});
        requirement.spec = m_isMetaYaml
                               ? fillInSolvedPin(pin, chosen->version, chosen->build)
                               : v1::Pin::parse(pin).value_or(v1::Pin()).applyTo(chosen->version, chosen->build);
    }
    if (!m_isMetaYaml)
        return requirement;
    if (chosen && m_setup.runAsBuild.contains(name) && !(name == u"python" && m_ignoresPython)) {
        const QMap<QString, QString> pin = m_setup.runAsBuild.value(name);
        const auto places = [&](const char* bound, const char* usual) {
            return static_cast<int>(pin.value(bound, usual).count(u'x'));
        };
        const QString constraint =
            pinConstraint(chosen->version, places("min_pin", "x.x.x.x.x.x"), places("max_pin", "x"));
        requirement.spec = QString(name + ' ' + constraint + ' ' + requirement.spec.section(u' ', 2, 2)).trimmed();
    }
    requirement.spec = withWildcard(requirement.spec.simplified());
    return requirement;
}

void DependencyRules::finalize(SolvedOutput& output, const SolvedEnvironment& build, const SolvedEnvironment& host,
                               const SolvedOutput* stage) const
{
    QList<Requirement> depends = m_output.requirements.run;
    QList<Requirement> constrains = m_output.requirements.runConstrained;
    if (stage && !m_isMetaYaml &&
        !valuesOfSetting(m_output.contents->settings, "inherit/run_exports").contains("false")) {
        std::ranges::copy_if(stage->depends, std::back_inserter(depends),
                             [&](const Requirement& each) { return !ignores(each); });
        output.isFinal = output.isFinal && stage->isFinal;
    }
    const bool hostExports = !m_isMetaYaml || m_isMerged || !m_output.requirements.host.isEmpty();
    if (m_output.subdir == u"noarch") {
        depends += hostExports ? exportsOf(host, {"noarch"}) : QList<Requirement>();
    } else {
        const SolvedEnvironment none;
        depends += exportsOf(build, {"strong"}) + exportsOf(hostExports ? host : none, {"strong", "weak"});
        constrains += exportsOf(build, {"strong_constrains"}) +
                      exportsOf(hostExports ? host : none, {"strong_constrains", "weak_constrains"});
    }
    for (Requirement& each : depends)
        each = pinned(each, build, host);
    for (Requirement& each : constrains)
        each = each.needsSolve() ? pinned(each, build, host) : each;
    output.depends = withoutRepeats(m_isMetaYaml ? simplified(depends) : depends);
    output.constrains = withoutRepeats(constrains);
}

RunExports DependencyRules::runExports() const
{
    RunExports exports;
    for (const auto& [strength, specs] : m_output.contents->runExports.asKeyValueRange()) {
        for (const Requirement& each : specs)
            exports[QString(strength).replace("_constraints", "_constrains")].append(each.spec);
    }
    return exports;
}

} // namespace feedbench
