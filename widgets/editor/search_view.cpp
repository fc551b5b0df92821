#include "widgets/editor/search_view.h"

#include "models/session/open_files.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/editor/search_options.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace feedbench {

SearchView::SearchView(QString root, const OpenFiles* files)
    : m_root(std::move(root)), m_files(files), m_query(filterField(tr("Find in files"))), m_options(new SearchOptions),
      m_status(plainLabel()), m_list(new QTreeWidget)
{
    m_list->setAccessibleName(tr("Matching lines"));
    m_list->setHeaderHidden(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFont(theme::fixedFont());
    setLayout(column({toolStrip({Grow{m_query}, m_options, m_status}), Grow{m_list}}));
    setFocusProxy(m_query);

    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    const auto searchSoon = [this] { m_delay.start(); };
    connect(&m_delay, &QTimer::timeout, this, &SearchView::search);
    connect(m_query, &QLineEdit::textChanged, this, searchSoon);
    connect(m_query, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(files, &OpenFiles::changed, this, searchSoon);
    connect(m_options, &SearchOptions::changed, this, searchSoon);
    connect(&m_job, &LatestJob::failed, m_status, &QLabel::setText);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_list, signal, this, [this](const QTreeWidgetItem* item) {
            if (item->parent())
                emit locationChosen(m_hits[item->data(0, Qt::UserRole).toInt()].location);
        });
    }
}

void SearchView::start(const QString& text)
{
    if (!text.isEmpty())
        m_query->setText(text);
    m_query->selectAll();
    m_query->setFocus();
    m_delay.start();
}

void SearchView::showEvent(QShowEvent* /*event*/)
{
    if (m_isOutdated)
        search();
}

void SearchView::search()
{
    m_isOutdated = !isVisible();
    if (m_isOutdated)
        return;
    const QString text = m_query->text();
    const QRegularExpression pattern = m_options->pattern(text);
    if (text.isEmpty() || !pattern.isValid()) {
        m_job.cancel();
        m_list->clear();
        m_status->setText(pattern.isValid() ? QString() : pattern.errorString());
        return;
    }
    m_job.start([root = m_root, files = m_files->snapshot(),
                 pattern](const Cancellation& cancellation) { return searchFiles(root, files, pattern, cancellation); },
                [this](const QList<SearchHit>& hits) { showHits(hits); });
}

void SearchView::showHits(const QList<SearchHit>& hits)
{
    m_hits = hits;
    m_list->clear();
    QTreeWidgetItem* file = nullptr;
    for (int index = 0; index < hits.size(); ++index) {
        const Location& place = hits[index].location;
        if (!file || hits[index - 1].location.file != place.file) {
            file = new QTreeWidgetItem(m_list, {QDir(m_root).relativeFilePath(place.file)});
            file->setIcon(0, theme::icon("file", theme::Tone::Accent));
        }
        auto* line =
            new QTreeWidgetItem(file, {QString::number(place.line).rightJustified(4) + "  " + hits[index].line});
        line->setData(0, Qt::UserRole, index);
    }
    m_list->expandAll();
    m_status->setText(
        (hits.size() == mostSearchHits ? tr("Only the first %L1 lines") : tr("Lines: %L1")).arg(hits.size()));
}

} // namespace feedbench
