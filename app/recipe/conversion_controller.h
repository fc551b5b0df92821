#pragma once

#include "app/window/panes.h"

#include <QPointer>
#include <QTimer>

namespace feedbench {

struct Actions;
struct Conversion;
class ConversionView;
class FeedstockSession;

/// Opens the conversion of the open meta.yaml, keeps it in step with the text, and writes it.
class ConversionController : public QObject {
    Q_OBJECT

public:
    ConversionController(const Panes& panes, const Actions& actions, FeedstockSession* session, QObject* parent);

private:
    void followFeedstock();
    void open();
    void plan();
    void write(const Conversion& conversion);

    Panes m_panes;
    const Actions& m_actions;
    FeedstockSession* m_session;
    QPointer<ConversionView> m_view;
    QString m_outcome; ///< To be shown once the window has followed to the new recipe.
    QTimer m_delay;
};

} // namespace feedbench
