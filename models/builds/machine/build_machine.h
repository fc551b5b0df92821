#pragma once

#include <QStringList>
#include <QVariantMap>

namespace feedbench {

/// Where a build runs. The default is this machine, at once.
struct BuildMachine {
    QString name; ///< Under which it is saved; empty for one from the command line.
    QString host; ///< As `ssh` takes it. Empty for this machine.
    bool usesSlurm = false;
    QStringList sbatchOptions;
    QString folder; ///< Feedbench works in `feedbench/far` below it. Empty for the user's data folder there.

    /// Whether the build is a job that lives without Feedbench.
    bool isFar() const { return !host.isEmpty() || usesSlurm; }
    /// "box", "Slurm" or "Slurm on box".
    QString title() const;
    /// Throws InputError for a host, a folder or an option that cannot be passed on as it is.
    void check() const;

    QVariantMap toMap() const;
    static BuildMachine fromMap(const QVariantMap& map);
    /// Those in the settings.
    static QList<BuildMachine> saved();
    static void save(const QList<BuildMachine>& machines);

    bool operator==(const BuildMachine&) const = default;
};

} // namespace feedbench
