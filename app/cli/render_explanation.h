#pragma once

#include "models/recipe/explain/explainer.h"

#include <QJsonObject>

namespace feedbench::cli {

/// What `render --explain` adds for each variant of the result of `request`, which must outlive it.
class RenderExplanation {
public:
    explicit RenderExplanation(const RenderRequest& request) : m_request(request) {}

    /// Indented lines to print below the variant's packages: its keys, and the lines that it leaves out.
    QString text(const RenderedVariant& variant) const;
    /// Adds `keys` and `left_out` to the variant's entry.
    void addTo(QJsonObject& entry, const RenderedVariant& variant) const;

private:
    QList<KeyReason> keys(const RenderedVariant& variant) const;
    QMap<QString, QList<int>> leftOutLines(const RenderedVariant& variant) const;

    const RenderRequest& m_request;
    Explainer m_explainer;
};

} // namespace feedbench::cli
