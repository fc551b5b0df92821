#include "models/checks/doctor/checks.h"

#include <QMap>

namespace feedbench::doctor {
namespace {

/// pip's copy of what a conda package had installed, which may go by another name, as `torch` does for `pytorch`.
const Distribution* replacementOf(const PrefixContents& prefix, const CondaRecord& record)
{
    for (const QString& entry : record.distributions) {
        if (const Distribution* found = prefix.distribution(entry.section(u'-', 0, 0)); found && found->owner.isEmpty())
            return found;
    }
    return nullptr;
}

} // namespace

QList<Finding> checkPipOverConda(const PrefixContents& prefix)
{
    QList<Finding> findings;
    for (const CondaRecord& record : prefix.records) {
        const Distribution* pips = replacementOf(prefix, record);
        if (!pips)
            continue;
        const Package& condas = record.package;
        findings.append(
            {.kind = "environment.pip-over-conda",
             .rule = "doctor.pip-over-conda",
             .severity = Severity::Warning,
             .title = QString("pip installed `%1` %2 over conda's %3")
                          .arg(pips->package.name, pips->package.version, condas.version),
             .explanation =
                 "conda still believes that its own build is there, and solves for that. A wheel also brings its "
                 "own copies of native libraries, which can clash with the environment's.",
             .subjects = {condas.name},
             .location = {pips->metadataPath},
             .fixes = {
                 {"Go back to conda's package", QString("Run %1, then %2.")
                                                    .arg(pipCommand(prefix, {"uninstall", pips->package.name}),
                                                         condaInstall(prefix, {"--force-reinstall", condas.name}))}}});
    }
    return findings;
}

QList<Finding> checkChannels(const PrefixContents& prefix)
{
    QMap<QString, QStringList> byChannel;
    for (const CondaRecord& record : prefix.records) {
        if (!record.package.channel.isEmpty())
            byChannel[record.package.channel].append(record.package.name);
    }
    if (byChannel.size() < 2)
        return {};
    // Other channels are mostly built on top of one of these two.
    const bool clashes =
        byChannel.contains("conda-forge") && (byChannel.contains("defaults") || byChannel.contains("anaconda"));
    Finding finding{
        .kind = "environment.mixed-channels",
        .rule = "doctor.mixed-channels",
        .severity = clashes ? Severity::Warning : Severity::Hint,
        .title = "Packages come from several channels: " + someOf(byChannel.keys()),
        .explanation =
            clashes ? "conda-forge and Anaconda's channels build and split their libraries differently, so their "
                      "packages can fit by name and version and still fail to load together."
                    : "That is sound if each was built against the others, as bioconda is against conda-forge.",
        .subjects = byChannel.keys(),
        .location = {prefix.folder}};
    for (auto channel = byChannel.cbegin(); channel != byChannel.cend(); ++channel)
        finding.explanation += QString("\n%1: %2.").arg(channel.key(), someOf(*channel));
    if (clashes)
        finding.fixes = {{"Create the environment again from one channel",
                          "Use `--override-channels -c conda-forge`, or set `channel_priority: strict`."}};
    return {finding};
}

} // namespace feedbench::doctor
