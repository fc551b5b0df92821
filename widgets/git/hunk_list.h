#pragma once

#include "models/git/changes.h"

#include <QScrollArea>

namespace feedbench {

/// One file's diff, each hunk with its buttons.
class HunkList : public QScrollArea {
    Q_OBJECT

public:
    explicit HunkList(QWidget* parent = nullptr);

    void setDiff(const git::FileDiff& diff);
    /// In place of a diff.
    void showNote(const QString& text);

signals:
    void moveRequested(const feedbench::git::ChangedFile& file, const feedbench::git::Hunk& hunk);
    void revertRequested(const feedbench::git::ChangedFile& file, const feedbench::git::Hunk& hunk);
    void editRequested(const QString& path, int line);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showDiff();
    QStringList remarks() const;
    QWidget* heading(const git::Hunk& hunk);
    void setPage(QLayout* layout);

    std::optional<git::FileDiff> m_diff;
};

} // namespace feedbench
