#include "app/identity.h"

#include "app/version.h"

#include <QCoreApplication>

namespace feedbench {

void setApplicationIdentity()
{
    QCoreApplication::setOrganizationName("feedbench");
    QCoreApplication::setApplicationName("feedbench");
    QCoreApplication::setApplicationVersion(FEEDBENCH_VERSION);
}

} // namespace feedbench
