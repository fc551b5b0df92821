#include "models/recipe/model/render_result.h"

namespace feedbench {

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
