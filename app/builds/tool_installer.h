#pragma once

#include "models/core/latest_job.h"

namespace feedbench {

class BuildManager;
class Notices;

/// Offers to install the tool for want of which a build did not start.
class ToolInstaller : public QObject {
    Q_OBJECT

public:
    ToolInstaller(Notices* notices, const BuildManager* builds, QObject* parent);

private:
    void offer(const QString& failure);
    void install(const QString& tool);

    Notices* m_notices;
    LatestJob m_job;
};

} // namespace feedbench
