#include "models/shell/script.h"

#include <algorithm>

namespace feedbench::shell {

QString Assignment::value() const
{
    QStringList texts;
    for (const Word& word : values)
        texts.append(word.text);
    return texts.join(' ');
}

qsizetype Command::programIndex() const
{
    static const QStringList wrappers = {"time", "env", "exec", "nice", "nohup", "eval"};
    qsizetype index = 0;
    for (; index < words.size(); ++index) {
        const QString& text = words[index].text;
        const bool belongsToWrapper = index > 0 && (text.startsWith('-') || text.contains('='));
        if (!wrappers.contains(text) && !belongsToWrapper)
            break;
    }
    return index;
}

QString Command::program() const
{
    return words.value(programIndex()).text.section('/', -1);
}

QList<Word> Command::arguments() const
{
    return words.mid(programIndex() + 1);
}

bool Command::hasArgument(const QString& text) const
{
    return std::ranges::any_of(arguments(), [&](const Word& word) { return word.text == text; });
}

bool Command::mentions(const QString& text) const
{
    return std::ranges::any_of(words, [&](const Word& word) { return word.text.contains(text); }) ||
           std::ranges::any_of(assignments, [&](const Assignment& each) { return each.value().contains(text); }) ||
           std::ranges::any_of(redirections, [&](const Redirection& each) { return each.body.text.contains(text); });
}

} // namespace feedbench::shell
