#include "models/checks/lint/not_checked.h"

#include <algorithm>

namespace feedbench {

QString NotChecked::text() const
{
    constexpr qsizetype mostNamed = 3;
    // A variant's label holds commas of its own.
    const bool hasCommas = subjects.join(' ').contains(',');
    QString names = subjects.mid(0, mostNamed).join(hasCommas ? "; " : ", ");
    if (subjects.size() > mostNamed)
        names += QString(" and %1 more").arg(subjects.size() - mostNamed);
    return QString(wording).replace("%1", names) + (cause.isEmpty() ? QString() : " (" + cause.simplified() + ')');
}

void NotCheckedList::add(const NotChecked& part)
{
    const QMutexLocker lock(&m_mutex);
    const auto same = std::ranges::find_if(m_entries, [&](const NotChecked& each) {
        return each.id == part.id && each.wording == part.wording && each.cause == part.cause;
    });
    if (same == m_entries.end())
        m_entries.append(part);
    else
        same->subjects += part.subjects;
}

QList<NotChecked> NotCheckedList::entries() const
{
    const QMutexLocker lock(&m_mutex);
    QList<NotChecked> sorted = m_entries;
    for (NotChecked& entry : sorted) {
        entry.subjects.removeDuplicates();
        entry.subjects.sort();
    }
    std::ranges::sort(sorted, {}, [](const NotChecked& entry) { return entry.id + entry.text(); });
    return sorted;
}

} // namespace feedbench
