#pragma once

#include "models/builds/record/build_run.h"

#include <QProcessEnvironment>
#include <QTemporaryFile>

/// Passwords and tokens in a build's channels and arguments reach the tool, and stay out of all that the run stores.
namespace feedbench {

/// What stands for a secret in a record and a log.
inline constexpr auto secretMark = "[REDACTED]";

/// A channel without the user, password and token in its address.
QString withoutCredentials(const QString& channel);

bool holdsSecrets(const QStringList& words);

/// Takes the secrets out of a run that is about to be stored, and returns its supervisor's environment, which has them.
QProcessEnvironment withholdSecrets(BuildRun& run);

/// The secrets that a supervisor was handed.
class HandedSecrets {
public:
    /// Takes them out of this process's environment, which the build inherits.
    HandedSecrets();

    /// The command as it is to be run. Throws InputError.
    BuildCommand reveal(BuildCommand command);
    /// Each secret, with the text that hides it.
    const QMap<QString, QString>& masks() const { return m_masks; }
    /// Hides them in the notes that the tools keep in a work folder, such as an environment's history.
    void scrub(const QString& workFolder) const;

private:
    QStringList m_arguments;
    QStringList m_given; ///< The channels and the arguments that the user gave.
    QMap<QString, QString> m_masks;
    QTemporaryFile m_logins;
};

} // namespace feedbench
