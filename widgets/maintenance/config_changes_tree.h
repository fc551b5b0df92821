#pragma once

#include "models/recipe/rerender/config_changes.h"

#include <QTreeWidget>

namespace feedbench {

/// The jobs and pins that a rerender changes, in groups.
class ConfigChangesTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ConfigChangesTree(QWidget* parent = nullptr);

    void setChanges(const ConfigChanges& changes);
    /// `title` has a %1 for the count. Hidden while that is 0.
    QTreeWidgetItem* addGroup(const QString& title, qsizetype count, const QStringList& names = {});
    static QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QStringList& texts);
};

} // namespace feedbench
