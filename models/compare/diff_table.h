#pragma once

#include <QStringList>

namespace feedbench {

/// One facet of a comparison in words: a tab in the window, a section in text and Markdown. The title and the fixed
/// headings are English, and marked for translation in the context "DiffTable".
struct DiffTable {
    QString title;
    QStringList header;
    QList<QStringList> rows;    ///< Only what differs. An empty cell stands for nothing on that side.
    QStringList diffs;          ///< A unified diff for each row, or none at all.
    QStringList labels;         ///< Short headings for the last columns, where those are variants.
    bool showsSiblings = false; ///< Of those variants, none is the old or the new one.
};

/// The table and its diffs, in which nothing is markup.
QString tableMarkdown(const DiffTable& table);

} // namespace feedbench
