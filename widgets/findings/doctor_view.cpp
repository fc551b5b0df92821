#include "widgets/findings/doctor_view.h"

#include "models/checks/doctor/doctor.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/findings/findings_pane.h"

#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace feedbench {

DoctorView::DoctorView(QWidget* parent)
    : QWidget(parent), m_folder(filterField(tr("An environment's folder"))), m_findings(new FindingsPane)
{
    auto* browse = new QPushButton(tr("Browse…"));
    auto* start = new QPushButton(tr("Examine"));
    setLayout(column({toolStrip({Grow{m_folder}, browse, start}), Grow{m_findings}}));
    setFocusProxy(m_folder);
    m_folder->setText(qEnvironmentVariable("CONDA_PREFIX"));
    showFindings({}, tr("Choose a conda environment. Nothing in it is run or changed."));

    connect(m_folder, &QLineEdit::returnPressed, start, &QPushButton::click);
    connect(start, &QPushButton::clicked, this, [this] { examine(m_folder->text().trimmed()); });
    connect(browse, &QPushButton::clicked, this, [this] {
        examine(QFileDialog::getExistingDirectory(this, tr("Examine an Environment"), m_folder->text()));
    });
    connect(m_findings, &FindingsPane::locationChosen, this, [this](const Location& location) {
        if (QFileInfo(location.file).isFile())
            emit locationChosen(location);
    });
    connect(&m_job, &LatestJob::failed, this, [this](const QString& message) {
        showFindings({}, {});
        m_findings->banner()->showError(message);
    });
}

void DoctorView::examine(const QString& folder)
{
    if (folder.isEmpty())
        return;
    const QString path = folder.startsWith("~/") ? QDir::homePath() + folder.mid(1) : folder;
    m_folder->setText(folder);
    m_findings->banner()->hide();
    showFindings({}, tr("Examining…"));
    m_job.start([path](const Cancellation& cancellation) { return examinePrefix(path, cancellation); },
                [this](const Examination& result) {
                    const bool isWhole = result.unchecked.isEmpty();
                    showFindings(result.findings, isWhole ? tr("Nothing is wrong with this environment.")
                                                          : tr("No fault was found in what could be checked."));
                    if (!isWhole)
                        m_findings->banner()->showMessage(
                            Severity::Hint, tr("Not checked:") + '\n' + result.unchecked.join(u'\n').remove(u'`'));
                });
}

void DoctorView::showFindings(const QList<Finding>& findings, const QString& emptyText)
{
    m_findings->setFindings(findings);
    m_findings->setEmptyText(emptyText);
}

} // namespace feedbench
