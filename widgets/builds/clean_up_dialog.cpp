#include "widgets/builds/clean_up_dialog.h"

#include "widgets/common/layouts.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace feedbench {
namespace {

constexpr double gigabyte = 1e9;

} // namespace

CleanUpDialog::CleanUpDialog(const RunStore& store, QWidget* parent)
    : QDialog(parent), m_usage(plainLabel(tr("Measuring the history…"))), m_limit(new QDoubleSpinBox),
      m_caches(new QCheckBox), m_effect(plainLabel())
{
    setWindowTitle(tr("Clean Up Builds"));
    setMinimumSize(480, 220);
    m_limit->setRange(0, 100'000);
    m_limit->setSuffix(tr(" GB"));
    m_limit->setEnabled(false);
    m_caches->setObjectName("emptyCaches");
    m_caches->hide();
    m_usage->setWordWrap(true);
    m_effect->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_delete = buttons->addButton(tr("&Delete"), QDialogButtonBox::AcceptRole);
    m_delete->setObjectName("confirmCleanUp");
    m_delete->setEnabled(false);
    m_delete->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);

    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Keep at most:"), m_limit);
    auto* page = new QVBoxLayout(this);
    page->addLayout(column({m_usage, form, m_caches, m_effect, Stretch{}, buttons}, 10));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_limit, &QDoubleSpinBox::valueChanged, this, &CleanUpDialog::updatePlan);
    connect(&m_measure, &LatestJob::failed, m_usage, &QLabel::setText);
    connect(m_caches, &QCheckBox::toggled, this, &CleanUpDialog::updatePlan);
    m_measure.start(
        [store](const Cancellation& stop) { return std::pair(measureHistory(store, stop), measureCaches(stop)); },
        [this](const std::pair<QList<RunSize>, qint64>& sizes) {
            m_caches->setText(
                tr("&Empty the caches of Bazel and ccache (%1 on this machine)").arg(sizeText(sizes.second)));
            showHistory(sizes.first);
        });
}

void CleanUpDialog::showHistory(QList<RunSize> history)
{
    m_history = std::move(history);
    const qint64 total = totalBytes(m_history);
    qint64 work = 0;
    for (const RunSize& run : std::as_const(m_history))
        work += run.workBytes;
    m_usage->setText(tr("The history takes %1: %2 in work folders, and %3 in logs and packages.")
                         .arg(sizeText(total), sizeText(work), sizeText(total - work)));
    // Half of the work folders, rounded up to what the box shows, so that the proposal never costs a log.
    const qint64 proposal = total - work / 2;
    m_limit->setValue(std::ceil(static_cast<double>(proposal) / gigabyte * 100) / 100);
    m_limit->setEnabled(true);
    m_limit->setFocus();
    m_caches->show();
    updatePlan();
}

void CleanUpDialog::updatePlan()
{
    m_plan = planCleanUp(m_history, qRound64(m_limit->value() * gigabyte));
    m_plan.emptiesCaches = m_caches->isChecked();
    m_delete->setEnabled(!m_plan.isEmpty());
    if (m_plan.isEmpty()) {
        m_effect->setText(tr("Nothing would be deleted. Builds that wait, run or have a shell open are always kept."));
        return;
    }
    m_effect->setText(tr("This frees %1, oldest first.\nBuilds that lose only their work folder: %2\n"
                         "Builds that are deleted with their logs and packages: %3")
                          .arg(sizeText(m_plan.bytes))
                          .arg(m_plan.workFolders.size())
                          .arg(m_plan.runs.size()));
}

QString CleanUpDialog::sizeText(qint64 bytes) const
{
    return locale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace feedbench
