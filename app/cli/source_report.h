#pragma once

#include "models/source/patches/patched_source.h"
#include "models/source/source_check.h"

#include <QJsonArray>

namespace feedbench::cli {

class Arguments;

QJsonArray sourcesJson(const SourceReport& report);
QJsonArray seriesJson(const SourceReport& report);
QString reportText(const SourceReport& report);

/// On a terminal only.
void showFetchProgress(const FetchProgress& progress);

/// The source of the config that `--config` names, else of one for this machine. Throws InputError.
PatchedSource chosenSource(RenderRequest request, const Arguments& given);

} // namespace feedbench::cli
