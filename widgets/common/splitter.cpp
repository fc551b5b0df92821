#include "widgets/common/splitter.h"

#include "widgets/common/theme.h"

#include <QPainter>

namespace feedbench {
namespace {

class Hairline : public QSplitterHandle {
public:
    using QSplitterHandle::QSplitterHandle;

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(contentsRect(), theme::border()); }
};

} // namespace

Splitter::Splitter(Qt::Orientation orientation, std::initializer_list<Pane> panes) : QSplitter(orientation)
{
    setHandleWidth(1);
    setChildrenCollapsible(false);
    QList<int> sizes;
    for (const Pane& pane : panes) {
        addWidget(pane.widget);
        sizes.append(pane.size);
    }
    setSizes(sizes);
}

QSplitterHandle* Splitter::createHandle()
{
    return new Hairline(orientation(), this);
}

} // namespace feedbench
