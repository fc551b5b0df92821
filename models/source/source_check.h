#pragma once

#include "models/source/patches/patch_trial.h"
#include "models/source/source_copies.h"
#include "models/source/sources.h"

#include <chrono>
#include <functional>

namespace feedbench {

struct SourceCheckRequest {
    RenderRequest recipe;
    QSet<QString> unchanged; ///< Locations to leave alone.
    QSet<QString> fresh;     ///< Locations whose cached download holds, whatever the recipe's checksum says.
    bool onlyPatched = false;
    std::chrono::milliseconds patience = std::chrono::seconds(60);
    std::function<void(const FetchProgress&)> onProgress;
};

struct CheckedSource {
    enum class State { Fetched, Local, Unchanged, Repository, Failed };

    QString location;
    State state = State::Fetched;
    QString detail; ///< Why it failed, or the mirror that served it.
    QMap<QString, QString> digests;
    QString bazelVersion;
};

/// "fetched", "local", "unchanged", "repository" or "failed", as in JSON.
QString stateName(CheckedSource::State state);

/// The patches of one source, for all variants that have this very list.
struct PatchSeries {
    QString location;
    QString variants; ///< In words.
    QStringList labels;
    QList<PatchOutcome> outcomes;
};

struct SourceReport {
    QList<CheckedSource> sources;
    QList<PatchSeries> series;
    Fix checksums; ///< Without edits where the recipe's are right.
    QStringList notes;
    bool leavesWrongChecksums = false; ///< The notes say which cannot be written.
    /// All that was fetched has the checksums that the recipe gives. After a bump, it is the old source.
    bool fetchedOnlyKnownFiles = false;

    /// Whether one could not be fetched.
    bool lacksSource() const;
    bool hasFailure() const;
    /// Those that are upstream wherever they are used.
    QStringList upstreamPatches() const;
};

/// Fetches and hashes the sources of all variants, and tries their patches. Changes none of the recipe's files.
/// A source that cannot be had is reported. Throws InputError where the recipe does not render, and Cancelled.
SourceReport checkSources(const SourceCheckRequest& request, const Renderer& renderer,
                          const Cancellation& cancellation = {});

} // namespace feedbench
