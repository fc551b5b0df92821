#include "widgets/form/form_pane.h"

#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/outdated_mark.h"
#include "widgets/editor/document.h"
#include "widgets/form/condition_picker.h"
#include "widgets/form/field_completer.h"
#include "widgets/form/form_page.h"
#include "widgets/variants/variant_box.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTabBar>
#include <QTextDocument>

namespace feedbench {
namespace {

using Command = FormRow::Command;
using Role = FormRow::Role;

/// An empty key or item is no valid recipe, so emptying one means removing it.
bool isEmptied(const FormField& field, const QString& text)
{
    return field.isPresent() && !field.value.isEmpty() && text.trimmed().isEmpty() && !field.isLiteral &&
           field.variable.isEmpty();
}

} // namespace

FormPane::FormPane(std::function<assist::Question()> ask)
    : m_ask(std::move(ask)), m_scope(new QComboBox), m_variantBox(new VariantBox), m_sections(new QTabBar),
      m_banner(new Banner), m_page(new FormPage),
      m_completer(new FieldCompleter(this, [this](const FormRow* row) { return questionAt(row); })),
      m_outdated(new OutdatedMark(this, [this] { return m_previewDelay.isActive() || m_previewJob.isRunning(); }))
{
    m_outdated->limitTo(tr("Updating what the fields render as…"));
    m_outdated->setDelay(std::chrono::seconds(1));
    setAccessibleName(tr("Form"));
    m_scope->setObjectName("form.scope");
    m_scope->setAccessibleName(tr("Output"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scope->setMinimumContentsLength(10);
    m_scope->setMaxVisibleItems(24);
    m_sections->setObjectName("form.sections");
    m_sections->setAccessibleName(tr("Section"));
    m_sections->setDocumentMode(true);
    for (const QString& title :
         {tr("Package"), tr("Source"), tr("Build"), tr("Requirements"), tr("Tests"), tr("About")})
        m_sections->addTab(title);
    setLayout(column({toolStrip({Grow{m_scope}, Grow{m_variantBox}}), m_sections, m_banner, Grow{m_page}}));
    setFocusProxy(m_sections);

    for (const auto& [timer, interval] : {std::pair(&m_refreshDelay, 40), {&m_previewDelay, 60}}) {
        timer->setSingleShot(true);
        timer->setInterval(interval);
    }
    connect(&m_refreshDelay, &QTimer::timeout, this, &FormPane::refresh);
    connect(&m_previewDelay, &QTimer::timeout, this, &FormPane::preview);
    const auto turnPage = [this] {
        showPage(m_scope->currentIndex(), static_cast<FormSection>(m_sections->currentIndex()));
    };
    connect(m_scope, &QComboBox::currentIndexChanged, this, turnPage);
    connect(m_sections, &QTabBar::currentChanged, this, turnPage);
    connect(m_variantBox, &VariantBox::variantChosen, this, &FormPane::variantChosen);
    connect(m_page, &FormPage::rowAdded, this, &FormPane::watch);
}

void FormPane::setDocument(Document* document, RecipeFormat format)
{
    if (document && document == m_document && format == m_format)
        return;
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    m_format = format;
    m_form.reset();
    if (document) {
        connect(document, &Document::textChanged, this, &FormPane::followText);
        connect(document, &QObject::destroyed, this, &FormPane::followText);
    }
    showPage(0, static_cast<FormSection>(m_sections->currentIndex()));
}

void FormPane::setVariants(const RenderRequest& request, const QList<RenderedVariant>& variants,
                           const RenderedVariant* current, bool hasError)
{
    m_request = request;
    m_variants = variants;
    m_variant = current ? std::optional(*current) : std::nullopt;
    m_variantBox->showVariants(variants, current);
    m_hasError = hasError;
    showState();
    previewSoon();
}

void FormPane::setFindings(const QList<Finding>& findings)
{
    m_findings = findings;
    showFindings();
}

void FormPane::showFindings()
{
    for (FormRow* row : m_page->rows()) {
        const auto isOwn = [this, &field = row->field()](const Finding& finding) {
            return m_document && finding.location.file == m_document->path() && field.isPresent() &&
                   finding.location.line == field.line;
        };
        const auto issue = std::ranges::find_if(m_findings, isOwn);
        row->setIssue(issue == m_findings.end() ? nullptr : &*issue);
    }
}

void FormPane::showPage(qsizetype scope, FormSection section)
{
    m_typing.reset();
    {
        const QSignalBlocker quietScope(m_scope);
        const QSignalBlocker quietSections(m_sections);
        m_scope->setCurrentIndex(static_cast<int>(scope));
        m_sections->setCurrentIndex(static_cast<int>(section));
    }
    refresh();
    m_page->verticalScrollBar()->setValue(0);
}

void FormPane::showLine(int line)
{
    if (!isVisible() || !m_form || m_refreshDelay.isActive())
        return;
    const auto [scope, section] = m_form->pageAt(line);
    if (scope != m_scope->currentIndex() || static_cast<int>(section) != m_sections->currentIndex())
        showPage(scope, section);
    for (FormRow* row : m_page->rows()) {
        if (row->field().line == line)
            m_page->ensureWidgetVisible(row, 0, row->height());
    }
}

void FormPane::focusField(int line)
{
    const auto found = std::ranges::find_if(
        m_page->rows(), [line](const FormRow* row) { return row->input() && row->field().line == line; });
    setFocus();
    if (found != m_page->rows().end())
        m_page->focusRow(*found);
    else
        m_page->focusNeighbour(nullptr, 1);
}

void FormPane::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void FormPane::followText()
{
    if (m_isWriting)
        return;
    m_typing.reset();
    m_findings.clear();
    m_refreshDelay.start();
}

void FormPane::refresh()
{
    m_refreshDelay.stop();
    if (!isVisible())
        return;
    if (!m_document) {
        m_form.reset();
    } else if (!m_form || m_form->text() != m_document->text()) {
        m_form.emplace(m_document->text(), m_format);
    }
    showScopes();
    m_groups = m_form ? m_form->groups(m_scope->currentIndex(), static_cast<FormSection>(m_sections->currentIndex()))
                      : QList<FormGroup>();
    m_page->showGroups(m_groups, m_form ? tr("This belongs to each output. Choose one above.") : QString(),
                       m_typing ? m_typing->row : nullptr);
    if (m_typing && !m_page->rows().contains(m_typing->row))
        m_typing.reset();
    showState();
    showFindings();
    m_previewJob.cancel();
    previewSoon();
}

void FormPane::showScopes()
{
    const QSignalBlocker quiet(m_scope);
    const QList<FormScope> scopes = m_form ? m_form->scopes() : QList<FormScope>();
    while (m_scope->count() > scopes.size())
        m_scope->removeItem(m_scope->count() - 1);
    for (int index = 0; index < scopes.size(); ++index) {
        const QString title = index == 0 ? tr("Top level") : scopes[index].title;
        if (index == m_scope->count())
            m_scope->addItem(title);
        else if (m_scope->itemText(index) != title)
            m_scope->setItemText(index, title);
    }
    m_scope->setCurrentIndex(std::max(0, m_scope->currentIndex()));
    m_scope->setEnabled(scopes.size() > 1);
}

void FormPane::showState()
{
    if (!m_document)
        m_banner->showMessage(Severity::Hint, tr("The form is paused while the recipe is closed."),
                              {{tr("Open It"), [this] { emit recipeWanted(); }}});
    else if (m_hasError)
        m_banner->showMessage(Severity::Warning, tr("The recipe has an error. The form shows what it can read."));
    else
        m_banner->hide();
}

void FormPane::previewSoon()
{
    m_previewDelay.start();
    m_outdated->watch();
}

void FormPane::preview()
{
    if (!isVisible() || !m_form || !m_variant)
        return;
    RenderRequest request = m_request;
    request.files = request.files.withText(request.feedstock.recipeFile, m_form->text());
    m_previewJob.start(
        [explainer = m_explainer, request, variant = *m_variant, groups = m_groups](const Cancellation& cancellation) {
            const auto file = explainer.file(request, variant, request.feedstock.recipeFile, cancellation);
            return previewFields(groups, file ? file->trace : Trace());
        },
        [this](const QHash<QString, FieldPreview>& previews) {
            for (FormRow* row : m_page->rows())
                row->setPreview(previews.value(row->field().id));
        });
}

/// The form's own edit shows where the row's text lands in the recipe, with a marker in place of the cursor.
std::optional<assist::Question> FormPane::questionAt(const FormRow* row) const
{
    if (!m_document || !m_form)
        return std::nullopt;
    const QString marker = "feedbenchcursor";
    const bool isTyping = m_typing && m_typing->row == row;
    // The form refuses Jinja that is still open.
    for (const char* closing : {"", " }}", ") }}", "') }}", "\") }}"}) {
        const QString typed = row->text().insert(row->cursorPosition(), marker) + closing;
        FormEdit edit = row->role() == Role::Adder ? withAddition(*m_form, row->group(), typed)
                        : isTyping                 ? withValue(m_typing->form, m_typing->field, typed)
                                                   : withValue(*m_form, row->field(), typed);
        if (const qsizetype position = edit.text.indexOf(marker); position >= 0 && !edit.isRefused()) {
            assist::Question question = m_ask();
            question.text = edit.text.remove(position, marker.size());
            question.position = position;
            return question;
        }
    }
    return std::nullopt;
}

void FormPane::watch(FormRow* row)
{
    connect(row, &FormRow::entered, this, [this, row] {
        const FormField& field = row->field();
        if (field.isPresent())
            emit lineRevealed(field.variable.isEmpty() ? field.line : field.originLine);
    });
    connect(row, &FormRow::edited, this, [this, row] { type(row); });
    connect(row, &FormRow::finished, this, [this, row](bool isConfirmed) { finish(row, isConfirmed); });
    connect(row, &FormRow::commanded, this, [this, row](Command command) { run(row, command); });
}

void FormPane::type(FormRow* row)
{
    if (!m_document || !m_form || row->role() == Role::Adder) {
        row->setProblem({});
        return;
    }
    if (!m_typing || m_typing->row != row) {
        m_typing = Typing{row, *m_form, row->field()};
        if (m_form->text() != m_document->text()) { // The row's ranges are those of an earlier text.
            refresh();
            if (!m_typing)
                return;
            m_typing = Typing{row, *m_form, row->field()};
        }
    }
    FormEdit edit = withValue(m_typing->form, m_typing->field, row->text());
    if (isEmptied(m_typing->field, row->text()))
        edit = {m_typing->form.text(), tr("Empty; Enter removes it.")};
    row->setProblem(edit.refusal);
    if (edit.text != m_document->text())
        write(edit.text, std::exchange(m_typing->hasWritten, true));
}

void FormPane::finish(FormRow* row, bool isConfirmed)
{
    if (m_page->isRearranging())
        return;
    if (row->role() == Role::Adder && isConfirmed)
        add(row);
    if (!m_document || !m_typing || m_typing->row != row)
        return;
    const Typing typing = *std::exchange(m_typing, std::nullopt);
    const bool emptied = isEmptied(typing.field, row->text());
    FormEdit edit = emptied ? FormEdit{typing.form.text()} : withValue(typing.form, typing.field, row->text());
    // Removing an item would move the rows under the click that is leaving it.
    if (emptied && (isConfirmed || typing.field.kind == FormField::Kind::Key))
        edit = withoutField(typing.form, typing.field);
    if (!edit.isRefused())
        write(edit.text, typing.hasWritten);
    else if (isConfirmed)
        m_typing = typing;
    else
        refresh();
    if (edit.isRefused() && !isConfirmed)
        row->setProblem(tr("Not changed. %1").arg(edit.refusal));
}

void FormPane::run(FormRow* row, Command command)
{
    if (command == Command::Previous || command == Command::Next) {
        m_page->focusNeighbour(row, command == Command::Next ? 1 : -1);
        return;
    }
    if (command == Command::Complete) {
        if (row->input() && !row->field().isLocked())
            m_completer->open(row);
        return;
    }
    // What was refused is in no history, so Undo only takes it out of the field.
    const bool isUnwritten = m_typing && !m_typing->hasWritten && row->text().trimmed() != row->field().value.trimmed();
    m_typing.reset();
    refresh();
    if (!m_form || !m_page->rows().contains(row))
        return;
    const FormField field = row->field();
    if (command == Command::Undo || command == Command::Redo) {
        if (command == Command::Redo)
            m_document->content()->redo();
        else if (!isUnwritten)
            m_document->content()->undo();
        refresh();
    } else if (command == Command::Add) {
        add(row);
    } else if (command == Command::Remove) {
        commit(row, withoutField(*m_form, field));
    } else if (command == Command::PickCondition) {
        pickCondition(row);
    } else if (command == Command::GoToOrigin) {
        emit sourceLineChosen(field.originLine > 0   ? field.originLine
                              : field.branchLine > 0 ? field.branchLine
                                                     : field.line);
    } else {
        move(row, command == Command::MoveUp ? -1 : 1);
    }
}

void FormPane::add(FormRow* row)
{
    refresh();
    if (m_form && commit(row, withAddition(*m_form, row->group(), row->text(), row->field().condition))) {
        row->setText({});
        m_page->ensureWidgetVisible(row, 0, 2 * row->height());
    }
}

void FormPane::move(FormRow* row, int step)
{
    const FormField field = row->field();
    const qsizetype start = m_page->rows().indexOf(row);
    if (!commit(row, withFieldMoved(*m_form, field, step)))
        return;
    // Rows stand for places in the list, so the focus has to follow the item to its new one.
    const QList<FormRow*>& rows = m_page->rows();
    for (qsizetype index = start + step; index >= 0 && index < rows.size(); index += step) {
        const FormField& other = rows[index]->field();
        if (other.kind == field.kind && other.value == field.value && other.condition == field.condition) {
            m_page->focusRow(rows[index]);
            return;
        }
    }
}

void FormPane::pickCondition(FormRow* row)
{
    auto* picker = new ConditionPicker(*m_form, row->field(), m_request, m_variants, this);
    connect(picker, &QDialog::accepted, row, [this, row, picker, text = m_form->text()] {
        if (row->role() == Role::Adder) {
            row->present(row->group(), {.condition = picker->condition(), .takesCondition = true}, true);
            m_page->focusRow(row);
        } else if (m_document && m_document->text() == text) {
            commit(row, withCondition(*m_form, row->field(), picker->condition()));
        } else {
            row->setProblem(tr("The recipe changed meanwhile; choose again."));
        }
    });
    picker->open();
}

void FormPane::write(const QString& text, bool amends)
{
    if (text != m_document->text()) {
        const QScopedValueRollback writing(m_isWriting, true);
        const TextEdit edit = smallestEdit(m_document->text(), text);
        // With more or fewer lines, the findings would stand at other fields until they are renewed.
        if (text.count(u'\n') != m_document->text().count(u'\n'))
            m_findings.clear();
        if (amends)
            m_document->amend(edit);
        else
            m_document->applyEdits({edit});
        const qsizetype last = edit.range.start + edit.replacement.size() / 2;
        emit lineRevealed(static_cast<int>(QStringView(text).first(last).count('\n')) + 1);
    }
    refresh();
}

bool FormPane::commit(FormRow* row, const FormEdit& edit)
{
    row->setProblem(edit.refusal);
    if (!edit.isRefused())
        write(edit.text, false);
    return !edit.isRefused();
}

} // namespace feedbench
