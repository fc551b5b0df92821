#pragma once

#include "models/session/review/review.h"

namespace feedbench {

/// A part of a review that is folded away at first.
struct ReviewDetails {
    QString title;
    QStringList lines;
};

/// Impact, the set-up of CI, the commits and the files, where there are any.
QList<ReviewDetails> detailsOf(const Review& review);

/// A comment to post: at most 20,000 characters, without the paths of this machine.
QString reviewMarkdown(const Review& review);

} // namespace feedbench
