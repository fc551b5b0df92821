#include "widgets/variants/impact_view.h"

#include "models/channel/channel_client.h"
#include "models/recipe/impact/impact_wording.h"
#include "widgets/common/layouts.h"
#include "widgets/common/outdated_mark.h"
#include "widgets/variants/impact_tree.h"
#include "widgets/variants/what_if_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace feedbench {
namespace {

struct Outcome {
    Impact impact;
    QString summary;
};

Outcome outcomeOf(const Baseline& baseline, const RenderRequest& request, const QStringList& configs, bool solves,
                  const Renderer& renderer, const Cancellation& cancellation)
{
    const RenderResult rendered = renderWhatIf(request, configs, renderer, cancellation);
    ChannelClient channels(Reach::Network, cancellation);
    if (solves)
        requireSolver();
    const Impact impact =
        impactAgainst(baseline, request, rendered, renderer, cancellation, solves ? &channels : nullptr);
    QStringList lines = ImpactWording::summary(impact);
    // The Issues pane does not have an error that only a tried value causes.
    if (hasError(rendered.findings))
        lines.append(ImpactView::tr("Error: %1").arg(rendered.findings.first().title));
    return {impact, lines.join('\n')};
}

} // namespace

ImpactView::ImpactView(QWidget* parent)
    : QWidget(parent), m_against(new QComboBox), m_whatIf(new WhatIfField), m_scope(new QComboBox),
      m_solves(new QCheckBox(tr("Solve"))), m_summary(plainLabel()),
      m_raise(new QPushButton(tr("Raise the Build Number"))), m_tree(new ImpactTree)
{
    m_against->setObjectName("impactBaseline");
    m_against->setAccessibleName(tr("Compare against"));
    m_against->setToolTip(tr("Compare against a branch, a tag or a commit, the saved files or the text as it stands"));
    m_against->setEditable(true);
    m_against->setCompleter(nullptr);
    m_against->setInsertPolicy(QComboBox::NoInsert);
    m_scope->setObjectName("whatIfScope");
    m_scope->setAccessibleName(tr("Where the values are tried"));
    m_scope->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_solves->setObjectName("impactSolves");
    m_solves->setToolTip(tr("Solve both sides, and compare their final dependencies. This uses the network."));
    m_summary->setObjectName("impactSummary");
    m_summary->setWordWrap(true);
    m_summary->setMargin(4);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setHasCommits(false);
    auto* results = new QWidget;
    results->setLayout(column({m_summary, row({m_raise, Stretch{}}), Grow{m_tree}}));
    m_raise->setObjectName("impactRaise");
    m_raise->hide();
    connect(m_raise, &QPushButton::clicked, this, &ImpactView::raiseBuildNumberRequested);
    m_outdated = new OutdatedMark(results, [this] { return m_delay.isActive() || m_job.isRunning(); });
    setLayout(column({toolStrip({Grow{m_whatIf}, plainLabel(tr("vs")), m_against, m_solves}), m_scope, Grow{results}}));
    m_scope->hide();
    setFocusProxy(m_whatIf);

    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &ImpactView::compare);
    connect(m_against, &QComboBox::currentTextChanged, this, &ImpactView::compareSoon);
    connect(m_whatIf, &QLineEdit::textChanged, this, &ImpactView::compareSoon);
    connect(m_whatIf, &QLineEdit::returnPressed, this, &ImpactView::takeAsRevision);
    connect(m_solves, &QCheckBox::toggled, this, &ImpactView::compareSoon);
    connect(m_scope, &QComboBox::activated, this, &ImpactView::compare);
    connect(&m_job, &LatestJob::failed, this, [this](const QString& message) { present({}, message); });
    connect(m_tree, &ImpactTree::variantChosen, this, &ImpactView::variantChosen);
    connect(m_tree, &ImpactTree::sourceLineChosen, this, &ImpactView::sourceLineChosen);
}

void ImpactView::follow(const RenderRequest& request, const QList<RenderedVariant>& variants)
{
    m_request = request;
    m_variants = variants;
    m_whatIf->offer(variants);
    compareSoon();
}

void ImpactView::setHasCommits(bool hasCommits)
{
    m_against->clear();
    if (hasCommits)
        m_against->addItems({"HEAD", "HEAD~1"});
    m_against->addItem(tr("Saved files"), static_cast<int>(Baseline::Source::SavedFiles));
    m_against->addItem(tr("Current text"), static_cast<int>(Baseline::Source::SameText));
}

void ImpactView::clear()
{
    m_request.reset();
    m_variants.clear();
    m_job.cancel();
    m_whatIf->clear();
    m_solves->setChecked(false);
    m_against->setCurrentIndex(0);
    present({}, {});
}

void ImpactView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    compare();
}

Baseline ImpactView::baseline() const
{
    const QString typed = m_against->currentText().trimmed();
    const QString text = typed.isEmpty() ? m_against->itemText(0) : typed;
    if (const QVariant source = m_against->itemData(m_against->findText(text)); source.isValid())
        return {static_cast<Baseline::Source>(source.toInt())};
    return {Baseline::Source::Revision, text};
}

void ImpactView::offerScopes(const QList<WhatIfScope>& scopes)
{
    if (std::exchange(m_scopes, scopes) == scopes)
        return;
    m_scope->clear();
    m_scope->addItem(tr("In every variant"));
    for (const WhatIfScope& scope : scopes) {
        m_scope->addItem(tr("Only where %1 is %2").arg(scope.key, scope.value), scope.configs);
        if (scope.isUsual)
            m_scope->setCurrentIndex(m_scope->count() - 1);
    }
    m_scope->setVisible(!scopes.isEmpty());
}

void ImpactView::takeAsRevision()
{
    if (const QString word = m_whatIf->text().trimmed(); !word.isEmpty() && !word.contains(u'=')) {
        m_whatIf->clear();
        m_against->setCurrentText(word);
    }
}

void ImpactView::compareSoon()
{
    // What is under way would answer an earlier question.
    m_job.cancel();
    m_delay.start();
    m_outdated->watch();
}

void ImpactView::compare()
{
    if (!m_request || !isVisible())
        return;
    if (const QStringList unreadable = m_whatIf->unreadable(); !unreadable.isEmpty()) {
        m_job.cancel();
        const QString way = m_whatIf->text().contains(u'=')
                                ? QString()
                                : tr("Press Enter to compare with it as a branch, a tag or a commit.");
        present({}, tr("Nothing was compared: “%1” is not KEY=VALUE. %2").arg(unreadable.first(), way).trimmed());
        return;
    }
    RenderRequest request = *m_request;
    request.overrides = m_whatIf->overrides();
    offerScopes(scopesOf(request.overrides, m_variants));
    if (m_summary->text().isEmpty())
        m_summary->setText(tr("Comparing…"));
    m_job.start(
        [against = baseline(), request, configs = m_scope->currentData().toStringList(), solves = m_solves->isChecked(),
         renderer = m_renderer](const Cancellation& cancellation) {
            return outcomeOf(against, request, configs, solves, renderer, cancellation);
        },
        [this](const Outcome& outcome) { present(outcome.impact, outcome.summary); });
    m_outdated->watch();
}

void ImpactView::present(const Impact& impact, const QString& summary)
{
    m_summary->setText(summary);
    m_raise->setVisible(impact.counts.changed > 0 && m_whatIf->overrides().isEmpty());
    m_tree->setImpact(impact);
}

} // namespace feedbench
