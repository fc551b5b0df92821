#include "widgets/variants/solve_marks.h"

#include "widgets/common/theme.h"

namespace feedbench {

QIcon solveIcon(SolveState state)
{
    if (state == SolveState::Solved)
        return theme::icon("success", theme::Tone::Good);
    return theme::icon(state == SolveState::Conflict ? Severity::Error : Severity::Warning);
}

} // namespace feedbench
