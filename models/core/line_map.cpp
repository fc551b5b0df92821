#include "models/core/line_map.h"

#include <algorithm>

namespace feedbench {

LineMap::LineMap(QStringView text) : m_starts{0}, m_size(text.size())
{
    for (qsizetype end = text.indexOf(u'\n'); end >= 0; end = text.indexOf(u'\n', end + 1))
        m_starts.append(end + 1);
}

int LineMap::lineAt(qsizetype position) const
{
    return std::max(1, static_cast<int>(std::ranges::upper_bound(m_starts, position) - m_starts.begin()));
}

int LineMap::columnAt(qsizetype position) const
{
    return static_cast<int>(position - m_starts[lineAt(position) - 1]) + 1;
}

TextRange LineMap::lineRange(int line) const
{
    line = std::clamp(line, 1, lineCount());
    return {m_starts[line - 1], line < lineCount() ? m_starts[line] - 1 : m_size};
}

} // namespace feedbench
