#include "models/core/wildcard.h"

#include <QStringList>

#include <fnmatch.h>

namespace feedbench {

bool globMatches(const QString& pattern, const QString& text)
{
    const QStringList pieces = pattern.split(u'*');
    if (pieces.size() == 1 || !text.startsWith(pieces.first()))
        return pattern == text;
    qsizetype position = pieces.first().size();
    for (const QString& piece : pieces.mid(1, pieces.size() - 2)) {
        position = text.indexOf(piece, position);
        if (position < 0)
            return false;
        position += piece.size();
    }
    return QStringView(text).sliced(position).endsWith(pieces.last());
}

bool shellPatternMatches(const QString& pattern, const QString& text)
{
    return fnmatch(pattern.toUtf8().constData(), text.toUtf8().constData(), FNM_NOESCAPE) == 0;
}

} // namespace feedbench
