#pragma once

#include "widgets/common/theme.h"

#include <QScrollBar>

namespace feedbench {

/// A vertical scroll bar with ticks that show where things lie in the whole.
class MarkedScrollBar : public QScrollBar {
public:
    struct Mark {
        double place = 0; ///< From 0 at the top to 1.
        theme::Tone tone = theme::Tone::Accent;
        bool major = false; ///< Wider and thicker, and so told apart without colour.
    };

    void setMarks(const QList<Mark>& marks);
    const QList<Mark>& marks() const { return m_marks; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Mark> m_marks;
};

} // namespace feedbench
