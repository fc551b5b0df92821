#include "widgets/form/condition_picker.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace feedbench {

ConditionPicker::ConditionPicker(const RecipeForm& form, const FormField& field, RenderRequest request,
                                 QList<RenderedVariant> variants, QWidget* parent)
    : QDialog(parent), m_request(std::move(request)), m_variants(std::move(variants)),
      m_condition(new QLineEdit(field.condition)), m_summary(plainLabel()), m_verdicts(new QListWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(field.value.isEmpty() ? tr("Choose Variants") : tr("Choose Variants for %1").arg(field.value));
    const bool isMeta = form.format() == RecipeFormat::MetaYaml;
    m_condition->setObjectName("condition");
    m_condition->setAccessibleName(tr("Condition"));
    m_condition->setPlaceholderText(tr("All variants"));
    m_condition->setClearButtonEnabled(true);
    m_condition->selectAll();
    auto* choices = new QListWidget;
    choices->setObjectName("conditionChoices");
    choices->setAccessibleName(tr("Suggestions"));
    choices->addItem(tr("All variants"));
    choices->addItems(conditionChoices(form, m_variants));
    m_summary->setObjectName("conditionSummary");
    m_verdicts->setObjectName("conditionVerdicts");
    m_verdicts->setAccessibleName(tr("Variants"));
    m_verdicts->setSelectionMode(QAbstractItemView::NoSelection);
    for (QListWidget* list : {choices, m_verdicts}) {
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setTextElideMode(Qt::ElideMiddle);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QHBoxLayout* lists =
        row({column({plainLabel(tr("Suggestions")), choices}, 4), column({m_summary, m_verdicts}, 4)}, 10);
    lists->setStretch(0, 1);
    lists->setStretch(1, 1);
    setLayout(column(
        {row({plainLabel(isMeta ? "# [" : "if:"), m_condition, plainLabel(isMeta ? "]" : "")}), lists, buttons}, 10));
    layout()->setContentsMargins(12, 12, 12, 12);
    resize(760, 420);

    // Tab also makes the first row current, and that must not wipe what was typed.
    connect(choices, &QListWidget::itemSelectionChanged, this, [this, choices] {
        m_condition->setText(choices->currentRow() > 0 ? choices->currentItem()->text() : QString());
    });
    connect(choices, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_condition, &QLineEdit::textChanged, this, &ConditionPicker::judge);
    connect(&m_job, &LatestJob::failed, m_summary, &QLabel::setText);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    judge();
}

QString ConditionPicker::condition() const
{
    return m_condition->text().trimmed();
}

void ConditionPicker::judge()
{
    m_job.start([text = condition(), request = m_request, variants = m_variants](
                    const Cancellation& cancellation) { return judgeCondition(text, request, variants, cancellation); },
                [this](const QList<Verdict>& verdicts) { showVerdicts(verdicts); });
}

void ConditionPicker::showVerdicts(const QList<Verdict>& verdicts)
{
    using theme::Tone;
    m_verdicts->clear();
    for (qsizetype index = 0; index < verdicts.size(); ++index) {
        const Verdict verdict = verdicts[index];
        const QString label = shownLabel(m_variants[index].label);
        auto* item =
            new QListWidgetItem(verdict == Verdict::Partly ? tr("%1 (in part)").arg(label) : label, m_verdicts);
        const bool selects = verdict == Verdict::Yes || verdict == Verdict::Partly;
        item->setIcon(selects ? theme::icon("success", Tone::Good)
                              : theme::icon(verdict == Verdict::No ? "close" : "warning", Tone::Muted));
        item->setForeground(theme::color(selects ? Tone::Plain : Tone::Muted));
        item->setData(Qt::AccessibleDescriptionRole, selects ? tr("selected") : tr("not selected"));
        item->setToolTip(plainToolTip(label));
    }
    const qsizetype unknown = verdicts.count(Verdict::Unknown);
    m_summary->setText(
        unknown > 0
            ? tr("Cannot be worked out for %1 of %2 variants").arg(unknown).arg(verdicts.size())
            : tr("Selects %1 of %2 variants").arg(verdicts.size() - verdicts.count(Verdict::No)).arg(verdicts.size()));
}

} // namespace feedbench
