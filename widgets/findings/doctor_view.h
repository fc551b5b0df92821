#pragma once

#include "models/core/finding.h"
#include "models/core/latest_job.h"

#include <QWidget>

class QComboBox;

namespace feedbench {

class FindingsPane;
struct SideSource;

/// An environment's folder or list, and what the doctor finds in it, as a central tab.
class DoctorView : public QWidget {
    Q_OBJECT

public:
    explicit DoctorView(QWidget* parent = nullptr);

    void examine(const QString& folder);

signals:
    void locationChosen(const feedbench::Location& location);

private:
    void start(const SideSource& source);
    void showFindings(const QList<Finding>& findings, const QString& emptyText);

    QComboBox* m_folder;
    FindingsPane* m_findings;
    LatestJob m_job;
};

} // namespace feedbench
