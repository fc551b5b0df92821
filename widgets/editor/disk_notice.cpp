#include "widgets/editor/disk_notice.h"

#include "models/core/input_error.h"
#include "models/git/line_diff.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/diff/diff_html.h"
#include "widgets/editor/document.h"
#include "widgets/findings/prose_view.h"

#include <QInputDialog>

namespace feedbench {

DiskNotice::DiskNotice(Document* document) : m_document(document), m_banner(new Banner), m_differences(new ProseView)
{
    m_differences->setObjectName("diskDifferences");
    m_differences->setAccessibleName(tr("What saving would change in the file"));
    m_differences->hide();
    setLayout(column({m_banner, m_differences}));
    m_banner->installEventFilter(this);
    connect(document, &Document::diskChanged, this, &DiskNotice::showState);
    connect(document, &Document::textChanged, this, [this] {
        if (!m_differences->isHidden())
            showDifferences();
    });
    showState();
}

bool DiskNotice::save()
{
    // What another program did to the file is undone only through a choice in the banner.
    m_document->checkDisk();
    if (m_document->disk() != Document::Disk::InStep || m_document->invalidLine() > 0) {
        showState();
        return false;
    }
    return write();
}

bool DiskNotice::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::HideToParent)
        m_differences->hide();
    return QWidget::eventFilter(watched, event);
}

bool DiskNotice::write()
{
    try {
        m_document->save();
        m_banner->hide();
        return true;
    } catch (const InputError& error) {
        m_banner->showError(tr("%1. Your text is still here, and the old file is unchanged.").arg(error.message()));
        return false;
    }
}

void DiskNotice::reload()
{
    try {
        m_document->reload();
        showState();
    } catch (const InputError& error) {
        m_banner->showError(error.message());
    }
}

void DiskNotice::showState()
{
    const QString name = m_document->name();
    m_banner->hide();
    if (m_document->disk() == Document::Disk::Changed) {
        m_banner->showMessage(
            Severity::Warning,
            tr("%1 is no longer the file that your unsaved text started from. Saving would change it as shown below.")
                .arg(name),
            {{tr("Load Theirs"), [this] { reload(); }}, {tr("Save Mine"), [this] { write(); }}});
        showDifferences();
    } else if (m_document->disk() == Document::Disk::Gone) {
        m_banner->showMessage(
            Severity::Warning, tr("%1 was removed or can no longer be read.").arg(name),
            {{tr("Save Again"), [this] { write(); }}, {tr("Close"), [this] { emit closeRequested(); }}});
    } else if (m_document->invalidLine() > 0) {
        m_banner->showMessage(
            Severity::Warning,
            tr("Line %1 has bytes that are not valid text. Choose the encoding of %2 before you save it.")
                .arg(QString::number(m_document->invalidLine()), name),
            {{"UTF-8", [this] { setEncoding("UTF-8"); }},
             {"Windows-1252", [this] { setEncoding("windows-1252"); }},
             {tr("Other…"), [this] { askForEncoding(); }}});
    }
}

void DiskNotice::showDifferences()
{
    constexpr int tallest = 200;
    m_differences->setHtml(diffHtml(unifiedDiff(m_document->textOnDisk(), m_document->text(), m_document->name(), 1)));
    m_differences->setFixedHeight(std::min(m_differences->heightForWidth(width()), tallest));
    m_differences->show();
}

void DiskNotice::askForEncoding()
{
    const QStringList common{"UTF-8",        "windows-1252", "ISO-8859-1", "ISO-8859-15", "windows-1250",
                             "windows-1251", "GB18030",      "Big5",       "Shift_JIS",   "EUC-KR"};
    bool isChosen = false;
    const QString name = QInputDialog::getItem(this, tr("Choose an Encoding"), tr("Read and save the file as:"), common,
                                               0, true, &isChosen);
    if (isChosen)
        setEncoding(name);
    else
        showState();
}

void DiskNotice::setEncoding(const QString& name)
{
    const Banner::Choice another{tr("Choose Another…"), [this] { askForEncoding(); }};
    try {
        m_document->setEncoding(name);
        if (m_banner->isHidden())
            m_banner->showMessage(Severity::Hint, tr("%1 is read and saved as %2.").arg(m_document->name(), name),
                                  {another});
    } catch (const InputError& error) {
        m_banner->showMessage(Severity::Error, error.message(), {another});
    }
}

} // namespace feedbench
