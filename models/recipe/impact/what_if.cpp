#include "models/recipe/impact/what_if.h"

namespace feedbench {

QList<WhatIfScope> scopesOf(const VariantValues& overrides, const QList<RenderedVariant>& variants)
{
    QList<WhatIfScope> scopes;
    for (const QString& key : overrides.keys()) {
        QMap<QString, QStringList> configsByValue;
        QSet<QString> seen;
        for (const RenderedVariant& variant : variants) {
            if (!seen.contains(variant.config) && variant.values.contains(key)) {
                seen.insert(variant.config);
                configsByValue[variant.values[key]].append(variant.config);
            }
        }
        if (configsByValue.size() < 2)
            continue;
        const bool isSwitch = configsByValue.size() == 2 && configsByValue.contains("None");
        for (const auto& [value, configs] : configsByValue.asKeyValueRange())
            scopes.append(WhatIfScope{key, value, configs, isSwitch && value != u"None"});
    }
    return scopes;
}

RenderResult renderWhatIf(const RenderRequest& request, const QStringList& configs, const Renderer& renderer,
                          const Cancellation& cancellation)
{
    if (configs.isEmpty())
        return renderer.render(request, cancellation);
    RenderRequest plain = request;
    plain.overrides.clear();
    const QList<CiConfig> all = chosenConfigs(request);
    QList<CiConfig> inside;
    QList<CiConfig> outside;
    for (const CiConfig& config : all)
        (configs.contains(config.name) ? inside : outside).append(config);
    QList<RenderResult> tried = renderer.renderEach(request, inside, cancellation);
    QList<RenderResult> untouched = renderer.renderEach(plain, outside, cancellation);
    QList<RenderResult> parts;
    for (const CiConfig& config : all)
        parts.append((configs.contains(config.name) ? tried : untouched).takeFirst());
    return joinConfigs(parts);
}

} // namespace feedbench
