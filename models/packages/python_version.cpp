#include "models/packages/python_version.h"

#include <QRegularExpression>

#include <string>
#include <tuple>
#include <vector>

namespace feedbench {
namespace {

/// The count of digits and the digits, without leading zeros, so that numbers of any length are in order.
using Number = std::pair<size_t, std::string>;

Number numberOf(const QString& digits)
{
    std::string text = digits.toStdString();
    text.erase(0, text.find_first_not_of('0'));
    return {text.size(), text};
}

struct PythonVersion {
    enum Stage { DevOnly, Alpha, Beta, Candidate, Final };

    std::vector<Number> release; ///< The epoch comes first.
    Stage stage = Final;
    Number pre;
    std::optional<Number> post;
    std::optional<Number> dev;
    std::vector<std::pair<bool, Number>> local; ///< Whether each part is a number, and its value.

    static std::optional<PythonVersion> parse(const QString& text);

    bool isPreRelease() const { return stage != Final || dev; }

    /// Orders public versions: 1.dev0 < 1a1.dev0 < 1a1 < 1 < 1.post0.dev0 < 1.post0.
    auto key() const
    {
        std::vector<Number> numbers = release;
        while (!numbers.empty() && numbers.back() == Number())
            numbers.pop_back();
        return std::tuple(numbers, stage == Final && dev && !post ? DevOnly : stage, pre, post, !dev, dev);
    }

    bool startsWith(const std::vector<Number>& prefix) const
    {
        std::vector<Number> start = release;
        start.resize(prefix.size());
        return start == prefix;
    }
};

std::optional<PythonVersion> PythonVersion::parse(const QString& text)
{
    static const QRegularExpression form(
        R"(\Av?(?:(?<epoch>[0-9]+)!)?(?<release>[0-9]+(?:\.[0-9]+)*+))"
        R"((?:[-_.]?(?<stage>alpha|a|beta|b|preview|pre|c|rc)[-_.]?(?<pre>[0-9]*))?)"
        R"((?<postPart>-(?<barePost>[0-9]+)|[-_.]?(?:post|rev|r)[-_.]?(?<post>[0-9]*))?)"
        R"((?<devPart>[-_.]?dev[-_.]?(?<dev>[0-9]*))?(?:\+(?<local>[a-z0-9]+(?:[-_.][a-z0-9]+)*+))?\z)");
    static const QRegularExpression separator("[-_.]");
    const auto match = form.match(text.trimmed().toLower());
    if (!match.hasMatch())
        return std::nullopt;
    PythonVersion version{.release = {numberOf(match.captured("epoch"))}, .pre = numberOf(match.captured("pre"))};
    for (const QString& part : match.captured("release").split(u'.'))
        version.release.push_back(numberOf(part));
    if (const QString stage = match.captured("stage"); stage.startsWith(u'a') || stage.startsWith(u'b'))
        version.stage = stage.startsWith(u'a') ? Alpha : Beta;
    else if (!stage.isEmpty())
        version.stage = Candidate;
    if (match.capturedLength("postPart") > 0)
        version.post = numberOf(match.captured("barePost") + match.captured("post"));
    if (match.capturedLength("devPart") > 0)
        version.dev = numberOf(match.captured("dev"));
    for (const QString& part : match.captured("local").split(separator, Qt::SkipEmptyParts)) {
        const bool isNumber = std::ranges::all_of(part, [](QChar it) { return it.isDigit(); });
        version.local.emplace_back(isNumber, isNumber ? numberOf(part) : Number(0, part.toStdString()));
    }
    return version;
}

/// "<V" leaves out the pre-releases of V, unless V is one itself.
bool isBelow(const PythonVersion& actual, PythonVersion limit)
{
    if (!limit.isPreRelease())
        limit.dev = Number();
    return actual.key() < limit.key();
}

/// ">V" leaves out the post-releases of V, unless V is one itself.
bool isAbove(PythonVersion actual, const PythonVersion& limit)
{
    const bool isHigher = actual.key() > limit.key();
    if (limit.post || !actual.post)
        return isHigher;
    actual.post.reset();
    actual.dev.reset();
    return isHigher && actual.key() != limit.key();
}

std::optional<bool> meets(const QString& relation, const QString& bound, const QString& version)
{
    if (relation == "===")
        return bound.compare(version.trimmed(), Qt::CaseInsensitive) == 0;
    const bool isPrefix = bound.endsWith(".*");
    const auto actual = PythonVersion::parse(version);
    const auto limit = PythonVersion::parse(bound.chopped(isPrefix ? 2 : 0));
    if (!actual || !limit)
        return std::nullopt;
    if (relation == "==" || relation == "!=") {
        if (isPrefix && (limit->isPreRelease() || limit->post || !limit->local.empty()))
            return std::nullopt;
        const bool isEqual =
            isPrefix ? actual->startsWith(limit->release)
                     : actual->key() == limit->key() && (limit->local.empty() || actual->local == limit->local);
        return isEqual == (relation == "==");
    }
    if (isPrefix || !limit->local.empty() || (relation == "~=" && limit->release.size() < 3))
        return std::nullopt;
    if (relation == "~=")
        return actual->key() >= limit->key() && actual->startsWith({limit->release.begin(), limit->release.end() - 1});
    if (relation.endsWith(u'='))
        return relation == "<=" ? actual->key() <= limit->key() : actual->key() >= limit->key();
    return relation == "<" ? isBelow(*actual, *limit) : isAbove(*actual, *limit);
}

} // namespace

std::optional<bool> pythonVersionMatches(const QString& specifier, const QString& version)
{
    static const QRegularExpression clause(R"(\A\s*(===|==|!=|~=|<=|>=|<|>)\s*(\S+)\s*\z)");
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

std::optional<std::weak_ordering> comparePythonVersions(const QString& left, const QString& right)
{
    const auto first = PythonVersion::parse(left);
    const auto second = PythonVersion::parse(right);
    if (!first || !second)
        return std::nullopt;
    return std::pair(first->key(), first->local) <=> std::pair(second->key(), second->local);
}

} // namespace feedbench
