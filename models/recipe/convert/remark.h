#pragma once

#include <QList>
#include <QString>

namespace feedbench::convert {

/// What the user must know of a line of meta.yaml.
struct Remark {
    int line = 0; ///< 0 for the recipe as a whole.
    QString text;
    bool isLost = false; ///< The line is not carried over.

    bool operator==(const Remark&) const = default;
};

/// Each once.
inline void addRemark(QList<Remark>& remarks, const Remark& remark)
{
    if (!remarks.contains(remark))
        remarks.append(remark);
}

} // namespace feedbench::convert
