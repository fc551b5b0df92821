#pragma once

#include "models/process/run_process.h"
#include "tests/support/sandbox.h"

namespace feedbench::test {

/// What real git prints in the sandbox, whether it succeeds or not.
inline QByteArray gitOutput(const Sandbox& box, const QStringList& arguments)
{
    ProcessRequest request{"git", arguments, box.path()};
    request.environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
    return runProcess(request).output;
}

/// Gives the repository an author of its own, over whatever the machine has. An empty name stands for none.
inline void setGitAuthor(const Sandbox& box, const QString& name = "Test")
{
    for (const char* variable : {"GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL"})
        qunsetenv(variable);
    box.git({"config", "user.name", name});
    box.git({"config", "user.email", "test@example.org"});
}

} // namespace feedbench::test
