#include "models/recipe/render/meta/pending_pins.h"

#include "models/recipe/model/pins.h"

#include <algorithm>

namespace feedbench {
namespace {

// Private-use characters, which YAML accepts and no change of case or replacement in a template touches.
constexpr char16_t solvedMark = 0xE000;
constexpr char16_t exactMark = 0xE001;
constexpr char16_t firstRangeMark = 0xE100;
constexpr int placeChoices = 16;

bool isSubpackageMark(QChar c)
{
    return c == exactMark || (c >= firstRangeMark && c.unicode() < firstRangeMark + placeChoices * placeChoices);
}

bool isMark(QChar c)
{
    return c >= solvedMark && (c == solvedMark || isSubpackageMark(c));
}

QString trailingName(const QString& text)
{
    qsizetype start = text.size();
    while (start > 0 && (text[start - 1].isLetterOrNumber() || QStringView(u"._-+").contains(text[start - 1])))
        --start;
    return text.sliced(start);
}

QString constraint(QChar mark, const RenderedOutput& output)
{
    if (mark == exactMark)
        return output.version + ' ' + output.predictedBuildString;
    const int code = mark.unicode() - firstRangeMark;
    return pinConstraint(output.version, code / placeChoices, code % placeChoices);
}

} // namespace

QString rangePinMark(int lowerPlaces, int upperPlaces)
{
    const int most = placeChoices - 1;
    return QChar(firstRangeMark + std::min(lowerPlaces, most) * placeChoices + std::min(upperPlaces, most));
}

QString exactPinMark()
{
    return QChar(exactMark);
}

QString solvedPinMark()
{
    return QChar(solvedMark);
}

bool hasSubpackagePin(const QString& text)
{
    return std::ranges::any_of(text, isSubpackageMark);
}

bool hasSolvedPin(const QString& text)
{
    return text.contains(QChar(solvedMark));
}

QString withoutPinMarks(const QString& text)
{
    return fillInPins(text, {});
}

QString fillInBuildString(const QString& text, const QList<RenderedOutput>& outputs)
{
    const qsizetype mark = text.indexOf(QChar(exactMark));
    const RenderedOutput* pinned = nullptr;
    for (const RenderedOutput& output : outputs) {
        const bool fits = mark >= 0 && text.first(mark).endsWith(output.name);
        if (fits && (!pinned || output.name.size() > pinned->name.size()))
            pinned = &output;
    }
    if (!pinned)
        return withoutPinMarks(text);
    return withoutPinMarks(text.first(mark - pinned->name.size()) + pinned->predictedBuildString +
                           text.sliced(mark + 1));
}

QString fillInPins(const QString& text, const QList<RenderedOutput>& outputs)
{
    auto mark = std::ranges::find_if(text, isMark);
    if (mark == text.end())
        return text;
    QString filled(text.begin(), mark - text.begin());
    while (mark != text.end()) {
        const auto output = std::ranges::find(outputs, trailingName(filled), &RenderedOutput::name);
        if (*mark != solvedMark && output != outputs.end()) {
            if (const QString pin = constraint(*mark, *output); !pin.isEmpty())
                filled += ' ' + pin;
        }
        const auto next = std::find_if(mark + 1, text.end(), isMark);
        filled += QStringView(mark + 1, next);
        mark = next;
    }
    return filled;
}

} // namespace feedbench
