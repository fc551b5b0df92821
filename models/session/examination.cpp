#include "models/session/examination.h"

#include "models/core/input_error.h"

#include <QFileInfo>
#include <QSet>

namespace feedbench {

Examination examine(const SideSource& source, const Cancellation& cancellation)
{
    return source.text || QFileInfo(source.name).isFile() ? examine(readSide(source, cancellation))
                                                          : examinePrefix(source.name, cancellation);
}

Examination examine(const Side& side)
{
    if (!side.environment)
        throw InputError(side.name, "holds no list of packages, such as `conda list` prints");
    QSet<QString> names;
    for (const Package& package : side.environment->packages)
        names.insert(package.name);
    if (names.size() * 2 <= side.environment->packages.size())
        throw InputError(side.name, "names packages many times, as `conda search` does, so it is no environment");
    Examination result = examineList(*side.environment);
    if (side.lists.environments.size() + side.environments.size() > 1)
        result.unchecked.append("The other lists in this text.");
    return result;
}

} // namespace feedbench
