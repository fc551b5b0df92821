#include "app/window/view_commands.h"

#include "app/settings.h"
#include "app/window/actions.h"
#include "widgets/common/theme.h"
#include "widgets/diff/diff_html.h"
#include "widgets/editor/editor_tabs.h"
#include "widgets/help/manual_view.h"

#include <QAction>

namespace feedbench {
namespace {

ManualView* raiseManual(EditorTabs* tabs)
{
    auto* view = tabs->findChild<ManualView*>();
    if (!view) {
        view = new ManualView;
        tabs->addView(view, theme::icon("hint"), ManualView::tr("Manual"));
    }
    tabs->setCurrentWidget(view);
    view->setFocus();
    return view;
}

} // namespace

void connectViewCommands(const Actions& actions, const Panes& panes)
{
    EditorTabs* tabs = panes.tabs;
    const auto on = [tabs](QAction* action, const auto& work) {
        QObject::connect(action, &QAction::triggered, tabs, work);
    };
    on(actions.manual, [tabs] { raiseManual(tabs)->showContents(); });
    on(actions.glossary, [tabs] { raiseManual(tabs)->showGlossary(); });

    QObject::connect(actions.split, &QAction::triggered, tabs, &EditorTabs::setSplit);
    QObject::connect(tabs, &EditorTabs::splitChanged, actions.split,
                     [tabs, split = actions.split] { split->setChecked(tabs->isSplit()); });

    actions.sideBySide->setChecked(DiffLayout::isSideBySide());
    on(actions.sideBySide, &DiffLayout::setSideBySide);

    const auto zoomTo = [](int zoom) { settings::setCodeFont({settings::codeFont().family, zoom}); };
    on(actions.zoomIn, [zoomTo] { zoomTo(settings::codeFont().zoom + 1); });
    on(actions.zoomOut, [zoomTo] { zoomTo(settings::codeFont().zoom - 1); });
    on(actions.resetZoom, [zoomTo] { zoomTo(0); });
    theme::setFixedFont(settings::codeFont().family, settings::codeFont().zoom);
}

} // namespace feedbench
