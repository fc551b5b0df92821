#pragma once

#include <QHash>
#include <QStringList>

namespace feedbench {

/// Names, each with the first line that mentions it.
using KeyLines = QHash<QString, int>;

/// What one line of a recipe does towards making variant keys count as used. conda-build decides that from the
/// spelling of the line and not from evaluating it, so `{{ "a" ~ key }}` does not count and a test import does.
struct KeyMentions {
    QStringList inSelector; ///< These count even where the selector is false.
    QStringList names;
    QStringList unspaced;   ///< As in `{{key}}`, which counts from conda-build 26.7 on.
    QStringList conditions; ///< The text of an `if`; any key that occurs inside counts.
    bool callsCdt = false;

    bool isEmpty() const
    {
        return inSelector.isEmpty() && names.isEmpty() && unspaced.isEmpty() && conditions.isEmpty() && !callsCdt;
    }
};

/// `content` is the line without its selector.
KeyMentions findKeyMentions(QStringView raw, QStringView content);

/// The variables that conda-build sees a script read. In a shell script that is only the first one on each line.
KeyLines findShellVariables(QStringView script);
KeyLines findBatchVariables(QStringView script);

} // namespace feedbench
