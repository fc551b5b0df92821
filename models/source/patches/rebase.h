#pragma once

#include "models/source/patches/patch_change.h"

namespace feedbench {

/// The sources and patches of a recipe, fetched once so that the rebase can be repeated as conflicts are settled.
struct RebaseInput {
    /// What one list of patches is applied to.
    struct Series {
        SourceTree tree;
        std::optional<SourceTree> oldTree;
        QList<SeriesPatch> patches;
    };

    RenderRequest recipe;
    QList<Series> series; ///< The longest first.
    QString oldSource;    ///< Its location; empty where it is not at hand.
    QStringList notes;

    /// `from` is a git revision of the recipe, or the old source as an archive or a folder; empty for earlierSources().
    /// The old source is fetched only where a patch needs it. Throws InputError and Cancelled.
    static RebaseInput fetch(const RenderRequest& recipe, const QString& from = {},
                             const FetchListener& onProgress = {}, const Cancellation& cancellation = {});
};

/// One file of a patch that needs a hand.
struct PatchConflict {
    QString patch;
    QString path;
    QString reason;
    std::optional<QByteArray> before; ///< The new source's file, after the patches above. Nothing where it is gone.
    QByteArray proposal;              ///< With git's markers, or without the old source with only the hunks that fit.

    bool operator==(const PatchConflict&) const = default;
};

/// What the user makes of a conflict. It holds only while the conflict is the same.
struct Settlement {
    PatchConflict conflict;
    std::optional<QByteArray> after; ///< Nothing leaves the file out of the patch.
};

struct RebasedPatch {
    enum class State { Unchanged, Refreshed, Settled, Dropped, Conflict, NotChecked };

    SeriesPatch patch;
    State state = State::Unchanged;
    QByteArray bytes;
    QList<PatchConflict> conflicts;
    QString remark;
};

/// "unchanged", "refreshed", "settled", "dropped", "conflict" or "not-checked", as in JSON.
QString rebaseStateName(RebasedPatch::State state);

struct Rebase {
    QList<RebasedPatch> patches; ///< Each once.

    /// Merges each patch that no longer fits three ways with the old source. Throws InputError and Cancelled.
    static Rebase of(const RebaseInput& input, const QList<Settlement>& settlements = {},
                     const Cancellation& cancellation = {});

    bool hasConflict() const;
    /// Throws InputError.
    PatchChange change(const RenderRequest& recipe) const;
};

} // namespace feedbench
