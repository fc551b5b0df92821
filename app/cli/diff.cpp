#include "app/cli/diff.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/compare/comparison.h"
#include "models/core/input_error.h"

#include <QFile>

#include <filesystem>
#include <future>

namespace feedbench::cli {
namespace {

/// Standard input and `<(conda list)` are streams, which only the command line can wait for.
Side readOperand(const QString& operand)
{
    std::error_code ignored;
    const auto status = std::filesystem::status(QFile::encodeName(operand).constData(), ignored);
    if (operand == "-")
        return readStreamSide(operand, "standard input");
    return std::filesystem::is_fifo(status) ? readStreamSide(operand, operand) : readSide({operand});
}

QString sectionText(const DiffTable& table, bool hasTitle)
{
    QStringList header = table.header;
    // Past the first two, the headings of the variants' table are names that the user chose.
    for (QString& heading : header) {
        if (table.labels.isEmpty() || &heading - header.data() < 2)
            heading = heading.toUpper();
    }
    return (hasTitle ? table.title + "\n\n" : QString()) + tableText(QList<QStringList>{header} + table.rows) + '\n' +
           table.diffs.join(u'\n') + (table.diffs.isEmpty() ? "" : "\n");
}

/// A row of one cell is a heading, and must not widen the first column.
QString archivesText(const ArchiveDiff& diff)
{
    QString text;
    QList<QStringList> rows;
    for (const QStringList& row : archiveDiffRows(diff)) {
        if (row.size() == 1)
            text += tableText(std::exchange(rows, {})) + (text.isEmpty() ? "" : "\n") + row.first() + '\n';
        else
            rows.append(row);
    }
    text += tableText(rows);
    return text.isEmpty() ? text : text + '\n';
}

QString comparisonText(const Comparison& comparison)
{
    QString text = comparison.conclusions.isEmpty() ? QString() : QString(comparison.conclusions.join(u'\n') + "\n\n");
    if (comparison.archives)
        text += archivesText(*comparison.archives);
    const QList<DiffTable> tables = packageTables(comparison) + otherTables(comparison);
    for (const DiffTable& table : tables) {
        if (!table.rows.isEmpty())
            text += sectionText(table, tables.size() > 1);
    }
    if (comparison.hidesValues)
        text += "--show-values prints the values that are not shown.\n\n";
    if (!comparison.omissions.isEmpty()) {
        text += "Not compared:\n";
        for (const Omission& omission : comparison.omissions.all())
            text += "  " + describeOmission(omission) + '\n';
        text += '\n';
    }
    return text + comparisonSummary(comparison) + ".\n";
}

} // namespace

ExitStatus diff(const QStringList& arguments)
{
    const Arguments given(
        {.command = "diff",
         .description =
             "Compares environments, variables, variants, builds or built packages. A side is a "
             "path, PATH#CONFIG with an optional @GIT_REV (PATH#* for all variants), run:ID, or - for standard input. "
             "LOG#build, #host or #test is one environment of a log or a run, and LOCK#ENVIRONMENT/PLATFORM one of a lock file.",
         .operands = {"A", "B"},
         .options = {{"markdown", "Print Markdown, for a pull request."},
                     {"show-values",
                      "Print the values of all variables, and not only of those that are known to shape a build."}}},
        arguments);
    if (given.wantsJson() && given.isSet("markdown"))
        throw InputError({}, "--json and --markdown cannot be used together");
    if (given.operand(0) == "-" && given.operand(1) == "-")
        throw InputError({}, "only one side can be standard input");

    auto after = std::async(std::launch::async, readOperand, given.operand(1));
    const Side before = readOperand(given.operand(0));
    const Comparison comparison =
        compareSides(before, after.get(), given.isSet("show-values") ? ShownValues::All : ShownValues::Known);
    if (given.wantsJson())
        printJson(comparisonJson(comparison));
    else
        print(given.isSet("markdown") ? comparisonMarkdown(comparison) : comparisonText(comparison));
    return comparison.differs() ? ProblemFound : NothingWrong;
}

} // namespace feedbench::cli
