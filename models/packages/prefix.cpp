#include "models/packages/environment.h"
#include "models/packages/prefix_contents.h"

#include <QFileInfo>

namespace feedbench {

bool isPrefix(const QString& folder)
{
    return QFileInfo(folder + "/conda-meta").isDir();
}

Environment readPrefix(const QString& folder, const Cancellation& cancellation)
{
    const PrefixContents contents = readPrefixContents(folder, PrefixDetail::Names, cancellation);
    Environment environment;
    for (const Distribution& distribution : contents.distributions) {
        if (distribution.owner.isEmpty())
            environment.packages.append(distribution.package);
    }
    for (const CondaRecord& record : contents.records) {
        if (!contents.isDisplacedByPip(record))
            environment.packages.append(record.package);
    }
    std::ranges::stable_sort(environment.packages, {}, &Package::name);
    return environment;
}

} // namespace feedbench
