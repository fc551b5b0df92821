#pragma once

#include "models/core/latest_job.h"
#include "models/recipe/assist/term.h"
#include "models/recipe/explain/explainer.h"
#include "models/recipe/form/form_edits.h"
#include "widgets/form/form_row.h"

#include <QPointer>
#include <QTimer>

class QComboBox;
class QTabBar;

namespace feedbench {

class Banner;
class Document;
class FieldCompleter;
class FormPage;
class OutdatedMark;
class VariantBox;

/// The form beside a recipe's text. It keeps no values of its own: each edit goes straight into the document.
class FormPane : public QWidget {
    Q_OBJECT

public:
    /// `ask` gives what is known for completion in the open recipe.
    explicit FormPane(std::function<assist::Question()> ask);

    /// Null while the recipe is not open.
    void setDocument(Document* document, RecipeFormat format);
    /// `variants` are a result of `request`.
    void setVariants(const RenderRequest& request, const QList<RenderedVariant>& variants,
                     const RenderedVariant* current, bool hasError);

    /// Each shows below the field on its line. The gravest come first.
    void setFindings(const QList<Finding>& findings);

    /// Scope 0 is the top level, and the outputs follow.
    void showPage(qsizetype scope, FormSection section);
    /// Turns to the field on a line of the recipe, and leaves the focus where it is.
    void showLine(int line);
    /// The field on a line of the recipe, else the first one.
    void focusField(int line);
    FieldCompleter* completer() const { return m_completer; }

signals:
    /// A line should be in view, while the focus stays here.
    void lineRevealed(int line);
    void sourceLineChosen(int line);
    void variantChosen(const QString& label);
    void recipeWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Each key is worked out from the text as it was before the first, so quotes and keys that only an earlier
    /// spelling needed go away again.
    struct Typing {
        FormRow* row = nullptr;
        RecipeForm form;
        FormField field;
        bool hasWritten = false;
    };

    void followText();
    void refresh();
    void showScopes();
    void showState();
    void showFindings();
    void previewSoon();
    void preview();
    std::optional<assist::Question> questionAt(const FormRow* row) const;
    void watch(FormRow* row);
    void type(FormRow* row);
    void finish(FormRow* row, bool isConfirmed);
    void run(FormRow* row, FormRow::Command command);
    void add(FormRow* row);
    void move(FormRow* row, int step);
    void pickCondition(FormRow* row);
    void write(const QString& text, bool amends);
    /// Makes an edit as one undo step, or says at the row why not.
    bool commit(FormRow* row, const FormEdit& edit);

    std::function<assist::Question()> m_ask;
    QPointer<Document> m_document;
    RecipeFormat m_format = RecipeFormat::MetaYaml;
    std::optional<RecipeForm> m_form;
    QList<FormGroup> m_groups;
    std::optional<Typing> m_typing;
    bool m_isWriting = false;
    bool m_hasError = false;
    QList<Finding> m_findings;
    QTimer m_refreshDelay;

    RenderRequest m_request;
    QList<RenderedVariant> m_variants;
    std::optional<RenderedVariant> m_variant;
    Explainer m_explainer;
    LatestJob m_previewJob;
    QTimer m_previewDelay;

    QComboBox* m_scope;
    VariantBox* m_variantBox;
    QTabBar* m_sections;
    Banner* m_banner;
    FormPage* m_page;
    FieldCompleter* m_completer;
    OutdatedMark* m_outdated;
};

} // namespace feedbench
