#pragma once

#include "models/recipe/model/render_result.h"

/// A pin needs the version and build string of an output, which are known only once the template has run. So the
/// template writes the package's name and a mark, and the mark is filled in afterwards, without a second run.
namespace feedbench {

QString rangePinMark(int lowerPlaces, int upperPlaces);
QString exactPinMark();

/// The arguments of `pin_compatible`, which only a solve can fill in.
struct CompatiblePin {
    bool isExact = false;
    int lowerPlaces = 0;
    int upperPlaces = 0;
    QString lowerBound;
    QString upperBound;
};

QString solvedPinMark(const CompatiblePin& pin);
/// Puts the constraint on the package that the solve chose in place of that mark.
QString fillInSolvedPin(const QString& text, const QString& version, const QString& buildString);

bool hasSubpackagePin(const QString& text);
bool hasSolvedPin(const QString& text);
QString withoutPinMarks(const QString& text);
/// For a build string made of the last word of an exact pin, which is the pinned output's build string.
QString fillInBuildString(const QString& text, const QList<RenderedOutput>& outputs);

/// Puts each pin's constraint in place of its mark. A pin on none of `outputs` is left as a bare name.
QString fillInPins(const QString& text, const QList<RenderedOutput>& outputs);

} // namespace feedbench
