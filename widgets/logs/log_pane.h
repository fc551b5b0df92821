#pragma once

#include "models/core/finding.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace feedbench {

class Banner;
class CommandTable;
class LatestJob;
class LogDocument;
class LogFindBar;
class LogRows;
class LogSearch;
class LogView;
class PhaseOutline;

/// The log viewer with its controls. It registers no shortcuts: the window's Edit menu calls find() and the like.
class LogPane : public QWidget {
    Q_OBJECT

public:
    explicit LogPane(QWidget* parent = nullptr);

    /// Shows the file, which need not exist yet, and follows it if it grows. Forgets the findings.
    void open(const QString& path);
    /// Closes the log, not the widget.
    void close(); // NOLINT(bugprone-derived-method-shadowing-base-method)
    QString path() const;

    void setFindings(const QList<Finding>& findings);
    /// Centres and highlights a line, counted from 1, now or as soon as it has been read.
    void showLine(qint64 line);
    /// The highlighted line; 0 until there is one.
    qint64 currentLine() const;
    /// Goes to the end and stays there.
    void follow();

    void find();
    void findNext();
    void findPrevious();
    /// The selection, or else the current line. It reaches the clipboard once it has been read in the background.
    void copy();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void createActions();
    void layOut();
    void connectParts();
    void stopReading();
    void updateStatus();
    void updatePosition();
    QString placeholder() const;
    QString currentCommand() const;
    void showCommand();
    void showContextMenu(QPoint position);

    LogDocument* m_document;
    LogSearch* m_search;
    LogRows* m_rows;
    LatestJob* m_copying;

    LogView* m_view;
    LogFindBar* m_findBar;
    PhaseOutline* m_outline;
    CommandTable* m_commandTable;
    Banner* m_banner;
    QLabel* m_status;
    QProgressBar* m_progress;
    QToolButton* m_stopButton = nullptr;
    QWidget* m_controls = nullptr;

    QAction* m_stop = nullptr;
    QAction* m_follow = nullptr;
    QAction* m_shortenPrefix = nullptr;
    QAction* m_showCommand = nullptr;
};

} // namespace feedbench
