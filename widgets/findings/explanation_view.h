#pragma once

#include "models/text/finding.h"

#include <QTextBrowser>

namespace feedbench {

/// What a finding says: its title, why it happens, and the lines that show it, each a link.
class ExplanationView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ExplanationView(QWidget* parent = nullptr);

    void setFinding(const Finding& finding);

signals:
    void locationChosen(const feedbench::Location& location);

private:
    Location m_location;
};

} // namespace feedbench
