#include "widgets/logs/command_table.h"

#include "models/logs/redaction.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace feedbench {
namespace {

/// Of a group; the filter reaches the rest.
constexpr qsizetype maxRows = 2000;

/// A search path gets a row for each folder.
QList<LoggedCommand::Part> withPathsSplit(const QList<LoggedCommand::Part>& variables)
{
    QList<LoggedCommand::Part> rows;
    for (const auto& [name, value] : variables) {
        for (const QString& entry : name.endsWith("PATH") ? value.split(':') : QStringList{value})
            rows.append({name, entry});
    }
    return rows;
}

QString copiedValue(const LoggedCommand::Part& part, bool isVariable, bool copiesAll)
{
    if (isVariable && !copiesAll)
        return exportedValue(part.name, part.value);
    if (part.name.isEmpty())
        return withoutSecrets(copiesAll ? part.value : withoutPrivateValues(part.value));
    // The name may be all that gives a secret away.
    const QString whole = part.name + '=' + part.value;
    return withoutSecrets(copiesAll ? whole : withoutPrivateValues(whole)).section(u'=', 1);
}

} // namespace

CommandTable::CommandTable(QWidget* parent)
    : QWidget(parent), m_filter(filterField(tr("Filter variables and flags"))),
      m_copiesAll(new QCheckBox(tr("Copy all values"))), m_table(new QTreeWidget)
{
    m_table->setAccessibleName(tr("Variables and flags of the command"));
    m_table->setColumnCount(2);
    m_table->setHeaderHidden(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setUniformRowHeights(true);
    m_table->setIndentation(12);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setFont(theme::fixedFont());
    setFocusProxy(m_table);

    m_copiesAll->setToolTip(tr("Also copy the values of variables that are not known to shape a build"));
    auto* close = new QAction(theme::icon("close"), tr("Close the Command Table"), this);
    setLayout(column({toolStrip({Grow{m_filter}, m_copiesAll, toolButton(close)}), Grow{m_table}}));
    connect(close, &QAction::triggered, this, &CommandTable::closeRequested);
    connect(m_filter, &QLineEdit::textChanged, this, &CommandTable::fill);
}

void CommandTable::setCommand(const LoggedCommand& command)
{
    m_command = command;
    fill();
}

void CommandTable::copy() const
{
    if (m_filter->hasFocus()) {
        m_filter->copy();
        return;
    }
    QStringList lines;
    for (QTreeWidgetItemIterator item(m_table, QTreeWidgetItemIterator::Selected); *item; ++item) {
        const LoggedCommand::Part part{(*item)->text(0), (*item)->text(1)};
        const bool isVariable = std::ranges::count(m_command.variables, part.name, &LoggedCommand::Part::name) > 0;
        lines.append((part.name + '\t' + copiedValue(part, isVariable, m_copiesAll->isChecked())).trimmed());
    }
    if (!lines.isEmpty())
        QGuiApplication::clipboard()->setText(lines.join('\n'));
}

void CommandTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit closeRequested();
    else
        QWidget::keyPressEvent(event);
}

void CommandTable::fill()
{
    m_table->clear();
    addGroup(tr("Command"), {{tr("Program"), m_command.program}});
    if (!m_command.folder.isEmpty())
        addGroup(tr("Folder"), {{"cd", m_command.folder}});
    addGroup(tr("Variables"), withPathsSplit(m_command.variables));
    addGroup(tr("Flags and arguments"), m_command.arguments);
    m_table->resizeColumnToContents(0);
    m_table->setColumnWidth(0, std::min(m_table->columnWidth(0) + 8, fontMetrics().averageCharWidth() * 36));
}

void CommandTable::addGroup(const QString& title, const QList<LoggedCommand::Part>& parts)
{
    const QString filter = m_filter->text();
    QList<QTreeWidgetItem*> rows;
    qsizetype matching = 0;
    for (const auto& [name, value] : parts) {
        if (!(name + value).contains(filter, Qt::CaseInsensitive) || ++matching > maxRows)
            continue;
        auto* item = new QTreeWidgetItem({name, value});
        item->setToolTip(0, plainToolTip(name));
        item->setToolTip(1, plainToolTip(value.left(2000)));
        rows.append(item);
    }
    if (rows.isEmpty())
        return;

    auto* group = new QTreeWidgetItem(
        m_table, {matching > maxRows ? tr("%1 (the first %2 of %3)").arg(title).arg(maxRows).arg(matching) : title});
    QFont heading = font();
    heading.setBold(true);
    group->setFont(0, heading);
    group->addChildren(rows);
    group->setFirstColumnSpanned(true);
    group->setExpanded(true);
}

} // namespace feedbench
