#pragma once

#include "models/process/latest_job.h"

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace feedbench {

/// A pop-up that finds a file below a folder by a few of its letters; "name:12" also names a line.
class QuickOpen : public QFrame {
    Q_OBJECT

public:
    /// Shows itself at the top of `window`, and deletes itself when it closes.
    QuickOpen(const QString& folder, QWidget* window);

signals:
    /// `line` is 0 where none was typed.
    void chosen(const QString& path, int line);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMatches();
    void choose();

    QString m_folder;
    QStringList m_paths;
    QLineEdit* m_query;
    QListWidget* m_list;
    LatestJob m_listing;
};

} // namespace feedbench
