#pragma once

#include <QObject>

namespace feedbench {

struct LineChange;

/// A unified diff as rich text, with line numbers, syntax colours, and marks on the words that changed.
QString diffHtml(const QString& diff);
/// The same for the lines of one hunk, without a heading.
QString diffHtml(const LineChange& place, const QString& hunk, const QString& fileName);

/// Whether the views that have the width show the old text beside the new. It is one choice for all of them.
class DiffLayout : public QObject {
    Q_OBJECT

public:
    static DiffLayout* instance();
    static bool isSideBySide();
    static void setSideBySide(bool isWanted);

    /// As diffHtml(), in the chosen layout.
    static QString html(const QString& diff);
    static QString html(const LineChange& place, const QString& hunk, const QString& fileName);

signals:
    void changed();
};

/// Text that was selected in a diff, without its line numbers.
QString withoutLineNumbers(QString selected);

} // namespace feedbench
