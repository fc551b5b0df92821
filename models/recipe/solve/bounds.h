#pragma once

#include <QStringList>

#include <functional>

namespace feedbench {

/// The constraints that are nearest to `constraint` and work: at most one that lets in older versions, and one for
/// newer ones, each spelled like it. `versions` are oldest first. `works` is asked about a few wider constraints.
QStringList nearestWorkingBounds(const QString& constraint, const QStringList& versions,
                                 const std::function<bool(const QString&)>& works);

} // namespace feedbench
