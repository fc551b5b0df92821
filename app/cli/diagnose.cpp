#include "app/cli/diagnose.h"

#include "app/cli/arguments.h"
#include "app/cli/diagnose_run.h"
#include "app/cli/output.h"
#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/diagnosis/answer.h"
#include "models/diagnosis/bug_report.h"
#include "models/diagnosis/diagnosis.h"
#include "models/diagnosis/facts.h"
#include "models/diagnosis/fixes/channel_providers.h"
#include "models/diagnosis/fixes/recipe_fixes.h"
#include "models/diagnosis/glossary.h"

namespace feedbench::cli {
namespace {

Syntax diagnoseSyntax()
{
    return {
        .command = "diagnose",
        .description =
            "Finds why a build failed, from its log. LOG may be compressed; - is standard input. Several logs, a folder, a zip file or a link to a pull request or a CI run give the jobs by their causes.",
        .operands = {"LOG..."},
        .options = {
            {"recipe", "The feedstock or recipe that was built, so that fixes come as edits.", "PATH"},
            {"config", "The .ci_support config that failed.", "NAME"},
            {"online",
             "Ask the channel, and fetch the source, where a fix needs them. Otherwise only caches are asked."},
            {"words", "Also explain the words of conda packaging that the answer uses."},
            {"markdown", "Print Markdown for a bug report, with tokens and home folders redacted."},
            {"show-values",
             "In JSON and Markdown, print the values of all variables, not only of those that shape a build."},
            {"apply", "Write the edit for the first error, or for a later build's; else say why not."},
            {"fix", "With --apply, write this fix of the first finding, even one that must be chosen.", "NUMBER"}}};
}

Reach diagnosisReach(const Arguments& given)
{
    return given.isSet("online") ? Reach::Network : Reach::Cache;
}

QJsonObject answerJson(const Answer& answer)
{
    return {{"package", answer.package},
            {"variant", answer.variant},
            {"phase", answer.phase},
            {"cause", answer.cause.title},
            {"certainty", answer.certainty},
            {"log_is_cut", answer.cause.facts.contains(fact::isCut)},
            {"action", answer.action ? QJsonValue(answer.action->title) : QJsonValue()}};
}

QString answerText(const Answer& answer)
{
    QList<QStringList> rows{{"  package", answer.package},
                            {"  variant", answer.variant},
                            {"  phase", answer.phase},
                            {"  cause", answer.cause.title},
                            {"  certainty", answer.certaintyText()},
                            {"  try first", answer.action ? answer.action->title : QString()}};
    rows.removeIf([](const QStringList& row) { return row.last().isEmpty(); });
    return tableText(rows);
}

QString wordsText(const Answer& answer)
{
    QString text;
    for (const Term& term : Term::usedIn(answer.prose()))
        text += QString("\n%1: %2\n").arg(term.word, term.meaning);
    return text;
}

/// The diagnosis is worth having even where the recipe cannot be read, unless edits are what was asked for.
void addRecipeFixes(QList<Finding>& findings, const Feedstock& feedstock, const Arguments& given)
{
    try {
        findings = withRecipeFixes(findings, feedstock, {}, given.value("config"), {}, diagnosisReach(given));
    } catch (const InputError& error) {
        if (given.isSet("apply"))
            throw;
        printError("no edits can be offered: " + error.message());
    }
}

/// The fix to write, or why there is none.
struct Choice {
    std::optional<Fix> fix;
    QString whyNot;
};

/// `number` counts from 1, and is 0 where the user has picked none.
Choice chooseFix(const QList<Finding>& findings, int number)
{
    const Finding first = findings.value(0);
    if (number > 0) {
        const Fix fix = first.fixes.value(number - 1);
        if (fix.edits.isEmpty())
            throw InputError({}, QString("the first finding has no fix %1 with an edit").arg(number));
        return {fix, {}};
    }
    if (!hasError(findings))
        return {{}, "The log shows no error."};
    const auto hasEdits = [](const Fix& fix) { return !fix.edits.isEmpty(); };
    // A thread's first error is often mended already, so each build's own first error gets a turn.
    QStringList builds;
    for (const Finding& finding : findings) {
        const QString build = finding.facts.value(fact::laterBuild);
        if (finding.severity != Severity::Error || builds.contains(build))
            continue;
        builds.append(build);
        for (const Fix& fix : finding.fixes) {
            if (hasEdits(fix) && fix.safety != Fix::Safety::ExplicitChoice)
                return {fix, {}};
        }
    }
    if (const auto fix = std::ranges::find_if(first.fixes, hasEdits); fix != first.fixes.end()) {
        return {{},
                QString("Fix %1 is written only where you choose it, with `--apply --fix %1`. %2")
                    .arg(QString::number(fix - first.fixes.begin() + 1), fix->detail)};
    }
    if (first.facts.contains(fact::withheldEdit))
        return {{}, first.facts.value(fact::withheldEdit)};
    const auto hasEdit = [&](const Finding& finding) { return std::ranges::any_of(finding.fixes, hasEdits); };
    return {{},
            std::ranges::any_of(findings, hasEdit)
                ? "The first finding has only advice. The edits shown are for later findings, which may follow from it."
                : "The first finding has only advice: no edit is known for it, or the recipe has the cure already."};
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
    const Arguments given(diagnoseSyntax(), arguments);
    if (given.wantsJson() && given.isSet("markdown"))
        throw InputError({}, "--json and --markdown cannot be used together");
    std::optional<Feedstock> feedstock;
    if (given.isSet("recipe"))
        feedstock = Feedstock::open(given.value("recipe"));
    else if (given.isSet("apply") || given.isSet("config"))
        throw InputError({}, "--apply and --config need --recipe PATH");
    const int number = given.value("fix").toInt();
    if (given.isSet("fix") && (number < 1 || !given.isSet("apply")))
        throw InputError({}, "--fix needs --apply, and the number of a fix");
    if (given.isSet("config"))
        feedstock->config(given.value("config")); // A wrong name is refused before a long log is read.
    const QString root = feedstock ? feedstock->root : QString();

    const std::optional<RunCauses> run = runNamedBy(given.operands(), feedstock);
    Diagnosis diagnosis = run ? diagnosisOf(*run, feedstock)
                              : diagnoseLog(given.operand(0), {.feedstockFolder = root, .refusesEmptyLog = true});
    diagnosis.findings = withChannelProviders(diagnosis.findings, feedstock, {}, diagnosisReach(given));
    if (feedstock)
        addRecipeFixes(diagnosis.findings, *feedstock, given);
    const Choice choice = given.isSet("apply") ? chooseFix(diagnosis.findings, number) : Choice();
    if (choice.fix)
        writeEdits(choice.fix->edits);
    if ((given.wantsJson() || given.isSet("markdown")) && !given.isSet("show-values"))
        diagnosis.findings = withoutPrivateValues(diagnosis.findings);

    const std::optional<Answer> answer = Answer::of(diagnosis.findings);
    if (given.wantsJson()) {
        QJsonObject object{{"summary", answer ? QJsonValue(answerJson(*answer)) : QJsonValue()},
                           {"outcome", outcomeName(diagnosis.outcome)},
                           {"findings", findingsJson(diagnosis.findings, root)}};
        if (run)
            addJobs(object, *run, diagnosis.findings);
        if (given.isSet("apply")) {
            object["applied"] = choice.fix ? QJsonValue(choice.fix->title) : QJsonValue();
            object["not_applied"] = choice.fix ? QJsonValue() : QJsonValue(choice.whyNot);
        }
        printJson(object);
    } else {
        if (!diagnosis.findings.isEmpty())
            print((given.isSet("markdown") ? bugReport : findingsText)(diagnosis.findings, root) + '\n');
        print(!run                      ? verdict(diagnosis.outcome)
              : given.isSet("markdown") ? runMarkdown(*run)
                                        : runCausesText(*run, diagnosis.findings));
        if (answer && !run && !given.isSet("markdown"))
            print(answerText(*answer));
        if (answer && given.isSet("words") && !given.isSet("markdown"))
            print(wordsText(*answer));
        if (given.isSet("apply"))
            print(choice.fix ? "Applied: " + choice.fix->title + '\n'
                             : "The recipe is unchanged. " + choice.whyNot + '\n');
    }
    return hasError(diagnosis.findings) || (run && diagnosis.outcome == Diagnosis::Outcome::Failed) ? ProblemFound
                                                                                                    : NothingWrong;
}

} // namespace feedbench::cli
