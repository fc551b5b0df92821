#include "app/cli/diagnose.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/diagnosis/bug_report.h"
#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/fixes/recipe_fixes.h"
#include "models/text/input_error.h"
#include "models/text/text_file.h"

namespace feedbench::cli {
namespace {

Syntax syntax()
{
    return {.command = "diagnose",
            .description = "Finds why a build failed, from its log. LOG may be compressed; - is standard input.",
            .operands = {"LOG"},
            .options = {{"recipe", "The feedstock or recipe that was built, so that fixes come as edits.", "PATH"},
                        {"config", "The .ci_support config that failed.", "NAME"},
                        {"markdown", "Print Markdown for a bug report, with tokens and home folders redacted."},
                        {"apply", "Write the first fix of the first finding that has an edit."}}};
}

/// The diagnosis is worth having even where the recipe cannot be read, unless edits are what was asked for.
void addRecipeFixes(QList<Finding>& findings, const Feedstock& feedstock, const Arguments& given)
{
    try {
        findings = withRecipeFixes(findings, feedstock, {}, given.value("config"));
    } catch (const InputError& error) {
        if (given.isSet("apply"))
            throw;
        printError("no edits can be offered: " + error.message());
    }
}

/// Returns the fix that was written, if there is one that may be written unasked.
std::optional<Fix> applyFirstFix(const QList<Finding>& findings)
{
    if (findings.isEmpty() || findings.first().severity != Severity::Error)
        return std::nullopt;
    for (const Fix& fix : findings.first().fixes) {
        if (!fix.edits.isEmpty() && fix.safety != Fix::Safety::ExplicitChoice) {
            writeEdits(fix.edits);
            return fix;
        }
    }
    return std::nullopt;
}

QString verdict(Diagnosis::Outcome outcome)
{
    switch (outcome) {
    case Diagnosis::Outcome::Succeeded:
        return "The build succeeded.\n";
    case Diagnosis::Outcome::Failed:
        return "The build failed.\n";
    case Diagnosis::Outcome::Unknown:
        break;
    }
    return "The log shows no known failure, and does not say how the build ended.\n";
}

} // namespace

ExitStatus diagnose(const QStringList& arguments)
{
    const Arguments given(syntax(), arguments);
    if (given.wantsJson() && given.isSet("markdown"))
        throw InputError({}, "--json and --markdown cannot be used together");
    std::optional<Feedstock> feedstock;
    if (given.isSet("recipe"))
        feedstock = Feedstock::open(given.value("recipe"));
    else if (given.isSet("apply") || given.isSet("config"))
        throw InputError({}, "--apply and --config need --recipe PATH");
    if (given.isSet("config"))
        feedstock->config(given.value("config")); // A wrong name is refused before a long log is read.
    const QString root = feedstock ? feedstock->root : QString();

    Diagnosis diagnosis = diagnoseLog(given.operand(0), {.feedstockFolder = root});
    if (feedstock)
        addRecipeFixes(diagnosis.findings, *feedstock, given);
    const std::optional<Fix> applied = given.isSet("apply") ? applyFirstFix(diagnosis.findings) : std::nullopt;

    if (given.wantsJson()) {
        QJsonObject object{{"outcome", outcomeName(diagnosis.outcome)},
                           {"findings", findingsJson(diagnosis.findings, root)}};
        if (given.isSet("apply"))
            object["applied"] = applied ? QJsonValue(applied->title) : QJsonValue();
        printJson(object);
    } else {
        if (!diagnosis.findings.isEmpty())
            print((given.isSet("markdown") ? bugReport : findingsText)(diagnosis.findings, root) + '\n');
        print(verdict(diagnosis.outcome));
        if (given.isSet("apply"))
            print(applied ? "Applied: " + applied->title + '\n'
                          : "No fix could be applied; the recipe is unchanged.\n");
    }
    return hasError(diagnosis.findings) ? ProblemFound : NothingWrong;
}

} // namespace feedbench::cli
