#include "app/cli/new_recipe.h"

#include "app/cli/arguments.h"
#include "app/cli/channel_use.h"
#include "app/cli/output.h"
#include "app/cli/source_report.h"
#include "models/core/input_error.h"
#include "models/source/scaffold/project_reader.h"
#include "models/source/scaffold/scaffold.h"

#include <QJsonArray>

namespace feedbench::cli {

ExitStatus newRecipe(const QStringList& arguments)
{
    using Field = RecipeDraft::Field;
    const Arguments given(
        {"new",
         "Writes a recipe for a source archive, its URL or a folder, from what the project declares. What could not be learnt is marked with TODO.",
         {"SOURCE", "FOLDER"},
         {{"format", "recipe.yaml, which is the default, or meta.yaml.", "NAME"},
          {"system", "The build system, where the source has several: " + buildSystemNames().join(", ") + '.', "NAME"},
          {"name", "The package's name, in place of the project's.", "NAME"},
          {"package-version", "The version, where the project computes it.", "VERSION"},
          {"maintainer", "A GitHub user name. May be repeated.", "NAME"},
          {"offline", "Confirm the names of requirements only in the cached channel."}}},
        arguments);
    const QString format = given.isSet("format") ? given.value("format") : "recipe.yaml";
    const qsizetype system = buildSystemNames().indexOf(given.value("system"));
    if (format != u"recipe.yaml" && format != u"meta.yaml")
        throw InputError({}, "--format is recipe.yaml or meta.yaml");
    if (given.isSet("system") && system < 0)
        throw InputError({}, "--system is one of " + buildSystemNames().join(", "));
    RecipeDraft draft =
        readProject({given.operand(0), format == u"meta.yaml" ? RecipeFormat::MetaYaml : RecipeFormat::RecipeYaml,
                     system < 0 ? std::nullopt : std::optional(static_cast<BuildSystem>(system)), reachOf(given),
                     showFetchProgress});
    showProgress({});
    if (!draft.needs.upstream.system)
        throw InputError(given.operand(0),
                         "has no build files that Feedbench knows at its top. Name the build system with --system");
    draft.fields.insert(
        {{Field::Folder, normalPath(given.operand(1))}, {Field::Maintainers, given.values("maintainer").join(u',')}});
    for (const auto& [field, option] : {std::pair(Field::Name, "name"), {Field::Version, "package-version"}}) {
        if (given.isSet(option))
            draft.fields[field] = given.value(option);
        if (!draft[field].isEmpty())
            continue;
        QString cause =
            QString("does not spell out its %1. Give it with --%2").arg(QString(option).section(u'-', -1), option);
        for (const QString& unread : std::as_const(draft.needs.upstream.unreadable))
            cause += "\nNot read: " + unread;
        throw InputError(given.operand(0), cause);
    }
    const QString recipe = createRecipe(draft);

    QStringList files;
    for (const RecipeFile& file : recipeFiles(draft))
        files.append(file.name);
    const QString kind = buildSystemNames()[static_cast<int>(draft.system)];
    const QStringList gaps = gapsOf(draft);
    if (given.wantsJson())
        printJson({{"recipe", recipe},
                   {"name", draft[Field::Name]},
                   {"version", draft[Field::Version]},
                   {"system", kind},
                   {"files", QJsonArray::fromStringList(files)},
                   {"read", QJsonArray::fromStringList(draft.needs.upstream.read)},
                   {"todo", QJsonArray::fromStringList(gaps)}});
    else
        print(QString("Wrote %1 in %2, for %3 %4 (%5).\n")
                  .arg(files.join(", "), given.operand(1), draft[Field::Name], draft[Field::Version], kind) +
              (gaps.isEmpty() ? QString() : "\nLeft to you\n  " + gaps.join("\n  ") + '\n'));
    return NothingWrong;
}

} // namespace feedbench::cli
