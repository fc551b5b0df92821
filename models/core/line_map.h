#pragma once

#include "models/core/text_edit.h"

namespace feedbench {

/// Converts between positions in a text and its lines. Lines and columns count from 1.
class LineMap {
public:
    explicit LineMap(QStringView text);

    /// A final "\n" starts one more, empty line, as it does in an editor.
    int lineCount() const { return static_cast<int>(m_starts.size()); }
    int lineAt(qsizetype position) const;
    int columnAt(qsizetype position) const;
    /// Without the line end. A line outside the text gives the nearest one.
    TextRange lineRange(int line) const;

private:
    QList<qsizetype> m_starts;
    qsizetype m_size;
};

} // namespace feedbench
