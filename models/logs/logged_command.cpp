#include "models/logs/logged_command.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

constexpr int maxContinuedLines = 500;
constexpr qsizetype maxCommandLength = 1'000'000;
constexpr QStringView bazelOpening = u"(cd ";

QStringList splitWords(QStringView text)
{
    QStringList words;
    QString word;
    QChar quote;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        // A backslash before a letter is kept, as in a Windows path.
        const bool escapes = character == '\\' && quote != '\'' && at + 1 < text.size() &&
                             QStringView(u" \"'\\$").contains(text[at + 1]);
        if (escapes)
            word += text[++at];
        else if (quote.isNull() ? character == '"' || character == '\'' : character == quote)
            quote = quote.isNull() ? character : QChar();
        else if (!quote.isNull() || !character.isSpace())
            word += character;
        else if (!word.isEmpty())
            words.append(std::exchange(word, {}));
    }
    if (!word.isEmpty())
        words.append(word);
    return words;
}

LoggedCommand::Part splitAtEquals(const QString& word)
{
    return {word.section('=', 0, 0), word.section('=', 1)};
}

LoggedCommand::Part takeArgument(QStringList& words)
{
    static const QStringList beforeValue{"-o",         "-x",
                                         "-I",         "-L",
                                         "-D",         "-MF",
                                         "-MT",        "-iquote",
                                         "-isystem",   "-idirafter",
                                         "-isysroot",  "-include",
                                         "-Xcompiler", "-Xlinker",
                                         "-Xclang",    "-gencode",
                                         "-arch",      "-target",
                                         "-ccbin",     "-framework",
                                         "--sysroot",  "--compiler-options"};
    const QString word = words.takeFirst();
    if (!word.startsWith('-'))
        return {{}, word};
    if (beforeValue.contains(word) && !words.isEmpty())
        return {word, words.takeFirst()};
    if (word.startsWith("-Wl,"))
        return {"-Wl", word.mid(4)};
    if (word.size() > 2 && QStringView(u"ILDUlB").contains(word[1]))
        return {word.left(2), word.mid(2)};
    return splitAtEquals(word);
}

} // namespace

bool opensBazelCommand(QStringView line)
{
    return line.trimmed().startsWith(bazelOpening);
}

QString commandAround(qint64 line, const std::function<QString(qint64)>& lineAt)
{
    qint64 first = line;
    for (qsizetype length = 0; line - first < maxContinuedLines && length < maxCommandLength; --first) {
        const QString before = lineAt(first - 1);
        if (!before.endsWith('\\'))
            break;
        length += before.size();
    }

    QString text = lineAt(first);
    for (int count = 1; text.endsWith('\\') && count < 2 * maxContinuedLines && text.size() < maxCommandLength;
         ++count) {
        text.back() = ' ';
        text += lineAt(first + count);
    }
    if (const qsizetype opening = text.indexOf(bazelOpening); opening >= 0)
        return text.mid(opening);

    static const QRegularExpression threeFlags(R"(^(?>.*? --?[A-Za-z]){3})");
    return threeFlags.match(text.left(10'000)).hasMatch() ? text : QString();
}

LoggedCommand parseCommand(const QString& text)
{
    QStringView body = QStringView(text).trimmed();
    if (body.startsWith('('))
        body = body.sliced(1).chopped(body.endsWith(')') ? 1 : 0);
    QStringList words = splitWords(body);

    // What a shell's trace, ninja's count and Bazel's wrapping put before the program.
    static const QRegularExpression lead(R"(^(\++|\[\d+/\d+\]|:|&&|exec|(/usr/bin/)?env|-|-i)$)");
    static const QRegularExpression assignment(R"(^[A-Za-z_]\w*=)");
    LoggedCommand command;
    while (!words.isEmpty() && command.program.isEmpty()) {
        const QString word = words.takeFirst();
        if (word == "cd" && !words.isEmpty())
            command.folder = words.takeFirst();
        else if (assignment.match(word).hasMatch())
            command.variables.append(splitAtEquals(word));
        else if (!lead.match(word).hasMatch())
            command.program = word;
    }
    while (!words.isEmpty())
        command.arguments.append(takeArgument(words));
    return command;
}

} // namespace feedbench
