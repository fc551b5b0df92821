#pragma once

#include "models/recipe/impact/impact.h"
#include "models/recipe/render/render.h"

namespace feedbench {

struct PullRequest;

/// What a branch changes against its merge base. Its texts are English, since they are posted.
struct Review {
    QString root;            ///< The feedstock's folder.
    QString base;            ///< The commit.
    QString baseName;        ///< The revision whose merge base that is.
    QStringList verdict;     ///< What changes for those who install the packages, in a few sentences.
    QList<Finding> findings; ///< Only those that the change brings.
    Impact impact;
    QStringList commits;
    QStringList files;       ///< That were changed by hand.
    QStringList hiddenFiles; ///< Generated ones, and patches whose headers alone changed.
    QStringList setUp;       ///< The changes to migrations and conda-forge.yml, one on each line.

    /// Without `revision`, takes the main branch of `upstream`, of `origin` or of the checkout.
    /// Throws InputError and Cancelled.
    static Review of(const RenderRequest& request, const QString& revision = {}, const Cancellation& cancellation = {});
    /// Fetches it into the cache, and runs none of its code. Throws as the other does.
    static Review of(const PullRequest& request, const QString& revision = {}, const Cancellation& cancellation = {});
};

} // namespace feedbench
