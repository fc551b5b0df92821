#pragma once

#include "models/git/repository.h"

#include <QTreeView>

class QFileSystemModel;

namespace feedbench {

class FeedstockFilesModel;

/// A feedstock's files, the recipe first, with a letter on those that git sees as changed.
class FileTree : public QTreeView {
    Q_OBJECT

public:
    explicit FileTree(QWidget* parent = nullptr);

    void setRoot(const QString& folder);
    void setChanges(const QHash<QString, FileChange>& changes);
    /// Selects a file, unfolding the way to it.
    void reveal(const QString& path);
    /// The selected file or folder, or an empty string.
    QString selectedPath() const;

signals:
    void fileChosen(const QString& path);
    /// Files came or went, or were written.
    void filesChanged();

private:
    void choose(const QModelIndex& index);

    QFileSystemModel* m_files;
    FeedstockFilesModel* m_model;
};

} // namespace feedbench
