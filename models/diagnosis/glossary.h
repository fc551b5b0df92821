#pragma once

#include <QCoreApplication>
#include <QList>

namespace feedbench {

/// A word of conda packaging, for a newcomer.
struct Term {
    Q_DECLARE_TR_FUNCTIONS(Term)

public:
    QString word;
    QString spellings; ///< A regular expression for its uses in a finding.
    QString meaning;

    static QList<Term> all();
    /// Those that an English text uses.
    static QList<Term> usedIn(const QString& text);
};

} // namespace feedbench
