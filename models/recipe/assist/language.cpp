#include "models/recipe/assist/language.h"

#include <QFileInfo>

namespace feedbench::assist {

Language languageOf(const QString& path)
{
    const QFileInfo file(path);
    const QString suffix = file.suffix();
    if (suffix == "sh" || suffix == "bash")
        return Language::Shell;
    if (suffix == "bat" || suffix == "cmd")
        return Language::Batch;
    if (QStringList{"patch", "diff", "md", "txt", "rst"}.contains(suffix))
        return Language::Flat;
    if (suffix != "yaml" && suffix != "yml")
        return Language::Other;
    if (file.baseName() == "meta")
        return Language::MetaYaml;
    if (file.baseName() == "recipe")
        return Language::RecipeYaml;
    if (file.fileName() == "conda-forge.yml")
        return Language::ForgeYaml;
    const bool holdsVariants =
        file.baseName() == "conda_build_config" || file.baseName() == "variants" || path.contains("/.ci_support/");
    return holdsVariants ? Language::VariantYaml : Language::OtherYaml;
}

} // namespace feedbench::assist
