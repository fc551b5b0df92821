#pragma once

#include "models/builds/machine/build_machine.h"

#include <QCoreApplication>

namespace feedbench {

/// What a machine has for building.
struct MachineSurvey {
    Q_DECLARE_TR_FUNCTIONS(MachineSurvey)

public:
    BuildMachine machine;
    QString root; ///< Feedbench's folder there, which now exists.
    QString home;
    QString platform;
    QMap<QString, QString> tools; ///< Their paths by name; empty for one that is missing.

    /// Throws Unreachable and InputError.
    static MachineSurvey of(const BuildMachine& machine);

    /// What keeps it from building with any one of these tools, a sentence each.
    QStringList obstacles(const QStringList& builders) const;
    /// What it will do without.
    QStringList remarks() const;
};

} // namespace feedbench
