#include "widgets/maintenance/bump_dialog.h"

#include "models/git/line_diff.h"
#include "widgets/common/layouts.h"
#include "widgets/common/rich_text.h"
#include "widgets/diff/diff_html.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace feedbench {

BumpDialog::BumpDialog(const RenderRequest& request, QWidget* parent)
    : QDialog(parent), m_request(request),
      m_oldVersion(writtenVersion(request.files.read(request.feedstock.recipeFile), request.feedstock.format)),
      m_version(new QLineEdit(m_oldVersion, this)), m_preview(new QTextBrowser(this))
{
    setWindowTitle(tr("Bump the Version"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(720, 480);
    QLabel* label = plainLabel(tr("New &version:"));
    label->setBuddy(m_version);
    m_version->setAccessibleName(tr("New version"));
    m_version->selectAll();
    m_preview->setAccessibleName(tr("The change to the recipe"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
    m_applyAndFetch = buttons->addButton(tr("Apply and &Fetch"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("applyBump");
    m_applyAndFetch->setObjectName("applyBumpAndFetch");
    m_applyAndFetch->setToolTip(tr("Also downloads the new sources, writes their checksums and tries the patches"));
    setLayout(column({row({label, Grow{m_version}}), Grow{m_preview}, buttons}, 10));
    layout()->setContentsMargins(12, 12, 12, 12);
    m_apply->setDefault(true);

    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &BumpDialog::plan);
    connect(m_version, &QLineEdit::textChanged, this, [this] {
        m_job.cancel();
        m_bump.reset();
        m_earlyChoice.reset();
        m_apply->setEnabled(true);
        m_applyAndFetch->setEnabled(true);
        m_delay.start(150);
    });
    connect(&m_job, &LatestJob::failed, this, [this](const QString& message) { showPlan({}, proseHtml(message)); });
    connect(m_apply, &QPushButton::clicked, this, [this] { choose(false); });
    connect(m_applyAndFetch, &QPushButton::clicked, this, [this] { choose(true); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    plan();
}

void BumpDialog::plan()
{
    const QString version = m_version->text().trimmed();
    if (version.isEmpty() || version == m_oldVersion) {
        showPlan({}, proseHtml(tr("Type the new version to see the change. Nothing is downloaded unless you ask.")));
        return;
    }
    m_preview->setHtml(proseHtml(tr("Trying the new version in every variant…")));
    m_job.start([request = m_request, version, renderer = m_renderer](
                    const Cancellation& cancellation) { return planBump(request, version, renderer, cancellation); },
                [this](const Bump& bump) {
                    showPlan(bump, proseHtml(bump.notes.join('\n')) +
                                       diffHtml(unifiedDiff(bump.fix, m_request.feedstock.root)));
                });
}

void BumpDialog::showPlan(const std::optional<Bump>& bump, const QString& html)
{
    m_bump = bump;
    m_preview->setHtml(html);
    m_apply->setEnabled(bump.has_value());
    m_applyAndFetch->setEnabled(bump.has_value());
    if (const auto wantsFetch = std::exchange(m_earlyChoice, std::nullopt); wantsFetch && bump && isVisible())
        choose(*wantsFetch);
}

void BumpDialog::choose(bool wantsFetch)
{
    if (!m_bump) {
        m_earlyChoice = wantsFetch;
        return;
    }
    accept();
    emit chosen(*m_bump, wantsFetch);
}

} // namespace feedbench
