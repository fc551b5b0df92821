#pragma once

#include "models/recipe/assist/term.h"

#include <QListWidget>

namespace feedbench {

/// The terms on offer, each with its line of help. It lies over the editor and never takes the focus.
class CompletionList : public QListWidget {
    Q_OBJECT

public:
    explicit CompletionList(QWidget* editor);

    const QList<assist::Term>& terms() const { return m_terms; }
    /// Shows them below `word`, a rectangle of the editor, or above it where there is no room.
    void offer(const QList<assist::Term>& terms, const QRect& word);

private:
    QList<assist::Term> m_terms;
};

} // namespace feedbench
