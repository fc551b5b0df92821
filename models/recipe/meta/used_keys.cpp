#include "models/recipe/meta/used_keys.h"

#include "models/recipe/meta/pending_pins.h"
#include "models/recipe/render_cache.h"
#include "models/text/input_error.h"

#include <algorithm>

namespace feedbench {
namespace {

void addAll(QSet<QString>& keys, const KeyLines& more)
{
    for (auto key = more.keyBegin(); key != more.keyEnd(); ++key)
        keys.insert(*key);
}

void addImpliedAndForced(QSet<QString>& keys, const PackageSpec& package, const VariantValues& variant)
{
    if (!package.isSet("noarch"))
        keys.insert("target_platform");
    keys.insert("channel_targets");
    for (const QString& key : package.setting("force_ignore_keys").texts())
        keys.remove(key);
    for (const QString& key : package.setting("force_use_keys").texts())
        keys.insert(key);
    keys.removeIf([&](const QString& key) { return !variant.contains(key); });
}

bool lists(const QList<Requirement>& specs, const QString& key)
{
    return std::ranges::any_of(specs, [&](const Requirement& requirement) {
        return withoutPinMarks(requirement.spec).section(' ', 0, 0).replace('-', '_') == key;
    });
}

KeyLines readScript(const RenderJob& job, const QString& name)
{
    const bool isBatch = name.endsWith(".bat");
    if (!isBatch && !name.endsWith(".sh"))
        return {};
    try {
        const QString text = job.readFeedstockFile(name);
        return isBatch ? findBatchVariables(text)
                       : *job.cache.scripts.get(text, [&] { return findShellVariables(text); });
    } catch (const InputError&) {
        return {}; // Many recipes have no script, and a script's faults are not the recipe's.
    }
}

} // namespace

QSet<QString> UsedKeys::ofTopLevel(const RecipePass& pass)
{
    PackageSpec top = pass.top;
    const auto output = std::ranges::find_if(pass.packages, &PackageSpec::isTopLevel);
    top.outputIndex = output != pass.packages.end() ? output->outputIndex : -1;
    return ofPackage(pass, top);
}

QSet<QString> UsedKeys::ofPackage(const RecipePass& pass, const PackageSpec& package)
{
    const SelectedSource source(m_source, pass.kept);
    const LineSpans shared = package.isTopLevel ? source.outsideOutputs() : LineSpans();
    const LineSpans lines = shared + source.output(package.outputIndex);
    QSet<QString> keys;
    addAll(keys, source.keysInSelectors(shared + source.unselectedOutput(package.outputIndex), pass.variant));
    addAll(keys, source.keysInText(lines, pass.variant));

    QStringList needless;
    std::ranges::copy_if(keys, std::back_inserter(needless),
                         [&](const QString& key) { return isOnlyForRunOrBuild(key, package); });
    for (const QString& key : std::as_const(needless)) {
        if (source.keysInText(source.requirements(lines), pass.variant).contains(key))
            keys.remove(key);
    }

    if (package.isTopLevel || source.contains(lines, u"package:"))
        addBuildScripts(keys, pass.variant);
    else
        addScript(keys, package.script, pass.variant);
    addImpliedAndForced(keys, package, pass.variant);
    return keys;
}

QSet<QString> UsedKeys::anywhere(const RecipePass& pass)
{
    const SelectedSource source(m_source, pass.kept);
    QSet<QString> keys;
    addAll(keys, source.keysInSelectors(source.everything(), pass.variant));
    addAll(keys, source.keysInText(source.everything(), pass.variant));
    addBuildScripts(keys, pass.variant);
    addImpliedAndForced(keys, pass.top, pass.variant);
    return keys;
}

/// A library that is only run with, or a python that is only a build tool, makes no variant.
bool UsedKeys::isOnlyForRunOrBuild(const QString& key, const PackageSpec& package) const
{
    const auto section = [&](const QString& name) { return package.requirements.value(name); };
    const auto isBare = [&](const Requirement& requirement) {
        return requirement.spec.startsWith(key) && withoutPinMarks(requirement.spec) == key;
    };
    if (std::ranges::any_of(section(QStringLiteral("run")), isBare))
        return !lists(section("host"), key) && !lists(section("build"), key);
    return m_space.extended(QStringLiteral("ignore_build_only_deps")).contains(key) && lists(section("build"), key) &&
           !lists(section("host"), key);
}

void UsedKeys::addScript(QSet<QString>& keys, const QString& name, const VariantValues& variant)
{
    if (!m_scripts.contains(name))
        m_scripts.insert(name, readScript(m_job, name));
    const KeyLines variables = m_scripts.value(name);
    for (auto variable = variables.keyBegin(); variable != variables.keyEnd(); ++variable) {
        if (variant.contains(*variable))
            keys.insert(*variable);
    }
}

void UsedKeys::addBuildScripts(QSet<QString>& keys, const VariantValues& variant)
{
    addScript(keys, "build.sh", variant);
    if (m_job.config.buildPlatform.startsWith("win"))
        addScript(keys, "bld.bat", variant);
}

} // namespace feedbench
