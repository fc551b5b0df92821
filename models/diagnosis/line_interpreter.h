#pragma once

#include "models/diagnosis/build_boundaries.h"
#include "models/diagnosis/joined_diagnosis.h"
#include "models/diagnosis/parsers/bazel_action_parser.h"
#include "models/diagnosis/parsers/builder_parser.h"
#include "models/diagnosis/parsers/cmake_parser.h"
#include "models/diagnosis/parsers/file_check_parser.h"
#include "models/diagnosis/parsers/patch_parser.h"
#include "models/diagnosis/parsers/solver_report_parser.h"
#include "models/diagnosis/parsers/traceback_parser.h"
#include "models/diagnosis/rule_set.h"

namespace feedbench {

/// Passes clean lines through the parsers and the rules, and enters what they find in a ledger for each build.
class LineInterpreter {
public:
    /// `rules` must outlive it.
    explicit LineInterpreter(const RuleSet& rules) : m_rules(rules) {}

    /// Lines without any of these can be skipped, unless wantsNextLine().
    std::vector<std::string> triggers() const;
    bool wantsNextLine() const;
    /// Returns whether a parser or a rule took the line.
    bool read(const LogLine& line);

    /// `lineCount` is the length of a log that has ended, and nothing for one that is still growing.
    Diagnosis diagnosis(std::optional<qint64> lineCount) const;

private:
    /// A message whose rule expects more lines.
    struct Continuation {
        std::shared_ptr<Observation> observation;
        int linesLeft = 0;
    };

    void addBuildTo(JoinedDiagnosis& builds, std::optional<qint64> lastLine) const;
    void beginBuild(std::optional<qint64> lastLine);
    bool readStructure(const LogLine& line);
    bool readContinuation(const LogLine& line);
    void observe(const LineMatch& match, const LogLine& line);
    bool guess(const LogLine& line);
    void joinNotes(Observation& observation) const;

    const RuleSet& m_rules;
    BuildBoundaries m_boundaries;
    JoinedDiagnosis m_earlierBuilds;
    ErrorLedger m_ledger;
    BuilderParser m_builder;
    BazelActionParser m_bazel;
    CMakeParser m_cmake;
    FileCheckParser m_fileCheck;
    PatchParser m_patch;
    TracebackParser m_traceback;
    SolverReportParser m_solver;
    Continuation m_continuation;
};

} // namespace feedbench
