#include "models/packages/match_spec.h"

#include "models/core/wildcard.h"
#include "models/packages/version.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

constexpr qsizetype longestSpec = 2000;
constexpr int deepestNesting = 200;

/// Evaluates a constraint as it reads it: `,` is "and" and binds tighter than `|`.
class ConstraintReader {
public:
    ConstraintReader(QString constraint, QString text, Version version)
        : m_constraint(std::move(constraint)), m_text(std::move(text)), m_version(std::move(version))
    {
    }

    std::optional<bool> read()
    {
        const bool result = anyOf(0);
        return m_malformed || m_position < m_constraint.size() ? std::nullopt : std::optional(result);
    }

private:
    bool take(QChar character)
    {
        const bool found = m_position < m_constraint.size() && m_constraint[m_position] == character;
        m_position += found ? 1 : 0;
        return found;
    }

    bool anyOf(int depth)
    {
        bool result = allOf(depth);
        while (take(u'|'))
            result = allOf(depth) || result;
        return result;
    }

    bool allOf(int depth)
    {
        bool result = term(depth);
        while (take(u','))
            result = term(depth) && result;
        return result;
    }

    bool term(int depth)
    {
        if (depth < deepestNesting && take(u'(')) {
            const bool result = anyOf(depth + 1);
            m_malformed = !take(u')') || m_malformed;
            return result;
        }
        const QString relation = takeWhile([](QChar next) { return QStringView(u"<>=!~").contains(next); });
        const QString operand = takeWhile([](QChar next) { return !QStringView(u",|()").contains(next); });
        const std::optional<bool> result = holds(relation, operand);
        m_malformed = m_malformed || !result;
        return result.value_or(false);
    }

    QString takeWhile(bool (*belongs)(QChar))
    {
        const qsizetype start = m_position;
        while (m_position < m_constraint.size() && belongs(m_constraint[m_position]))
            ++m_position;
        return m_constraint.mid(start, m_position - start);
    }

    std::optional<bool> holds(const QString& relation, const QString& operand) const
    {
        static const QRegularExpression finalStar(R"(\.?\*\z)");
        const QString stem = QString(operand).remove(finalStar);
        const bool isPrefix = stem != operand;
        if (relation.isEmpty() && (operand == "*" || stem.contains(u'*')))
            return globMatches(operand, m_text);
        const auto bound = Version::parse(stem);
        if (!bound)
            return std::nullopt;
        if (relation == "=" || (relation.isEmpty() && isPrefix))
            return m_version.startsWith(*bound);
        if (relation.isEmpty() || relation == "==")
            return m_version == *bound;
        if (relation == "!=")
            return isPrefix ? !m_version.startsWith(*bound) : m_version != *bound;
        if (const auto series = Version::parse(stem.section(u'.', 0, -2)); relation == "~=" && series && !isPrefix)
            return m_version >= *bound && m_version.startsWith(*series);
        if (relation == "<" || relation == "<=")
            return m_version < *bound || (relation == "<=" && m_version == *bound);
        if (relation == ">" || relation == ">=")
            return m_version > *bound || (relation == ">=" && m_version == *bound);
        return std::nullopt;
    }

    QString m_constraint;
    QString m_text;
    Version m_version;
    qsizetype m_position = 0;
    bool m_malformed = false;
};

/// Reads what follows the name: "VERSION BUILD" or "=VERSION=BUILD".
bool readVersionAndBuild(QString text, MatchSpec& spec)
{
    static const QRegularExpression looseSpace(R"((?<=[<>=~,|(]) | (?=[,|)]))");
    static const QRegularExpression beforeBuild(R"( |(?<=[\w*])=)");
    static const QRegularExpression lone(R"(\A==?[^<>=~,|]+\z)");
    const QStringList parts = text.remove(looseSpace).split(beforeBuild);
    spec.version = parts.first();
    spec.build = parts.value(1);
    if (lone.match(spec.version).hasMatch()) {
        const bool isFuzzy = !spec.version.startsWith("==") && spec.build.isEmpty() && !spec.version.endsWith(u'*');
        spec.version = spec.version.remove(u'=') + (isFuzzy ? ".*" : "");
    }
    return parts.size() <= 2;
}

void readBrackets(const QString& text, MatchSpec& spec)
{
    static const QRegularExpression pair(
        R"((?<key>\w+) ?= ?(?|'(?<value>[^']*)'|"(?<value>[^"]*)\"|(?<value>\[[^\]]*\]|[^, ]+)))");
    for (const QRegularExpressionMatch& match : pair.globalMatch(text)) {
        const QString key = match.captured("key");
        if (key == "version")
            spec.version = match.captured("value").remove(u' ');
        else if (key == "build")
            spec.build = match.captured("value");
        else if (key == "channel")
            spec.channel = channelName(match.captured("value"));
        else
            spec.otherKeys[key] = match.captured("value");
    }
}

} // namespace

std::optional<MatchSpec> MatchSpec::parse(const QString& text)
{
    static const QRegularExpression form(R"(\A(?:(?<channel>\S+)::)?(?<name>\w[\w.+-]*+))"
                                         R"((?<rest>[ <>=!~][^\[\]]*)?(?:\[(?<brackets>.*)\])?\z)");
    const auto match = form.match(text.size() > longestSpec ? QString() : text.section(u'#', 0, 0).simplified());
    if (!match.hasMatch())
        return std::nullopt;
    MatchSpec spec{.name = match.captured("name").toLower(), .channel = channelName(match.captured("channel"))};
    if (!readVersionAndBuild(match.captured("rest").trimmed(), spec))
        return std::nullopt;
    readBrackets(match.captured("brackets"), spec);
    if (!spec.version.isEmpty() && !versionMatches(spec.version, "0").has_value())
        return std::nullopt;
    return spec;
}

bool MatchSpec::matches(const Package& package) const
{
    return name == package.name &&
           (version.isEmpty() || package.version.isEmpty() || versionMatches(version, package.version) == true) &&
           (build.isEmpty() || package.build.isEmpty() || globMatches(build, package.build)) &&
           (channel.isEmpty() || package.channel.isEmpty() || channel == package.channel);
}

QString packageNameOf(QStringView requirement)
{
    constexpr std::u16string_view ends = u" \t<>=!~[";
    const auto endsName = [&](QChar c) { return ends.find(c.unicode()) != ends.npos; };
    const QStringView head(requirement.begin(), std::ranges::find_if(requirement, endsName));
    return head.sliced(head.lastIndexOf(u':') + 1).toString();
}

std::optional<bool> versionMatches(const QString& constraint, const QString& version)
{
    const auto parsed = Version::parse(version);
    return parsed ? ConstraintReader(QString(constraint).remove(u' '), version, *parsed).read() : std::nullopt;
}

QStringList boundsOf(const QString& constraint)
{
    static const QRegularExpression between(R"(\.?\*|!=|[<>=~,|() ])");
    return constraint.split(between, Qt::SkipEmptyParts);
}

std::weak_ordering compareBounds(const QString& left, const QString& right)
{
    const QStringList leftBounds = boundsOf(left);
    const QStringList rightBounds = boundsOf(right);
    for (qsizetype index = 0; index < std::min(leftBounds.size(), rightBounds.size()); ++index) {
        if (const auto order = compareVersions(leftBounds[index], rightBounds[index]); std::is_neq(order))
            return order;
    }
    return std::weak_ordering::equivalent;
}

} // namespace feedbench
