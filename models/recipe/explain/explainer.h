#pragma once

#include "models/recipe/explain/key_reasons.h"
#include "models/recipe/explain/trace.h"
#include "models/recipe/render/render.h"

namespace feedbench {

/// One file as one variant sees it.
struct FileExplanation {
    Trace trace;
    QMap<QString, QStringList> values; ///< Every variant key, with its values in all cases of the config.
};

/// Gives the reasons behind a render's result, on demand. Copies share their memory, and any thread may ask.
/// `variant` is one of the result of `request`. All may throw Cancelled.
class Explainer {
public:
    Explainer();

    /// Whether `path` is the recipe or a script in its folder.
    static bool explains(const Feedstock& feedstock, const QString& path);

    /// Nothing where the text or a variant file is broken; the render reports that.
    std::optional<FileExplanation> file(const RenderRequest& request, const RenderedVariant& variant,
                                        const QString& path, const Cancellation& cancellation = {}) const;
    std::optional<QList<KeyReason>> keys(const RenderRequest& request, const RenderedVariant& variant,
                                         const Cancellation& cancellation = {}) const;

private:
    std::shared_ptr<RenderCache> m_cache;
};

} // namespace feedbench
