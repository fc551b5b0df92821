#pragma once

#include "models/core/text_edit.h"
#include "models/logs/shown_line.h"

#include <QTextLayout>

namespace feedbench {

/// Lays out only the columns of a line that are in view, so that a line of a megabyte costs what a short one does.
/// Columns are those of the whole line, and x counts from the first column in view.
class LineLayout {
public:
    LineLayout(const ShownLine& line, TextRange columns, const QFont& font);

    qsizetype columnAt(qreal x) const;
    qreal xOf(qsizetype column) const;
    void draw(QPainter& painter, QPointF origin) const { m_layout.draw(&painter, origin); }

private:
    QList<QTextLayout::FormatRange> formatsOf(const ShownLine& line) const;

    TextRange m_columns;
    QTextLayout m_layout;
};

} // namespace feedbench
