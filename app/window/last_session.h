#pragma once

#include "app/window/panes.h"

namespace feedbench {

class FeedstockSession;
class Opener;

/// Notes the feedstock, its chosen variant, and the open files and logs with their cursors.
void rememberSession(const Panes& panes, const FeedstockSession& session);

/// Opens again whatever of that still exists.
void reopenSession(const Panes& panes, FeedstockSession& session, Opener& opener);

} // namespace feedbench
