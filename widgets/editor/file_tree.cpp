#include "widgets/editor/file_tree.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QFileSystemModel>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace feedbench {

/// Two columns: the name, and git's letter.
class FeedstockFilesModel : public QSortFilterProxyModel {
    Q_DECLARE_TR_FUNCTIONS(FeedstockFilesModel)

public:
    explicit FeedstockFilesModel(QFileSystemModel* files) : QSortFilterProxyModel(files), m_files(files)
    {
        setSourceModel(files);
        sort(0);
    }

    void setChanges(const QHash<QString, FileChange>& changes) { m_changes = changes; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const QModelIndex source = mapToSource(index);
        const QString path = m_files->filePath(source);
        const Mark mark = markOf(path, m_files->isDir(source));
        if (role == Qt::DecorationRole && index.column() == 0)
            return theme::icon(m_files->isDir(source) ? "folder" : "file", theme::Tone::Muted);
        if (role == Qt::DisplayRole)
            return index.column() == 0 ? m_files->fileName(source) : mark.letter;
        if (role == Qt::ForegroundRole)
            return theme::color(mark.tone);
        if (role == Qt::ToolTipRole)
            return plainToolTip((path + '\n' + mark.meaning).trimmed());
        return {};
    }

protected:
    bool filterAcceptsColumn(int column, const QModelIndex& /*parent*/) const override { return column < 2; }

    bool filterAcceptsRow(int row, const QModelIndex& parent) const override
    {
        return m_files->fileName(m_files->index(row, 0, parent)) != ".git";
    }

    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override { return rank(left) < rank(right); }

private:
    struct Mark {
        QString letter;
        QString meaning;
        theme::Tone tone = theme::Tone::Plain;
    };

    Mark markOf(const QString& path, bool isFolder) const
    {
        if (isFolder) {
            const bool holdsChange =
                std::any_of(m_changes.keyBegin(), m_changes.keyEnd(),
                            [inside = path + '/'](const QString& file) { return file.startsWith(inside); });
            return holdsChange ? Mark{"•", tr("Holds changed files")} : Mark{};
        }
        if (!m_changes.contains(path))
            return {};
        if (m_changes[path] == FileChange::Added)
            return {"A", tr("New since the last commit"), theme::Tone::Good};
        if (m_changes[path] == FileChange::Conflicted)
            return {"!", tr("Has a merge conflict"), theme::Tone::Error};
        return {"M", tr("Changed since the last commit"), theme::Tone::Accent};
    }

    /// What a maintainer edits comes before what conda-smithy generates.
    std::tuple<qsizetype, bool, bool, QString> rank(const QModelIndex& index) const
    {
        static const QStringList leading{
            "recipe",        "meta.yaml",   "recipe.yaml",    "build.sh", "conda_build_config.yaml",
            "variants.yaml", ".ci_support", "conda-forge.yml"};
        const QString name = m_files->fileName(index);
        const qsizetype place = leading.indexOf(name);
        return {place < 0 ? leading.size() : place, name.startsWith(u'.'), !m_files->isDir(index), name.toLower()};
    }

    QFileSystemModel* m_files;
    QHash<QString, FileChange> m_changes;
};

/// A patch is known by the start of its name, and a config by the end.
class FileNameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const bool isPatch = option->text.endsWith(".patch") || option->text.endsWith(".diff");
        option->textElideMode = isPatch ? Qt::ElideRight : Qt::ElideMiddle;
    }
};

FileTree::FileTree(QWidget* parent)
    : QTreeView(parent), m_files(new QFileSystemModel(this)), m_model(new FeedstockFilesModel(m_files))
{
    m_files->setFilter(QDir::AllEntries | QDir::AllDirs | QDir::NoDotAndDotDot | QDir::Hidden);
    setModel(m_model);
    setAccessibleName(tr("Feedstock files"));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    setItemDelegate(new FileNameDelegate(this));
    setExpandsOnDoubleClick(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(1);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().horizontalAdvance("M") + 9);

    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        const QModelIndex name = index.siblingAtColumn(0);
        setExpanded(name, !isExpanded(name));
        choose(name);
    });
    connect(this, &QTreeView::activated, this, &FileTree::choose);
    connect(m_files, &QAbstractItemModel::rowsInserted, this, &FileTree::filesChanged);
    connect(m_files, &QAbstractItemModel::rowsRemoved, this, &FileTree::filesChanged);
    connect(m_files, &QAbstractItemModel::dataChanged, this, &FileTree::filesChanged);
}

void FileTree::setRoot(const QString& folder)
{
    setRootIndex(m_model->mapFromSource(m_files->setRootPath(folder)));
}

void FileTree::setChanges(const QHash<QString, FileChange>& changes)
{
    m_model->setChanges(changes);
    viewport()->update();
}

void FileTree::reveal(const QString& path)
{
    if (!path.startsWith(m_files->rootPath() + '/'))
        return;
    const QModelIndex index = m_model->mapFromSource(m_files->index(path));
    setCurrentIndex(index);
    scrollTo(index);
}

QString FileTree::selectedPath() const
{
    const QModelIndexList selected = selectedIndexes();
    return selected.isEmpty() ? QString() : m_files->filePath(m_model->mapToSource(selected.first()));
}

void FileTree::choose(const QModelIndex& index)
{
    if (const QModelIndex source = m_model->mapToSource(index); !m_files->isDir(source))
        emit fileChosen(m_files->filePath(source));
}

} // namespace feedbench
