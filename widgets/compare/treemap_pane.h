#pragma once

#include "models/compare/archive_sizes.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace feedbench {

class Treemap;

/// Where a package grew, one folder at a time, as a map and as a list of the same entries.
class TreemapPane : public QWidget {
    Q_OBJECT

public:
    explicit TreemapPane(QWidget* parent = nullptr);

    void setFiles(const QList<SizeChange>& files);

private:
    void enter(int index);
    void leave();
    void showFolder();

    QAction* m_up;
    QLabel* m_place;
    Treemap* m_map;
    QTreeWidget* m_list;
    QList<SizeChange> m_files;
    QList<SizeChange> m_entries;
    QStringList m_trail; ///< The folders entered; the last is shown.
};

} // namespace feedbench
