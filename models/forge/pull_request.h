#pragma once

#include "models/forge/ci_link.h"

namespace feedbench {

class ForgeClient;

struct PullRequest {
    /// One of the two that it joins.
    struct Branch {
        QString project; ///< "OWNER/REPOSITORY". Empty where a fork has been deleted.
        QString address; ///< For git, over HTTPS.
        QString sshAddress;
        QString name;
        QString commit;

        bool operator==(const Branch&) const = default;
    };

    QString number;
    QString title;
    Branch head;
    Branch base;
    bool isMerged = false;

    /// Throws Cancelled and InputError, also for a link of another kind.
    static PullRequest fetch(const CiLink& link, ForgeClient& client);
    /// The same, on the server that the settings name.
    static PullRequest at(const QString& link);

    QString repositoryName() const { return base.project.section(u'/', -1); }
    bool operator==(const PullRequest&) const = default;
};

} // namespace feedbench
