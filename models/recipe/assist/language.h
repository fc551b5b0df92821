#pragma once

#include <QString>

namespace feedbench::assist {

enum class Language {
    MetaYaml,
    RecipeYaml,
    VariantYaml,
    ForgeYaml, ///< conda-forge.yml
    OtherYaml,
    Shell,
    Batch,
    Flat, ///< Patches and prose, whose indentation means nothing.
    Other,
};

Language languageOf(const QString& path);

inline bool isRecipe(Language language)
{
    return language == Language::MetaYaml || language == Language::RecipeYaml;
}

inline bool isYaml(Language language)
{
    return isRecipe(language) || language == Language::VariantYaml || language == Language::ForgeYaml ||
           language == Language::OtherYaml;
}

} // namespace feedbench::assist
