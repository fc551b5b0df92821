#include "models/checks/lint/live_lint.h"

#include "models/checks/lint/lint.h"
#include "models/checks/lint/variants/render_faults.h"

namespace feedbench {
namespace {

struct Outcome {
    QList<Finding> findings;
    QList<NotChecked> notChecked;
    QList<Finding> renderErrors;
    QList<Finding> sharpErrors;
    QHash<QString, QString> texts;
};

bool isSlow(const Finding& finding)
{
    const Check* check = findCheck(finding.rule);
    return check && check->isSlow;
}

/// Moves the findings in one file past an edit, and drops those on its lines.
void follow(QList<Finding>& findings, const QString& path, const QString& before, const QString& after)
{
    const TextEdit edit = smallestEdit(before, after);
    const LineMap lines(before);
    const int first = lines.lineAt(edit.range.start);
    const int last = lines.lineAt(edit.range.end);
    const qint64 shift = edit.replacement.count(u'\n') - (last - first);
    findings.removeIf([&](const Finding& finding) {
        const Location& place = finding.location;
        return place.file == path && place.line <= last && std::max(place.line, place.endLine) >= first;
    });
    for (Finding& finding : findings) {
        if (Location& place = finding.location; place.file == path && place.line > last) {
            place.line += shift;
            place.endLine += place.endLine > 0 ? shift : 0;
        }
    }
}

} // namespace

LiveLint::LiveLint(Renderer renderer, QObject* parent) : QObject(parent), m_renderer(std::move(renderer))
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { setPaused(m_isPaused); });
    connect(&m_job, &LatestJob::failed, this, [this](const QString& message) {
        m_findings.clear();
        m_notChecked = {NotChecked{.id = "unreadable", .wording = "the recipe", .cause = message}};
        m_hasRun = true;
        emit changed();
    });
}

void LiveLint::update(const RenderRequest& request, const KnownSources& sources)
{
    if (request.feedstock.recipeFile != m_request.feedstock.recipeFile)
        clear();
    m_request = request;
    m_sources = sources;
    m_job.cancel();
    m_isDue = true;
    m_typingPause.start();
    followEdits();
}

void LiveLint::clear()
{
    m_job.cancel();
    m_typingPause.stop();
    m_isDue = false;
    m_hasRun = false;
    m_request = {};
    m_findings.clear();
    m_notChecked.clear();
    m_texts.clear();
    emit changed();
}

QList<Finding> LiveLint::sharpened(QList<Finding> errors) const
{
    for (Finding& error : errors)
        error = m_sharpErrors.value(m_renderErrors.indexOf(error), error);
    return errors;
}

void LiveLint::setPaused(bool paused)
{
    m_isPaused = paused;
    if (m_isDue && !m_isPaused && !m_typingPause.isActive())
        start(false);
}

void LiveLint::start(bool withSlowChecks)
{
    m_isDue = false;
    const LintOptions options{.withSlowChecks = withSlowChecks, .sources = m_sources};
    m_job.start(
        [request = m_request, renderer = m_renderer, options](const Cancellation& cancellation) {
            const LintReport report = lintReport(request, options, renderer, cancellation);
            Outcome outcome{report.findings, report.notChecked};
            const qsizetype renderErrors = outcome.findings.removeIf(
                [](const Finding& finding) { return finding.severity == Severity::Error && !findCheck(finding.rule); });
            if (renderErrors > 0) {
                const RenderResult result = renderer.render(request, cancellation);
                outcome.renderErrors = outcome.sharpErrors = result.findings;
                sharpenRenderFindings(outcome.sharpErrors, LintSubject(request, result.variants, cancellation));
            }
            for (const Finding& finding : std::as_const(outcome.findings)) {
                const QString& path = finding.location.file;
                if (!outcome.texts.contains(path) && finding.location.line > 0 && request.files.isFile(path))
                    outcome.texts.insert(path, request.files.read(path));
            }
            return outcome;
        },
        [this, withSlowChecks](Outcome outcome) {
            if (!withSlowChecks) {
                // The slow checks' findings stay until the second run, so that they do not blink.
                std::ranges::copy_if(m_findings, std::back_inserter(outcome.findings), isSlow);
                sortFindings(outcome.findings, m_request.feedstock.recipeFile);
                start(true);
            } else {
                m_notChecked = outcome.notChecked;
                m_hasRun = true;
            }
            m_findings = outcome.findings;
            m_renderErrors = outcome.renderErrors;
            m_sharpErrors = outcome.sharpErrors;
            m_texts.insert(outcome.texts);
            emit changed();
        });
}

void LiveLint::followEdits()
{
    const QHash<QString, QString>& unsaved = m_request.files.overlay();
    for (auto text = m_texts.begin(); text != m_texts.end(); ++text) {
        if (const QString now = unsaved.value(text.key(), *text); now != *text) {
            follow(m_findings, text.key(), std::exchange(*text, now), now);
            emit changed();
        }
    }
}

} // namespace feedbench
