#include "widgets/source/job_strip.h"

#include "widgets/common/layouts.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace feedbench {

JobStrip::JobStrip(LatestJob* job, QWidget* parent)
    : QWidget(parent), m_status(plainLabel()), m_progress(new QProgressBar)
{
    auto* cancel = new QPushButton(tr("Cancel"));
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setAccessibleName(tr("Download"));
    m_progress->setFixedWidth(180);
    setLayout(row({Grow{m_status}, m_progress, cancel}));
    const auto showRunning = [this, cancel](bool isRunning) {
        m_progress->setRange(0, 0);
        m_progress->setVisible(isRunning);
        cancel->setVisible(isRunning);
        if (!isRunning)
            m_relay.reset();
    };
    connect(job, &LatestJob::runningChanged, this, showRunning);
    connect(job, &LatestJob::failed, m_status, &QLabel::clear);
    connect(cancel, &QPushButton::clicked, this, [this, job] {
        job->cancel();
        setText(tr("Cancelled. Nothing was written."));
    });
    showRunning(false);
}

FetchListener JobStrip::listener()
{
    setText(tr("Rendering the variants…"));
    return m_relay.emplace([this](const FetchProgress& progress) { showProgress(progress); }).sender();
}

void JobStrip::setText(const QString& text)
{
    m_status->setText(text);
}

void JobStrip::showProgress(const FetchProgress& progress)
{
    const QString received = locale().formattedDataSize(progress.received);
    if (progress.isReading)
        m_status->setText(tr("Hashing and reading %1…").arg(progress.name));
    else if (progress.total > 0)
        m_status->setText(
            tr("Fetching %1: %2 of %3").arg(progress.name, received, locale().formattedDataSize(progress.total)));
    else
        m_status->setText(tr("Fetching %1: %2").arg(progress.name, received));
    m_progress->setRange(0, progress.total > 0 ? 100 : 0);
    if (progress.total > 0)
        m_progress->setValue(static_cast<int>(progress.received * 100 / progress.total));
}

} // namespace feedbench
