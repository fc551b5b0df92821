#pragma once

#include <QJsonObject>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <functional>

namespace feedbench {
struct BuildRun;
}

namespace feedbench::test {

/// A temporary folder to lay files out in. Names are relative to it.
class Sandbox {
public:
    QString path(const QString& name = {}) const;
    /// Creates the folders on the way, and returns the file's path.
    QString write(const QString& name, const QByteArray& content) const;
    /// An executable Bash script, which finds the sandbox in $BOX.
    QString writeProgram(const QString& name, const QByteArray& script) const;
    QByteArray read(const QString& name) const;
    /// Copies a folder, hidden files included, and returns the copy's path.
    QString copy(const QString& folder, const QString& name) const;
    /// Runs real git in the sandbox; throws where it fails.
    void git(const QStringList& arguments) const;
    /// Commits everything, making the sandbox a repository on branch "main" first.
    void commit(const QString& message = "Change") const;

private:
    QTemporaryDir m_folder;
};

/// Sets a variable of this process until the result goes.
[[nodiscard]] inline auto setVariable(const char* name, const QString& value)
{
    auto restore = qScopeGuard([name, old = qgetenv(name)] { old.isNull() ? qunsetenv(name) : qputenv(name, old); });
    qputenv(name, value.toUtf8());
    return restore;
}

/// A path in the checkout, such as "tests/fixtures/x".
QString sourcePath(const QString& relative);

struct CommandResult {
    int status = -1;
    QString output;
    QString errors;

    QJsonObject json() const;
};

/// Runs the built `feedbench`, without a display.
CommandResult runFeedbench(const QStringList& arguments, const QByteArray& input = {});

QString logOf(const BuildRun& run);

/// The message of the InputError that `work` throws, or an empty string.
QString inputErrorOf(const std::function<void()>& work);

} // namespace feedbench::test
