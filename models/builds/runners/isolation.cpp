#include "models/builds/runners/isolation.h"

#include "models/builds/record/secrets.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"

#include <QDir>

namespace feedbench {
namespace {

/// Mirrors and proxies stay in force.
void copyCondaSettings(const QString& home)
{
    const QDir user = QDir::home();
    const QStringList files{user.filePath(".config/conda/.condarc"),
                            user.filePath(".config/conda/condarc"),
                            user.filePath(".conda/.condarc"),
                            user.filePath(".conda/condarc"),
                            user.filePath(".condarc"),
                            qEnvironmentVariable("CONDARC")};
    QDir(home).mkpath(".conda/condarc.d");
    for (qsizetype index = 0; index < files.size(); ++index) {
        if (QFileInfo(files[index]).isFile())
            writeAtomically(QString("%1/.conda/condarc.d/%2.yaml").arg(home).arg(index),
                            withoutCredentials(TextFile::read(files[index]).text()).toUtf8());
    }
}

} // namespace

void isolate(BuildRun& run)
{
    if (holdsSecrets(run.channels + run.builderArguments))
        throw InputError({}, "A build of a pull request's code gets no password or token. Leave it out.");
    const QString home = run.workFolder + "/home";
    copyCondaSettings(home);
    run.command.environment.insert({{"HOME", home},
                                    {"XDG_CACHE_HOME", home + "/.cache"},
                                    {"XDG_CONFIG_HOME", home + "/.config"},
                                    {"XDG_DATA_HOME", home + "/.local/share"},
                                    {"CONDARC", ""},
                                    {"CONDA_PKGS_DIRS", home + "/pkgs"},
                                    {"RATTLER_CACHE_DIR", home + "/rattler"},
                                    // Through a hard link, a script could change a cache that a .condarc names.
                                    {"CONDA_ALWAYS_COPY", "true"}});
    run.notes << QString("This builds the code of pull request #%1, so it gets no tokens and no shared cache.")
                     .arg(run.pullRequest);
}

QString homeOf(const BuildRun& run)
{
    return run.command.environment.value("HOME", run.machine.isFar() ? run.job.home : QDir::homePath());
}

} // namespace feedbench
