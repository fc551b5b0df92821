#include "models/recipe/model/render_result.h"

#include <algorithm>
#include <string_view>

namespace feedbench {

QString Requirement::name() const
{
    constexpr std::u16string_view ends = u" <>=!~[";
    const auto endsName = [&](QChar c) { return ends.find(c.unicode()) != ends.npos; };
    return spec.left(std::ranges::find_if(spec, endsName) - spec.begin());
}

int RenderedText::renderedLine(int sourceLine) const
{
    int best = 0;
    for (int line = 1; line <= sourceLines.size(); ++line) {
        const int source = this->sourceLine(line);
        if (source <= sourceLine && source > this->sourceLine(best))
            best = line;
    }
    return best;
}

} // namespace feedbench
