#include "models/checks/doctor/doctor.h"

#include "models/checks/doctor/checks.h"
#include "models/text/file_set.h"

namespace feedbench {

QList<Finding> examinePrefix(const QString& folder, const Cancellation& cancellation)
{
    using namespace doctor;
    const PrefixContents prefix = readPrefixContents(normalPath(folder), PrefixDetail::Digests, cancellation);
    QList<Finding> findings = checkCuda(prefix) + checkPythonRequirements(prefix) + checkCondaDependencies(prefix) +
                              checkLibraries(prefix, cancellation) + checkPipOverConda(prefix) + checkFiles(prefix) +
                              checkChannels(prefix);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

QString doctor::someOf(const QStringList& names)
{
    constexpr qsizetype shown = 3;
    const QString text = '`' + names.mid(0, shown).join("`, `") + '`';
    return names.size() > shown ? QString("%1 and %2 more").arg(text, QString::number(names.size() - shown)) : text;
}

Fix doctor::reinstall(const QString& package)
{
    return {QString("Reinstall `%1`").arg(package), QString("Run `conda install --force-reinstall %1`.").arg(package)};
}

} // namespace feedbench
