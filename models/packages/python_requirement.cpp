#include "models/packages/python_requirement.h"

#include "models/packages/package.h"
#include "models/packages/version.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// Once its spellings are made one, a public PEP 440 version orders as conda orders it.
std::optional<Version> publicVersion(const QString& text)
{
    static const QRegularExpression suffix(R"([-_.]?(alpha|beta|preview|pre|rc|a|b|c|post|rev|r|dev)[-_.]?(\d*))");
    static const QRegularExpression release(R"(^v?((?:\d+!)?\d+(?:\.\d+)*)(?:-(\d+))?)");
    static const QHash<QString, QString> spellings{{"alpha", "a"}, {"beta", "b"},   {"preview", "rc"}, {"pre", "rc"},
                                                   {"c", "rc"},    {"rev", "post"}, {"r", "post"}};
    const QString plain = text.section(u'+', 0, 0).toLower();
    const QRegularExpressionMatch start = release.match(plain);
    if (!start.hasMatch())
        return std::nullopt;
    // Padded, since conda would order "1.0.0rc1" and "1.0rc1" apart.
    QString normal = start.captured(1);
    normal += QString(".0").repeated(std::max<qsizetype>(0, 5 - normal.count(u'.')));
    if (start.capturedLength(2) > 0)
        normal += ".post" + start.captured(2);
    for (const QRegularExpressionMatch& part : suffix.globalMatch(plain, start.capturedEnd()))
        normal += '.' + spellings.value(part.captured(1), part.captured(1)) + '0' + part.captured(2);
    return Version::parse(normal);
}

std::optional<bool> meets(const QString& relation, const QString& bound, const QString& version)
{
    if (relation == "===")
        return bound.compare(version, Qt::CaseInsensitive) == 0;
    const std::optional<Version> actual = publicVersion(version);
    const std::optional<Version> limit = publicVersion(bound);
    if (!actual || !limit)
        return std::nullopt;
    const auto startsWith = [&actual](const QString& head) -> std::optional<bool> {
        const std::optional<Version> prefix = Version::parse(head);
        return prefix ? std::optional(actual->startsWith(*prefix)) : std::nullopt;
    };
    if (relation == "==" || relation == "!=") {
        const std::optional<bool> equal = bound.endsWith(".*") ? startsWith(bound.chopped(2)) : *actual == *limit;
        return equal ? std::optional(*equal == (relation == "==")) : std::nullopt;
    }
    if (relation == "~=") {
        static const QRegularExpression allButLast(R"(^((?:\d+\.)*\d+)\.\d+)");
        return *actual < *limit ? false : startsWith(allButLast.match(bound).captured(1));
    }
    if (*actual == *limit)
        return relation.endsWith(u'=');
    return (*actual < *limit) == relation.startsWith(u'<');
}

/// A recursive descent over a marker's tokens.
class Marker {
public:
    Marker(const QString& text, const QHash<QString, QString>& variables) : m_variables(variables)
    {
        static const QRegularExpression token(R"("[^"]*"|'[^']*'|[<>=!~]+|[\w.]+|\S)");
        for (const QRegularExpressionMatch& match : token.globalMatch(text))
            m_tokens.append(match.captured());
    }

    std::optional<bool> evaluate()
    {
        constexpr qsizetype mostTokens = 400; // Bounds the nesting too.
        const bool holds = m_tokens.size() <= mostTokens && either();
        return m_isUndecided || !m_tokens.isEmpty() ? std::nullopt : std::optional(holds);
    }

private:
    bool take(const QString& token)
    {
        const bool isNext = m_tokens.value(0) == token;
        if (isNext)
            m_tokens.removeFirst();
        return isNext;
    }

    QString next()
    {
        m_isUndecided |= m_tokens.isEmpty();
        return m_tokens.isEmpty() ? QString() : m_tokens.takeFirst();
    }

    bool either()
    {
        bool holds = both();
        while (take("or"))
            holds |= both();
        return holds;
    }

    bool both()
    {
        bool holds = test();
        while (take("and"))
            holds &= test();
        return holds;
    }

    bool test()
    {
        if (take("(")) {
            const bool holds = either();
            m_isUndecided |= !take(")");
            return holds;
        }
        const QString left = value();
        const bool negated = take("not");
        const QString relation = next();
        const QString right = value();
        if (relation == "in")
            return right.contains(left) != negated;
        if (const std::optional<bool> asVersions = pythonVersionMatches(relation + right, left))
            return *asVersions;
        m_isUndecided |= relation != "==" && relation != "!=";
        return (left == right) == (relation == "==");
    }

    QString value()
    {
        const QString token = next();
        if (token.size() >= 2 && (token.startsWith(u'"') || token.startsWith(u'\'')))
            return token.sliced(1, token.size() - 2);
        m_isUndecided |= !m_variables.contains(token);
        return m_variables.value(token);
    }

    const QHash<QString, QString>& m_variables;
    QStringList m_tokens;
    bool m_isUndecided = false;
};

} // namespace

std::optional<PythonRequirement> PythonRequirement::parse(const QString& text)
{
    static const QRegularExpression form(
        R"(^\s*([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@\s*\S+|\(?([<>=!~][^;)]*)\)?)?\s*(?:;(.*))?$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return PythonRequirement{normalPypiName(match.captured(1)), match.captured(2).remove(u' '),
                             match.captured(3).trimmed()};
}

std::optional<bool> PythonRequirement::appliesTo(const QHash<QString, QString>& variables) const
{
    return marker.isEmpty() ? true : Marker(marker, variables).evaluate();
}

std::optional<bool> pythonVersionMatches(const QString& specifier, const QString& version)
{
    static const QRegularExpression clause(R"(^(===|==|!=|~=|<=|>=|<|>)(.+)$)");
    bool matchesAll = true;
    for (const QString& part : specifier.split(u',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = clause.match(part);
        const std::optional<bool> matches =
            match.hasMatch() ? meets(match.captured(1), match.captured(2), version) : std::nullopt;
        if (!matches)
            return std::nullopt;
        matchesAll = matchesAll && *matches;
    }
    return matchesAll;
}

} // namespace feedbench
