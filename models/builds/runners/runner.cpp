#include "models/builds/runners/runner.h"

#include "models/builds/record/secrets.h"
#include "models/builds/runners/build_inputs.h"
#include "models/builds/runners/ci_setup.h"
#include "models/builds/runners/docker_runner.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/process/tools.h"
#include "models/recipe/model/workspace.h"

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

QString variantFile(const BuildRun& run)
{
    return run.folder + "/variant.yaml";
}

SharedVariantFiles frozenFilesOf(const BuildRun& run)
{
    return frozenVariantFilesIn(run.snapshotFolder(), {});
}

/// What both local tools share: the user's arguments come last, so that they override ours.
void prepareLocalBuild(QStringList arguments, QJsonObject overrides, const QString& givenOutput, const CiSetup& setup,
                       const BuildRequest& request, BuildRun& run)
{
    for (const QString& key : setup.variantKeys.keys())
        overrides.insert(key, setup.variantKeys[key]);
    if (!request.config.isEmpty())
        arguments << "-m" << run.snapshotFolder() + "/.ci_support/" + request.config + ".yaml";
    for (const QString& path : frozenFilesOf(run).added)
        arguments << "-m" << path;
    if (!overrides.isEmpty()) {
        writeAtomically(variantFile(run), QJsonDocument(overrides).toJson());
        arguments << "-m" << variantFile(run);
    }
    for (const QString& argument : request.builderArguments) {
        if (const QString path = argument.section(u'=', -1); QFileInfo(path).isFile())
            run.notFrozen.append(normalPath(path));
    }
    run.notes += setup.notes;
    if (!run.untested)
        run.untested = setup.skippedTests;
    if (run.machine.isFar() && !givenOutput.isEmpty())
        throw InputError(
            {},
            "A build on another machine or under Slurm takes no folder for its output. Its packages are brought back.");
    run.command = {
        .program = run.machine.isFar() && findTool(run.runner).isEmpty() ? run.runner : requireTool(run.runner),
        .arguments = arguments + request.builderArguments,
        // conda-build reads a variant file in the current folder, but the user's arguments may name relative paths.
        .currentFolder = request.builderArguments.isEmpty() ? run.workFolder : QDir::currentPath(),
        .environment = setup.environment,
        .outputFolder = givenOutput.isEmpty() ? run.workFolder : normalPath(givenOutput),
    };
    run.command.environment["PYTHONUNBUFFERED"] = "1";
}

class CondaBuildRunner : public Runner {
public:
    QString name() const override { return "conda-build"; }

    void prepare(const BuildRequest& request, BuildRun& run) const override
    {
        refuseUploads(request.builderArguments);
        const CiSetup setup = ciSetup(request);
        QStringList arguments{run.stage.recipeFolder, "--no-anaconda-upload", "--override-channels"};
        for (const QString& channel : buildChannels(request))
            arguments << "--channel" << channel;
        arguments << "--croot" << run.workFolder;
        if (!run.cache.stableName.isEmpty()) // In place of the time, and as long.
            arguments << "--build-id-pat" << "{n}_1000000000000";
        arguments << "--cache-dir"
                  << (run.pullRequest.isEmpty() ? QFileInfo(run.workFolder).path() : run.workFolder) + "/sources";

        QString output = givenValue(request, "--output-folder");
        if (output.isEmpty())
            output = givenValue(request, "--croot");
        // Named even where it is the default, because a .condarc may name another.
        arguments << "--output-folder" << (output.isEmpty() ? run.workFolder : output);
        arguments << setup.condaBuildOptions;
        // CI has no conda_build_config.yaml in the home folder. With any exclusive file, conda-build looks for none.
        if (!request.config.isEmpty())
            arguments << "--exclusive-config-file" << variantFile(run);
        for (const QString& path : frozenFilesOf(run).below)
            arguments << "--exclusive-config-file" << path;
        if (setup.skippedTests)
            arguments << "--no-test";
        if (request.builderArguments.contains("--no-test"))
            run.untested = BuildRun::Untested::Arguments;
        prepareLocalBuild(arguments, variantPins(request), output, setup, request, run);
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

    void prepare(const BuildRequest& request, BuildRun& run) const override
    {
        const CiSetup setup = ciSetup(request);
        QStringList arguments{"build", "--recipe", run.stage.recipeFolder + "/recipe.yaml"};
        // rattler-build refuses an option that is given twice.
        const auto addDefault = [&](const QString& option, const QString& value) {
            if (givenValue(request, option).isEmpty())
                arguments << option << value;
        };
        addDefault("--output-dir", run.workFolder);
        addDefault("--color", "never");
        // Also without the cache: the length of the folder's path shows in a binary, where its search path stood.
        if (givenValue(request, "--output-dir").isEmpty() && !request.builderArguments.contains("--no-build-id"))
            arguments << "--no-build-id";
        if (isCrossBuild(request))
            addDefault("--target-platform", request.feedstock.config(request.config).targetPlatform);
        if (setup.skippedTests)
            addDefault("--test", "native");
        const QString tests = givenValue(request, "--test");
        if (tests == "skip" || (tests == "native" && isCrossBuild(request)))
            run.untested = BuildRun::Untested::Arguments;

        // It lays every file that it is given over the recipe's own, so that one must be given too.
        if (const QStringList below = frozenFilesOf(run).below; !below.isEmpty()) {
            arguments << "--ignore-recipe-variants";
            for (const QString& path : below)
                arguments << "-m" << path;
            for (const QString& path : request.feedstock.variantFiles({}).mid(0, 1))
                arguments << "-m" << run.stage.recipeFolder + '/' + QFileInfo(path).fileName();
        }

        QJsonObject overrides = variantPins(request);
        // One value of a zipped key no longer matches the length of its partners.
        if (!overrides.isEmpty())
            overrides["zip_keys"] = QJsonArray();
        // It hashes channel_sources, and refuses --channel beside it. So the key is set only where it has to be.
        const QStringList channels = buildChannels(request);
        BuildRequest plain = request;
        plain.channels.clear();
        if (valuesOfKey(request, "channel_sources").isEmpty()) {
            for (const QString& channel : channels)
                arguments << "--channel" << channel;
        } else if (channels != buildChannels(plain)) {
            overrides["channel_sources"] = QJsonArray{withoutCredentials(channels.join(u','))};
            run.notes << "rattler-build hashes the channels, so the added ones change the packages' names.";
        }
        prepareLocalBuild(arguments, overrides, givenValue(request, "--output-dir"), setup, request, run);
        hideLogins(run.command.arguments);
    }

private:
    /// It would write them into the package. The supervisor hands them over apart.
    static void hideLogins(QStringList& arguments)
    {
        for (qsizetype index = 1; index < arguments.size(); ++index) {
            const auto isChannelOption = [](const QString& word) { return word == "-c" || word == "--channel"; };
            if (isChannelOption(arguments[index - 1]) || isChannelOption(arguments[index].section(u'=', 0, 0)))
                arguments[index] = withoutCredentials(arguments[index]);
        }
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

BuildRequest requestOf(const BuildRun& run, const Feedstock& feedstock)
{
    const bool inDocker = run.runner == DockerRunner().name();
    return {.feedstock = feedstock,
            .config = run.config,
            .variant = run.config.isEmpty() ? run.variant : QMap<QString, QString>(),
            .channels = inDocker ? QStringList() : run.givenChannels,
            .builderArguments = run.builderArguments,
            .docker = inDocker,
            .cpuCount = run.cpuCount,
            .stopAtFirstError = run.stopAtFirstError,
            .machine = run.machine};
}

} // namespace feedbench
