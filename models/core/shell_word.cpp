#include "models/core/shell_word.h"

#include <QRegularExpression>

namespace feedbench {

QString shellWord(QString text)
{
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    return plain.match(text).hasMatch() ? text : QString('\'' + text.replace("'", R"('\'')") + '\'');
}

} // namespace feedbench
