#include "widgets/editor/split_view.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/editor/document.h"
#include "widgets/editor/editor_page.h"
#include "widgets/editor/editor_tabs.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>

namespace feedbench {

SplitView::SplitView(EditorTabs* tabs)
{
    auto* closeAction = new QAction(theme::icon("close", theme::Tone::Muted), tr("Close the split"), this);
    connect(closeAction, &QAction::triggered, tabs, [tabs] { tabs->setSplit(false); });
    QLabel* title = plainLabel();
    title->setMinimumWidth(1);
    setLayout(column({toolStrip({Grow{title}, toolButton(closeAction)})}));
    hide();
    connect(tabs, &EditorTabs::splitChanged, this, [this, title](EditorPage* page) {
        setVisible(page != nullptr);
        if (!page)
            return;
        layout()->addWidget(page);
        page->show();
        const Document* document = page->document();
        const auto showName = [=] { title->setText(document->name() + (document->isModified() ? "*" : "")); };
        showName();
        connect(document, &Document::modifiedChanged, page, showName);
    });
}

} // namespace feedbench
