#include "models/forge/pull_request.h"

#include "models/core/input_error.h"
#include "models/forge/forge_client.h"

namespace feedbench {

PullRequest PullRequest::fetch(const CiLink& link, ForgeClient& client)
{
    if (link.kind != CiLink::Kind::PullRequest)
        throw InputError({}, "That link is to a CI run. This needs the link of its pull request.");
    const QJsonObject answer = client.json(client.onGitHub(link.project + "/pulls/" + link.number));
    const auto branchOf = [](const QJsonValue& branch) {
        const QJsonValue repository = branch["repo"];
        return Branch{repository["full_name"].toString(), repository["clone_url"].toString(),
                      repository["ssh_url"].toString(), branch["ref"].toString(), branch["sha"].toString()};
    };
    PullRequest request{link.number, answer["title"].toString(), branchOf(answer["head"]), branchOf(answer["base"]),
                        answer["merged"].toBool()};
    request.base.project = link.project;
    return request;
}

PullRequest PullRequest::at(const QString& link)
{
    ForgeClient client(ForgeAddresses::load(), {});
    return fetch(CiLink::parse(link, client.addresses()), client);
}

} // namespace feedbench
