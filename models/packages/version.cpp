#include "models/packages/version.h"

#include <QRegularExpression>

namespace feedbench {

std::weak_ordering Version::Atom::operator<=>(const Atom& other) const
{
    if (rank != other.rank)
        return rank <=> other.rank;
    return digits != other.digits ? digits <=> other.digits : text.compare(other.text) <=> 0;
}

std::optional<Version> Version::parse(const QString& text)
{
    static const QRegularExpression form(
        R"(\A(?:(?<epoch>[0-9]+)!)?(?<release>[0-9a-z_.*]+)(?:\+(?<local>[0-9a-z_.*]+))?\z)");
    QString spelling = text.trimmed().toLower();
    if (!spelling.contains(u'_'))
        spelling.replace(u'-', u'_');
    const QRegularExpressionMatch match = form.match(spelling);
    if (!match.hasMatch())
        return std::nullopt;

    // An underscore separates segments, but a final one is a word: it puts OpenSSL's 1.0.1_ before 1.0.1a.
    QString release = match.captured("release");
    release = release.chopped(1).replace(u'_', u'.') + release.back();
    const auto releaseSegments = segmentsOf('0' + match.captured("epoch") + '.' + release);
    QString local = match.captured("local");
    const auto localSegments = local.isEmpty() ? Segments() : segmentsOf(local.replace(u'_', u'.'));
    if (!releaseSegments || !localSegments)
        return std::nullopt;
    Version version;
    version.m_release = *releaseSegments;
    version.m_local = *localSegments;
    return version;
}

std::weak_ordering Version::operator<=>(const Version& other) const
{
    const std::weak_ordering order = compare(m_release, other.m_release);
    return std::is_eq(order) ? compare(m_local, other.m_local) : order;
}

bool Version::startsWith(const Version& prefix) const
{
    const bool inLocal = !prefix.m_local.isEmpty();
    if (inLocal && std::is_neq(compare(m_release, prefix.m_release)))
        return false;
    const Segments& wanted = inLocal ? prefix.m_local : prefix.m_release;

    // Cut this version to the prefix's shape, down to the letters of a last word.
    Segments start = inLocal ? m_local : m_release;
    start.resize(wanted.size());
    start.last().resize(wanted.last().size());
    if (const Atom& last = wanted.last().last(); last.rank == Atom::Word)
        start.last().last().text.truncate(last.text.size());
    return std::is_eq(compare(start, wanted));
}

Version::Segment Version::atomsOf(const QString& text)
{
    static const QRegularExpression run(R"([0-9]+|\*+|[^0-9*]+)");
    Segment atoms;
    if (!text.front().isDigit())
        atoms.append(Atom()); // So 1.a is 1.0a.
    for (const QRegularExpressionMatch& match : run.globalMatch(text)) {
        const QString word = match.captured();
        if (word.front().isDigit()) {
            const auto first = std::ranges::find_if(word, [](QChar digit) { return digit != u'0'; });
            const QString number = word.mid(first - word.begin());
            atoms.append({Atom::Number, number.size(), number});
        } else if (word == "dev" || word == "post") {
            atoms.append(Atom{.rank = word == "dev" ? Atom::Dev : Atom::Post});
        } else {
            atoms.append({.rank = word.front() == u'*' ? Atom::Wildcard : Atom::Word, .text = word});
        }
    }
    return atoms;
}

std::optional<Version::Segments> Version::segmentsOf(const QString& text)
{
    Segments segments;
    for (const QString& part : text.split(u'.')) {
        if (part.isEmpty())
            return std::nullopt;
        segments.append(atomsOf(part));
    }
    return segments;
}

std::weak_ordering Version::compare(const Segments& left, const Segments& right)
{
    for (qsizetype segment = 0; segment < std::max(left.size(), right.size()); ++segment) {
        const Segment ours = left.value(segment);
        const Segment theirs = right.value(segment);
        for (qsizetype atom = 0; atom < std::max(ours.size(), theirs.size()); ++atom) {
            if (const std::weak_ordering order = ours.value(atom) <=> theirs.value(atom); std::is_neq(order))
                return order;
        }
    }
    return std::weak_ordering::equivalent;
}

std::weak_ordering compareVersions(const QString& left, const QString& right)
{
    if (left == right)
        return std::weak_ordering::equivalent;
    const auto first = Version::parse(left);
    const auto second = Version::parse(right);
    if (first && second)
        return *first <=> *second;
    return left.compare(right) <=> 0;
}

} // namespace feedbench
