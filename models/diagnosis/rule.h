#pragma once

#include "models/diagnosis/kind_traits.h"
#include "models/diagnosis/pattern.h"

#include <QStringList>

#include <vector>

namespace feedbench {

/// How well a message explains a failed build. docs/reference/writing-rules.md describes the rule files that these
/// types hold.
enum class Rank {
    Guess, ///< A general cue, which counts only where no other rule explains a failure.
    Note,  ///< No failure, but its captures become facts of the findings after it.
    Vague, ///< Says that something failed, not why.
    Weak,  ///< Often harmless; the cause only where the failure follows at once.
    Cause,
    Root, ///< Explains the other errors around it, as a full disk does.
};

/// Tests a fact, or "subject" (any of the subjects), or "text" (any line of the evidence).
struct Condition {
    QString name;
    Pattern pattern;
    bool negated = false;
};

struct Advice {
    QString title;
    QString detail;
    QString edit; ///< See Fix::edit.
    std::vector<Condition> conditions;
};

/// A signature in a log, or a finer cause of another rule's signature, with what to tell the user.
struct Rule {
    enum class Provider { None, Library, Header, Tool, Module, CMake, PkgConfig };

    QString id;
    QString kind;
    KindTraits traits;
    QString refines;
    std::vector<Condition> conditions;

    Rank rank = Rank::Cause;
    bool isGeneral = false; ///< Yields a line to any other rule, and its neighbouring matches are one finding.
    bool opensSolverReport = false;
    std::vector<Pattern> patterns;
    std::vector<Pattern> exceptions;
    std::vector<Pattern> continuations;
    int continuationLines = 0;

    Provider provider = Provider::None;
    QString title;
    QString explanation;
    std::vector<Advice> fixes;

    QStringList examples;
    QStringList nearMisses;
};

/// A line that tells how the build is going.
struct Signal {
    enum class Meaning {
        Suspect,
        StepFailed,
        BuildFailed,
        ErrorIgnored, ///< This and those after it excuse errors.
        Retry,
        StepPassed,
        SourceReady,
        StagePassed,
        BuildPassed
    };

    Meaning meaning = Meaning::Suspect;
    std::vector<Pattern> patterns;
    QStringList examples;
};

struct RuleFile {
    std::vector<Rule> rules;
    std::vector<Signal> progressSignals;
};

/// Throws InputError naming `file` and the line. Checking compiles every pattern, which the built-in files leave to
/// their tests so that start-up is quick.
enum class PatternCheck { Skip, Compile };
RuleFile parseRuleFile(const QString& text, const QString& file, PatternCheck check = PatternCheck::Compile);

} // namespace feedbench
