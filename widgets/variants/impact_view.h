#pragma once

#include "models/core/latest_job.h"
#include "models/recipe/impact/baseline.h"
#include "models/recipe/impact/what_if.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace feedbench {

class ImpactTree;
class OutdatedMark;
class WhatIfField;

/// What the text in the editor, and any values tried out, change against a revision. Works only while in sight.
class ImpactView : public QWidget {
    Q_OBJECT

public:
    explicit ImpactView(QWidget* parent = nullptr);

    /// `variants` are what `request` renders, and give the keys to complete.
    void follow(const RenderRequest& request, const QList<RenderedVariant>& variants);
    /// Offers revisions only where there is a commit, and goes back to the usual baseline.
    void setHasCommits(bool hasCommits);
    /// Forgets what was tried and shown, for another feedstock.
    void clear();

signals:
    void variantChosen(const QString& label);
    /// A line of the recipe file.
    void sourceLineChosen(int line);
    void raiseBuildNumberRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Baseline baseline() const;
    void offerScopes(const QList<WhatIfScope>& scopes);
    void compareSoon();
    void compare();
    void takeAsRevision();
    void present(const Impact& impact, const QString& summary);

    std::optional<RenderRequest> m_request;
    QList<RenderedVariant> m_variants;
    QList<WhatIfScope> m_scopes;
    Renderer m_renderer;
    LatestJob m_job;
    QTimer m_delay;
    QComboBox* m_against;
    WhatIfField* m_whatIf;
    QComboBox* m_scope;
    QCheckBox* m_solves;
    QLabel* m_summary;
    QPushButton* m_raise;
    ImpactTree* m_tree;
    OutdatedMark* m_outdated;
};

} // namespace feedbench
