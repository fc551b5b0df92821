#include "models/checks/doctor/doctor.h"

#include "models/checks/doctor/checks.h"
#include "models/core/file_set.h"
#include "models/core/shell_word.h"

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

QString doctor::someOf(const QStringList& names)
{
    constexpr qsizetype shown = 3;
    const QString text = '`' + names.mid(0, shown).join("`, `") + '`';
    return names.size() > shown ? QString("%1 and %2 more").arg(text, QString::number(names.size() - shown)) : text;
}

void doctor::noteUnchecked(QStringList& unchecked, const QString& what, QStringList names)
{
    names.removeDuplicates();
    if (!names.isEmpty())
        unchecked.append(what + ": " + someOf(names) + '.');
}

QString doctor::condaInstall(const PrefixContents& prefix, const QStringList& arguments)
{
    return commandText(QStringList{"conda", "install", "--prefix", prefix.folder} + arguments);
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
