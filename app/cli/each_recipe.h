#pragma once

#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "models/recipe/render/render.h"

#include <QJsonObject>

namespace feedbench::cli {

/// What a command says of one recipe. Only the form that was asked for need be filled.
struct RecipeReport {
    ExitStatus status = NothingWrong;
    QJsonObject json;
    QString text;
};

/// Reports on every recipe at or below the operands, and prints the reports as one. In JSON, the lists of several
/// recipes are joined, and each entry names its "recipe". A recipe that cannot be read does not stop the others.
ExitStatus reportOnEachRecipe(const Arguments& given, const std::function<RecipeReport(const Feedstock&)>& report);

/// The options that choose what to render: --config, -m, --platform, --set and --pinning.
QList<QCommandLineOption> renderOptions(const QString& verb);
/// Throws InputError.
RenderRequest renderRequestOf(const Feedstock& feedstock, const Arguments& given);

} // namespace feedbench::cli
