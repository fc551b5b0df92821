#pragma once

#include "models/builds/machine/build_machine.h"
#include "models/core/input_error.h"

#include <functional>

namespace feedbench {

/// The machine did not answer. It may the next time.
class Unreachable : public InputError {
public:
    using InputError::InputError;
};

/// Calls the functions of resources/runner/far.sh on a machine, through the user's `ssh` and `rsync`. Nothing can be
/// asked on a terminal, so an unknown host key is refused. Every call blocks, and throws Unreachable or InputError.
class FarShell {
public:
    explicit FarShell(const BuildMachine& machine);

    /// `call` is a function's name and its arguments. Returns what it printed.
    QString ask(const QStringList& call) const;
    /// Passes on what it prints until it ends, or `goesOn` says no. Returns whether it ended with 0.
    bool stream(const QStringList& call, const std::function<void(QByteArrayView)>& onOutput,
                const std::function<bool()>& goesOn) const;

    /// The far paths must need no quotes.
    void send(const QStringList& paths, const QString& farFolder, const QStringList& options = {}) const;
    void fetch(const QString& farFolder, const QString& folder, const QStringList& options) const;
    /// The program and arguments that run plain `words` there, on a terminal.
    QStringList onTerminal(const QStringList& words) const;

private:
    void copy(const QStringList& arguments) const;
    QString place(const QString& path) const;

    BuildMachine m_machine;
};

/// The values of lines that read NAME=VALUE.
QMap<QString, QString> valuesIn(const QString& answer);

} // namespace feedbench
