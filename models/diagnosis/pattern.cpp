#include "models/diagnosis/pattern.h"

#include <mutex>
#include <re2/re2.h>

namespace feedbench {

class Pattern::Compiled {
public:
    explicit Compiled(std::string source) : m_source(std::move(source)) {}

    const std::string& source() const { return m_source; }

    const RE2& expression()
    {
        std::call_once(m_once, [this] { m_expression.emplace(m_source, RE2::Quiet); });
        return *m_expression;
    }

private:
    std::string m_source;
    std::once_flag m_once;
    std::optional<RE2> m_expression;
};

Pattern::Pattern(std::string source) : m_compiled(std::make_shared<Compiled>(std::move(source))) {}

const std::string& Pattern::source() const
{
    return m_compiled->source();
}

QString Pattern::error() const
{
    return QString::fromStdString(m_compiled->expression().error());
}

bool Pattern::isIn(std::string_view text) const
{
    return RE2::PartialMatch(text, m_compiled->expression());
}

std::optional<QList<Capture>> Pattern::match(std::string_view text) const
{
    if (!isIn(text)) // Far cheaper than a search that tracks groups.
        return std::nullopt;
    const RE2& expression = m_compiled->expression();
    QList<Capture> captures;
    if (expression.CapturingGroupNames().empty())
        return captures;
    std::vector<re2::StringPiece> groups(expression.NumberOfCapturingGroups() + 1);
    expression.Match(text, 0, text.size(), RE2::UNANCHORED, groups.data(), static_cast<int>(groups.size()));
    constexpr std::size_t longestCapture = 2000;
    for (const auto& [index, name] : expression.CapturingGroupNames()) {
        if (const re2::StringPiece group = groups[index].substr(0, longestCapture); !group.empty())
            captures.append({QString::fromStdString(name), QString::fromUtf8(group.data(), group.size())});
    }
    return captures;
}

QString Pattern::capture(std::string_view text) const
{
    return match(text).value_or(QList<Capture>()).value(0).text;
}

} // namespace feedbench
