#pragma once

#include "models/core/latest_job.h"
#include "models/recipe/assist/assist.h"

#include <QTimer>

class QKeyEvent;

namespace feedbench {

class CodeEditor;
class CompletionList;

/// Offers completions in an editor, as the user types or on request.
///
/// A list that came unasked takes only Tab, the arrows and Escape, so Enter still ends a line that is complete.
class Completer : public QObject {
    Q_OBJECT

public:
    /// `ask` gives the question for the cursor's position.
    Completer(CodeEditor* editor, std::function<assist::Question()> ask);

    void open();
    /// Looks again if the user is still at a word, since more has become known.
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isShown() const;
    bool takeKey(const QKeyEvent* event);
    bool takeListKey(int key);
    void followCursor();
    void look();
    void offer(const QList<assist::Term>& terms);
    void accept();
    void dismiss();

    CodeEditor* m_editor;
    std::function<assist::Question()> m_ask;
    CompletionList* m_list = nullptr;
    assist::Trigger m_trigger = assist::Trigger::Typing;
    bool m_isAtWord = false;
    bool m_expectsEdit = false; ///< The next move of the cursor comes from a typed key.
    bool m_hasChosen = false;   ///< The user has moved through the list.
    qsizetype m_wordStart = 0;
    qsizetype m_wordRest = 0; ///< How much of the word stands after the cursor.
    QTimer m_delay;
    LatestJob m_job;
};

} // namespace feedbench
