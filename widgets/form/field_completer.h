#pragma once

#include "models/core/latest_job.h"
#include "models/recipe/assist/assist.h"
#include "widgets/form/form_row.h"

#include <QPointer>

namespace feedbench {

class CompletionList;

/// Offers in a field of the form what the editor would offer at that place of the recipe.
class FieldCompleter : public QObject {
    Q_OBJECT

public:
    /// The question for the row's cursor; nothing where its text has no place in the recipe.
    using Ask = std::function<std::optional<assist::Question>(const FormRow*)>;

    /// The list lies over `form`.
    FieldCompleter(QWidget* form, Ask ask);

    void open(FormRow* row);
    /// Looks again while it is open, since more has become known.
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    void offer(assist::Completion completion, qsizetype position);
    void accept();
    void dismiss();

    QWidget* m_form;
    Ask m_ask;
    CompletionList* m_list = nullptr;
    QPointer<FormRow> m_row;      ///< Null while it is closed.
    TextRange m_word;             ///< In the row's text.
    bool m_acceptsAnswer = false; ///< The user chose while the list lagged behind the typing.
    LatestJob m_job;
};

} // namespace feedbench
