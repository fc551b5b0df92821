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
/// The arguments that follow `solvedMark` are ASCII, shifted up to here.
constexpr char16_t firstArgumentMark = 0xE200;

bool isArgumentMark(QChar c)
{
    return c >= firstArgumentMark && c.unicode() < firstArgumentMark + 128;
}

bool isSubpackageMark(QChar c)
{
    return c == exactMark || (c >= firstRangeMark && c.unicode() < firstRangeMark + placeChoices * placeChoices);
}

bool isMark(QChar c)
{
    return c >= solvedMark && (c == solvedMark || isSubpackageMark(c) || isArgumentMark(c));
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

QString solvedPinMark(const CompatiblePin& pin)
{
    const QStringList arguments{pin.isExact ? "1" : "0", QString::number(pin.lowerPlaces),
                                QString::number(pin.upperPlaces), pin.lowerBound, pin.upperBound};
    QString mark = QChar(solvedMark);
    for (const QChar c : arguments.join(u'\n'))
        mark += QChar(firstArgumentMark + c.unicode() % 128);
    return mark;
}

QString fillInSolvedPin(const QString& text, const QString& version, const QString& buildString)
{
    const qsizetype start = text.indexOf(QChar(solvedMark));
    qsizetype end = start + 1;
    QString joined;
    for (; end < text.size() && isArgumentMark(text[end]); ++end)
        joined += QChar(text[end].unicode() - firstArgumentMark);
    const QStringList arguments = joined.split(u'\n');
    const CompatiblePin pin{arguments.value(0) == u"1", arguments.value(1).toInt(), arguments.value(2).toInt(),
                            arguments.value(3), arguments.value(4)};
    const QString lowest = pin.lowerBound.isEmpty() ? version : pin.lowerBound;
    QString constraint;
    if (pin.isExact)
        constraint = version + ' ' + buildString;
    else if (pin.upperBound.isEmpty())
        constraint = pinConstraint(lowest, pin.lowerPlaces, pin.upperPlaces);
    else if (pin.lowerPlaces > 0 || !pin.lowerBound.isEmpty())
        constraint = ">=" + lowest + ",<" + pin.upperBound;
    else
        constraint = '<' + pin.upperBound;
    return withoutPinMarks(text.left(start) + ' ' + constraint + text.sliced(end)).simplified();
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
        if (isSubpackageMark(*mark) && output != outputs.end()) {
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
