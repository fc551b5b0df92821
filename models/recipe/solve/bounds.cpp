#include "models/recipe/solve/bounds.h"

#include "models/packages/match_spec.h"
#include "models/packages/version.h"
#include "models/recipe/model/pins.h"

namespace feedbench {
namespace {

/// A constraint without `|`, by the part that each clause plays.
struct Clauses {
    QStringList lower;
    QStringList upper;
    QStringList exclusions;
    QString pin; ///< Such as "1.2.*" or "==1.2.3".
};

Clauses clausesOf(const QString& constraint)
{
    Clauses clauses;
    for (const QString& clause : constraint.split(u',', Qt::SkipEmptyParts)) {
        if (clause.startsWith(u'>'))
            clauses.lower.append(clause);
        else if (clause.startsWith(u'<'))
            clauses.upper.append(clause);
        else if (clause.startsWith(u'!'))
            clauses.exclusions.append(clause);
        else
            clauses.pin = clause;
    }
    return clauses;
}

int placesOf(const QString& clause)
{
    return static_cast<int>(boundsOf(clause).value(0).remove(".0a0").count(u'.')) + 1;
}

QString cut(const QString& version, int places)
{
    return pinConstraint(version, places, 0).mid(2);
}

/// The same kind of pin, on another version.
QString movedPin(const QString& pin, const QString& version)
{
    const bool isExact = pin.startsWith(u"==") && !pin.endsWith(u'*');
    return QString(pin).replace(boundsOf(pin).value(0), isExact ? version : cut(version, placesOf(pin)));
}

/// Each candidate lets in all those before it, so the first that works can be found by halving.
QString firstThatWorks(const QStringList& candidates, const std::function<bool(const QString&)>& works)
{
    if (candidates.isEmpty() || !works(candidates.last()))
        return {};
    return *std::partition_point(candidates.begin(), candidates.end() - 1, std::not_fn(works));
}

} // namespace

QStringList nearestWorkingBounds(const QString& constraint, const QStringList& versions,
                                 const std::function<bool(const QString&)>& works)
{
    const Clauses clauses = clausesOf(constraint);
    const bool isPin = !clauses.pin.isEmpty();
    if (constraint.contains(u'|') || (isPin && (constraint != clauses.pin || boundsOf(constraint).isEmpty())))
        return {};
    const QString pinned = boundsOf(clauses.pin).value(0);
    QStringList older; // Both with the nearest first.
    QStringList newer;
    for (const QString& version : versions) {
        const auto breaks = [&](const QStringList& some) {
            return !some.isEmpty() && versionMatches(some.join(u','), version) == false;
        };
        if (isPin ? breaks({clauses.pin}) && compareVersions(version, pinned) < 0 : breaks(clauses.lower))
            older.prepend(version);
        else if (isPin ? breaks({clauses.pin}) : breaks(clauses.upper))
            newer.append(version);
    }
    const auto joined = [&](const QStringList& lower, const QStringList& upper) {
        return (lower + upper + clauses.exclusions).join(u',');
    };
    QStringList found;
    const QString lowest = firstThatWorks(older, [&](const QString& version) {
        return works(joined({">=" + version}, isPin ? QStringList{"<=" + pinned} : clauses.upper));
    });
    if (!lowest.isEmpty())
        found.append(isPin ? movedPin(clauses.pin, lowest)
                           : joined({">=" + cut(lowest, std::max(2, placesOf(clauses.lower.first())))}, clauses.upper));
    const QString highest = firstThatWorks(newer, [&](const QString& version) {
        return works(joined(isPin ? QStringList{">=" + pinned} : clauses.lower, {"<=" + version}));
    });
    if (!highest.isEmpty())
        found.prepend(
            isPin ? movedPin(clauses.pin, highest)
                  : joined(clauses.lower, {pinConstraint(highest, 0, placesOf(clauses.upper.first())).remove(".0a0")}));
    return found;
}

} // namespace feedbench
