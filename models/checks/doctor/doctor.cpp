#include "models/checks/doctor/doctor.h"

#include "models/checks/doctor/checks.h"
#include "models/core/file_set.h"
#include "models/core/shell_word.h"
#include "models/core/text_file.h"

#include <QDir>

namespace feedbench {
namespace {

QString commandText(QStringList words)
{
    std::ranges::transform(words, words.begin(), shellWord);
    return '`' + words.join(u' ') + '`';
}

} // namespace

Examination examinePrefix(const QString& folder, const Cancellation& cancellation)
{
    using namespace doctor;
    const PrefixContents prefix = readPrefixContents(normalPath(folder), PrefixDetail::Digests, cancellation);
    Examination result{checkCuda(prefix)};
    result.findings += checkPythonRequirements(prefix, result.unchecked);
    result.findings += checkCondaDependencies(prefix, result.unchecked);
    result.findings += checkLibraries(prefix, result.unchecked, cancellation);
    result.findings += checkPipOverConda(prefix) + checkFiles(prefix) + checkChannels(prefix);
    std::ranges::stable_sort(result.findings, {}, &Finding::severity);
    return result;
}

Examination examineList(const Environment& list)
{
    PrefixContents prefix;
    for (const Package& package : list.packages) {
        if (package.isFromPip())
            prefix.distributions.append({package});
        else
            prefix.records.append({package});
    }
    Examination result{doctor::checkChannels(prefix),
                       {"Dependencies, files and libraries, which only the environment's folder shows."}};
    if (list.isComplete && list.recordsCondaPackages)
        result.findings = doctor::checkListedCuda(prefix) + result.findings;
    else
        result.unchecked.append("What is missing, since this list does not hold all that is installed.");
    std::ranges::stable_sort(result.findings, {}, &Finding::severity);
    return result;
}

QStringList knownEnvironments()
{
    const QString registry = QDir::home().filePath(".conda/environments.txt");
    QStringList folders{qEnvironmentVariable("CONDA_PREFIX")};
    if (QFile file(registry); file.open(QIODevice::ReadOnly))
        folders += QString::fromUtf8(file.read(maxRecipeBytes)).split(u'\n');
    for (QString& folder : folders)
        folder = QDir::cleanPath(folder.trimmed());
    folders.removeDuplicates();
    folders.removeIf([](const QString& folder) { return !QDir::isAbsolutePath(folder) || !isPrefix(folder); });
    return folders;
}

void doctor::noteUnchecked(QStringList& unchecked, const QString& what, QStringList names)
{
    names.removeDuplicates();
    if (!names.isEmpty())
        unchecked.append(what + ": " + someOf(names) + '.');
}

QString doctor::condaInstall(const PrefixContents& prefix, const QStringList& arguments)
{
    const QStringList place = prefix.folder.isEmpty() ? QStringList() : QStringList{"--prefix", prefix.folder};
    return commandText(QStringList{"conda", "install"} + place + arguments);
}

QString doctor::pipCommand(const PrefixContents& prefix, const QStringList& arguments)
{
    const CondaRecord* python = prefix.record("python");
    const bool isWindows = python && python->subdir.startsWith("win");
    return commandText(QStringList{prefix.folder + (isWindows ? "/python.exe" : "/bin/python"), "-m", "pip"} +
                       arguments);
}

Fix doctor::reinstall(const PrefixContents& prefix, const QString& package)
{
    return {QString("Reinstall `%1`").arg(package),
            "Run " + condaInstall(prefix, {"--force-reinstall", package}) + '.'};
}

} // namespace feedbench
