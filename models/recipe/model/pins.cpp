#include "models/recipe/model/pins.h"

#include "models/packages/version.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

struct Pieces {
    QStringList all;     ///< The runs of digits and of letters.
    qsizetype glued = 0; ///< conda-build writes no dot after the piece at this index.
};

Pieces piecesOf(const QString& version)
{
    static const QRegularExpression separator("[._-]");
    static const QRegularExpression run(R"(\d+|\*+|[^\d*]+)");
    const QStringList parts =
        version.toLower().section('!', -1).section('+', 0, 0).split(separator, Qt::SkipEmptyParts);
    Pieces pieces{{}, parts.size() - 1};
    for (const QString& part : parts) {
        if (!part[0].isDigit())
            pieces.all.append("0");
        for (const QRegularExpressionMatch& match : run.globalMatch(part)) {
            const QString piece = match.captured();
            pieces.all.append(piece[0].isDigit() ? QString::number(piece.toULongLong()) : piece);
        }
    }
    return pieces;
}

QString joined(const QStringList& pieces, qsizetype glued)
{
    QString text;
    for (qsizetype i = 0; i < pieces.size(); ++i)
        text += i == glued || i + 1 == pieces.size() ? pieces[i] : pieces[i] + '.';
    return text;
}

QString upperBound(const Pieces& pieces, qsizetype places)
{
    QStringList bound = pieces.all.first(std::min(places, pieces.all.size()));
    QString& last = bound.last();
    const bool letterFollows = pieces.all.value(places, pieces.all.last())[0].isLetter();
    if (last[0].isDigit())
        last = QString::number(last.toULongLong() + 1) + (letterFollows ? "a" : ".0a0");
    else
        last.back() = QChar(last.back().unicode() + 1);
    return joined(bound, pieces.glued);
}

} // namespace

QString pinConstraint(const QString& version, int lowerPlaces, int upperPlaces)
{
    const Pieces pieces = piecesOf(version);
    if (pieces.all.isEmpty())
        return {};
    QStringList bounds;
    if (lowerPlaces > 0) {
        // Cutting 2.0rc1 down to 2.0 would shut out the version itself.
        const QString cut = joined(pieces.all.mid(0, lowerPlaces), pieces.glued);
        bounds.append(">=" + (compareVersions(version, cut) < 0 ? version : cut));
    }
    if (upperPlaces > 0)
        bounds.append('<' + upperBound(pieces, upperPlaces));
    return bounds.join(',');
}

QString withWildcard(const QString& spec)
{
    const auto isPlain = [](QStringView word) {
        return !word.isEmpty() && std::ranges::all_of(word, [](QChar c) {
            return c.isLetterOrNumber() || c == u'.' || c == u'_' || c == u'-';
        });
    };
    const qsizetype space = spec.indexOf(' ');
    const QStringView version = QStringView(spec).sliced(space + 1);
    return space > 0 && isPlain(QStringView(spec).first(space)) && isPlain(version) && version != u"x.x" ? spec + ".*"
                                                                                                         : spec;
}

QString pinnedByVariant(const QString& name, const VariantValues& variant)
{
    const auto value = variant.constFind(name.contains('-') ? QString(name).replace('-', '_') : name);
    return value == variant.cend() ? QString() : withWildcard((name + ' ' + *value).trimmed());
}

} // namespace feedbench
