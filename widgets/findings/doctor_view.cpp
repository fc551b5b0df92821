#include "widgets/findings/doctor_view.h"

#include "models/session/examination.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/findings/findings_pane.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>

namespace feedbench {

DoctorView::DoctorView(QWidget* parent) : QWidget(parent), m_folder(new QComboBox), m_findings(new FindingsPane)
{
    auto* browse = new QPushButton(tr("Browse…"));
    auto* examineFolder = new QPushButton(tr("Examine"));
    QPushButton* paste =
        namedButton("pasteList", tr("Paste a List"), tr("Examine the output of conda list in the clipboard"));
    setLayout(column({toolStrip({Grow{m_folder}, browse, examineFolder, paste}), Grow{m_findings}}));
    setFocusProxy(m_folder);
    m_folder->setLineEdit(filterField(tr("An environment's folder")));
    m_folder->setAccessibleName(m_folder->lineEdit()->placeholderText());
    m_folder->setInsertPolicy(QComboBox::NoInsert);
    m_folder->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_folder->addItems(knownEnvironments());
    showFindings({}, tr("Choose a conda environment. Nothing in it is run or changed."));

    connect(m_folder->lineEdit(), &QLineEdit::returnPressed, examineFolder, &QPushButton::click);
    connect(m_folder, &QComboBox::textActivated, this, &DoctorView::examine);
    connect(examineFolder, &QPushButton::clicked, this, [this] { examine(m_folder->currentText().trimmed()); });
    connect(browse, &QPushButton::clicked, this, [this] {
        examine(QFileDialog::getExistingDirectory(this, tr("Examine an Environment"), m_folder->currentText()));
    });
    connect(paste, &QPushButton::clicked, this, [this] {
        m_folder->clearEditText();
        start({tr("The clipboard"), QGuiApplication::clipboard()->text()});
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
    m_folder->setEditText(folder);
    start({folder.startsWith("~/") ? QString(QDir::homePath() + folder.mid(1)) : folder});
}

void DoctorView::start(const SideSource& source)
{
    m_findings->banner()->hide();
    showFindings({}, tr("Examining…"));
    m_job.start([source](const Cancellation& cancellation) { return feedbench::examine(source, cancellation); },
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
