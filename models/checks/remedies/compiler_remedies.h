#pragma once

#include "models/checks/remedies/proposal.h"

namespace feedbench {

/// The variable that holds conda's spelling of a tool that a script calls by its plain name: "CC" for "gcc".
QString compilerVariableOf(const QString& tool);

/// A proposal, still without edits, that explains how conda's compilers are called.
Proposal compilerProposal();

/// Adds `compiler(language)` to a section that lacks it, and then says so in the title.
void requireCompiler(const BuildPart& build, Section section, const QString& language, Proposal& proposal);

} // namespace feedbench
