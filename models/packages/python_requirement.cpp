#include "models/packages/python_requirement.h"

#include "models/packages/package.h"
#include "models/packages/python_version.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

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

QHash<QString, QString> markerVariables(const QString& platform, const Package* python)
{
    const QString system = platform.section(u'-', 0, 0);
    const QString machine = platform.section(u'-', 1);
    const bool isWindows = system == "win";
    const auto bySystem = [&](const char* onWindows, const char* onMac, const char* elsewhere) {
        if (isWindows)
            return onWindows;
        return system == "osx" ? onMac : elsewhere;
    };
    QHash<QString, QString> variables{
        {"sys_platform", bySystem("win32", "darwin", "linux")},
        {"platform_system", bySystem("Windows", "Darwin", "Linux")},
        {"os_name", isWindows ? "nt" : "posix"},
        {"platform_machine", machine == "64" || machine.isEmpty() ? bySystem("AMD64", "x86_64", "x86_64") : machine},
        {"extra", ""}};
    if (python) {
        const bool isPyPy = python->build.contains("pypy");
        variables.insert({{"python_version", python->version.section(u'.', 0, 1)},
                          {"python_full_version", python->version},
                          {"implementation_name", isPyPy ? "pypy" : "cpython"},
                          {"platform_python_implementation", isPyPy ? "PyPy" : "CPython"}});
    }
    return variables;
}

} // namespace feedbench
