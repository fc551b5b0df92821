#include "app/recipe/lint_controller.h"

#include "app/settings.h"
#include "app/window/actions.h"
#include "app/window/issues_controller.h"
#include "app/window/navigator.h"
#include "app/window/notices.h"
#include "app/window/workbench.h"
#include "models/checks/lint/lint.h"
#include "models/checks/lint/suppression.h"
#include "models/core/input_error.h"
#include "models/git/line_diff.h"
#include "models/session/feedstock_session.h"
#include "widgets/common/theme.h"
#include "widgets/diff/diff_html.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/document_set.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/findings/findings_pane.h"

#include <QTimer>
#include <QToolTip>

namespace feedbench {
namespace {

QString menuText(const QWidget* menu, QString title)
{
    return menu->fontMetrics().elidedText(title.remove(u'`').simplified(), Qt::ElideRight, 560).replace('&', "&&");
}

bool canBeIgnored(const Finding& finding)
{
    return findCheck(finding.rule) && canBeSuppressed(finding);
}

} // namespace

LintController::LintController(const Panes& panes, const Actions& actions, FeedstockSession* session,
                               DocumentSet* documents, IssuesController* issues, QObject* parent)
    : QObject(parent), m_panes(panes), m_session(session), m_documents(documents), m_issues(issues),
      m_quickFix(actions.quickFix), m_fixAll(actions.fixAll), m_ignore(new QAction(tr("Ignore"), this))
{
    auto* ways = new QMenu(panes.issues);
    connect(ways, &QMenu::aboutToShow, this, [this, ways] {
        ways->clear();
        if (const Finding* finding = m_panes.issues->currentFinding())
            addFixes(ways, waysToIgnore(*finding));
    });
    m_ignore->setMenu(ways);
    m_ignore->setObjectName("ignoreIssue");
    m_ignore->setToolTip(tr("Turn this check off with a comment in the recipe"));
    panes.issues->addTools({m_ignore, m_fixAll});

    actions.showHints->setChecked(settings::showsHints());
    issues->setShowsHints(settings::showsHints());
    connect(actions.showHints, &QAction::toggled, this, [this](bool shown) {
        settings::setShowsHints(shown);
        m_issues->setShowsHints(shown);
    });
    connect(m_quickFix, &QAction::triggered, this, &LintController::showQuickFixes);
    connect(m_fixAll, &QAction::triggered, this, &LintController::fixAll);
    connect(actions.build, &QAction::triggered, this, [this] {
        m_owesForecast = true;
        warnOfForeseenFailure();
    });
    connect(session->lint(), &LiveLint::changed, this, &LintController::warnOfForeseenFailure, Qt::QueuedConnection);
    connect(&m_fixing, &LatestJob::failed, panes.notices, &Notices::showError);
    connect(panes.tabs, &EditorTabs::contextMenuOpening, this, [this](QMenu* menu) {
        if (const QList<Finding> findings = findingsAtCursor(); !findings.isEmpty()) {
            auto* fixes = new QMenu(tr("Quick Fix"), menu);
            fixes->setIcon(m_quickFix->icon());
            addQuickFixes(fixes, findings);
            menu->insertMenu(menu->insertSeparator(menu->actions().value(0)), fixes);
        }
    });
    connect(panes.tabs, &EditorTabs::currentPageChanged, this, &LintController::updateActions);
    connect(panes.issues, &FindingsPane::currentChanged, this, &LintController::updateActions);
    connect(session->lint(), &LiveLint::changed, this, &LintController::updateActions);
    connect(session->lint(), &LiveLint::changed, this, &LintController::showNotChecked);
    updateActions();
}

/// Those on the cursor's line, the one under the cursor first.
QList<Finding> LintController::findingsAtCursor() const
{
    const EditorPage* page = m_panes.tabs->currentPage();
    if (!page)
        return {};
    const int line = page->editor()->currentLine();
    const int column = page->editor()->textCursor().positionInBlock() + 1;
    QList<Finding> findings = m_session->findings();
    findings.removeIf([&](const Finding& finding) {
        const Location& place = finding.location;
        return place.file != page->document()->path() || line < place.line ||
               line > std::max(place.line, place.endLine);
    });
    std::ranges::stable_partition(findings, [column](const Finding& finding) {
        return finding.location.column <= column && column <= finding.location.endColumn;
    });
    return findings;
}

void LintController::showQuickFixes()
{
    CodeEditor* editor = m_panes.tabs->currentPage()->editor();
    const QPoint below = editor->viewport()->mapToGlobal(editor->cursorRect().bottomLeft());
    const QList<Finding> findings = findingsAtCursor();
    if (findings.isEmpty()) {
        QToolTip::showText(below, tr("No issue on this line. F6 goes to the next one."), editor);
        return;
    }
    auto* menu = new QMenu(editor);
    menu->setObjectName("quickFixes");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addQuickFixes(menu, findings);
    // A menu shows tool tips only under the mouse, and the events of its opening would close one at once.
    auto* pause = new QTimer(menu);
    pause->setSingleShot(true);
    pause->setInterval(150);
    connect(menu, &QMenu::hovered, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, menu, [menu] {
        const QAction* action = menu->activeAction();
        const QString diff = action && action->data().toBool() ? action->toolTip() : QString();
        QToolTip::showText(menu->mapToGlobal(menu->rect().bottomLeft()), diff, menu);
    });
    menu->popup(below);
    menu->setActiveAction(menu->actions().value(1));
}

void LintController::addQuickFixes(QMenu* menu, const QList<Finding>& findings)
{
    // Headings cannot be chosen, but are there to be read.
    QFont bold = menu->font();
    bold.setBold(true);
    QPalette colors = menu->palette();
    colors.setColor(QPalette::Disabled, QPalette::Text, theme::color(theme::Tone::Muted));
    menu->setPalette(colors);
    for (const Finding& finding : findings) {
        if (!menu->isEmpty())
            menu->addSeparator();
        QAction* heading = menu->addAction(theme::icon(finding.severity), menuText(menu, finding.title));
        heading->setEnabled(false);
        heading->setFont(bold);
        addFixes(menu, finding.fixes);
        menu->addAction(tr("Explain"), this, [this, finding] {
            m_panes.workbench->reveal(Workbench::Pane::Issues);
            m_panes.issues->choose(finding);
        });
        addFixes(menu, waysToIgnore(finding));
    }
}

void LintController::addFixes(QMenu* menu, const QList<Fix>& fixes)
{
    menu->setToolTipsVisible(true);
    const FileSet files = m_documents->snapshot();
    for (const Fix& fix : fixes) {
        if (fix.edits.isEmpty())
            continue;
        QAction* action = menu->addAction(menuText(menu, fix.title), this, [this, fix] { apply(fix); });
        if (fix.safety != Fix::Safety::ExplicitChoice)
            action->setIcon(theme::icon("fix"));
        // A tool tip would wrap the diff's lines far too early.
        action->setToolTip(diffHtml(unifiedDiff(fix, m_session->feedstock()->recipeFolder))
                               .replace("<td", "<td style='white-space:pre'"));
        action->setData(true); // It has a diff to show.
        action->setEnabled(stateOf(fix, files) == FixState::Applicable);
    }
}

QList<Fix> LintController::waysToIgnore(const Finding& finding) const
{
    try {
        return canBeIgnored(finding) ? suppressionFixes(LintSubject(m_session->request(), {}), finding) : QList<Fix>();
    } catch (const InputError&) {
        return {}; // The recipe is gone, which the preview reports.
    }
}

void LintController::apply(const Fix& fix)
{
    try {
        m_documents->apply(fix);
    } catch (const InputError& error) {
        m_panes.notices->showError(error.message());
    }
}

void LintController::fixAll()
{
    m_fixing.start([request = m_session->request()](
                       const Cancellation& cancellation) { return fixSafely(request, {}, cancellation); },
                   [this](const FixedRecipe& result) {
                       if (result.edits.isEmpty()) {
                           m_panes.notices->showMessage(Severity::Hint, tr("No fix is proven safe for this text."));
                           return;
                       }
                       const Fix all{.edits = result.edits};
                       apply(all);
                       if (stateOf(all, m_documents->snapshot()) == FixState::Stale)
                           return;
                       m_panes.notices->showMessage(
                           Severity::Hint,
                           tr("Fixed %n issue(s) in the editor, not yet saved. Undo takes all of it back.", nullptr,
                              static_cast<int>(result.fixed.size())));
                   });
}

/// The build starts all the same: a check may be wrong, and Stop is at hand.
void LintController::warnOfForeseenFailure()
{
    // While the checks run, their findings are those of an older text.
    if (m_session->lint()->isRunning() || !std::exchange(m_owesForecast, false))
        return;
    const QList<Finding>& findings = m_session->lint()->findings();
    const auto foreseen = std::ranges::find_if(findings, foreseesFailure);
    if (foreseen == findings.end() || m_panes.notices->hasMessage())
        return;
    const auto show = [this, finding = *foreseen] {
        m_panes.workbench->reveal(Workbench::Pane::Issues);
        m_panes.issues->choose(finding);
        m_panes.navigator->goTo(finding.location);
    };
    m_panes.notices->showMessage(Severity::Warning,
                                 tr("This build may fail: %1").arg(QString(foreseen->title).remove(u'`')),
                                 {{tr("Show"), show}}, Notices::Topic::Forecast);
}

void LintController::withdrawForecast()
{
    m_owesForecast = false;
    m_panes.notices->withdraw(Notices::Topic::Forecast);
}

void LintController::showNotChecked()
{
    QStringList parts;
    for (const NotChecked& part : m_session->lint()->notChecked())
        parts.append(part.text());
    m_panes.issues->setNotChecked(parts.isEmpty() ? QString() : tr("Not checked: %1").arg(parts.join(u" · ")));
}

void LintController::updateActions()
{
    const Finding* current = m_panes.issues->currentFinding();
    m_ignore->setEnabled(current && canBeIgnored(*current));
    // Fixes are proven last, and the button would blink if it followed each step of a run.
    if (!m_session->lint()->isRunning())
        m_fixAll->setEnabled(std::ranges::any_of(m_session->lint()->findings(), safeFixOf));
    m_quickFix->setEnabled(m_panes.tabs->currentPage());
}

} // namespace feedbench
