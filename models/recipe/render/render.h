#pragma once

#include "models/core/cancellation.h"
#include "models/recipe/model/feedstock.h"
#include "models/recipe/model/render_result.h"

namespace feedbench {

class RenderCache;

struct RenderRequest {
    Feedstock feedstock;
    FileSet files;            ///< With any unsaved text.
    QStringList configs;      ///< Names, in the order wanted; empty for all.
    QStringList variantFiles; ///< As conda-build's `-m`; they override the config.
    /// A subdir. Keeps only the configs for it; without configs it is the target, by default this machine's.
    QString platform;
    VariantValues overrides; ///< Over every file.
    /// Variant files below the recipe's own, as conda-build's `--exclusive-config-file`; for conda-forge-pinning.
    QStringList baseFiles;
};

/// Renders recipes as their build tool would, without a solve, the source or the network. Keep one across edits: it
/// reuses what an edit left alone. Copies share that memory, and any number of threads may render at once.
class Renderer {
public:
    Renderer();

    /// A fault in the recipe or a config becomes a finding. Throws InputError where the request itself is unusable
    /// (an unreadable file, an unknown config or platform), and Cancelled.
    RenderResult render(const RenderRequest& request, const Cancellation& cancellation = {}) const;
    /// As render(), with one result for each of `configs`. joinConfigs() makes one of them.
    QList<RenderResult> renderEach(const RenderRequest& request, const QList<CiConfig>& configs,
                                   const Cancellation& cancellation) const;

private:
    std::shared_ptr<RenderCache> m_cache;
};

/// The configs that a request asks for; one without a name where the feedstock has none. Throws InputError.
QList<CiConfig> chosenConfigs(const RenderRequest& request);
/// Labels the variants of all configs, and keeps each finding once.
RenderResult joinConfigs(const QList<RenderResult>& parts);

} // namespace feedbench
