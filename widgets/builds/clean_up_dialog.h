#pragma once

#include "models/builds/record/history_size.h"
#include "models/core/latest_job.h"

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;

namespace feedbench {

/// Shows what the history takes and what a limit would delete. Deletes nothing itself.
class CleanUpDialog : public QDialog {
    Q_OBJECT

public:
    explicit CleanUpDialog(const RunStore& store, QWidget* parent = nullptr);

    const CleanUp& plan() const { return m_plan; }

private:
    void showHistory(QList<RunSize> history);
    void updatePlan();
    QString sizeText(qint64 bytes) const;

    QList<RunSize> m_history;
    CleanUp m_plan;
    LatestJob m_measure;
    QLabel* m_usage;
    QDoubleSpinBox* m_limit;
    QCheckBox* m_caches;
    QLabel* m_effect;
    QPushButton* m_delete = nullptr;
};

} // namespace feedbench
