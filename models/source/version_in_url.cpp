#include "models/source/version_in_url.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

/// What stands between a project's name and its version in the URLs of releases.
constexpr QStringView releaseWords = u"archive|downloads?|refs|releases?|rel|tags?|version|ver";

/// Matches the text before a version where that ends in one of the names, with or without conda's usual affixes.
QRegularExpression nameAtEnd(const QStringList& names)
{
    static const QRegularExpression affix("^(?:python-|py-|perl-|r-|lib)|-(?:split|suite|cpp|python)$");
    static const QRegularExpression separator("[^a-z0-9]+");
    QStringList spellings{R"(\{\{[^}]*name[^}]*\}\})"};
    for (const QString& name : names) {
        for (QString spelling : {name.toLower(), name.toLower().remove(affix)}) {
            if (!spelling.isEmpty())
                spellings.append(spelling.replace(separator, "[-_.]"));
        }
    }
    return QRegularExpression(
        QString(R"((?<![a-z0-9])(?:lib)?(?:%1)(?:/(?:-|%2))*[-_./]?v?$)").arg(spellings.join('|'), releaseWords),
        QRegularExpression::CaseInsensitiveOption);
}

} // namespace

VersionInUrl::VersionInUrl(const QString& url, const QString& version, const QStringList& names)
    : m_isDotted(version.contains('.'))
{
    static const QRegularExpression host(R"(^["']?\w+://[^/]*)");
    static const QRegularExpression lead(R"(([a-z0-9]*)(?:^|([-_./=@+ "']))v?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression isTemplate(R"(\{\{[^}]*$)");
    const QRegularExpression named = nameAtEnd(names);
    // Three numbers in a row are no coincidence, so letters may touch them.
    const bool isLong = version.count('.') > 1;
    const QRegularExpression whole(R"((?<!\d|\d\.))" + QRegularExpression::escape(version) + R"((?!\.?\d(?!z\b)))" +
                                   (isLong ? "" : "(?![A-Za-z])"));
    const qsizetype pathStart = host.match(url).capturedLength();
    for (const QRegularExpressionMatch& match : whole.globalMatch(url, pathStart)) {
        const QString before = url.sliced(pathStart, match.capturedStart() - pathStart);
        const QRegularExpressionMatch word = lead.match(before);
        const bool followsName = before.contains(named);
        const bool isAttached =
            !before.isEmpty() && word.captured(2).isEmpty() && before.compare("v", Qt::CaseInsensitive) != 0;
        if ((isAttached && !followsName && !isLong) || before.contains(isTemplate))
            continue;
        if (m_mentions.isEmpty())
            m_stem = url.first(match.capturedStart());
        m_mentions.append(Mention{.range = {match.capturedStart(), match.capturedEnd()},
                                  .word = word.captured(1).toLower(),
                                  .followsName = followsName,
                                  .startsSegment = word.captured(2) == u"/",
                                  .isInFileName = !url.sliced(match.capturedEnd()).contains('/')});
    }
}

bool VersionInUrl::followsName() const
{
    return std::ranges::any_of(m_mentions, &Mention::followsName);
}

QList<TextRange> VersionInUrl::ownPlaces() const
{
    static const QRegularExpression release(QRegularExpression::anchoredPattern(releaseWords));
    // Where upstream has another name than the package, the file's name tells it.
    const auto inFile = std::ranges::find_if(m_mentions, &Mention::isInFileName);
    const auto upstream = inFile == m_mentions.end() ? m_mentions.begin() : inFile;
    const bool isNamed =
        std::ranges::any_of(m_mentions, [](const Mention& each) { return each.followsName && each.isInFileName; });
    QList<TextRange> places;
    for (const Mention& mention : m_mentions) {
        const bool isReleaseFolder = mention.startsSegment && m_isDotted && mention.word != u"api";
        if (mention.followsName || mention.word.contains(release) || isReleaseFolder ||
            (!isNamed && mention.word == upstream->word)) {
            places.append(mention.range);
        }
    }
    return places;
}

} // namespace feedbench
