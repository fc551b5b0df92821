#pragma once

#include "models/logs/line_pattern.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace feedbench {

class LogRows;
class LogSearch;
class LogView;

/// Searches a log as one types, steps through the matching lines, and filters the view down to them.
class LogFindBar : public QWidget {
    Q_OBJECT

public:
    LogFindBar(LogSearch& search, LogRows& rows, LogView& view, QWidget* parent = nullptr);

    /// Takes the focus. A `text` that is not empty replaces the query.
    void activate(const QString& text);
    void findNext();
    void findPrevious();
    /// Turns the filter off if it hides `line`, and forgets a step that waits for the search.
    void makeWayFor(qint64 line);
    /// Copies the field's selection, if it has the focus and one.
    bool copy() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A move to the nearest match from a line on, which may have to wait for the search to get there.
    struct Step {
        qint64 fromLine = 0;
        int direction = 1;
    };

    void applyQuery();
    void step(int direction);
    void takePendingStep();
    void updateStatus();
    QString statusText() const;

    LogSearch& m_search;
    LogRows& m_rows;
    LogView& m_view;
    QLineEdit* m_field;
    QLabel* m_status;
    QAction* m_regex;
    QAction* m_matchCase;
    QAction* m_filter;
    SearchQuery m_query;
    std::optional<Step> m_pending;
    QTimer m_debounce;
};

} // namespace feedbench
