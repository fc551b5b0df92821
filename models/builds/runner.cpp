#include "models/builds/runner.h"

#include "models/builds/build_inputs.h"
#include "models/builds/docker_runner.h"
#include "models/process/tools.h"
#include "models/text/input_error.h"
#include "models/text/text_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace feedbench {
namespace {

/// The value of `--option VALUE` or `--option=VALUE` among the user's arguments.
QString givenValue(const BuildRequest& request, const QString& option)
{
    const QStringList& arguments = request.builderArguments;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        if (arguments[index] == option)
            return arguments.value(index + 1);
        if (arguments[index].startsWith(option + '='))
            return arguments[index].mid(option.size() + 1);
    }
    return {};
}

/// What both local tools share: the user's arguments come last, so that they override ours.
BuildCommand localCommand(const QString& tool, QStringList arguments, const QJsonObject& overrides,
                          const QString& givenOutput, const BuildRequest& request, const BuildRun& run)
{
    if (!request.config.isEmpty())
        arguments << "-m" << nativeConfig(request.feedstock, request.config).path;
    if (!overrides.isEmpty()) {
        const QString file = run.folder + "/variant.yaml";
        writeAtomically(file, QJsonDocument(overrides).toJson());
        arguments << "-m" << file;
    }
    return {
        .program = requireTool(tool),
        .arguments = arguments + request.builderArguments,
        // conda-build reads a variant file in the current folder, but the user's arguments may name relative paths.
        .currentFolder = request.builderArguments.isEmpty() ? run.workFolder : QDir::currentPath(),
        .environment = {{"PYTHONUNBUFFERED", "1"}},
        .outputFolder = givenOutput.isEmpty() ? run.workFolder : normalPath(givenOutput),
    };
}

class CondaBuildRunner : public Runner {
public:
    QString name() const override { return "conda-build"; }

    BuildCommand prepare(const BuildRequest& request, const BuildRun& run) const override
    {
        refuseUploads(request.builderArguments);
        QStringList arguments{request.feedstock.recipeFolder, "--no-anaconda-upload", "--override-channels"};
        for (const QString& channel : buildChannels(request))
            arguments << "--channel" << channel;
        arguments << "--croot" << run.workFolder;
        arguments << "--cache-dir" << QFileInfo(run.workFolder).path() + "/sources";

        QString output = givenValue(request, "--output-folder");
        if (output.isEmpty())
            output = givenValue(request, "--croot");
        // Named even where it is the default, because a .condarc may name another.
        arguments << "--output-folder" << (output.isEmpty() ? run.workFolder : output);
        if (isCrossBuild(request))
            arguments << "--no-test";
        return localCommand(name(), arguments, variantPins(request), output, request, run);
    }

private:
    /// With a token or a user, conda-build uploads in spite of --no-anaconda-upload. It also takes abbreviations.
    static void refuseUploads(const QStringList& arguments)
    {
        for (const QString& argument : arguments) {
            const QString option = argument.section('=', 0, 0);
            if (option.size() > 3 && (QString("--token").startsWith(option) || QString("--user").startsWith(option)))
                throw InputError({},
                                 option + " would make conda-build upload the packages, which Feedbench never does");
        }
    }
};

class RattlerBuildRunner : public Runner {
public:
    QString name() const override { return "rattler-build"; }

    BuildCommand prepare(const BuildRequest& request, const BuildRun& run) const override
    {
        QStringList arguments{"build", "--recipe", request.feedstock.recipeFile};
        // rattler-build refuses an option that is given twice.
        const auto addDefault = [&](const QString& option, const QString& value) {
            if (givenValue(request, option).isEmpty())
                arguments << option << value;
        };
        addDefault("--output-dir", run.workFolder);
        addDefault("--color", "never");
        if (isCrossBuild(request)) {
            addDefault("--target-platform", request.feedstock.config(request.config).targetPlatform);
            addDefault("--test", "native");
        }

        QJsonObject overrides = variantPins(request);
        // One value of a zipped key no longer matches the length of its partners.
        if (!overrides.isEmpty())
            overrides["zip_keys"] = QJsonArray();
        // It refuses --channel beside a config's channel_sources, so the channels go there.
        overrides["channel_sources"] = QJsonArray{buildChannels(request).join(',')};
        return localCommand(name(), arguments, overrides, givenValue(request, "--output-dir"), request, run);
    }
};

} // namespace

const Runner& runnerFor(const BuildRequest& request)
{
    static const CondaBuildRunner condaBuild;
    static const RattlerBuildRunner rattlerBuild;
    static const DockerRunner docker;
    if (request.docker)
        return docker;
    if (request.feedstock.format == RecipeFormat::RecipeYaml)
        return rattlerBuild;
    return condaBuild;
}

} // namespace feedbench
