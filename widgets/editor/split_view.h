#pragma once

#include <QWidget>

namespace feedbench {

class EditorTabs;

/// Shows the split of the tabs, below its file's name. It hides while there is none.
class SplitView : public QWidget {
    Q_OBJECT

public:
    explicit SplitView(EditorTabs* tabs);
};

} // namespace feedbench
