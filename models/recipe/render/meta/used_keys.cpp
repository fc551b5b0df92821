#include "models/recipe/render/meta/used_keys.h"

#include "models/core/input_error.h"
#include "models/recipe/render/meta/pending_pins.h"
#include "models/recipe/render/render_cache.h"

#include <algorithm>
#include <map>

namespace feedbench {
namespace {

using namespace Qt::StringLiterals;

bool lists(const PackageSpec& package, const QString& section, const QString& key)
{
    const auto asInKey = [](QChar c) { return c == u'-' ? QChar(u'_') : c; };
    return std::ranges::any_of(package.requirements.value(section), [&](const Requirement& requirement) {
        const QString spec = withoutPinMarks(requirement.spec);
        return std::ranges::equal(QStringView(spec).left(spec.indexOf(u' ')), key, {}, asInKey);
    });
}

VariantValues chosen(const VariantValues& variant, const std::vector<bool>& used)
{
    std::map<QString, QString> values;
    size_t place = 0;
    for (const auto& [key, value] : variant.asKeyValueRange()) {
        if (used[place++])
            values.emplace_hint(values.end(), key, value);
    }
    return VariantValues(std::move(values));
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

UsedKeys::UsedKeys(const RenderJob& job, const VariantSpace& space, const RecipeSource& source)
    : m_job(job), m_space(space), m_source(source), m_ciKeys(job, space), m_keys(space.at(space.first()).keys())
{
    for (const QString& name : m_ciKeys.names()) {
        if (!m_keys.contains(name))
            m_keys.append(name);
    }
    m_uses = source.keyUses(m_keys);
    for (int place = 0; place < m_keys.size(); ++place)
        m_places.insert(m_keys.at(place), place);
}

UsedValues UsedKeys::ofTopLevel(const RecipePass& pass)
{
    PackageSpec top = pass.top;
    const auto output = std::ranges::find_if(pass.packages, &PackageSpec::isTopLevel);
    top.outputIndex = output != pass.packages.end() ? output->outputIndex : -1;
    return ofPackage(pass, top);
}

UsedValues UsedKeys::ofPackage(const RecipePass& pass, const PackageSpec& package, bool withTopLevelText)
{
    const SelectedSource source(m_source, pass.kept);
    const LineSpans shared = package.isTopLevel || withTopLevelText ? source.outsideOutputs() : LineSpans();
    const LineSpans lines = shared + source.output(package.outputIndex);
    Flags used = usedIn(source, shared + source.unselectedOutput(package.outputIndex), lines);
    dropNeedless(used, package, source, lines);
    if (package.isTopLevel || source.contains(source.output(package.outputIndex), Phrase::Package))
        addBuildScripts(used);
    else
        addScript(used, package.script);
    addImpliedAndForced(used, package);
    UsedValues values{chosen(pass.variant, used)};
    for (const QString& name : m_ciKeys.names()) {
        if (!used[m_places.value(name)])
            continue;
        const CiKeys::Value value = m_ciKeys.valueOf(name);
        if (!value.text.isEmpty())
            values.appendedByCi.insert(name, value.text);
        if (!value.doubt.isEmpty())
            values.doubts.append(value.doubt);
    }
    return values;
}

VariantValues UsedKeys::anywhere(const RecipePass& pass)
{
    const SelectedSource source(m_source, pass.kept);
    Flags used = usedIn(source, source.everything(), source.everything());
    addBuildScripts(used);
    addImpliedAndForced(used, pass.top);
    return chosen(pass.variant, used);
}

UsedKeys::Flags UsedKeys::usedIn(const SelectedSource& source, const LineSpans& selectors, const LineSpans& text) const
{
    Flags used(m_keys.size());
    const auto add = [&](const KeyUse& use) { used[use.key] = true; };
    source.forEachUse(m_uses, selectors, true, add);
    source.forEachUse(m_uses, text, false, add);
    return used;
}

void UsedKeys::set(Flags& used, const QString& key, bool isUsed) const
{
    if (const auto place = m_places.constFind(key); place != m_places.cend())
        used[*place] = isUsed;
}

/// A library that is only run with, or a python that is only a build tool, makes no variant.
void UsedKeys::dropNeedless(Flags& used, const PackageSpec& package, const SelectedSource& source,
                            const LineSpans& lines) const
{
    QStringList inRun;
    for (const Requirement& requirement : package.requirements.value(u"run"_s)) {
        if (const QString spec = withoutPinMarks(requirement.spec);
            m_places.contains(spec) && requirement.spec.startsWith(spec)) {
            inRun.append(spec);
        }
    }
    for (const QString& key : inRun + m_space.extended(u"ignore_build_only_deps"_s)) {
        const int place = m_places.value(key, -1);
        if (place < 0 || !used[place] || lists(package, u"host"_s, key))
            continue;
        const bool isNeedless = inRun.contains(key) != lists(package, u"build"_s, key);
        if (isNeedless && usedIn(source, {}, source.requirements(lines))[place])
            used[place] = false;
    }
}

void UsedKeys::addScript(Flags& used, const QString& name)
{
    if (!m_scripts.contains(name)) {
        const KeyLines variables = readScript(m_job, name);
        QList<int>& places = m_scripts[name];
        for (auto variable = variables.keyBegin(); variable != variables.keyEnd(); ++variable) {
            if (m_places.contains(*variable))
                places.append(m_places.value(*variable));
        }
    }
    for (const int place : m_scripts.value(name))
        used[place] = true;
}

void UsedKeys::addBuildScripts(Flags& used)
{
    addScript(used, u"build.sh"_s);
    if (m_job.config.buildPlatform.startsWith(u"win"))
        addScript(used, u"bld.bat"_s);
}

void UsedKeys::addImpliedAndForced(Flags& used, const PackageSpec& package) const
{
    if (!package.isSet(u"noarch"_s))
        set(used, u"target_platform"_s, true);
    set(used, u"channel_targets"_s, true);
    for (const QString& key : package.setting(u"force_ignore_keys"_s).texts())
        set(used, key, false);
    for (const QString& key : package.setting(u"force_use_keys"_s).texts())
        set(used, key, true);
}

} // namespace feedbench
