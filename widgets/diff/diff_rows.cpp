#include "widgets/diff/diff_rows.h"

#include "models/git/line_diff.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

using Kind = DiffRow::Kind;

/// The words, gaps and signs of a line, each on a line of its own for diffLines().
struct Tokens {
    explicit Tokens(const QString& line)
    {
        static const QRegularExpression token(R"(\w+|\s+|.)", QRegularExpression::UseUnicodePropertiesOption);
        for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
            lines += match.captured() + '\n';
            starts.append(match.capturedStart());
        }
        starts.append(line.size());
    }

    QString lines;
    QList<qsizetype> starts;
};

/// Lines with little in common get no marks, which would only be noise.
void markWords(DiffRow& removed, DiffRow& added)
{
    const Tokens before(removed.text);
    const Tokens after(added.text);
    qsizetype changed = 0;
    const auto mark = [&changed](DiffRow& row, const Tokens& tokens, int first, int count) {
        if (count == 0)
            return;
        row.changedWords.append({tokens.starts[first - 1], tokens.starts[first - 1 + count]});
        changed += row.changedWords.last().length();
    };
    for (const LineChange& change : diffLines(before.lines, after.lines)) {
        mark(removed, before, change.oldLine, change.oldCount);
        mark(added, after, change.newLine, change.newCount);
    }
    constexpr double mostChanged = 0.85;
    const qsizetype written = removed.text.trimmed().size() + added.text.trimmed().size();
    if (static_cast<double>(changed) > mostChanged * static_cast<double>(written)) {
        removed.changedWords.clear();
        added.changedWords.clear();
    }
}

void pairChanges(QList<DiffRow>& rows)
{
    const auto endOfRun = [&rows](qsizetype index, Kind kind) {
        while (index < rows.size() && rows[index].kind == kind)
            ++index;
        return index;
    };
    for (qsizetype start = 0; start < rows.size();) {
        const qsizetype middle = endOfRun(start, Kind::Removed);
        const qsizetype end = endOfRun(middle, Kind::Added);
        for (qsizetype step = 0; step < std::min(middle - start, end - middle); ++step) {
            rows[start + step].partner = middle + step;
            rows[middle + step].partner = start + step;
            markWords(rows[start + step], rows[middle + step]);
        }
        start = std::max(end, start + 1);
    }
}

} // namespace

QList<DiffRow> diffRows(const QString& diff, const QString& fileName)
{
    static const QRegularExpression hunk(R"(^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@)");
    QList<DiffRow> rows;
    QString file = fileName;
    int oldLine = 0;
    int newLine = 0;
    int linesLeft = 0; // Of both sides. The diff of a patch file has lines that look like headers.
    for (const QString& line : diff.split(u'\n', Qt::SkipEmptyParts)) {
        if (const QRegularExpressionMatch match = hunk.match(line); match.hasMatch()) {
            const auto count = [&match](int group) {
                return match.hasCaptured(group) ? match.captured(group).toInt() : 1;
            };
            oldLine = count(1);
            newLine = count(3);
            linesLeft = count(2) + count(4);
            rows.append({Kind::Heading, file + ':' + QString::number(newLine), file});
        } else if (linesLeft > 0 && line.startsWith(u' ')) {
            rows.append({Kind::Same, line.mid(1), file, oldLine++, newLine++});
            linesLeft -= 2;
        } else if (linesLeft > 0 && line.startsWith(u'-')) {
            rows.append({Kind::Removed, line.mid(1), file, oldLine++, 0});
            --linesLeft;
        } else if (linesLeft > 0 && line.startsWith(u'+')) {
            rows.append({Kind::Added, line.mid(1), file, 0, newLine++});
            --linesLeft;
        } else if (line.startsWith("--- a/") || line.startsWith("+++ b/")) {
            file = line.mid(6);
        } else if (!line.endsWith(" /dev/null")) {
            rows.append({Kind::Note, line, file});
        }
    }
    pairChanges(rows);
    return rows;
}

} // namespace feedbench
