#include "models/core/line_map.h"
#include "models/recipe/explain/trace.h"
#include "models/recipe/explain/variant_cases.h"
#include "models/recipe/written/build_scripts.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

qsizetype endOf(const shell::Command& command)
{
    qsizetype end = command.range.end;
    for (const shell::Redirection& redirection : command.redirections)
        end = std::max(end, redirection.body.range.end);
    return end;
}

Trace traceCommands(const shell::Script& script, const RenderRequest& request, const shell::Variables& variables)
{
    QSet<qsizetype> running;
    const auto program = shell::Program::read({script}, request.feedstock.recipeFolder, request.files, variables);
    for (const shell::Step& step : program.steps) {
        if (step.script->path == script.path)
            running.insert(step.index);
    }
    const LineMap lines(script.text);
    const auto isComment = [&](int line) {
        const TextRange range = lines.lineRange(line);
        return QStringView(script.text).sliced(range.start, range.length()).trimmed().startsWith(u'#');
    };
    Trace trace;
    Trace kept;
    int leftOutUntil = 0;
    for (qsizetype index = 0; index < script.commands.size(); ++index) {
        int first = lines.lineAt(script.commands[index].range.start);
        const int last = lines.lineAt(endOf(script.commands[index]));
        if (running.contains(index)) {
            kept.leaveOut(first, last);
            leftOutUntil = 0;
            continue;
        }
        // Comments above a command go with it, and so does all between two commands that are left out.
        first = leftOutUntil > 0 ? std::min(first, leftOutUntil) : first;
        while (leftOutUntil == 0 && first > 1 && isComment(first - 1))
            --first;
        trace.leaveOut(first, last);
        leftOutUntil = last;
    }
    trace.leftOut.subtract(kept.leftOut);
    return trace;
}

/// The verdict of `if [/i] [not] "%key%"=="value"` at the start of a line, where it compares only what is known.
std::optional<bool> batchVerdict(const QString& line, const VariantValues& values)
{
    static const QRegularExpression test(
        R"(^(\)\s*else\s+)?@?if\s+(?<anyCase>/i\s+)?(?<not>not\s+)?(?<quote>"?)%(?<key>\w+)%\k<quote>)"
        R"(\s*(?<operator>==|equ|neq)\s*\k<quote>(?<value>[^"%!\s]*)\k<quote>\s)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = test.match(line);
    if (!match.hasMatch() || !values.contains(match.captured("key")))
        return std::nullopt;
    const Qt::CaseSensitivity sensitivity = match.hasCaptured("anyCase") ? Qt::CaseInsensitive : Qt::CaseSensitive;
    const bool equal = values.value(match.captured("key")).compare(match.captured("value"), sensitivity) == 0;
    return equal == (match.hasCaptured("not") == (match.captured("operator").toLower() == u"neq"));
}

} // namespace

Trace traceShellScript(const VariantCases& origin, const VariantValues& values, const QString& path,
                       const QString& text)
{
    const RenderedVariant& variant = origin.variant;
    shell::Variables variables = scriptVariables(
        {.targetPlatform = variant.targetPlatform, .buildPlatform = variant.buildPlatform, .values = values});
    if (variant.buildPlatform.startsWith("win"))
        variables.removeIf([](shell::Variables::iterator each) { return each.key().contains("uname"); });
    const shell::Script script = shell::Script::parse(path, text);
    const auto traceWith = [&](const char* crossCompiles) {
        variables.insert("CONDA_BUILD_CROSS_COMPILATION", crossCompiles);
        return traceCommands(script, origin.job.request, variables);
    };
    if (variant.targetPlatform != variant.buildPlatform)
        return traceWith("1");
    // In a native build it is empty or 0, depending on the tools.
    Trace trace = traceWith("");
    trace.join(traceWith("0"));
    return trace;
}

Trace traceBatchScript(const VariantCases& origin, const VariantValues& values, const QString& text)
{
    struct Block {
        bool leftOut = false;
        bool settled = false; ///< This branch or an earlier one is certainly taken.
    };
    QList<Block> blocks{{.leftOut = !origin.variant.buildPlatform.startsWith("win")}};
    Trace trace;
    int number = 0;
    for (const QString& raw : text.split('\n')) {
        const QString line = raw.trimmed();
        const bool isComment = line.startsWith("::") || line.startsWith("rem ", Qt::CaseInsensitive);
        const bool wasSettled = line.startsWith(')') && blocks.size() > 1 && blocks.takeLast().settled;
        const bool leftOut = blocks.last().leftOut;
        ++number;
        if (leftOut)
            trace.leftOut.insert(number);
        if (line.endsWith('(') && !isComment) {
            const std::optional<bool> verdict = batchVerdict(line, values);
            blocks.append({leftOut || wasSettled || verdict == false, wasSettled || verdict == true});
        }
    }
    return trace;
}

} // namespace feedbench
