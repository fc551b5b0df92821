#pragma once

#include "models/checks/remedies/proposal.h"
#include "models/recipe/render/render.h"

namespace feedbench {

/// Proves that edits do no harm, by rendering and linting a recipe before and after them.
class EditCheck {
public:
    /// Throws as Renderer::render() does.
    EditCheck(RenderRequest request, Cancellation cancellation);

    /// The recipe as it is.
    const RenderResult& rendered() const { return m_rendered; }
    /// What is wrong with the edits that a proposal makes for the variant `failed`, as the end of a sentence that
    /// starts with "it". Empty where nothing is.
    QString harmOf(const Proposal& proposal, const QList<FileEdit>& edits, const RenderedVariant& failed);

private:
    /// One that the edit adds to that variant, and that the cached channels are known to lack.
    QString absentPackage(const RenderedVariant& failed, const RenderResult& after) const;
    QList<Finding> warningsOf(const RenderRequest& request) const;
    QString addedWarning(const RenderRequest& edited);

    Renderer m_renderer;
    RenderRequest m_request;
    Cancellation m_cancellation;
    RenderResult m_rendered;
    std::optional<QList<Finding>> m_warnings; ///< Before any edit; found on first use.
};

} // namespace feedbench
