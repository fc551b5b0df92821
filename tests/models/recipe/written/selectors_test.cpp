#include "models/recipe/model/pins.h"
#include "models/recipe/written/selectors.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace feedbench;

namespace {

QString selected(const QString& text)
{
    const ConditionContext context{"linux-64",
                                   {{"target_platform", "linux-aarch64"},
                                    {"python", "3.10.* *_cpython"},
                                    {"cuda", "None"},
                                    {"level", "3"},
                                    {"mpi", "False"}}};
    return SelectableText(text).select(context, "meta.yaml").text.text;
}

} // namespace

class SelectorsTest : public QObject {
    Q_OBJECT

private slots:
    void selects_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("left");
        QTest::newRow("flags follow the target") << "a  # [aarch64 and unix and not x86]" << "a\n";
        QTest::newRow("false") << "a  # [linux64]" << "";
        QTest::newRow("cross") << "a # [build_platform != target_platform]" << "a\n";
        QTest::newRow("py is a number") << "a # [39 < py <= 310]" << "a\n";
        QTest::newRow("values are typed") << "a # [level > 2 and not mpi]" << "a\n";
        QTest::newRow("None is text") << "a # [cuda and cuda.startswith('N')]" << "a\n";
        QTest::newRow("unknown names are false") << "a # [true or linxu]" << "";
        QTest::newRow("no hash needed") << "- pip install .[test]" << "";
        QTest::newRow("words may follow") << "a # [linux] for now" << "a\n";
        QTest::newRow("but no parentheses") << "a # [win] (old)" << "a # [win] (old)\n";
        QTest::newRow("comment lines are blanked") << "  # [win]" << "\n";
        QTest::newRow("empty environment") << "a # [os.environ.get('PATH', 'x') == 'x']" << "a\n";
    }

    void selects()
    {
        QFETCH(QString, line);
        QFETCH(QString, left);
        QCOMPARE(selected(line), left);
    }

    void followsBooleanLogic()
    {
        using Condition = std::pair<QString, bool>;
        QRandomGenerator random(3);
        const QList<Condition> atoms{{"linux", true}, {"osx", false}, {"py<38", false}, {"cuda == 'None'", true}};
        const std::function<Condition(int)> make = [&](int depth) -> Condition {
            if (depth == 0)
                return atoms[random.bounded(atoms.size())];
            const auto [left, a] = make(depth - 1);
            const auto [right, b] = make(random.bounded(depth));
            if (random.bounded(2))
                return {QString("(%1 and not %2)").arg(left, right), a && !b};
            return {QString("(%1 or %2)").arg(left, right), a || b};
        };
        for (int round = 0; round < 300; ++round) {
            const auto [text, holds] = make(4);
            QVERIFY2(selected("a  # [" + text + ']').isEmpty() != holds, qPrintable(text));
        }
    }

    void pinsVersions()
    {
        QCOMPARE(pinConstraint("1.2.3", 6, 1), ">=1.2.3,<2.0a0");
        QCOMPARE(pinConstraint("9e", 6, 1), ">=9e,<10a");
        QCOMPARE(pinConstraint("1.1.1w", 6, 3), ">=1.1.1w,<1.1.2a");
        QCOMPARE(pinConstraint("2.0rc1", 2, 0), ">=2.0rc1");
        QCOMPARE(pinConstraint("4", 0, 3), "<5.0a0");
    }
};

FEEDBENCH_SUITE(SelectorsTest)
#include "selectors_test.moc"
