#include "widgets/compare/compare_view.h"

#include "models/compare/build_side.h"
#include "models/compare/package_diff_model.h"
#include "models/core/input_error.h"
#include "models/core/latest_job.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/rich_text.h"
#include "widgets/common/theme.h"
#include "widgets/compare/facet_tabs.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QStackedLayout>
#include <QToolButton>

#include <future>

namespace feedbench {
namespace {

template <typename Act>
QToolButton* actionButton(CompareView* view, const QString& name, const QString& icon, const QString& text, Act act)
{
    auto* action = new QAction(theme::icon(icon), text, view);
    action->setObjectName(name);
    QObject::connect(action, &QAction::triggered, view, act);
    return toolButton(action, Qt::ToolButtonTextBesideIcon);
}

QString descriptionOf(const std::optional<Side>& side)
{
    if (!side)
        return {};
    if (side->variants)
        return CompareView::tr("%n variant(s)", nullptr, static_cast<int>(side->variants->variants.size()));
    if (side->archives)
        return CompareView::tr("%n built package(s)", nullptr, static_cast<int>(side->archives->packages.size()));
    if (const qsizetype count = side->lists.environments.size(); count > 1)
        return CompareView::tr("%n package list(s)", nullptr, static_cast<int>(count));
    if (side->environment && side->environments.isEmpty())
        return CompareView::tr("%n package(s)", nullptr, static_cast<int>(side->environment->packages.size()));
    return showsBuild(*side) || !side->variables ? CompareView::tr("A build") : CompareView::tr("Variables");
}

} // namespace

struct CompareView::Result {
    std::optional<Side> before;
    std::optional<Side> after;
    std::optional<Comparison> comparison;
    QStringList errors;
};

CompareView::CompareView(QWidget* parent)
    : QWidget(parent), m_before(new SidePicker(tr("Before"))), m_after(new SidePicker(tr("After"))),
      m_banner(new Banner), m_conclusions(new QLabel), m_filter(filterField(tr("Filter"))),
      m_showUnchanged(new QCheckBox(tr("Show unchanged"))), m_showValues(new QCheckBox(tr("Show all values"))),
      m_omissions(new Banner), m_summary(plainLabel()), m_empty(plainLabel()), m_facets(new FacetTabs),
      m_pages(new QStackedLayout), m_filterStrip(createFilterStrip()), m_job(new LatestJob(this))
{
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    m_empty->setMargin(24);
    m_empty->setBackgroundRole(QPalette::Base);
    m_empty->setForegroundRole(QPalette::PlaceholderText);
    m_empty->setAutoFillBackground(true);
    m_filter->setObjectName("filter");
    m_showValues->setObjectName("showValues");
    m_showValues->setToolTip(tr("Also show and copy the values of variables that are not known to shape a build"));
    m_omissions->setObjectName("notCompared");
    m_conclusions->setObjectName("conclusions");
    m_conclusions->setTextFormat(Qt::RichText);
    m_conclusions->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_conclusions->setWordWrap(true);
    m_conclusions->setContentsMargins(8, 8, 8, 8);
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    m_summary->setContentsMargins(8, 4, 8, 4);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(m_facets);
    QVBoxLayout* layout =
        column({createSidesStrip(), m_banner, m_conclusions, m_filterStrip, m_pages, m_omissions, m_summary});
    layout->setStretchFactor(m_pages, 1);
    setLayout(layout);
    setAcceptDrops(true);

    connect(m_before, &SidePicker::chosen, this, &CompareView::reload);
    // Queued, since the side may be chosen by the focus leaving its field.
    connect(
        m_before, &SidePicker::chosen, this,
        [this] {
            if (after().isEmpty() && m_before->isAncestorOf(focusWidget()))
                m_after->setFocus();
        },
        Qt::QueuedConnection);
    connect(m_after, &SidePicker::chosen, this, &CompareView::reload);
    connect(m_filter, &QLineEdit::textChanged, this, &CompareView::applyFilter);
    connect(m_showUnchanged, &QCheckBox::toggled, this, &CompareView::applyFilter);
    connect(m_showValues, &QCheckBox::clicked, this, &CompareView::reload);
    connect(m_job, &LatestJob::failed, this, [this](const QString& message) { showResult({.errors = {message}}); });
    setFocusProxy(m_before);
    applyFilter();
}

void CompareView::setSides(const QString& before, const QString& after)
{
    setSources({before}, {after});
}

void CompareView::setSources(const SideSource& before, const SideSource& after)
{
    m_before->setSource(before);
    m_after->setSource(after);
    setFocusProxy(!before.isEmpty() && after.isEmpty() ? m_after : m_before);
    reload();
}

void CompareView::setOffers(const SideOffers& offers)
{
    m_before->setOffers(offers);
    m_after->setOffers(offers);
}

void CompareView::setFolder(const QString& folder)
{
    m_before->setFolder(folder);
    m_after->setFolder(folder);
}

const SideSource& CompareView::before() const
{
    return m_before->source();
}

const SideSource& CompareView::after() const
{
    return m_after->source();
}

void CompareView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste))
        (before().isEmpty() ? m_before : m_after)->paste();
    else
        QWidget::keyPressEvent(event);
}

void CompareView::dragEnterEvent(QDragEnterEvent* event)
{
    if (!sourcesIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void CompareView::dropEvent(QDropEvent* event)
{
    const QList<SideSource> sources = sourcesIn(*event->mimeData());
    if (sources.size() > 1)
        setSources(sources[0], sources[1]);
    else if (sources.size() == 1 && event->position().x() < width() / 2.0)
        setSources(sources[0], after());
    else if (sources.size() == 1)
        setSources(before(), sources[0]);
    // Never a move, which would take the text or the file from where it was dragged.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

QWidget* CompareView::createSidesStrip()
{
    QToolButton* swap =
        actionButton(this, "swapSides", "compare", tr("Swap"), [this] { setSources(after(), SideSource(before())); });
    QToolButton* again = actionButton(this, "reloadSides", "reload", tr("Read Again"), &CompareView::reload);
    QWidget* strip = toolStrip({Grow{m_before}, swap, Grow{m_after}, again});
    strip->layout()->setContentsMargins(8, 6, 4, 8);
    strip->layout()->setSpacing(12);
    for (QToolButton* button : {swap, again})
        strip->layout()->setAlignment(button, Qt::AlignBottom);
    return strip;
}

QWidget* CompareView::createFilterStrip()
{
    const auto copyButton = [this](const QString& name, const QString& text, QString (*format)(const Comparison&)) {
        return actionButton(this, name, "copy", text, [this, format] {
            if (m_comparison)
                QGuiApplication::clipboard()->setText(format(*m_comparison));
        });
    };
    const auto jsonText = [](const Comparison& comparison) {
        return QString::fromUtf8(QJsonDocument(comparisonJson(comparison)).toJson());
    };
    return toolStrip({Grow{m_filter}, m_showUnchanged, m_showValues, Stretch{},
                      copyButton("copyMarkdown", tr("Copy as Markdown"), comparisonMarkdown),
                      copyButton("copyJson", tr("Copy as JSON"), jsonText)});
}

CompareView::Result CompareView::read(const SideSource& before, const SideSource& after, ShownValues shown,
                                      const Cancellation& cancellation)
{
    const auto start = [&](const SideSource& source) {
        return std::async(std::launch::async, [&source, &cancellation] {
            return source.isEmpty() ? std::nullopt : std::optional(readSide(source, cancellation));
        });
    };
    Result result;
    const auto notingErrors = [&](const auto& work) {
        try {
            work();
        } catch (const InputError& error) {
            result.errors.append(error.message());
        }
    };
    auto first = start(before);
    auto second = start(after);
    notingErrors([&] { result.before = first.get(); });
    notingErrors([&] { result.after = second.get(); });
    if (result.before && result.after)
        notingErrors([&] { result.comparison = compareSides(*result.before, *result.after, shown); });
    return result;
}

void CompareView::reload()
{
    m_comparison.reset();
    m_banner->hide();
    m_omissions->hide();
    const ShownValues shown = m_showValues->isChecked() ? ShownValues::All : ShownValues::Known;
    m_facets->setComparison({});
    m_job->start([before = before(), after = after(),
                  shown](const Cancellation& stop) { return read(before, after, shown, stop); },
                 [this](const Result& result) { showResult(result); });
    applyFilter();
    m_empty->setText(tr("Reading…"));
}

void CompareView::showResult(const Result& result)
{
    m_comparison = result.comparison;
    m_before->setDescription(descriptionOf(result.before));
    m_after->setDescription(descriptionOf(result.after));
    if (!result.errors.isEmpty())
        m_banner->showError(result.errors.join(u'\n'));
    if (m_comparison)
        m_facets->setComparison(*m_comparison);
    if (m_comparison && !m_comparison->omissions.isEmpty()) {
        QStringList lines{tr("Not compared:")};
        for (const Omission& omission : m_comparison->omissions.all())
            lines.append(describeOmission(omission));
        m_omissions->showMessage(Severity::Hint, lines.join(u'\n'));
    }
    applyFilter();
    emit compared();
}

void CompareView::applyFilter()
{
    m_facets->setFilter(m_filter->text(), m_showUnchanged->isChecked());
    m_showUnchanged->setVisible(m_comparison && !m_comparison->environments.isEmpty());
    m_showValues->setVisible(m_showValues->isChecked() || (m_comparison && m_comparison->hidesValues));
    m_filterStrip->setEnabled(m_comparison.has_value());
    const QStringList conclusions = m_comparison ? m_comparison->conclusions : QStringList();
    m_conclusions->setText(proseHtml(conclusions.join(u'\n')));
    m_conclusions->setVisible(!conclusions.isEmpty());
    m_summary->setText(summaryText());
    m_summary->setVisible(!m_summary->text().isEmpty());
    m_empty->setText(emptyText());
    m_pages->setCurrentIndex(m_facets->hasRows() ? 1 : 0);
}

QString CompareView::summaryText() const
{
    QStringList parts;
    for (int index = 0; m_comparison && index <= static_cast<int>(PackageChange::Kind::Unchanged); ++index) {
        const auto kind = static_cast<PackageChange::Kind>(index);
        if (const qsizetype count = m_comparison->count(kind); count > 0)
            parts.append(tr("%1 %2").arg(count).arg(PackageDiffModel::kindText(kind)));
    }
    return parts.isEmpty() ? QString() : tr("Packages: %1").arg(parts.join(" · "));
}

QString CompareView::emptyText() const
{
    if (!m_comparison) {
        return tr("Choose two things to compare.\n\nEnvironments, as folders or package lists; variants of a recipe; "
                  "builds or their logs; built packages; environment variables. Pick, paste, or drop each on its half "
                  "of this page.");
    }
    if (m_comparison->differs() || (m_showUnchanged->isChecked() && !m_filter->text().isEmpty()))
        return tr("Nothing matches the filter.");
    return m_comparison->omissions.isEmpty() ? tr("No differences.") : tr("No differences in what was compared.");
}

} // namespace feedbench
