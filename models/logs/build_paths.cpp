#include "models/logs/build_paths.h"

#include "models/logs/shown_line.h"

namespace feedbench {

QString withShortBuildPaths(const QString& line)
{
    return LineFormatter(PrefixDisplay::Short).format(line.toStdString()).text;
}

} // namespace feedbench
