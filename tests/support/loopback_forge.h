#pragma once

#include "models/session/ci/run_causes.h"
#include "tests/support/loopback_server.h"

#include <QJsonObject>

namespace feedbench::test {

extern const QByteArray lacksZlib;

/// An HTTP answer without a body.
QByteArray refusal(const QByteArray& status, const QByteArray& headers = {});

/// GitHub and Azure, as the settings name them while this lives. Pull request 7 has two failed jobs and a running one
/// on GitHub, on two pages, and a failed and a passing one on Azure.
class Services {
public:
    LoopbackServer github;
    LoopbackServer azure;
    LoopbackServer storage;
    const QByteArray api = "/api/v3/repos/o/app-feedstock";

    Services();
    ~Services();
    Q_DISABLE_COPY_MOVE(Services)

    QString link(const QByteArray& rest = "/pull/7/checks") const { return github.url("/o/app-feedstock" + rest); }
    static RunCauses causesAt(const QString& link);
};

} // namespace feedbench::test
