#include "models/recipe/render/rattler/rattler_error.h"

#include "models/recipe/model/recipe_fault.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

QString innermostCause(const QString& report)
{
    static const QRegularExpression cause(R"((?:×|╰─▶) (.*(?:\n +(?:│ +)?[^\s╭╰├│].*)*))");
    QString text = report;
    for (const QRegularExpressionMatch& match : cause.globalMatch(report.section("help:", 0, 0)))
        text = match.captured(1);
    return text.remove(u'│').simplified();
}

/// A fault in the YAML has its place in the cause, and its excerpt shows the top of the file.
QRegularExpressionMatch placeOf(const QString& cause, const QString& report)
{
    static const QRegularExpression inCause(
        R"(parse YAML: (?:Duplicate key .* at \d+:\d+ and )?(?<line>\d+):(?<column>\d+))");
    static const QRegularExpression ofExcerpt(R"(╭─\[[^\]]*:(?<line>\d+):(?<column>\d+)\])");
    return cause.contains(inCause) ? inCause.match(cause) : ofExcerpt.match(report);
}

QString titleOf(QString cause)
{
    static const QRegularExpression innerPlace(R"( \(in (?:<\w+>|template):\d+\))");
    static const QRegularExpression ofTemplate("^Jinja template error: (?:Template rendering failed: )?");
    static const QRegularExpression ofYaml(R"(^[Pp]arse error: Failed to parse YAML: (?:\d+:\d+: )?)");
    cause.remove(innerPlace).replace(ofTemplate, "Jinja: ").replace(ofYaml, "Invalid YAML: ");
    return cause.isEmpty() ? "rattler-build failed" : cause.left(300);
}

} // namespace

/// The report is a chain of causes, then the place with an excerpt, then perhaps a line of help.
Finding readRattlerError(const QString& errors, const QString& recipeFile, const QMap<QString, QString>& originals)
{
    const QString report = errors.mid(std::max<qsizetype>(errors.lastIndexOf("Error: "), 0));
    const QString cause = innermostCause(report);
    const QRegularExpressionMatch place = placeOf(cause, report);
    Location location{recipeFile, place.captured("line").toInt(), place.captured("column").toInt()};
    for (const auto& [copy, original] : originals.asKeyValueRange()) {
        if (original != recipeFile && report.contains(copy))
            location.file = original;
    }
    QString help = report.section("help:", 1).simplified();
    if (cause.contains("unknown field"))
        help = (help + " If the spelling is right, the field needs a newer rattler-build.").trimmed();
    return renderFinding("rattler-build", Severity::Error, titleOf(cause), location, help);
}

} // namespace feedbench
