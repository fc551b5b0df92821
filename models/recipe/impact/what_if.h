#pragma once

#include "models/recipe/render/render.h"

namespace feedbench {

/// The configs in which a key has one value. A what-if can be limited to them.
struct WhatIfScope {
    QString key;
    QString value;
    QStringList configs;
    /// It has all the configs but those where the key is None, as the CUDA builds beside the CPU builds.
    bool isUsual = false;

    bool operator==(const WhatIfScope&) const = default;
};

/// For each of the `overrides` in which the configs of `variants` differ, one scope for each present value.
QList<WhatIfScope> scopesOf(const VariantValues& overrides, const QList<RenderedVariant>& variants);

/// Renders with the request's overrides in `configs` only, or everywhere if that is empty. Throws as Renderer does.
RenderResult renderWhatIf(const RenderRequest& request, const QStringList& configs, const Renderer& renderer,
                          const Cancellation& cancellation = {});

} // namespace feedbench
