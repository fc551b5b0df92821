#include "widgets/help/manual_view.h"

#include "models/diagnosis/glossary.h"
#include "widgets/common/layouts.h"

#include <QAction>
#include <QImage>
#include <QTextBrowser>
#include <QToolButton>

namespace feedbench {
namespace {

constexpr int widestText = 860;
constexpr auto glossaryAddress = "qrc:/docs/glossary.md";

class Page : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        if (name == QUrl(glossaryAddress)) {
            QString text = "# " + ManualView::tr("Glossary") + '\n';
            QList<Term> terms = Term::all();
            std::ranges::sort(terms, {}, &Term::word);
            for (const Term& term : std::as_const(terms))
                text += QString("\n**%1**: %2\n").arg(term.word, term.meaning);
            return text;
        }
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        // Screenshots are as wide as a whole window.
        constexpr int margins = 60;
        const int shownWidth = std::clamp(viewport()->width(), widestText / 2, widestText) - margins;
        QImage image = QImage::fromData(resource.toByteArray())
                           .scaledToWidth(qRound(shownWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
        return image;
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        setViewportMargins(20, 8, std::max(0, width() - widestText - 40), 0);
        QTextBrowser::resizeEvent(event);
    }
};

} // namespace

ManualView::ManualView() : m_page(new Page)
{
    m_page->setAccessibleName(tr("Manual"));
    m_page->setFrameShape(QFrame::NoFrame);
    m_page->setOpenExternalLinks(true);
    m_page->setBackgroundRole(QPalette::Base);
    m_page->setAutoFillBackground(true);
    auto* back = new QAction(tr("Back"), this);
    auto* contents = new QAction(tr("Contents"), this);
    auto* glossary = new QAction(tr("Glossary"), this);
    back->setEnabled(false);
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(back, &QAction::triggered, m_page, &QTextBrowser::backward);
    connect(contents, &QAction::triggered, this, &ManualView::showContents);
    connect(glossary, &QAction::triggered, this, &ManualView::showGlossary);
    const auto button = [](QAction* action) { return toolButton(action, Qt::ToolButtonTextOnly); };
    setLayout(column({toolStrip({button(back), button(contents), button(glossary), Stretch{}}), Grow{m_page}}));
    setFocusProxy(m_page);
}

void ManualView::showContents()
{
    m_page->setSource(QUrl("qrc:/docs/README.md"));
}

void ManualView::showGlossary()
{
    m_page->setSource(QUrl(glossaryAddress));
}

} // namespace feedbench
