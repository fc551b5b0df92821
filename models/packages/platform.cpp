#include "models/packages/platform.h"

#include <QSysInfo>

namespace feedbench {

QString nativePlatform()
{
    const QString cpu = QSysInfo::currentCpuArchitecture();
    const QString kernel = QSysInfo::kernelType();
    if (kernel == u"darwin")
        return cpu == u"arm64" ? "osx-arm64" : "osx-64";
    if (kernel == u"winnt")
        return cpu == u"arm64" ? "win-arm64" : "win-64";
    if (cpu == u"arm64")
        return "linux-aarch64";
    if (cpu == u"power64")
        return "linux-ppc64le";
    return cpu == u"x86_64" ? "linux-64" : "linux-" + cpu;
}

} // namespace feedbench
