#include "widgets/findings/answer_view.h"

#include "models/diagnosis/bug_report.h"
#include "models/diagnosis/facts.h"
#include "models/diagnosis/glossary.h"
#include "widgets/common/layouts.h"
#include "widgets/common/rich_text.h"
#include "widgets/common/theme.h"
#include "widgets/findings/explanation_view.h"
#include "widgets/findings/fix_card.h"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace feedbench {

AnswerView::AnswerView(QWidget* parent) : ReadingPage(parent)
{
    setAccessibleName(tr("Answer"));
}

void AnswerView::setAnswer(const Answer& answer, const Setting& setting)
{
    if (widget() && answer == m_answer && setting == m_setting)
        return;
    m_answer = answer;
    m_setting = setting;
    layOut();
}

void AnswerView::changeEvent(QEvent* event)
{
    ReadingPage::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && widget())
        layOut();
}

QString AnswerView::placeText() const
{
    const QHash<QString, QString> phases{{fact::renderPhase, tr("failed while the recipe was read")},
                                         {fact::solvePhase, tr("failed while its requirements were solved")},
                                         {fact::sourcePhase, tr("failed while the source was fetched and patched")},
                                         {fact::buildPhase, tr("failed in the build script")},
                                         {fact::packagePhase, tr("failed while it was packaged")},
                                         {fact::testPhase, tr("failed in its tests")}};
    QStringList parts{m_answer.package, m_answer.variant, phases.value(m_answer.phase, tr("The build failed"))};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

void AnswerView::layOut()
{
    const Finding& cause = m_answer.cause;
    QVBoxLayout* page = beginPage();
    QLabel* place = plainLabel(placeText());
    place->setObjectName("answerPlace");
    place->setWordWrap(true);
    place->setForegroundRole(QPalette::PlaceholderText);
    page->addWidget(place);
    page->addWidget(ProseView::paragraph("<div style='font-weight:600; font-size:x-large'>" +
                                         unbrokenProseHtml(cause.title) + "</div>"));
    const theme::Tone tone = m_answer.certainty == fact::sure ? theme::Tone::Good : theme::Tone::Warning;
    page->addWidget(
        ProseView::paragraph(QString("<span style='color:%1'>%2</span>")
                                 .arg(theme::color(tone).name(), m_answer.certaintyText().toHtmlEscaped())));
    page->addWidget(ProseView::paragraph(unbrokenProseHtml(cause.explanation)));

    ProseView* evidence = ProseView::paragraph(evidenceHtml(cause.evidence));
    evidence->setAccessibleName(tr("Evidence"));
    connect(evidence, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        emit locationChosen({m_answer.cause.location.file, url.fragment().toLongLong()});
    });
    page->addWidget(evidence);
    addRecommendation(page);
    page->addSpacing(4);
    page->addLayout(buttons());
    addWords(page);
}

void AnswerView::addRecommendation(QVBoxLayout* page)
{
    if (!m_answer.action)
        return;
    auto* card = new FixCard({}, *m_answer.action, m_setting.state, m_setting.folder, true);
    connect(card, &FixCard::applyRequested, this, &AnswerView::applyRequested);
    connect(card, &FixCard::applyAndRebuildRequested, this, &AnswerView::applyAndRebuildRequested);
    connect(card, &FixCard::revertRequested, this, &AnswerView::revertRequested);
    page->addWidget(sectionHeading(tr("What to try")));
    page->addWidget(card);
}

QLayout* AnswerView::buttons()
{
    QPushButton* log = namedButton("showInLog", tr("Show in the Log"), tr("Go to this place in the log"));
    log->setIcon(theme::icon("log"));
    connect(log, &QPushButton::clicked, this, [this] { emit locationChosen(Location(m_answer.cause.location)); });
    QPushButton* next =
        m_setting.hasRecipe
            ? namedButton("repairFromAnswer", tr("Repair the Recipe"), tr("Try edits on a copy until the build passes"))
            : namedButton("openFromAnswer", tr("Open the Feedstock…"), tr("With the recipe, advice becomes edits"));
    connect(next, &QPushButton::clicked, this,
            m_setting.hasRecipe ? &AnswerView::repairRequested : &AnswerView::feedstockRequested);
    QHBoxLayout* line = row({log, next});
    if (m_setting.canAskChannel) {
        QPushButton* ask = namedButton("askFromAnswer", tr("Ask the Channel"),
                                       tr("Find the package that has the missing file. This uses the network."));
        connect(ask, &QPushButton::clicked, this, &AnswerView::channelRequested);
        line->addWidget(ask);
    }
    if (m_setting.others > 0) {
        QPushButton* more = namedButton("moreIssues", tr("Other Fixes and Issues (%1)").arg(m_setting.others),
                                        tr("Show all that the log holds"));
        connect(more, &QPushButton::clicked, this, &AnswerView::issuesRequested);
        line->addWidget(more);
    }
    QPushButton* copy = namedButton("copyAnswer", tr("Copy as Markdown"),
                                    tr("Markdown for a bug report, with tokens and home folders redacted"));
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(bugReport(withoutPrivateValues(QList{m_answer.cause}), m_setting.folder));
    });
    line->addWidget(copy);
    line->addStretch(1);
    return line;
}

void AnswerView::addWords(QVBoxLayout* page)
{
    constexpr qsizetype mostWords = 7;
    const QList<Term> terms = Term::usedIn(m_answer.prose()).mid(0, mostWords);
    if (terms.isEmpty())
        return;
    QHBoxLayout* words = row({}, 4);
    page->addWidget(sectionHeading(tr("What these words mean")));
    page->addLayout(words);
    for (const Term& term : terms) {
        auto* word = new QToolButton;
        word->setText(term.word);
        word->setCheckable(true);
        word->setFocusPolicy(Qt::StrongFocus);
        ProseView* meaning = ProseView::paragraph("<b>" + term.word + ":</b> " + unbrokenProseHtml(term.meaning));
        meaning->hide();
        connect(word, &QToolButton::toggled, meaning, [this, meaning](bool isOpen) {
            meaning->setVisible(isOpen);
            QMetaObject::invokeMethod(meaning, [this, meaning] { ensureWidgetVisible(meaning); }, Qt::QueuedConnection);
        });
        words->addWidget(word);
        page->addWidget(meaning);
    }
    words->addStretch(1);
}

} // namespace feedbench
