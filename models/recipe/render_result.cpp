#include "models/recipe/render_result.h"

namespace feedbench {

QString Requirement::name() const
{
    qsizetype end = 0;
    while (end < spec.size() && !QStringView(u" <>=!~[").contains(spec[end]))
        ++end;
    return spec.first(end);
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
