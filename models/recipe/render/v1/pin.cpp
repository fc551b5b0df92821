#include "models/recipe/render/v1/pin.h"

#include "models/packages/strict_spec.h"
#include "models/packages/version.h"

#include <QRegularExpression>

namespace feedbench::v1 {
namespace {

// Private-use characters, which no filter touches.
constexpr char16_t startMark = 0xE002;
constexpr char16_t separatorMark = 0xE003;
constexpr char16_t endMark = 0xE004;

bool isPlaces(const QString& bound)
{
    return std::ranges::all_of(bound, [](QChar c) { return c == u'x' || c == u'.'; });
}

QString boundOf(const jinja::Value& value, const QString& keyword, jinja::Runtime& runtime)
{
    if (value.isNone() || value.undefined())
        return {};
    const QString bound = runtime.print(value);
    if (isPlaces(bound) ? !bound.contains(u'x') : !Version::parse(bound))
        throw jinja::Error(
            QString("`%1` must be a version or places such as `x.x`, not `%2`").arg(keyword, bound.left(40)));
    return bound;
}

/// The first segments of a version with their separators, and the epoch before them.
QStringList segmentsOf(const QString& version, qsizetype places)
{
    const QString text = version.left(version.indexOf(u'+')).toLower();
    QStringList segments;
    for (qsizetype start = 0, end = 1; end <= text.size() && segments.size() < places; ++end) {
        if (end == text.size() || (end + 1 < text.size() && QStringView(u"._-").contains(text[end]))) {
            segments.append(text.sliced(start, end - start));
            start = end;
        }
    }
    return segments;
}

QString versionAbove(const QString& version, qsizetype places)
{
    static const QRegularExpression lastNumber(R"((\d+)([a-z]*)_?$)");
    static const QRegularExpression letter("[a-z]");
    QStringList segments = segmentsOf(version, places);
    while (segments.size() < places)
        segments.append(".0");
    QString& last = segments.last();
    if (const QRegularExpressionMatch match = lastNumber.match(last); match.hasMatch())
        last = last.first(match.capturedStart()) + QString::number(match.captured(1).toULongLong() + 1) +
               (match.capturedLength(2) > 0 ? "a" : "");
    else
        last = last.first(segments.size() > 1 ? 1 : 0) + "1a";
    return segments.join(QString()) + (last.contains(letter) ? "" : ".0a0");
}

} // namespace

Pin Pin::ofCall(bool isOnSibling, const jinja::Arguments& arguments, jinja::Runtime& runtime)
{
    Pin pin{isOnSibling, runtime.print(arguments.required(0))};
    if (!isStrictPackageName(pin.name))
        throw jinja::Error(QString("`%1` is no name of a package to pin").arg(shown(pin.name).left(80)));
    if (arguments.positional.size() > 1)
        throw jinja::Error("a pin's bounds go by name, as in `upper_bound=\"x.x\"`");
    for (const auto& [keyword, value] : arguments.named) {
        if (keyword == u"min_pin" || keyword == u"max_pin")
            throw jinja::Error(QString("`%1` is undefined").arg(keyword), {}, keyword);
        if (keyword == u"exact" && arguments.named.size() > 1)
            throw jinja::Error("a pin with `exact` takes no bounds and no `build`");
        if (keyword == u"exact") // Even `exact=False` takes the bounds away.
            pin = {isOnSibling, pin.name, runtime.use(value).isTrue(), {}, {}};
        else if (keyword == u"lower_bound" || keyword == u"upper_bound")
            (keyword == u"lower_bound" ? pin.lowerBound : pin.upperBound) = boundOf(value, keyword, runtime);
        else if (keyword == u"build")
            pin.build = runtime.print(value);
        else
            throw jinja::Error(
                QString("a pin takes `lower_bound`, `upper_bound`, `exact` and `build`, not `%1`").arg(keyword));
    }
    pin.name = pin.name.toLower();
    return pin;
}

std::optional<Pin> Pin::parse(const QString& text)
{
    const QStringView trimmed = QStringView(text).trimmed();
    if (!trimmed.startsWith(QChar(startMark)) || !trimmed.endsWith(QChar(endMark)))
        return std::nullopt;
    const QStringList parts = trimmed.sliced(1).chopped(1).toString().split(QChar(separatorMark));
    if (parts.size() != 6)
        return std::nullopt;
    return Pin{parts[1] == u"1", parts[0], parts[2] == u"1", parts[3], parts[4], parts[5]};
}

bool Pin::isIn(QStringView text)
{
    return text.contains(QChar(startMark));
}

QString Pin::shown(const QString& text)
{
    static const QRegularExpression marked(R"(\x{E002}([^\x{E003}]*)[^\x{E004}]*\x{E004}?)");
    return isIn(text) ? QString(text).replace(marked, "\\1") : text;
}

QString Pin::toText() const
{
    const QStringList parts{name, isOnSibling ? "1" : "0", isExact ? "1" : "0", lowerBound, upperBound, build};
    return QChar(startMark) + parts.join(QChar(separatorMark)) + QChar(endMark);
}

QString Pin::applyTo(const QString& version, const QString& buildString) const
{
    constexpr qsizetype mostPlaces = 20;
    if (isExact)
        return name + " ==" + version + ' ' + buildString;
    QStringList bounds;
    if (!lowerBound.isEmpty())
        bounds.append(
            ">=" + (isPlaces(lowerBound) ? segmentsOf(version, lowerBound.count(u'x')).join(QString()) : lowerBound));
    if (!upperBound.isEmpty())
        bounds.append('<' + (isPlaces(upperBound)
                                 ? versionAbove(version, std::clamp<qsizetype>(upperBound.count(u'x'), 1, mostPlaces))
                                 : upperBound));
    if (bounds.isEmpty() && !build.isEmpty())
        bounds.append("*");
    return QString(name + ' ' + bounds.join(u',') + ' ' + build).trimmed();
}

} // namespace feedbench::v1
