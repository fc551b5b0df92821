#include "app/cli/convert.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "app/cli/render_impact.h"
#include "models/git/line_diff.h"
#include "models/recipe/convert/conversion.h"
#include "models/recipe/impact/impact_wording.h"

#include <QDir>

namespace feedbench::cli {
namespace {

QJsonArray remarksJson(const Conversion& conversion, bool areLost)
{
    QJsonArray all;
    for (const auto& remark : conversion.remarks) {
        if (remark.isLost == areLost)
            all.append(QJsonObject{{"line", remark.line}, {"text", remark.text}});
    }
    return all;
}

QString remarksText(const Conversion& conversion, bool areLost)
{
    QString text;
    for (const auto& remark : conversion.remarks) {
        if (remark.isLost == areLost)
            text += "  meta.yaml" + (remark.line > 0 ? ':' + QString::number(remark.line) : QString()) + ": " +
                    remark.text + '\n';
    }
    return text.isEmpty() ? text : (areLost ? "\nNot carried over\n" : "\nChanged on the way\n") + text;
}

QString proofText(const Conversion& conversion, const QString& root)
{
    QString text = conversion.summary().join(u'\n') + '\n';
    for (const Change& change : conversion.differences.changes)
        text += '\n' + ImpactWording::text(change, conversion.differences);
    if (!conversion.errors.isEmpty())
        text += '\n' + findingsText(conversion.errors, root);
    return text + remarksText(conversion, true) + remarksText(conversion, false);
}

} // namespace

ExitStatus convert(const QStringList& arguments)
{
    const Arguments given(
        {.command = "convert",
         .description = "Turns a meta.yaml into a recipe.yaml, and compares the two in every config.",
         .operands = {"PATH"},
         .options = {QCommandLineOption("dry-run", "Show the new recipe without writing it."),
                     QCommandLineOption("force", "Write the new recipe even if it does not render.")}},
        arguments);
    const Feedstock feedstock = Feedstock::open(given.operand(0));
    const Conversion conversion = planConversion(feedstock);
    const bool writes = !given.isSet("dry-run") && (conversion.errors.isEmpty() || given.isSet("force"));
    const QString kept = writes ? applyConversion(conversion) : QString();
    const QDir root(feedstock.root);
    QStringList files;
    for (const FileEdit& edit : conversion.edits)
        files.append(root.relativeFilePath(edit.path));
    if (given.wantsJson()) {
        printJson({{"recipe", conversion.text()},
                   {"diff", unifiedDiff(Fix{.edits = conversion.edits}, feedstock.root)},
                   {"written", writes},
                   {"files", QJsonArray::fromStringList(files)},
                   {"kept_as", kept.isEmpty() ? QJsonValue() : QJsonValue(root.relativeFilePath(kept))},
                   {"same", conversion.isProven()},
                   {"variants", conversion.variantCount},
                   {"packages", conversion.packageCount},
                   {"not_compared", QJsonArray::fromStringList(conversion.unrendered)},
                   {"differences", impactJson(conversion.differences)["changes"]},
                   {"not_carried", remarksJson(conversion, true)},
                   {"notes", remarksJson(conversion, false)},
                   {"findings", findingsJson(conversion.errors, feedstock.root)}});
    } else if (writes) {
        const QString written =
            files.mid(0, 3).join(", ") + (files.size() > 3 ? QString(" and %1 more").arg(files.size() - 3) : QString());
        print(proofText(conversion, feedstock.root) + "\nWrote " + written + ". " +
              (kept.isEmpty() ? "Removed meta.yaml, which git still has."
                              : "meta.yaml is now " + root.relativeFilePath(kept) + '.') +
              (feedstock.configs.isEmpty() ? "\n" : "\nRerender the feedstock next.\n"));
    } else {
        print(conversion.text() + '\n' + proofText(conversion, feedstock.root) +
              (given.isSet("dry-run") ? "" : "\nNothing was written. To finish it by hand, pass --force.\n"));
    }
    return conversion.isProven() && !conversion.losesLines() ? NothingWrong : ProblemFound;
}

} // namespace feedbench::cli
