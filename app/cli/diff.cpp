#include "app/cli/diff.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "models/compare/comparison.h"
#include "models/text/input_error.h"
#include "models/text/text_file.h"

#include <QFile>

#include <filesystem>

namespace feedbench::cli {
namespace {

/// Standard input and `<(conda list)` are streams, which only the command line can wait for.
SideSource sourceOf(const QString& operand)
{
    const bool isInput = operand == "-";
    std::error_code ignored;
    if (!isInput && !std::filesystem::is_fifo(QFile::encodeName(operand).constData(), ignored))
        return {operand};

    const QString name = isInput ? "standard input" : operand;
    QFile stream(operand);
    if (!(isInput ? stream.open(stdin, QIODevice::ReadOnly) : stream.open(QIODevice::ReadOnly)))
        throw InputError(name, stream.errorString());
    const QByteArray bytes = stream.read(maxPackageListBytes + 1);
    if (bytes.size() > maxPackageListBytes)
        throw InputError(name, QString("is larger than the limit of %1 MB").arg(maxPackageListBytes / 1'000'000));
    return {name, TextFile::decode(bytes, name).text()};
}

QString comparisonText(const Comparison& comparison)
{
    QList<QStringList> rows{{"PACKAGE", "CHANGE", "BEFORE", "AFTER", "CONCERN"}};
    for (const PackageChange& change : comparison.packages) {
        if (change.differs()) {
            rows.append({change.name, changeName(change.kind), packageText(change.before), packageText(change.after),
                         concernName(change.concern)});
        }
    }
    return (comparison.differs() ? tableText(rows) + '\n' : QString()) + comparisonSummary(comparison) + ".\n";
}

} // namespace

ExitStatus diff(const QStringList& arguments)
{
    const Arguments given({.command = "diff",
                           .description = "Compares two environments. Each is a prefix, a file with the output of "
                                          "`conda list` in any form, or - for standard input.",
                           .operands = {"A", "B"},
                           .options = {{"markdown", "Print Markdown, for a pull request."}}},
                          arguments);
    if (given.wantsJson() && given.isSet("markdown"))
        throw InputError({}, "--json and --markdown cannot be used together");
    if (given.operand(0) == "-" && given.operand(1) == "-")
        throw InputError({}, "only one side can be standard input");

    const Side before = readSide(sourceOf(given.operand(0)));
    const Comparison comparison = compareSides(before, readSide(sourceOf(given.operand(1))));
    if (given.wantsJson())
        printJson(comparisonJson(comparison));
    else
        print(given.isSet("markdown") ? comparisonMarkdown(comparison) : comparisonText(comparison));
    return comparison.differs() ? ProblemFound : NothingWrong;
}

} // namespace feedbench::cli
