#pragma once

#include <QSplitter>

namespace feedbench {

/// A splitter whose handles are hairlines, and whose panes cannot be dragged out of sight.
class Splitter : public QSplitter {
public:
    struct Pane {
        QWidget* widget;
        int size; ///< Its share of the room at first.
    };

    Splitter(Qt::Orientation orientation, std::initializer_list<Pane> panes);

protected:
    QSplitterHandle* createHandle() override;
};

} // namespace feedbench
