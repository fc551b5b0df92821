#include "widgets/findings/prose_view.h"

#include "widgets/common/rich_text.h"
#include "widgets/diff/diff_html.h"

#include <QMimeData>
#include <QScrollBar>
#include <QTextDocumentFragment>

#include <cmath>

namespace feedbench {

ProseView::ProseView(QWidget* parent) : QTextBrowser(parent)
{
    setFrameShape(NoFrame);
    setOpenLinks(false);
}

ProseView* ProseView::paragraph(const QString& html)
{
    auto* view = new ProseView;
    view->document()->setDocumentMargin(0);
    view->setHtml(html);
    view->setFocusPolicy(Qt::ClickFocus);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setMinimumSize(1, 1);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    view->setSizePolicy(policy);
    return view;
}

int ProseView::heightForWidth(int width) const
{
    const std::unique_ptr<QTextDocument> trial(document()->clone());
    trial->setDocumentMargin(document()->documentMargin());
    trial->setTextWidth(width);
    return static_cast<int>(std::ceil(trial->size().height()));
}

/// Qt would scroll to the cursor, which in a pane that is still unfolding pushes the first line out of sight.
void ProseView::showEvent(QShowEvent* event)
{
    const int scrolled = verticalScrollBar()->value();
    QTextBrowser::showEvent(event);
    verticalScrollBar()->setValue(scrolled);
}

QMimeData* ProseView::createMimeDataFromSelection() const
{
    auto* data = new QMimeData;
    data->setText(withoutLineNumbers(textCursor().selection().toPlainText()).remove(wordJoiner));
    return data;
}

} // namespace feedbench
