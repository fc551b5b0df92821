#include "models/recipe/render/rattler/rattler_run.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/jinja/value.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/rattler/rattler_error.h"
#include "models/recipe/render/render_cache.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace feedbench {
namespace {

struct Copy {
    QString original;
    QString name; ///< In the scratch folder. The file name stays, since it decides how the file is read.
    QString text;
};

/// rattler-build's own variant files type their values, so that `false` is false in a condition.
QString valuesFile(const VariantValues& values)
{
    static const QRegularExpression typed("^(true|false|0|[1-9][0-9]*)$");
    QString text;
    for (const auto& [key, value] : values.asKeyValueRange())
        text += jinja::toJson(key) + ":\n  - " + (value.contains(typed) ? value : jinja::toJson(value)) + '\n';
    return text;
}

QList<Copy> copiesFor(const RenderJob& job, const VariantValues& values)
{
    const FileSet& files = job.request.files;
    QList<Copy> copies{{job.recipeFile(), "recipe/recipe.yaml", files.read(job.recipeFile())}};
    // These lie beside the recipe, where rattler-build finds them by its own rules.
    const QStringList ownFiles{"conda_build_config.yaml", "variants.yaml"};
    for (const QString& name : ownFiles) {
        if (const QString path = job.inRecipeFolder(name); files.isFile(path))
            copies.append({path, "recipe/" + name, files.read(path)});
    }
    // It reads them first, so they have to come again after any base file.
    for (const QString& path : job.variantFilePaths(job.request.baseFiles.isEmpty() ? QStringList() : ownFiles))
        copies.append({path, QString::number(copies.size()) + '/' + QFileInfo(path).fileName(), files.read(path)});
    if (!values.isEmpty())
        copies.append({{}, "values/values.yaml", valuesFile(values)});
    return copies;
}

QStringList argumentsFor(const RenderJob& job, const QList<Copy>& copies)
{
    QStringList arguments =
        QString("build --render-only --color never --log-style plain --recipe recipe/recipe.yaml").split(' ');
    arguments << "--build-platform" << job.config.buildPlatform << "--target-platform" << job.config.targetPlatform;
    for (const Copy& copy : copies) {
        if (!copy.name.startsWith("recipe/"))
            arguments << "--variant-config" << copy.name;
    }
    return arguments;
}

Yaml run(const RenderJob& job, const QString& program, const QStringList& arguments, const QList<Copy>& copies)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw InputError(QDir::tempPath(), scratch.errorString());
    QMap<QString, QString> originals;
    for (const Copy& copy : copies) {
        if (!copy.original.isEmpty())
            originals.insert(copy.name, copy.original);
        QDir(scratch.path()).mkpath(QFileInfo(copy.name).path());
        writeAtomically(scratch.filePath(copy.name), copy.text.toUtf8());
    }
    const ProcessResult result =
        runProcess({.program = program, .arguments = arguments, .workingFolder = scratch.path()}, job.cancellation);
    QString errors = QString::fromUtf8(result.errors);
    if (result.outcome == ProcessResult::Outcome::NotStarted)
        throw InputError(program, errors);
    if (result.outcome == ProcessResult::Outcome::TimedOut)
        throw RecipeFault("limit", "The recipe takes rattler-build more than the limit of 60 seconds",
                          {job.recipeFile()});
    if (!result.succeeded())
        throw RecipeFault(readRattlerError(errors.remove(QFileInfo(scratch.path()).canonicalFilePath() + '/'),
                                           job.recipeFile(), originals));
    return Yaml::parse(QString::fromUtf8(result.output),
                       "the output of rattler-build"); // Unlike QJson, it keeps order.
}

} // namespace

Yaml runRattlerBuild(const RenderJob& job, const VariantValues& values)
{
    job.cancellation.throwIfCancelled();
    const QString program = requireTool("rattler-build");
    const QList<Copy> copies = copiesFor(job, values);
    const QStringList arguments = argumentsFor(job, copies);
    QStringList inputs = arguments;
    inputs << program;
    for (const Copy& copy : copies)
        inputs << copy.name << copy.text;
    return *job.cache.rattlerRuns.get(inputs.join(QChar::Null), [&] { return run(job, program, arguments, copies); });
}

} // namespace feedbench
