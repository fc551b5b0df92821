#include "models/diagnosis/answer.h"

#include "models/core/fix_state.h"
#include "models/diagnosis/facts.h"

namespace feedbench {

std::optional<Answer> Answer::of(const QList<Finding>& findings)
{
    const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity);
    if (error == findings.end())
        return std::nullopt;
    const QMap<QString, QString>& facts = error->facts;
    const auto firstOf = [&](std::initializer_list<fact::Name> names) {
        const auto* known = std::ranges::find_if(names, [&](fact::Name name) { return facts.contains(name); });
        return known == names.end() ? QString() : facts[*known].section(u'\n', 0, 0);
    };
    Answer answer;
    answer.cause = *error;
    answer.package = firstOf({fact::output, fact::builds, fact::buildFolders});
    answer.variant = firstOf({fact::variant, fact::config, fact::targetPlatform});
    answer.phase = facts.value(fact::phase);
    // An excerpt may lack the line with which the build script starts.
    const bool isOfScript = error->kind.startsWith(u"compile.") || error->kind.startsWith(u"link.");
    if (isOfScript && (answer.phase == fact::solvePhase || answer.phase == fact::sourcePhase))
        answer.phase.clear();
    answer.certainty = facts.value(fact::certainty, fact::likely);
    // An edit that must be chosen with care is recommended only where there is nothing else.
    const auto usual =
        std::ranges::find_if(error->fixes, [](const Fix& fix) { return fix.safety != Fix::Safety::ExplicitChoice; });
    if (!error->fixes.isEmpty())
        answer.action = usual != error->fixes.end() ? *usual : error->fixes.first();
    return answer;
}

QString Answer::certaintyText() const
{
    if (cause.facts.contains(fact::isCut))
        return tr("Cause unknown: the log seems to be cut above it.");
    if (certainty == fact::sure)
        return tr("Sure: a known message stands right at the failure.");
    if (certainty == fact::symptom)
        return tr("This is what failed. The log does not show why.");
    if (certainty == fact::unknown)
        return tr("Cause unknown: no rule explains this failure.");
    return tr("Likely: the message is known, but the log does not prove that it ended the build.");
}

QString Answer::prose() const
{
    return QStringList{cause.title, cause.explanation, action ? action->title : QString(),
                       action ? action->detail : QString()}
        .join(u'\n');
}

bool isSameFault(const Finding& ofRecipe, const Finding& ofLog)
{
    if (ofLog.severity != Severity::Error)
        return false;
    for (const Fix& fix : ofRecipe.fixes) {
        if (std::ranges::any_of(ofLog.fixes, [&](const Fix& other) { return haveSameResult(fix.edits, other.edits); }))
            return true;
    }
    const bool shareSubject = std::ranges::find_first_of(ofRecipe.subjects, ofLog.subjects) != ofRecipe.subjects.end();
    return shareSubject && ofRecipe.kind.section(u'.', 0, 0) == ofLog.kind.section(u'.', 0, 0);
}

} // namespace feedbench
