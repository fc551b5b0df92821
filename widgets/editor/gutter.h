#pragma once

#include "models/git/line_diff.h"

#include <QWidget>

namespace feedbench {

class CodeEditor;
class Folding;

/// The strip left of the text: a mark for each finding, line numbers, folds, and what changed since the last commit.
class Gutter : public QWidget {
    Q_OBJECT

public:
    explicit Gutter(CodeEditor* editor);

    const QList<LineChange>& changes() const { return m_changes; }
    void setChanges(const QList<LineChange>& changes);
    void setFolding(Folding* folding);
    QSize sizeHint() const override;

signals:
    /// A click on the mark of a change since the last commit. The cursor is on that line already.
    void changeMarkClicked(int line);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int foldColumn() const;
    void paintFold(QPainter& painter, int line, const QRect& row) const;
    void paintChange(QPainter& painter, int line, const QRect& row) const;

    CodeEditor* m_editor;
    Folding* m_folding = nullptr;
    QList<LineChange> m_changes;
};

} // namespace feedbench
