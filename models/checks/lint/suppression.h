#pragma once

#include "models/checks/lint/lint_subject.h"

namespace feedbench {

/// The findings that a feedstock's comments turn off. `# feedbench: ignore=ID` covers its own line or, standing alone,
/// the key, item or command below it. `# feedbench: ignore-everywhere=ID` in the recipe covers the whole feedstock.
class Suppressions {
public:
    explicit Suppressions(const LintSubject& subject);

    bool coversEverywhere(const QString& id) const { return m_everywhere.contains(id); }
    bool covers(const QString& id, const Location& location);

private:
    using IdsByLine = QHash<qint64, QStringList>;

    IdsByLine suppressedIn(const QString& path) const;

    const LintSubject& m_subject;
    QStringList m_everywhere;
    QHash<QString, IdsByLine> m_suppressed; ///< By file.
};

/// The edits that suppress a finding: at its place, where a comment can stand there, and everywhere.
QList<Fix> suppressionFixes(const LintSubject& subject, const Finding& finding);

} // namespace feedbench
