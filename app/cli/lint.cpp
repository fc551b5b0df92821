#include "app/cli/lint.h"

#include "app/cli/arguments.h"
#include "app/cli/each_recipe.h"
#include "app/cli/output.h"
#include "models/builds/runners/kept_sources.h"
#include "models/checks/lint/lint.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/line_diff.h"
#include "models/recipe/model/pinning.h"

#include <QFileInfo>

#include <thread>

namespace feedbench::cli {
namespace {

Syntax lintSyntax(bool takesPath)
{
    return {.command = "lint",
            .description = "Checks a recipe and its scripts in all variants, without building or running anything.",
            .operands = takesPath ? QStringList("PATH...") : QStringList(),
            .options = {{"fix", "Write the fixes that keep the packages as they are, or that only respell an error."},
                        {"ignore", "Leave out the check with this id. May be repeated.", "ID"},
                        {"source", "An unpacked copy of the source, for the checks that read it.", "FOLDER"},
                        {"brief", "Print one line for each finding."},
                        {"pinning", "Lay a recipe that has no .ci_support over the installed conda-forge-pinning."},
                        {"list", "List the checks instead; takes no PATH."}}};
}

void listChecks(bool asJson)
{
    QJsonArray array;
    QList<QStringList> rows{{"id", "severity", "finds"}};
    for (const Check& check : allChecks()) {
        rows.append(QStringList{check.id, severityName(check.severity), check.summary});
        array.append(QJsonObject{{"id", check.id},
                                 {"kind", check.kind},
                                 {"severity", severityName(check.severity)},
                                 {"summary", check.summary},
                                 {"explanation", check.explanation}});
    }
    if (asJson)
        printJson({{"checks", array}});
    else
        print(tableText(rows));
}

LintOptions optionsOf(const Arguments& given)
{
    LintOptions options{given.values("ignore").join(',').split(',', Qt::SkipEmptyParts)};
    for (const QString& id : std::as_const(options.ignored)) {
        if (!findCheck(id))
            throw InputError({}, QString("there is no check '%1'; see `feedbench lint --list`").arg(id));
    }
    return options;
}

QStringList sourceFolders(const Arguments& given)
{
    QStringList folders;
    for (const QString& folder : given.values("source")) {
        if (!QFileInfo(folder).isDir())
            throw InputError(folder, "is not a folder");
        folders.append(normalPath(folder));
    }
    return folders;
}

QString counted(qsizetype count, const QString& noun)
{
    return QString("%1 %2%3").arg(count).arg(noun, count == 1 ? "" : "s");
}

QString notCheckedText(const QList<NotChecked>& parts)
{
    QString text = parts.isEmpty() ? "" : "Not checked:\n";
    for (const NotChecked& part : parts)
        text += "  - " + part.text() + '\n';
    return text;
}

QJsonArray notCheckedJson(const QList<NotChecked>& parts)
{
    QJsonArray array;
    for (const NotChecked& part : parts)
        array.append(QJsonObject{
            {"id", part.id}, {"text", part.text()}, {"subjects", QJsonArray::fromStringList(part.subjects)}});
    return array;
}

QString tally(const LintReport& report)
{
    const QList<Finding>& findings = report.findings;
    if (findings.isEmpty())
        return report.notChecked.isEmpty() ? "Nothing is wrong.\n" : "No issues in what was checked.\n";
    QStringList counts;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Hint}) {
        if (const qsizetype count = std::ranges::count(findings, severity, &Finding::severity))
            counts.append(counted(count, severityName(severity)));
    }
    const qsizetype fixable = std::ranges::count_if(findings, safeFixOf);
    return counts.join(", ") + (fixable > 0 ? QString("; --fix mends %1.\n").arg(fixable) : ".\n");
}

QString lintText(const FixedRecipe& result, const QString& root, bool brief)
{
    QString text;
    for (const Finding& finding : result.fixed)
        text += QString("Fixed: %1 [%2]\n").arg(finding.title, finding.rule);
    QSet<QString> explained;
    for (Finding finding : result.remaining.findings) {
        if (brief) {
            text += findingHeadline(finding);
            continue;
        }
        if (explained.contains(finding.explanation))
            finding.explanation.clear();
        explained.insert(finding.explanation);
        text += findingsText({finding}, root) + '\n';
    }
    return text + notCheckedText(result.remaining.notChecked) + tally(result.remaining);
}

RecipeReport lintOne(const Feedstock& feedstock, const Arguments& given)
{
    LintOptions options = optionsOf(given);
    RenderRequest request{.feedstock = feedstock};
    options.sources = keptSources(request.feedstock.recipeFile);
    if (given.isSet("source"))
        options.sources.folders = [folders = sourceFolders(given)] { return folders; };
    if (given.isSet("pinning") && request.feedstock.configs.isEmpty())
        request.baseFiles = {requirePinningFile()};
    const FixedRecipe result =
        given.isSet("fix") ? fixSafely(request, options) : FixedRecipe{.remaining = lintReport(request, options)};
    writeEdits(result.edits);

    const LintReport& report = result.remaining;
    const ExitStatus status = hasError(report.findings) ? ProblemFound : NothingWrong;
    if (!given.wantsJson())
        return {status, {}, lintText(result, feedstock.root, given.isSet("brief"))};
    QJsonObject object{{"findings", findingsJson(report.findings, feedstock.root)},
                       {"not_checked", notCheckedJson(report.notChecked)}};
    if (given.isSet("fix"))
        object["fixed"] = findingsJson(result.fixed, feedstock.root);
    return {status, object};
}

} // namespace

ExitStatus lint(const QStringList& arguments)
{
    const Arguments given(lintSyntax(!arguments.contains("--list")), arguments);
    if (given.isSet("list")) {
        listChecks(given.wantsJson());
        return NothingWrong;
    }
    const std::jthread preparing(prepareDiffs);
    return reportOnEachRecipe(given, [&](const Feedstock& feedstock) { return lintOne(feedstock, given); });
}

} // namespace feedbench::cli
