#include "models/core/yaml.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class YamlTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTextAndPlaces()
    {
        const Yaml root = Yaml::parse("a: 1.10\nempty:\n\nb:\n  - 'yes'\n  - yes\n  - null\nc: |\n  x\n", "f");
        QCOMPARE(root["a"].text(), "1.10");
        QCOMPARE(root["a"].column(), 4);
        QCOMPARE(root["empty"].line(), 2);
        QCOMPARE(root.find("b")->line, 4);
        QVERIFY(!root["b"].items()[0].boolean());
        QVERIFY(root["b"].items()[1].boolean().value_or(false));
        QCOMPARE(root["b"].items()[2].text(), "null");
        QCOMPARE(root["c"].style(), Yaml::Style::Block);
        QVERIFY(root["none"]["deeper"].isNull());
    }

    void lastKeyWinsAndMergesLose()
    {
        const Yaml root = Yaml::parse("a: 1\na: 2\nb: &b {x: 1, y: 1}\nc: &c {y: 3}\nd: {x: 2, <<: [*c, *b]}", "f");
        QCOMPARE(root["a"].text(), "2");
        QCOMPARE(root["d"]["x"].text(), "2");
        QCOMPARE(root["d"]["y"].text(), "3");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QString bomb = "a0: &a0 [x, x]\n";
        for (int i = 1; i < 40; ++i)
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1);
        QTest::newRow("aliases") << bomb << "1,000,000";
        QTest::newRow("cycle") << "a: &a [*a]" << "contains it";
        QTest::newRow("nesting") << QString(300, '[') + QString(300, ']') << "200";
        QTest::newRow("quote") << "a: 1\nb: \"x\nc: 2\n" << "f:2: a quote";
        QTest::newRow("syntax") << "a: 1\nb: c: d\n" << "f:2: invalid YAML";
        QTest::newRow("two documents") << "a: 1\n---\nb: 2\n" << "f:2:";
        QTest::newRow("stray comma") << "," << "f:1:";
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const QString error = inputErrorOf([&] { Yaml::parse(text, "f"); });
        QVERIFY2(error.contains(message), qPrintable(error));
    }
};

FEEDBENCH_SUITE(YamlTest)
#include "yaml_test.moc"
