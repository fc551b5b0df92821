#include "models/shell/conditions.h"

#include "models/core/wildcard.h"

#include <QRegularExpression>

namespace feedbench::shell {

namespace {

std::optional<bool> compare(const QString& left, const QString& operation, const QString& right, bool usesPatterns)
{
    if (operation != "==" && operation != "=" && operation != "!=")
        return {};
    constexpr qsizetype maxWildcards = 4;
    if (right.count('*') > maxWildcards)
        return {};
    const bool equal = usesPatterns ? shellPatternMatches(right, left) : left == right;
    return equal == (operation != "!=");
}

std::optional<bool> evaluateComparison(QStringList words, bool usesPatterns, const Variables& variables)
{
    const bool negated = words.removeAll("!") % 2 == 1;
    words.removeIf([](const QString& word) { return QStringList{"[[", "]]", "[", "]", "test"}.contains(word); });
    for (QString& word : words) {
        word = expand(word, variables);
        if (word.contains('$') || word.contains('`') || word.contains("{{"))
            return {};
    }
    std::optional<bool> result;
    if (words.size() == 3)
        result = compare(words[0], words[1], words[2], usesPatterns);
    else if (words.size() == 2 && (words[0] == "-n" || words[0] == "-z"))
        result = words[1].isEmpty() == (words[0] == "-z");
    return result ? std::optional(*result != negated) : std::nullopt;
}

std::optional<bool> evaluate(const QStringList& test, const Variables& variables)
{
    const bool isAlternative = test.contains("||");
    const bool hasSeveral = isAlternative || test.contains("&&");
    if ((isAlternative && test.contains("&&")) || test.contains("(") || (hasSeveral && test.first() == "!"))
        return {};
    bool unknown = false;
    for (qsizetype start = 0; start <= test.size();) {
        const qsizetype found = test.indexOf(isAlternative ? "||" : "&&", start);
        const qsizetype end = found < 0 ? test.size() : found;
        const std::optional<bool> part =
            evaluateComparison(test.mid(start, end - start), test.contains("[["), variables);
        if (part == isAlternative)
            return part;
        unknown = unknown || !part.has_value();
        start = end + 1;
    }
    return unknown ? std::nullopt : std::optional(!isAlternative);
}

/// `${name:-word}` and its like, for a variable that is set. Only the forms with a colon take empty for unset.
QString substitute(const QString& value, const QString& operation, const QString& word)
{
    const bool countsAsSet = !value.isEmpty() || !operation.startsWith(':');
    if (operation.endsWith('+'))
        return countsAsSet ? word : QString();
    return countsAsSet ? value : word;
}

} // namespace

QString expand(const QString& text, const Variables& variables)
{
    static const QRegularExpression reference(
        R"(\$\{(?<name>\w+)(\[[@*]\])?((?<operator>:?[-+])(?<word>[^${}]*))?\}|(?<command>\$\([\w -]+\)|`[\w -]+`))");
    constexpr qsizetype longestResult = 20'000;
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
        const auto value = variables.constFind(match.captured("name") + match.captured("command"));
        if (value == variables.cend() || result.size() + value->size() > longestResult)
            continue;
        result += QStringView(text).sliced(copied, match.capturedStart() - copied);
        result += substitute(*value, match.captured("operator"), match.captured("word"));
        copied = match.capturedEnd();
    }
    return result += QStringView(text).sliced(copied);
}

std::optional<bool> isEntered(const Scope& scope, const Variables& variables)
{
    if (scope.kind == Scope::Kind::Group || scope.kind == Scope::Kind::Substitution)
        return true;
    const std::optional<bool> result = evaluate(scope.test, variables);
    return result ? std::optional(*result != scope.negated) : std::nullopt;
}

} // namespace feedbench::shell
