#pragma once

#include "models/logs/logged_command.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace feedbench {

/// A long command as a table of its variables and flags, which can be filtered.
class CommandTable : public QWidget {
    Q_OBJECT

public:
    explicit CommandTable(QWidget* parent = nullptr);

    void setCommand(const LoggedCommand& command);
    /// Copies the selected rows, or the filter's selection where that has the focus.
    void copy() const;

signals:
    void closeRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();
    void addGroup(const QString& title, const QList<LoggedCommand::Part>& parts);

    LoggedCommand m_command;
    QLineEdit* m_filter;
    QCheckBox* m_copiesAll;
    QTreeWidget* m_table;
};

} // namespace feedbench
