#include "models/process/run_process.h"
#include "tests/support/archives.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray head = "package:\n  name: demo\n  version: '1'\n";
const QByteArray failure = "app.c:1:10: fatal error: zlib.h: No such file or directory\n";

/// Runs `feedbench` in the sandbox until the kernel ends it for its processor time or refuses it memory, which gives
/// the status -1. `output` also holds the errors.
CommandResult runCapped(const Sandbox& box, const QStringList& arguments, [[maybe_unused]] int megabytes = 1000)
{
#ifdef FEEDBENCH_SANITIZED // ASan reserves terabytes.
    const QString caps = "ulimit -t 200";
#else
    // Each core's thread has a stack.
    const QString caps =
        QString("ulimit -t 20 && ulimit -d %1").arg((megabytes + 8 * QThread::idealThreadCount()) * 1024);
#endif
    const QString program = QCoreApplication::applicationDirPath() + "/feedbench";
    const ProcessResult result =
        runProcess({.program = "sh",
                    .arguments = QStringList{"-c", caps + R"( && exec "$@" 2>&1)", "sh", program} + arguments,
                    .workingFolder = box.path(),
                    .environment = QProcessEnvironment::systemEnvironment(),
                    .timeout = std::chrono::minutes(20)});
    return {result.outcome == ProcessResult::Outcome::Exited ? result.exitCode : -1, QString::fromUtf8(result.output)};
}

/// Filled up with comment lines.
QByteArray ofSize(const QByteArray& text, qsizetype size)
{
    return text + (QByteArray(79, '#') + '\n').repeated(size / 80 + 1).left(size - text.size());
}

QByteArray nested(const QByteArray& opening, const QByteArray& middle, const QByteArray& closing, int depth)
{
    return opening.repeated(depth) + middle + closing.repeated(depth);
}

QByteArray keyWithValues(const QByteArray& key, int count)
{
    QByteArray text = key + ":\n";
    for (int value = 0; value < count; ++value)
        text += "- v" + QByteArray::number(value) + '\n';
    return text;
}

/// A .tar.zst of `count` entries: one file, after folders. Frames of zstd can be joined, so it is quick to make.
QByteArray tarWithEntries(int count, const QByteArray& name, const QByteArray& content)
{
    constexpr int inFrame = 10'000;
    const QByteArray folder = archived({{"folder/", ""}}, "ustar").left(512);
    return compressed(folder.repeated(inFrame), "zstd").repeated((count - 1) / inFrame) +
           compressed(folder.repeated((count - 1) % inFrame) + archived({{name, content}}, "ustar"), "zstd");
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void ofARender_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("within");
        QTest::addColumn<QByteArray>("past");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* name, const char* file, const char* limit, int within, int past,
                            const std::function<QByteArray(int)>& make) {
            QTest::newRow(name) << file << make(within) << make(past) << limit;
        };
        const auto recipe = [&](const char* name, const char* limit, int within, int past,
                                const std::function<QByteArray(int)>& make) {
            row(name, "meta.yaml", limit, within, past, [&](int amount) { return head + make(amount); });
        };
        const char* config = "conda_build_config.yaml";
        const auto lists = [](int depth) { return "extra:\n  a: " + nested("[", "x", "]", depth - 2) + '\n'; };

        row("recipe size", "meta.yaml", "5 MB", 5'000'000, 5'000'001, [](int size) { return ofSize(head, size); });
        row("config size", config, "5 MB", 5'000'000, 5'000'001, [](int size) { return ofSize("a: [1]\n", size); });
        recipe("recipe nesting", "200", 200, 201, lists);
        row("config nesting", config, "200", 200, 201, lists);
        recipe("block nesting", "200", 199, 201,
               [](int depth) { return nested("{% if 1 %}", "", "{% endif %}", depth); });
        recipe("expression nesting", "200", 198, 201,
               [](int depth) { return "{% set a = " + nested("(", "1", ")", depth) + " %}"; });
        recipe("selector nesting", "200", 198, 201,
               [](int depth) { return "extra:  # [" + nested("(", "1", ")", depth) + "]\n"; });
        recipe("macro nesting", "200", 190, 201, [](int depth) {
            return "{% macro m(n) %}{{ m(n - 1) if n }}{% endmacro %}{{ m(" + QByteArray::number(depth) + ") }}";
        });
        recipe("steps", "10 million steps", 99, 101, [](int rounds) { // Each round makes 100,000 steps of text.
            return "{% for i in range(" + QByteArray::number(rounds) + ") %}{% set a = 'x' * 1600000 %}{% endfor %}";
        });
        recipe("endless loops", "10 million steps", 100, 1'000'000, [](int count) {
            return "{% set r = range(" + QByteArray::number(count) +
                   ") %}{% for i in r %}{% for j in r %}{% endfor %}{% endfor %}";
        });
        recipe("lines of output", "10 million steps", 100'000, 49'000'000,
               [](int count) { return "{{ '\\n' * " + QByteArray::number(count) + " }}"; });
        recipe("output", "50 MB", 49, 51, [](int megabytes) {
            return "{% for i in range(" + QByteArray::number(megabytes) + ") %}{{ '#' * 1000000 }}\n{% endfor %}";
        });
        row("variants", config, "20,000 variants", 200, 201,
            [](int count) { return keyWithValues("a", count) + keyWithValues("b", 100); });
    }

    void ofARender()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, within);
        QFETCH(QByteArray, past);
        QFETCH(QString, limit);
        const Sandbox box;
        box.write("meta.yaml", head + "requirements:\n  host:\n    - a\n    - b\n");

        box.write(file, within);
        const CommandResult rendered = runCapped(box, {"render", "."});
        QVERIFY2(rendered.status == 0 && rendered.output.contains("demo-1-"), qPrintable(rendered.output.right(500)));

        box.write(file, past);
        const CommandResult refused = runCapped(box, {"render", "."});
        QVERIFY2(refused.status > 0 && refused.output.contains("limit of " + limit),
                 qPrintable(refused.output.right(500)));
    }

    void recipeYamlHasTheSameLimits()
    {
        const Sandbox box;
        const auto refusal = [&](const QByteArray& recipe, const QByteArray& variants) {
            box.write("recipe.yaml", recipe);
            box.write("variants.yaml", variants);
            const CommandResult result = runCapped(box, {"render", "."});
            return result.status > 0 ? result.output : QString();
        };
        const QByteArray deep = "extra:\n  a: " + nested("[", "x", "]", 199) + '\n';
        QVERIFY(refusal(ofSize(head, 5'000'001), "a: [1]").contains("limit of 5 MB"));
        QVERIFY(refusal(head, ofSize("a: [1]\n", 5'000'001)).contains("limit of 5 MB"));
        QVERIFY(refusal(head + deep, "a: [1]").contains("limit of 200"));
        QVERIFY(refusal(head + "requirements:\n  host: [aa, bb]\n", keyWithValues("aa", 201) + keyWithValues("bb", 100))
                    .contains("limit of 20,000 variants"));
    }

    void aLogLargerThanTheMemoryIsRead()
    {
        const Sandbox box;
        const QByteArray tenMegabytes = compressed((QByteArray(499, '.') + '\n').repeated(20'000), "zstd");
        box.write("log.zst", tenMegabytes.repeated(60) + compressed(failure, "zstd"));
        const CommandResult result = runCapped(box, {"diagnose", "log.zst"}, 200);
        QVERIFY2(result.output.contains("log.zst:1200001: error"), qPrintable(result.output));
    }

    void aLogPast50GigabytesIsRefused()
    {
        const Sandbox box;
        QVERIFY(QFile::resize(box.write("log", failure.repeated(100)), 50'000'000'001));
        for (const QStringList& command : {QStringList{"diagnose", "log"}, QStringList{"diff", "log", "log"}}) {
            const CommandResult result = runCapped(box, command, 200);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.output.contains("limit of 50 GB"), qPrintable(result.output));
        }
    }

    void aLineIsMatchedUpToAMegabyte()
    {
        const Sandbox box;
        const auto diagnosed = [&](const QByteArray& log) {
            box.write("log.zst", log);
            return runCapped(box, {"diagnose", "log.zst"}, 200);
        };
        const auto endingInTheError = [](qsizetype length) {
            return compressed("make\n" + failure.rightJustified(length + 1), "zstd");
        };
        QCOMPARE(diagnosed(endingInTheError(1'000'000)).status, 1);
        QCOMPARE(diagnosed(endingInTheError(1'000'000 + failure.size())).status, 0);
        const QByteArray endless = compressed(QByteArray(10'000'000, 'x'), "zstd").repeated(60);
        QVERIFY(diagnosed(endless + compressed('\n' + failure, "zstd")).output.contains("log.zst:2: error"));
    }

    void aBundleOfLogsHasAMillionEntries()
    {
        const Sandbox box;
        box.write("within", tarWithEntries(1'000'000, "log", failure));
        QCOMPARE(runCapped(box, {"diagnose", "within"}, 200).status, 1);
        box.write("past", tarWithEntries(1'000'001, "log", failure));
        const CommandResult result = runCapped(box, {"diagnose", "past"}, 200);
        QVERIFY2(result.status == 2 && result.output.contains("limit of 1 million entries"), qPrintable(result.output));
    }

    void aPackageHasAMillionEntries()
    {
        const Sandbox box;
        const auto write = [&](const QString& name, int entries) {
            const QByteArray index = R"({"name": "a", "version": "1", "build": "0"})";
            box.write(name, archived({{"info-a-1-0.tar.zst", tarWithEntries(2, "info/index.json", index)},
                                      {"pkg-a-1-0.tar.zst", tarWithEntries(entries - 2, "file", "text")}},
                                     "zip"));
        };
        write("small.conda", 4);
        write("within.conda", 1'000'000);
        write("past.conda", 1'000'001);
        const CommandResult within = runCapped(box, {"diff", "small.conda", "within.conda"}, 200);
        QVERIFY2(within.status == 0, qPrintable(within.output));
        const CommandResult past = runCapped(box, {"diff", "small.conda", "past.conda"}, 200);
        QVERIFY2(past.status == 2 && past.output.contains("limit of 1 million entries"), qPrintable(past.output));
    }
};

FEEDBENCH_SUITE(LimitsTest)
#include "limits_test.moc"
