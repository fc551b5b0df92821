#pragma once

#include "app/panes.h"

#include <QObject>

namespace feedbench {

struct Actions;
class FeedstockSession;
class IssuesController;

/// Opens the views that span all variants, the matrix and the impact, and keeps them in step with the window.
/// MainWindow creates it after the panes: `new VariantTools(m_panes, m_actions, &m_session, m_issues,
/// centralWidget());`
class VariantTools : public QObject {
    Q_OBJECT

public:
    VariantTools(const Panes& panes, const Actions& actions, FeedstockSession* session, IssuesController* issues,
                 QObject* parent);
};

} // namespace feedbench
