#include "models/packages/match_spec.h"
#include "models/packages/version.h"
#include "models/process/run_process.h"
#include "models/process/tools.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace feedbench;

namespace {

/// Answers each line of questions with conda's own classes, through the Python that runs conda-build.
QStringList askConda(const QString& expression, const QStringList& questions)
{
    const QString script = R"(
import sys
from conda.models.match_spec import MatchSpec
from conda.models.version import VersionOrder as V
for line in sys.stdin:
    a, b = line.rstrip("\n").split("\t")
    try:
        print(%1)
    except Exception:
        print("invalid")
)";
    const QString python = QFileInfo(QFileInfo(requireTool("conda-build")).canonicalFilePath()).path() + "/python";
    const ProcessResult result = runProcess(
        {.program = python, .arguments = {"-c", script.arg(expression)}, .input = questions.join(u'\n').toUtf8()});
    return QString::fromUtf8(result.output + result.errors).split(u'\n', Qt::SkipEmptyParts);
}

QString randomVersion(QRandomGenerator& random)
{
    static const QStringList pieces{"0",
                                    "0",
                                    "1",
                                    "1",
                                    "2",
                                    "10",
                                    "01",
                                    ".",
                                    ".",
                                    ".",
                                    ".",
                                    "a",
                                    "b",
                                    "RC",
                                    "rc1",
                                    "dev",
                                    "post",
                                    "_",
                                    "-",
                                    "+",
                                    "!",
                                    "*",
                                    "98765432109876543210"};
    QString text = random.bounded(5) > 0 ? "1" : "0";
    for (int count = random.bounded(6); count > 0; --count)
        text += pieces[random.bounded(pieces.size())];
    return text;
}

QString ourOrder(const QString& left, const QString& right)
{
    const auto first = Version::parse(left);
    const auto second = Version::parse(right);
    if (!first || !second)
        return "invalid";
    if (*first == *second)
        return "0";
    return *first < *second ? "-1" : "1";
}

} // namespace

class VersionTest : public QObject {
    Q_OBJECT

private slots:
    void ordersAsCondaDoes()
    {
        QRandomGenerator random(1);
        QStringList pairs;
        for (int count = 0; count < 30'000; ++count) {
            const QString left = randomVersion(random);
            pairs.append(left + '\t' + randomVersion(random));
        }
        const QStringList answers = askConda("(V(a) > V(b)) - (V(a) < V(b))", pairs);
        QVERIFY2(answers.size() == pairs.size(), qPrintable(answers.join(u'\n').right(500)));
        QVERIFY(answers.count("0") > 100 && answers.count("1") > 1000 && answers.count("invalid") > 1000);
        for (qsizetype index = 0; index < pairs.size(); ++index) {
            const QStringList pair = pairs[index].split(u'\t');
            QCOMPARE(pairs[index] + ": " + ourOrder(pair[0], pair[1]), pairs[index] + ": " + answers[index]);
        }
    }

    void matchesAsCondaDoes()
    {
        // clang-format off
        const QStringList specs{
            "x", "y", "x 1.2", "x=1.2", "x =1.2", "x==1.2", "x 1.2.*", "x 1.2*", "x 1.*.3", "x *", "x>=1.2,<2",
            "x >= 1.2, <2", "x <2.0a0", "x !=1.2", "x !=1.2.*", "x ~=1.2.1", "x >1.2|<1", "x[version='(1.2|2),>1.3']",
            "x >=1.2.*", "x 1.2 h1_0", "x=1.2=h1_0", "x 1.* h*_1", "x * *_0", "x >=1 h*1*", "x 1.2r*",
            "x[version='>=1.2,<2', build=h1_0]", "x <=1.2 # why", "x=1.2.*=h1_0",
        };
        // clang-format on
        QStringList pairs;
        for (const QString& spec : specs) {
            for (const char* version : {"0.9", "1.2", "1.2.0", "1.2.3", "1.20", "1.2rc1", "2.0a1", "2", "1!1.2"})
                pairs.append(spec + '\t' + version);
        }
        const QStringList answers =
            askConda(R"(MatchSpec(a).match({"name": "x", "version": b, "build": "h1_0", "build_number": 0}))", pairs);
        QVERIFY2(answers.size() == pairs.size(), qPrintable(answers.join(u'\n').right(500)));
        for (qsizetype index = 0; index < pairs.size(); ++index) {
            const QStringList pair = pairs[index].split(u'\t');
            const auto spec = MatchSpec::parse(pair[0]);
            QVERIFY2(spec, qPrintable(pair[0]));
            QCOMPARE(pairs[index] + (spec->matches({"x", pair[1], "h1_0"}) ? ": True" : ": False"),
                     pairs[index] + ": " + answers[index]);
        }
    }

    void refusesMalformedSpecs()
    {
        for (const QString& text :
             QStringList{"", ">=1", "x >=", "x 1,", "x (1", "x 1 b c", "x <>1", "{{ x }}", "x " + QString(1000, u'(')})
            QVERIFY2(!MatchSpec::parse(text), qPrintable(text));
        QCOMPARE(MatchSpec::parse("conda-forge/linux-64::Zlib=1.3"), (MatchSpec{"zlib", "1.3.*", {}, "conda-forge"}));
    }

    void normalisesNames()
    {
        QCOMPARE(normalPypiName("Ruamel.YAML__clib"), "ruamel-yaml-clib");
        QCOMPARE(channelName("https://me:word@conda.example.org/t/made-up/private/linux-64"), "private");
        QCOMPARE(channelName("https://conda.example.org/mirror/conda-forge/label/dev/noarch/"),
                 "conda-forge/label/dev");
        QCOMPARE(channelName("pkgs/main"), "defaults");
        QCOMPARE(channelName("<unknown>"), "");
    }
};

FEEDBENCH_SUITE(VersionTest)
#include "version_test.moc"
