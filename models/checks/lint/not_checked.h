#pragma once

#include <QMutex>
#include <QStringList>

namespace feedbench {

/// A part of a recipe that the checks passed over. While there is one, no findings is no all-clear.
struct NotChecked {
    QString id; ///< Stable, for JSON: "shellcheck-missing".
    /// Goes on from "Not checked:". `%1` stands for the subjects.
    QString wording;
    QStringList subjects; ///< Files relative to the recipe folder, variants, or ids of checks.
    QString cause;        ///< What a tool or the system said, if anything.

    /// With the first few subjects filled in.
    QString text() const;
    bool operator==(const NotChecked&) const = default;
};

/// Gathers what the checks of one run pass over, from any thread.
class NotCheckedList {
public:
    /// Joins it with the entry that differs only in its subjects.
    void add(const NotChecked& part);
    /// In an order that does not depend on the threads.
    QList<NotChecked> entries() const;

private:
    mutable QMutex m_mutex;
    QList<NotChecked> m_entries;
};

} // namespace feedbench
