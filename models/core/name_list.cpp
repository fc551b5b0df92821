#include "models/core/name_list.h"

namespace feedbench {

QString someOf(const QStringList& names, qsizetype most)
{
    QStringList shown = names.mid(0, most);
    for (QString& name : shown)
        name = '`' + name.remove(u'`') + '`';
    return shown.join(", ") + (names.size() > most ? QString(" and %1 more").arg(names.size() - most) : QString());
}

} // namespace feedbench
