#pragma once

#include "models/git/line_diff.h"

#include <QWidget>

namespace feedbench {

class CodeEditor;

/// The strip left of the text: a mark for each finding, line numbers, and what changed since the last commit.
class Gutter : public QWidget {
public:
    explicit Gutter(CodeEditor* editor);

    const QList<LineChange>& changes() const { return m_changes; }
    void setChanges(const QList<LineChange>& changes);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintChange(QPainter& painter, int line, const QRect& row) const;

    CodeEditor* m_editor;
    QList<LineChange> m_changes;
};

} // namespace feedbench
