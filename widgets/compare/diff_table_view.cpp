#include "widgets/compare/diff_table_view.h"

#include "models/compare/diff_table_model.h"
#include "models/recipe/model/render_result.h"
#include "widgets/common/layouts.h"
#include "widgets/common/rich_text.h"
#include "widgets/common/splitter.h"
#include "widgets/common/theme.h"
#include "widgets/compare/copying_table.h"
#include "widgets/diff/diff_html.h"
#include "widgets/findings/prose_view.h"

#include <QCoreApplication>

namespace feedbench {
namespace {

/// Laying out more would hold up the window. The exports have it all.
constexpr qsizetype longestShownDiff = 200'000;
constexpr qsizetype longestShownCell = 5000;

/// Leaves of "linux-64, mkl, cuda 12.9" what tells it from the other labels.
QStringList withoutSharedParts(const QStringList& labels)
{
    const QString comma = ", ";
    QStringList shared = labels.value(0).split(comma);
    for (const QString& label : labels)
        shared.removeIf([parts = label.split(comma)](const QString& part) { return !parts.contains(part); });
    QStringList shortened;
    for (const QString& label : labels) {
        QStringList parts = label.split(comma);
        parts.removeIf([&shared](const QString& part) { return shared.contains(part); });
        shortened.append(parts.isEmpty() ? label : parts.join(comma));
    }
    return shortened;
}

class DecoratedDiffTableModel : public DiffTableModel {
public:
    DecoratedDiffTableModel(const DiffTable& table, QObject* parent)
        : DiffTableModel(table, parent), m_labels(withoutSharedParts(table.labels)),
          m_issueColumn(table.header.indexOf("Issue")),
          m_firstSide(table.header.size() - (table.header.endsWith("After") ? 2 : table.labels.size())),
          m_showsSiblings(table.showsSiblings)
    {
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        QString text = DiffTableModel::data(index, Qt::DisplayRole).toString();
        const bool isSide = index.column() >= m_firstSide;
        if (index.column() == m_issueColumn)
            text.remove(u'`');
        if (role == Qt::DisplayRole && index.isValid())
            return isSide && text.isEmpty() ? QString("—") : text;
        if (role == Qt::ToolTipRole)
            return plainToolTip(text);
        if (role == Qt::ForegroundRole && isSide && text.isEmpty())
            return theme::color(theme::Tone::Muted);
        if (role == Qt::BackgroundRole && isSide && !text.isEmpty() && columnCount() == m_firstSide + 2 &&
            !m_showsSiblings)
            return theme::tint(index.column() == m_firstSide ? theme::Tone::Error : theme::Tone::Good);
        return DiffTableModel::data(index, role);
    }

    /// The names of two configs often differ only further in than a column is wide.
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const QString label = m_labels.value(section - m_firstSide);
        if (orientation == Qt::Horizontal && !label.isEmpty() && role == Qt::DisplayRole)
            return shownLabel(", " + label).mid(2); // It may have lost its platform.
        if (!label.isEmpty() && role == Qt::ToolTipRole)
            return plainToolTip(DiffTableModel::headerData(section, orientation, Qt::DisplayRole).toString());
        return DiffTableModel::headerData(section, orientation, role);
    }

private:
    QStringList m_labels;
    qsizetype m_issueColumn;
    qsizetype m_firstSide; ///< From this column on, each holds one side's values.
    bool m_showsSiblings;
};

/// A row in full, a cell a line, since the table cuts long cells.
QString rowHtml(const QModelIndex& current)
{
    QString html = "<table cellspacing='0' cellpadding='2'>";
    for (int column = 0; column < current.model()->columnCount(); ++column) {
        html += QString("<tr><td style='white-space:nowrap; color:%1'>%2&nbsp;</td><td>%3</td></tr>")
                    .arg(theme::color(theme::Tone::Muted).name(),
                         current.model()->headerData(column, Qt::Horizontal).toString().toHtmlEscaped(),
                         codeHtml(current.siblingAtColumn(column).data().toString().left(longestShownCell)));
    }
    return html + "</table>";
}

} // namespace

DiffTableView::DiffTableView(const DiffTable& table, QWidget* parent)
    : QWidget(parent), m_hasDiffs(!table.diffs.isEmpty()), m_model(new DecoratedDiffTableModel(table, this)),
      m_table(new CopyingTable(m_model, m_hasDiffs ? 34 : 60)), m_diff(new ProseView)
{
    m_table->setAccessibleName(QCoreApplication::translate("DiffTable", qUtf8Printable(table.title)));
    m_table->setTextElideMode(m_hasDiffs ? Qt::ElideMiddle : Qt::ElideRight);
    m_diff->setAccessibleName(m_hasDiffs ? tr("Changes in the file") : tr("Details of the current row"));
    setLayout(column({m_hasDiffs ? new Splitter(Qt::Horizontal, {{m_table, 300}, {m_diff, 700}})
                                 : new Splitter(Qt::Vertical, {{m_table, 750}, {m_diff, 250}})}));
    setFocusProxy(m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DiffTableView::showDiff);
    connect(DiffLayout::instance(), &DiffLayout::changed, this, &DiffTableView::showDiff);
}

void DiffTableView::setFilter(const QString& filter)
{
    m_model->setFilter(filter);
    if (m_hasDiffs)
        m_table->setCurrentIndex(m_model->index(0, 0));
    showDiff();
}

int DiffTableView::rowCount() const
{
    return m_model->rowCount();
}

void DiffTableView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showDiff();
    QWidget::changeEvent(event);
}

void DiffTableView::showDiff()
{
    const QModelIndex current = m_table->currentIndex();
    m_diff->setVisible(m_hasDiffs || current.isValid());
    if (!m_hasDiffs) {
        m_diff->setHtml(current.isValid() ? rowHtml(current) : QString());
        return;
    }
    const QString diff = m_model->diffAt(current.row());
    const QString note = diff.size() > longestShownDiff ? tr("Cut here. Copy as Markdown gives all of it.") : QString();
    m_diff->setHtml(DiffLayout::html(diff.left(longestShownDiff)) + proseHtml(note));
}

} // namespace feedbench
