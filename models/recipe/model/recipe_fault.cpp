#include "models/recipe/model/recipe_fault.h"

namespace feedbench {

Finding renderFinding(const QString& rule, Severity severity, const QString& title, const Location& location,
                      const QString& explanation)
{
    return {.kind = "recipe.render-error",
            .rule = "render." + rule,
            .severity = severity,
            .title = title.left(1).toUpper() + title.mid(1),
            .explanation = explanation,
            .location = location};
}

void addFindings(QList<Finding>& findings, const QList<Finding>& more)
{
    for (const Finding& finding : more) {
        if (!findings.contains(finding))
            findings.append(finding);
    }
}

} // namespace feedbench
