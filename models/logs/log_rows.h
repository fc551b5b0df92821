#pragma once

#include "models/core/finding.h"
#include "models/logs/shown_line.h"

#include <QCache>
#include <QObject>

namespace feedbench {

class LogDocument;
class LogSearch;

/// What a log view shows: every line, or only those that match, with their matches and findings. Rows count from 0.
class LogRows : public QObject {
    Q_OBJECT

public:
    struct Line {
        ShownLine shown;
        QList<TextRange> matches;
        qsizetype unshownBytes = 0; ///< What preview() left out.

        QString body() const { return shown.text.mid(shown.prefixLength); }
    };

    struct Note {
        Severity severity = Severity::Error;
        QString title;
        bool primary = false; ///< The finding's own line, as against its evidence.
    };

    LogRows(const LogDocument& document, const LogSearch& search, QObject* parent = nullptr);

    const LogDocument& document() const { return m_document; }
    const LogSearch& search() const { return m_search; }

    /// Has an effect while there is a pattern.
    void setFiltered(bool filtered);
    bool isFiltered() const;

    qint64 count() const;
    /// A row outside the log gives the nearest line.
    qint64 lineAt(qint64 row) const;
    /// A line that is not shown gives the next row, or the last.
    qint64 rowOf(qint64 line) const;

    Line line(qint64 number) const;
    /// At least the first `columns` of a line, which for a very long one costs far less than all of it.
    Line preview(qint64 number, qsizetype columns) const;
    /// A line's text without timestamps and box edges.
    QString body(qint64 number) const;

    void setFindings(const QList<Finding>& findings);
    /// By line.
    const QMap<qint64, Note>& notes() const { return m_notes; }

signals:
    /// Rows now stand for other lines.
    void remapped();
    void changed();

private:
    const LogDocument& m_document;
    const LogSearch& m_search;
    bool m_filtered = false;
    QMap<qint64, Note> m_notes;
    mutable QCache<qint64, Line> m_lines;
};

} // namespace feedbench
