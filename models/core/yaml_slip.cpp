#include "models/core/yaml_slip.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

QString slipIn(const QString& line)
{
    static const QRegularExpression tab(R"(^ *+\t\s*+[^#{\s])");
    static const QRegularExpression oddSpace(R"(^ *+(?:-|(?:- ++)?[\w.-]++:)?[\x{A0}\x{2007}\x{202F}\x{3000}])");
    if (line.startsWith("```"))
        return "this line is a Markdown code fence, which is no part of the YAML";
    if (line.startsWith("<<<<<<< "))
        return "a merge conflict starts on this line";
    if (line.contains(tab))
        return "a tab indents this line, where YAML allows only spaces";
    if (line.contains(oddSpace))
        return "this line has a no-break or wide space, as copied from a web page, where YAML needs a plain one";
    return {};
}

/// Follows the indents of the block lists that are open.
class OpenLists {
public:
    /// Whether the line stands among a list's items, and is neither an item nor a key.
    bool lacksDash(const QString& line, qsizetype indent)
    {
        static const QRegularExpression opensValue(R"(^[^#]*: *+(?:#|$))");
        const QChar first = line[indent];
        if (first == u'#' || first == u'{')
            return false;
        m_indents.removeIf([=](qsizetype each) { return each > indent; });
        if (std::exchange(m_followsKey, line.contains(opensValue)) && first == u'-')
            m_indents.append(indent);
        if (first != u'-' && line.contains(u':'))
            m_indents.removeAll(indent);
        return first.isLetterOrNumber() && m_indents.contains(indent);
    }

private:
    QList<qsizetype> m_indents;
    bool m_followsKey = false;
};

} // namespace

std::optional<YamlSlip> findYamlSlip(QStringView text)
{
    static const QRegularExpression opensBlock(R"([:-] ++[|>][-+\d]{0,2} *+(?:#|$))");
    std::optional<qsizetype> blockIndent;
    OpenLists lists;
    int number = 0;
    for (const QStringView view : text.tokenize(u'\n')) {
        ++number;
        const qsizetype indent = std::ranges::find_if(view, [](QChar c) { return c != u' '; }) - view.begin();
        if (view.trimmed().isEmpty() || (blockIndent && indent > *blockIndent))
            continue;
        const QString line = view.toString();
        if (const QString cause = slipIn(line); !cause.isEmpty())
            return YamlSlip{number, cause};
        if (lists.lacksDash(line, indent))
            return YamlSlip{number, "this line stands in a list, and lacks the `- ` of an item"};
        blockIndent = line.contains(opensBlock) ? std::optional(indent) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace feedbench
