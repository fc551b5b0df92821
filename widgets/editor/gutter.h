#pragma once

#include "models/git/line_diff.h"

#include <QWidget>

namespace feedbench {

class CodeEditor;

/// The strip left of the text: a mark for each finding, line numbers, and what changed since the last commit.
class Gutter : public QWidget {
    Q_OBJECT

public:
    explicit Gutter(CodeEditor* editor);

    const QList<LineChange>& changes() const { return m_changes; }
    void setChanges(const QList<LineChange>& changes);
    QSize sizeHint() const override;

signals:
    /// A click on the mark of a change since the last commit. The cursor is on that line already.
    void changeMarkClicked(int line);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintChange(QPainter& painter, int line, const QRect& row) const;

    CodeEditor* m_editor;
    QList<LineChange> m_changes;
};

} // namespace feedbench
