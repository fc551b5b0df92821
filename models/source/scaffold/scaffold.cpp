#include "models/source/scaffold/scaffold.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/packages/version.h"
#include "models/recipe/form/scalars.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

using Field = RecipeDraft::Field;
using Values = QHash<QString, QStringList>;

constexpr const char* condaForgePythonMin = "3.10";

/// A line with `@key@` comes once for each of the key's values, and so not at all without one.
QString fill(const QString& templateName, const Values& values)
{
    static const QRegularExpression placeholder(R"(@(\w+)@)");
    QStringList lines;
    for (const QString& line : TextFile::read(":/templates/" + templateName).text().split(u'\n')) {
        QStringList made{QString()};
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(line)) {
            const QString between = line.sliced(copied, match.capturedStart() - copied);
            for (const QString& start : std::exchange(made, {})) {
                for (const QString& value : values.value(match.captured(1)))
                    made.append(start + between + value);
            }
            copied = match.capturedEnd();
        }
        for (const QString& start : made)
            lines.append(start + line.sliced(copied));
    }
    return lines.join(u'\n');
}

QStringList scalars(QStringList values, const RecipeDraft& draft)
{
    for (QString& value : values)
        value = writeScalar(value, {.format = draft.format, .isText = true});
    return values;
}

/// So that a later version needs only one edit.
QString withVersionVariable(const RecipeDraft& draft)
{
    const QString url = draft[Field::Url];
    const qsizetype pathStart = url.indexOf(u'/', url.indexOf("//") + 2);
    if (pathStart < 0 || draft[Field::Version].isEmpty())
        return url;
    const QRegularExpression version(R"((?<!\d|\d\.|[a-uw-zA-UW-Z%]))" +
                                     QRegularExpression::escape(draft[Field::Version]) + R"((?![a-zA-Z\d]|\.\d))");
    return url.left(pathStart) + url.mid(pathStart).replace(version, draft.format == RecipeFormat::MetaYaml
                                                                         ? "{{ version }}"
                                                                         : "${{ version }}");
}

/// The builders take a relative path from where the recipe really lies, so links must be resolved first.
QString resolved(const QString& path)
{
    const QFileInfo file(QDir::cleanPath(path));
    if (file.exists() || file.isRelative())
        return file.canonicalFilePath();
    return resolved(file.path()) + '/' + file.fileName();
}

Values commonValues(const RecipeDraft& draft)
{
    Values values{{"name", {draft[Field::Name]}},       {"home", {draft[Field::Home]}},
                  {"summary", {draft[Field::Summary]}}, {"license", {draft[Field::License]}},
                  {"maintainers", draft.maintainers()}, {"license_file", {draft[Field::LicenseFile]}}};
    if (draft.hasLocalSource) {
        const QString path =
            QDir(resolved(draft[Field::Folder])).relativeFilePath(resolved(draft[Field::SourceFolder]));
        values["path"] = QStringList(QDir::cleanPath(path));
    } else {
        values["url"] = QStringList(withVersionVariable(draft));
        values["sha256"] = QStringList(draft[Field::Sha256].toLower());
    }
    for (QStringList& list : values)
        list = scalars(list, draft);
    values["version"] = QStringList(writeLiteral(draft[Field::Version], {}));
    return values;
}

Values pythonValues(const RecipeDraft& draft)
{
    const ProjectNeeds& needs = draft.needs;
    const bool needsNewer =
        !needs.lowestPython.isEmpty() && std::is_gt(compareVersions(needs.lowestPython, condaForgePythonMin));
    Values values{{"host", scalars(needs.host, draft)},
                  {"run", scalars(needs.run, draft)},
                  {"entry_points", scalars(needs.entryPoints, draft)},
                  {"product", scalars({draft.product()}, draft)},
                  {"python_min", {needsNewer ? needs.lowestPython : QString(condaForgePythonMin)}}};
    if (!needs.entryPoints.isEmpty())
        values.insert(Values{{"python_key", {"python"}}, {"entry_points_key", {"entry_points"}}});
    return values;
}

Values cmakeValues(const RecipeDraft& draft)
{
    return {{"skip", {"win"}},
            {"languages", draft.needs.languages},
            {"tools", {"cmake", "ninja"}},
            {"installed", {draft.product()}}};
}

Values bazelValues(const RecipeDraft& draft)
{
    const QString label = draft.product();
    const QString version = draft.needs.bazelVersion;
    return {{"skip", {"not linux"}},
            {"languages", {"c", "cxx"}},
            {"tools", {version.isEmpty() ? QString("bazel") : "bazel " + version + ".*"}},
            {"product", {label}},
            {"output", {label.mid(2).split(u':', Qt::SkipEmptyParts).join(u'/')}},
            {"installed", {"bin/" + label.section(u':', -1)}}};
}

} // namespace

QList<RecipeFile> recipeFiles(const RecipeDraft& draft)
{
    const bool isPython = draft.system == BuildSystem::Python;
    const bool isCMake = draft.system == BuildSystem::CMake;
    const QString recipe = draft.format == RecipeFormat::MetaYaml ? "meta.yaml" : "recipe.yaml";
    const QString family = isPython ? "python/" : "compiled/";
    Values values = commonValues(draft);
    values.insert(isPython ? pythonValues(draft) : (isCMake ? cmakeValues(draft) : bazelValues(draft)));
    values["sections"] = QStringList(fill(family + recipe, values).trimmed());

    QList<RecipeFile> files{{recipe, fill(recipe, values)}};
    if (!isPython)
        files.append(RecipeFile{"build.sh", fill(isCMake ? "cmake/build.sh" : "bazel/build.sh", values)});
    files.append(RecipeFile{"conda_build_config.yaml", fill(family + "conda_build_config.yaml", values)});
    return files;
}

QString createRecipe(const RecipeDraft& draft)
{
    if (const QList<DraftProblem> problems = problemsOf(draft); !problems.isEmpty())
        throw InputError({}, problems.first().message);
    const QDir folder(normalPath(draft[Field::Folder]));
    if (!QDir().mkpath(folder.path()))
        throw InputError(folder.path(), "this folder cannot be created");
    QStringList written;
    for (const RecipeFile& content : recipeFiles(draft)) {
        QFile file(folder.filePath(content.name));
        if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            written.append(file.fileName());
        if (!file.isOpen() || file.write(content.text.toUtf8()) < 0 || !file.flush()) {
            for (const QString& path : written)
                QFile::remove(path);
            throw InputError(file.fileName(), "cannot be written: " + file.errorString());
        }
    }
    return written.first();
}

} // namespace feedbench
