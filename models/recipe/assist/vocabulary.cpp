#include "models/recipe/assist/vocabulary.h"

#include "models/core/text_file.h"
#include "models/core/yaml.h"
#include "models/recipe/model/forge_schema.h"

namespace feedbench::assist {
namespace {

/// `name(parameters) > what it holds: help`
Vocabulary::Word wordOf(const YamlEntry& entry)
{
    const QString head = entry.key.section(" > ", 0, 0);
    const QString name = head.section(u'(', 0, 0);
    return {name, head.mid(name.size()), entry.key.section(" > ", 1).split(u' ', Qt::SkipEmptyParts),
            entry.value.text()};
}

void addSets(const Yaml& sets, QHash<QString, QList<Vocabulary::Word>>& into)
{
    for (const YamlEntry& set : sets.entries()) {
        QList<Vocabulary::Word>& words = into[set.key];
        for (const YamlEntry& entry : set.value.entries())
            words.append(wordOf(entry));
    }
}

} // namespace

Vocabulary::Vocabulary(const QStringList& files)
{
    for (const QString& name : files) {
        const QString path = ":/vocabulary/" + name + ".yaml";
        const Yaml root = Yaml::parse(TextFile::read(path).text(), path);
        addSets(root["keys"], m_keys);
        addSets(root["values"], m_values);
    }
}

Vocabulary Vocabulary::ofForgeSchema()
{
    Vocabulary vocabulary{QStringList()};
    for (const auto& [path, allowed] : forgeSchema().asKeyValueRange()) {
        if (allowed.contains("<retired>"))
            continue;
        QStringList values = allowed.contains("<boolean>") ? QStringList{"true", "false"} + allowed : allowed;
        values.removeIf([](const QString& value) { return value.startsWith(u'<'); });
        const QString parent = path.contains(u'/') ? path.section(u'/', 0, -2) : "root";
        vocabulary.m_keys[parent].append({.name = path.section(u'/', -1), .holds = {path}});
        for (const QString& value : std::as_const(values))
            vocabulary.m_values[path].append({.name = value});
    }
    return vocabulary;
}

const Vocabulary& Vocabulary::of(Language language)
{
    static const Vocabulary meta({"common", "meta"});
    static const Vocabulary recipe({"common", "recipe"});
    static const Vocabulary variants({"common", "variants"});
    static const Vocabulary common(QStringList{"common"});
    static const Vocabulary forge = ofForgeSchema();
    switch (language) {
    case Language::ForgeYaml:
        return forge;
    case Language::MetaYaml:
        return meta;
    case Language::RecipeYaml:
        return recipe;
    case Language::VariantYaml:
        return variants;
    default:
        return common;
    }
}

QStringList Vocabulary::holdsAt(const QStringList& path) const
{
    QStringList holds{"root"};
    for (const QString& key : path) {
        for (const QString& set : std::exchange(holds, {})) {
            for (const Word& word : keys(set)) {
                if (word.name == key)
                    holds += word.holds;
            }
        }
    }
    return holds;
}

} // namespace feedbench::assist
