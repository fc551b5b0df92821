#pragma once

#include "models/core/latest_job.h"
#include "models/recipe/form/form_preview.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace feedbench {

/// Asks for a selector or an `if:`, and shows which variants it selects while it is typed.
class ConditionPicker : public QDialog {
    Q_OBJECT

public:
    ConditionPicker(const RecipeForm& form, const FormField& field, RenderRequest request,
                    QList<RenderedVariant> variants, QWidget* parent);

    /// Empty for all variants.
    QString condition() const;

private:
    void judge();
    void showVerdicts(const QList<Verdict>& verdicts);

    RenderRequest m_request;
    QList<RenderedVariant> m_variants;
    LatestJob m_job;
    QLineEdit* m_condition;
    QLabel* m_summary;
    QListWidget* m_verdicts;
};

} // namespace feedbench
