#pragma once

#include "app/window/panes.h"
#include "widgets/compare/side_picker.h"

namespace feedbench {

class BuildManager;
struct BuildRun;
class FeedstockSession;

/// Opens Compare tabs, and ties them to the open feedstock and the history of builds.
class CompareController : public QObject {
    Q_OBJECT

public:
    CompareController(const Panes& panes, BuildManager* builds, FeedstockSession* session, QObject* parent = nullptr);

    /// Either side may be empty, for the user to fill.
    void compare(const QString& before, const QString& after);

private:
    QList<SideOffer> variantOffers() const;
    QList<SideOffer> runOffers() const;
    std::optional<BuildRun> lastGood() const;
    void compareWithLastGood();

    Panes m_panes;
    BuildManager* m_builds;
    FeedstockSession* m_session;
};

} // namespace feedbench
