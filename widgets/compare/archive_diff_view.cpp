#include "widgets/compare/archive_diff_view.h"

#include "models/compare/archive_diff_model.h"
#include "models/compare/symbols.h"
#include "models/core/latest_job.h"
#include "widgets/common/layouts.h"
#include "widgets/common/splitter.h"
#include "widgets/common/theme.h"
#include "widgets/compare/treemap_pane.h"
#include "widgets/diff/diff_html.h"
#include "widgets/findings/prose_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTabWidget>
#include <QTreeView>

namespace feedbench {
namespace {

/// More would keep the GUI thread laying out text.
constexpr qsizetype maxShownLines = 2000;
constexpr qsizetype maxShownLineLength = 2000;

class DecoratedArchiveDiffModel : public ArchiveDiffModel {
public:
    using ArchiveDiffModel::ArchiveDiffModel;

    QVariant data(const QModelIndex& index, int role) const override
    {
        const ArchiveRow* row = rowAt(index);
        if (role == Qt::FontRole && index.isValid() && !row) {
            QFont font;
            font.setBold(true);
            return font;
        }
        if (role == Qt::ForegroundRole && row && index.column() == Change)
            return theme::color(row->change == u"added"     ? theme::Tone::Good
                                : row->change == u"removed" ? theme::Tone::Error
                                                            : theme::Tone::Accent);
        if (role == Qt::ToolTipRole && row)
            return plainToolTip(ArchiveDiffModel::data(index, Qt::DisplayRole).toString());
        return ArchiveDiffModel::data(index, role);
    }
};

QString factDiff(const FactChange& fact)
{
    const auto line = [&](char sign, const QString& value) {
        return value.isEmpty() ? QString() : QString(sign + fact.name + ": " + value.simplified() + '\n');
    };
    return line('-', fact.before) + line('+', fact.after);
}

/// What is known of a file without reading it again, as the lines of a diff.
QString factsDiff(const ArchiveFileChange& file)
{
    QString text;
    if (file.isRenamed())
        text += factDiff({"path", file.before->path, file.after->path});
    for (const FactChange& fact : file.facts)
        text += factDiff(fact);
    for (const QString& symbol : file.removedSymbols.names)
        text += factDiff({"symbol", demangled(symbol), {}});
    for (const QString& symbol : file.addedSymbols.names)
        text += factDiff({"symbol", {}, demangled(symbol)});
    return text;
}

} // namespace

ArchiveDiffView::ArchiveDiffView(QWidget* parent)
    : QWidget(parent), m_model(new DecoratedArchiveDiffModel(this)), m_tree(new QTreeView), m_tabs(new QTabWidget),
      m_details(new ProseView), m_sizes(new TreemapPane), m_job(new LatestJob(this))
{
    m_tree->setAccessibleName(tr("Differences between the packages"));
    m_tree->setModel(m_model);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->installEventFilter(this);
    const int character = fontMetrics().horizontalAdvance(u'x');
    m_tree->setColumnWidth(ArchiveDiffModel::Name, 56 * character);
    m_tree->setColumnWidth(ArchiveDiffModel::Change, 14 * character);
    m_tree->setColumnWidth(ArchiveDiffModel::Before, 36 * character);

    m_details->setAccessibleName(tr("Details of the current row"));
    connect(DiffLayout::instance(), &DiffLayout::changed, this, &ArchiveDiffView::renderDetails);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_sizes, tr("Sizes"));
    m_tabs->addTab(m_details, tr("Details"));
    setLayout(column({Grow{new Splitter(Qt::Vertical, {{m_tree, 550}, {m_tabs, 450}})}}));
    setFocusProxy(m_tree);

    connect(m_model, &QAbstractItemModel::modelReset, this, &ArchiveDiffView::showRows);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ArchiveDiffView::openRow);
    connect(m_job, &LatestJob::failed, this, [this](const QString& message) { showDetails(message); });
}

void ArchiveDiffView::setDiff(const ArchiveDiff& diff)
{
    m_model->setDiff(diff);
    m_sizes->setFiles(fileGrowth(diff));
    m_tabs->setCurrentWidget(m_sizes);
}

void ArchiveDiffView::setFilter(const QString& filter)
{
    m_model->setFilter(filter);
}

void ArchiveDiffView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        renderDetails();
    QWidget::changeEvent(event);
}

bool ArchiveDiffView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy))
        return QWidget::eventFilter(watched, event);
    copySelection();
    return true;
}

void ArchiveDiffView::showRows()
{
    for (int section = 0; section < m_model->rowCount(); ++section) {
        m_tree->setFirstColumnSpanned(section, {}, true);
        m_tree->expand(m_model->index(section, 0));
    }
    openRow({});
}

void ArchiveDiffView::openRow(const QModelIndex& index)
{
    m_job->cancel();
    const ArchiveRow* row = m_model->rowAt(index);
    if (!row) {
        showDetails(m_model->rowCount() > 0 ? tr("Choose a row to see what changed in it.") : tr("No rows to show."));
        return;
    }
    m_tabs->setCurrentWidget(m_details);
    if (!row->file) {
        showDetails({}, factDiff({row->what, row->before, row->after}));
        return;
    }
    const QString facts = factsDiff(*row->file);
    showDetails(tr("Reading %1…").arg(row->file->path()), facts);
    const ArchivePairDiff& pair = *m_model->sectionAt(index).pair;
    const auto read = [before = pair.beforePath, after = pair.afterPath,
                       file = *row->file](const Cancellation& cancellation) {
        return archiveFileDiff(before, after, file, cancellation);
    };
    m_job->start(read, [this, facts, file = *row->file](const std::optional<QString>& diff) {
        QString note = tr("%1, %2.").arg(file.path(), growthText(file.growth()));
        if (file.addedSymbols.count + file.removedSymbols.count > 0)
            note += ' ' + tr("Exported symbols: %1 removed, %2 added.")
                              .arg(file.removedSymbols.count)
                              .arg(file.addedSymbols.count);
        else if (!diff)
            note += ' ' + tr("Binary, or too large to compare as text.");
        showDetails(note, facts + diff.value_or(QString()));
    });
}

void ArchiveDiffView::showDetails(const QString& note, const QString& diff)
{
    QStringList lines = diff.split(u'\n');
    m_note = note;
    if (lines.size() > maxShownLines) {
        m_note += ' ' + tr("The first %1 lines of %2 are shown.").arg(maxShownLines).arg(lines.size());
        lines.resize(maxShownLines);
    }
    for (QString& line : lines) {
        if (line.size() > maxShownLineLength)
            line = line.left(maxShownLineLength) + u'…';
    }
    m_fileDiff = lines.join(u'\n');
    renderDetails();
}

void ArchiveDiffView::renderDetails()
{
    m_details->setHtml("<p>" + m_note.toHtmlEscaped() + "</p>" + DiffLayout::html(m_fileDiff));
}

void ArchiveDiffView::copySelection() const
{
    QModelIndexList rows = m_tree->selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, [](const QModelIndex& row) {
        return row.parent().isValid() ? std::pair(row.parent().row(), row.row()) : std::pair(row.row(), -1);
    });
    QString text;
    for (const QModelIndex& row : std::as_const(rows)) {
        QStringList cells;
        for (int place = 0; place < ArchiveDiffModel::ColumnCount; ++place)
            cells.append(row.siblingAtColumn(place).data().toString());
        text += cells.join(u'\t') + '\n';
    }
    if (!text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
}

} // namespace feedbench
