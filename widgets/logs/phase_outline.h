#pragma once

#include "models/logs/log_index.h"

#include <QComboBox>

namespace feedbench {

/// Lists a log's phases with their durations, and shows which one is in view. Hidden for a log without any.
class PhaseOutline : public QComboBox {
    Q_OBJECT

public:
    explicit PhaseOutline(QWidget* parent = nullptr);

    void setPhases(const LogIndex& index);
    void showPhaseOf(qint64 line);

signals:
    void lineChosen(qint64 line);

private:
    static QString titleOf(Phase phase);
    static QString durationText(qint64 milliseconds);

    QList<PhaseMark> m_phases;
};

} // namespace feedbench
