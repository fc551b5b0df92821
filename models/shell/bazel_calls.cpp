#include "models/shell/bazel_calls.h"

#include <QRegularExpression>

namespace feedbench::shell {

namespace {

/// JAX's build script passes on what follows this.
constexpr QLatin1String optionsWrapper("--bazel_options=");

bool runsBazel(const Command& command)
{
    static const QRegularExpression name(R"(^(bazel(isk)?([-_.][\w.-]+)?|\$\{\w*bazel\w*(:-.*)?\})$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return name.match(command.program()).hasMatch();
}

bool isWriter(const Command& command)
{
    static const QStringList writers = {"echo", "printf", "cat", "tee"};
    return writers.contains(command.program());
}

bool writesBazelrc(const Step& step, const Program& program)
{
    const Command& command = step.command();
    if (!isWriter(command))
        return false;
    const auto namesRc = [&](const Word& word) { return program.expand(word.text).contains("bazelrc"); };
    // A group or a pipe may do the writing, so a line in the form of a .bazelrc is enough.
    static const QRegularExpression line(R"((^|\n|\\n)\s*(build|common)(:[\w-]+)?( |$))");
    const auto holdsLine = [&](const Word& word) { return line.match(word.text).hasMatch(); };
    return std::ranges::any_of(command.arguments(), holdsLine) ||
           std::ranges::any_of(command.redirections,
                               [&](const Redirection& each) { return namesRc(each.target) || holdsLine(each.body); });
}

/// The fields of a here-document outside its comments.
QList<Token> uncommented(const Word& body, const QString& text)
{
    QList<Token> fields;
    qsizetype commentEnd = 0;
    for (const Token& field : body.fields) {
        if (field.range.start >= commentEnd && field.text.startsWith('#'))
            commentEnd = text.indexOf('\n', field.range.start);
        if (field.range.start >= commentEnd)
            fields.append(field);
    }
    return fields;
}

QList<Token> flagTokens(const Step& step, const Program& program)
{
    const Command& command = step.command();
    QList<Token> tokens;
    for (const Assignment& assignment : command.assignments) {
        if (!assignment.value().contains("--") ||
            (command.words.isEmpty() && !program.mentions("${" + assignment.name)))
            continue;
        for (const Word& word : assignment.values)
            tokens += assignment.isArray ? QList<Token>{word} : word.fields;
    }
    if (runsBazel(command)) {
        for (const Word& word : command.arguments())
            tokens.append(word);
    } else if (writesBazelrc(step, program)) {
        for (const Word& word : command.arguments())
            tokens += word.fields;
        for (const Redirection& redirection : command.redirections)
            tokens += uncommented(redirection.body, step.script->text);
    } else {
        for (const Word& word : command.words) {
            if (word.text.startsWith(optionsWrapper))
                tokens.append(word);
        }
    }
    return tokens;
}

bool takesNextWord(const QString& flag)
{
    static const QRegularExpression name(
        R"(^(--(host_)?(linkopt|copt|cxxopt|conlyopt|action_env|crosstool_top)|--repo_env|)"
        R"(--local_(\w+_)?resources|--config|--define|--jobs|--cpu|-[cj])$)");
    return name.match(flag).hasMatch();
}

QList<BazelFlag> flagsOf(const Step& step, const Program& program)
{
    static const QRegularExpression lineStart(R"(^(build|common|test|run)(:(?<config>[\w-]+))?$)");
    const QList<Token> tokens = flagTokens(step, program);
    const bool inBazelrc = !tokens.isEmpty() && isWriter(step.command());
    QList<BazelFlag> flags;
    QString config;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        if (!token.text.startsWith('-')) {
            if (const QRegularExpressionMatch match = lineStart.match(token.text); match.hasMatch())
                config = match.captured("config");
            continue;
        }
        const QString wrapper = token.text.startsWith(optionsWrapper) ? QString(optionsWrapper) : QString();
        const QString text = token.text.sliced(wrapper.size());
        BazelFlag flag{text.section('=', 0, 0), text.section('=', 1), token, step, inBazelrc, config, wrapper};
        if (takesNextWord(token.text) && index + 1 < tokens.size()) {
            const Token& value = tokens[++index];
            flag.value = value.text;
            flag.token = {token.text + ' ' + value.text, {token.range.start, value.range.end}, value.quoting};
        }
        flag.value.remove('"').remove('\''); // Those that Bazel removes from a .bazelrc.
        flags.append(flag);
    }
    return flags;
}

} // namespace

QList<BazelCall> bazelCalls(const Program& program)
{
    static const QStringList verbs = {"build", "test", "run"};
    QList<BazelCall> calls;
    for (const Step& step : program.steps) {
        if (!runsBazel(step.command()))
            continue;
        const QList<Word> words = step.command().arguments();
        auto last = std::ranges::find_if(words, [](const Word& word) { return verbs.contains(word.text); });
        if (last == words.end())
            continue;
        for (auto word = last + 1; word != words.end() && word->text != "--"; ++word) {
            // A flag without `=` may take the next word.
            const bool isWhole =
                program.expand(word->text).contains("--") && (word->text.contains('=') || word->text.startsWith('$'));
            if (isWhole || takesNextWord((word - 1)->text))
                last = word;
        }
        calls.append({step, *last});
    }
    return calls;
}

QList<BazelFlag> bazelFlags(const Program& program)
{
    QList<BazelFlag> flags;
    for (qsizetype index = 0; index < program.steps.size(); ++index) {
        for (const Step& file : program.bazelrcFiles.values(index))
            flags += flagsOf(file, program);
        flags += flagsOf(program.steps[index], program);
    }
    return flags;
}

QString expandedValue(const BazelFlag& flag, const Program& program)
{
    static const QRegularExpression placeholder(R"(@+([A-Z_]+)@+)");
    return program.expand(QString(flag.value).replace(placeholder, R"(${\1})"));
}

} // namespace feedbench::shell
