#include "widgets/findings/reading_strip.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace feedbench {

ReadingStrip::ReadingStrip(QWidget* parent) : QWidget(parent), m_text(plainLabel()), m_bar(new QProgressBar)
{
    auto* stop = new QAction(theme::icon("stop"), tr("Stop Diagnosing"), this);
    connect(stop, &QAction::triggered, this, &ReadingStrip::stopRequested);
    m_bar->setAccessibleName(tr("Diagnosis progress"));
    m_bar->setFixedSize(160, 8);
    m_bar->setTextVisible(false);
    setLayout(column({toolStrip({m_text, m_bar, toolButton(stop, Qt::ToolButtonTextBesideIcon), Stretch()})}));
    hide();
}

void ReadingStrip::showProgress(const QString& logName, std::optional<int> percent)
{
    m_text->setText(tr("Diagnosing %1").arg(logName));
    m_bar->setMaximum(percent ? 100 : 0);
    m_bar->setValue(percent.value_or(0));
    show();
}

} // namespace feedbench
