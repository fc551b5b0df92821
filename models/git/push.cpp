#include "models/git/push.h"

#include "models/core/input_error.h"
#include "models/git/commit.h"
#include "models/git/git_program.h"
#include "models/git/libgit2_handles.h"

#include <QRegularExpression>

namespace feedbench::git {

PushTarget pushTarget(const QString& folder)
{
    static const QRegularExpression login(R"((?<=://)[^/@]+@)");
    const QString branch = commitState(folder).branch;
    if (branch.isEmpty())
        throw InputError({}, "HEAD is detached. Create a branch, and push that");
    const libgit2::Repository repository = libgit2::open(folder);
    const auto firstOf = [&](const QStringList& keys, const QString& otherwise) {
        for (const QString& key : keys) {
            if (QString value = libgit2::setting(repository, key); !value.isEmpty())
                return value;
        }
        return otherwise;
    };
    const QString own = "branch." + branch + '.';
    PushTarget target{.remote = firstOf({own + "pushRemote", "remote.pushDefault", own + "remote"}, "origin"),
                      .branch = firstOf({own + "feedbenchPush"}, branch)};
    const QString named = "remote." + target.remote + '.';
    target.address = firstOf({named + "pushurl", named + "url"}, target.remote.contains(u'/') ? target.remote : "");
    if (target.address.isEmpty())
        throw InputError({}, QString("The repository has no remote '%1' to push to").arg(target.remote));
    target.address.remove(login);
    return target;
}

void push(const QString& folder, const PushTarget& target)
{
    runProgram(programRequest(folder, {"push", "--quiet", "--", target.remote, "HEAD:refs/heads/" + target.branch}));
}

} // namespace feedbench::git
