#include "widgets/logs/phase_outline.h"

#include <QAbstractItemView>

namespace feedbench {

PhaseOutline::PhaseOutline(QWidget* parent) : QComboBox(parent)
{
    setAccessibleName(tr("Build phase"));
    setToolTip(tr("Go to a phase of the build"));
    setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setMaxVisibleItems(20);
    hide();
    connect(this, &QComboBox::activated, this, [this](int phase) { emit lineChosen(m_phases[phase].line); });
}

void PhaseOutline::setPhases(const LogIndex& index)
{
    // Items are changed in place, so that an open list stays open while the log grows.
    m_phases = index.phases();
    while (count() > m_phases.size())
        removeItem(count() - 1);
    for (int phase = 0; phase < m_phases.size(); ++phase) {
        QString text = titleOf(m_phases[phase].phase);
        if (const std::optional<qint64> duration = index.phaseDuration(phase))
            text = tr("%1 (%2)").arg(text, durationText(*duration));
        if (phase == count())
            addItem(text);
        else if (itemText(phase) != text)
            setItemText(phase, text);
    }
    setVisible(count() > 0);
}

void PhaseOutline::showPhaseOf(qint64 line)
{
    const auto after = std::ranges::upper_bound(std::as_const(m_phases), line, {}, &PhaseMark::line);
    if (!view()->isVisible())
        setCurrentIndex(std::max(static_cast<int>(after - m_phases.cbegin()) - 1, 0));
}

QString PhaseOutline::titleOf(Phase phase)
{
    switch (phase) {
    case Phase::Render:
        return tr("Rendering the recipe");
    case Phase::Solve:
        return tr("Creating environments");
    case Phase::Source:
        return tr("Fetching sources");
    case Phase::Build:
        return tr("Running the build script");
    case Phase::Package:
        return tr("Packaging");
    case Phase::Test:
        return tr("Testing");
    case Phase::Summary:
        break;
    }
    return tr("Summary");
}

QString PhaseOutline::durationText(qint64 milliseconds)
{
    const qint64 seconds = (milliseconds + 500) / 1000;
    if (seconds < 60)
        return tr("%1 s").arg(seconds);
    if (seconds < 3600)
        return tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
    return tr("%1 h %2 min").arg(seconds / 3600).arg(seconds / 60 % 60);
}

} // namespace feedbench
