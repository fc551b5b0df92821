#include "models/git/git_program.h"

#include "models/core/input_error.h"
#include "models/process/tools.h"

namespace feedbench::git {

ProcessRequest programRequest(const QString& folder, const QStringList& arguments)
{
    ProcessRequest request{.program = requireTool("git"),
                           .arguments = arguments,
                           .workingFolder = folder,
                           .environment = QProcessEnvironment::systemEnvironment(),
                           .timeout = std::chrono::minutes(30)};
    // libgit2 ignores these, so git would work on something other than what the window shows.
    for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"})
        request.environment.remove(name);
    request.environment.insert("GIT_TERMINAL_PROMPT", "0");
    return request;
}

QString runProgram(const ProcessRequest& request, const Cancellation& cancellation)
{
    constexpr int shownLines = 12;
    const ProcessResult result = runProcess(request, cancellation);
    if (result.succeeded())
        return QString::fromUtf8(result.output).trimmed();
    const QString command = "git " + request.arguments.value(request.arguments.startsWith("-c") ? 2 : 0);
    if (result.outcome == ProcessResult::Outcome::TimedOut)
        throw InputError({}, command + " was stopped after 30 minutes");
    const QString said = QString::fromUtf8(result.output + result.errors).trimmed().section(u'\n', -shownLines);
    throw InputError({}, said.isEmpty() ? QString(command + " failed and gave no reason, as where a hook refuses")
                                        : QString(command + " failed: " + said));
}

} // namespace feedbench::git
