#include "widgets/editor/quick_open.h"

#include "models/text/fuzzy_match.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QDir>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace feedbench {
namespace {

constexpr qsizetype mostFiles = 20'000;
constexpr qsizetype mostRows = 100;
constexpr int lettersRole = Qt::UserRole;

/// Level by level, so that a huge source tree cannot crowd out the recipe.
QStringList filesBelow(const QString& root, const Cancellation& cancellation)
{
    QStringList files;
    QStringList folders{QString()};
    while (!folders.isEmpty() && files.size() < mostFiles && !cancellation.isCancelled()) {
        const QString folder = folders.takeFirst();
        for (const QFileInfo& entry :
             QDir(root + '/' + folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
            if (entry.isFile())
                files.append(folder + entry.fileName());
            else if (!entry.isSymLink() && entry.fileName() != ".git")
                folders.append(folder + entry.fileName() + '/');
        }
    }
    std::ranges::stable_partition(files, [](const QString& file) { return file.startsWith("recipe/"); });
    return files;
}

/// Sets the matched letters in bold.
class MatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {1, option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, option.palette.highlight());
        QTextCharFormat matched;
        matched.setFontWeight(QFont::Bold);
        matched.setForeground(theme::color(theme::Tone::Accent));
        QList<QTextLayout::FormatRange> formats;
        for (const int letter : index.data(lettersRole).value<QList<int>>())
            formats.append({letter, 1, matched});
        QTextLayout text(index.data().toString(), option.font);
        text.setFormats(formats);
        text.beginLayout();
        text.createLine();
        text.endLayout();
        painter->setPen(option.palette.text().color());
        text.draw(painter, option.rect.topLeft() + QPoint(6, 4));
    }
};

} // namespace

QuickOpen::QuickOpen(const QString& folder, QWidget* window)
    : QFrame(window, Qt::Popup), m_folder(folder), m_query(filterField(tr("File name, or name:line"))),
      m_list(new QListWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    m_list->setAccessibleName(tr("Matching files"));
    m_list->setItemDelegate(new MatchDelegate(m_list));
    m_list->setFocusPolicy(Qt::NoFocus);
    setLayout(column({m_query, m_list}, 4));
    layout()->setContentsMargins(6, 6, 6, 6);

    connect(m_query, &QLineEdit::textChanged, this, &QuickOpen::showMatches);
    connect(m_list, &QListWidget::itemClicked, this, &QuickOpen::choose);
    m_listing.start([folder](const Cancellation& cancellation) { return filesBelow(folder, cancellation); },
                    [this](QStringList paths) {
                        m_paths = std::move(paths);
                        showMatches();
                    });

    resize(std::min(640, window->width()), std::min(400, window->height()));
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 60)));
    show();
    m_query->setFocus();
}

void QuickOpen::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        choose();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_list->setCurrentRow(
            std::max(0, std::min(m_list->currentRow() + (key == Qt::Key_Up ? -1 : 1), m_list->count() - 1)));
    else
        QFrame::keyPressEvent(event); // Escape closes a pop-up.
}

void QuickOpen::showMatches()
{
    m_list->clear();
    for (const FuzzyMatch& match : matchPaths(m_paths, m_query->text().section(u':', 0, 0).trimmed()).mid(0, mostRows))
        (new QListWidgetItem(match.text, m_list))->setData(lettersRole, QVariant::fromValue(match.letters));
    m_list->setCurrentRow(0);
}

void QuickOpen::choose()
{
    if (const QListWidgetItem* item = m_list->currentItem()) {
        close();
        emit chosen(m_folder + '/' + item->text(), m_query->text().section(u':', 1, 1).toInt());
    }
}

} // namespace feedbench
