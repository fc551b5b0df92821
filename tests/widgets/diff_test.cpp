#include "models/git/line_diff.h"
#include "tests/support/suite.h"
#include "widgets/diff/diff_html.h"
#include "widgets/diff/diff_rows.h"

#include <QTest>
#include <QTextDocument>
#include <QTextTable>

using namespace feedbench;
using namespace feedbench::test;

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void numbersLinesAndMarksWords()
    {
        const QList<DiffRow> rows =
            diffRows(unifiedDiff("a\nb\nversion: 1.2\n", "new\na\nb\nversion: 1.30\n", "meta.yaml"));
        QCOMPARE(rows.size(), 6);
        QCOMPARE(rows[0].text, "meta.yaml:1");
        QCOMPARE(std::pair(rows[2].oldLine, rows[2].newLine), std::pair(1, 2));
        QCOMPARE(rows[4].partner, 5);
        QCOMPARE(rows[5].changedWords.size(), 1);
        QCOMPARE(rows[5].text.mid(rows[5].changedWords[0].start, rows[5].changedWords[0].length()), "30");
        QVERIFY(rows[1].changedWords.isEmpty());
    }

    void takesNoLineOfAPatchFileForAHeader()
    {
        const QList<DiffRow> rows = diffRows(unifiedDiff("-- a/x\n", "++ b/y\n@@ -1 +1 @@\n", "fix.patch"));
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[1].kind, DiffRow::Kind::Removed);
        QCOMPARE(rows[3].file, "fix.patch");
        QCOMPARE(rows[3].newLine, 2);
    }

    void keepsTextAsTextAndCopiesItWithoutNumbers()
    {
        QTextDocument page;
        page.setHtml(diffHtml({7, 1, 7, 1}, "-echo <b>%1</b>\n+echo  12 &amp;\n", "build.sh"));
        QCOMPARE(withoutLineNumbers(page.toPlainText()).trimmed(), "-echo <b>%1</b>\n+echo  12 &amp;");
    }

    void putsAChangedLineBesideItsOldText()
    {
        DiffLayout::setSideBySide(true);
        QTextDocument page;
        page.setHtml(DiffLayout::html({1, 2, 1, 3}, " same\n-old\n+new\n+more\n", "notes.txt"));
        DiffLayout::setSideBySide(false);
        const auto* table = page.findChild<QTextTable*>();
        const auto at = [table](int row, int column) {
            return withoutLineNumbers(table->cellAt(row, column).firstCursorPosition().block().text());
        };
        QCOMPARE(table->rows(), 3);
        QCOMPARE((QStringList{at(1, 0), at(1, 1), at(2, 0), at(2, 1)}), (QStringList{"-old", "+new", "", "+more"}));
    }
};

FEEDBENCH_SUITE(DiffTest)
#include "diff_test.moc"
