#include "models/logs/build_paths.h"

#include "models/logs/shown_line.h"

#include <re2/re2.h>

namespace feedbench {

QString withShortBuildPaths(const QString& line)
{
    // Both tools work in NAME_TIMESTAMP/work.
    static const RE2 sourceFolder(R"((^|[\s"'`=:,;(\[<]|-[IL])/[^\s"'`=:,;]*_\d{10,13}/work\b)");
    std::string text(LineFormatter(PrefixDisplay::Short).text(line.toStdString()));
    RE2::GlobalReplace(&text, sourceFolder, "\\1$SRC_DIR");
    return QString::fromStdString(text);
}

} // namespace feedbench
