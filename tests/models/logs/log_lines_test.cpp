#include "models/logs/clean_line.h"
#include "models/logs/line_pattern.h"
#include "models/logs/logged_command.h"
#include "models/logs/phase.h"
#include "models/logs/shown_line.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;

class LogLinesTest : public QObject {
    Q_OBJECT

private slots:
    void cleans_data()
    {
        QTest::addColumn<QByteArray>("raw");
        QTest::addColumn<QString>("clean");
        const auto row = [](const char* name, const char* raw, const char* clean = nullptr) {
            QTest::newRow(name) << QByteArray(raw) << QString(clean ? clean : raw);
        };
        row("colours", "\033[01m\033[Ka.c:\033[m \033[31;1merror\033(B\033[0m: x", "a.c: error: x");
        row("link", "[\033]8;;file:///doc\a-Wall\033]8;;\033\\]", "[-Wall]");
        row("cut escape", "x\033[3", "x");
        row("progress", " 10%\r 50%\r100%\r\033[K  \r\r", "100%");
        row("invalid utf-8", "caf\xE9!", "caf\uFFFD!");
        row("github", "\uFEFF2026-03-04T10:11:12.1234567Z   indented\r", "  indented");
        row("jenkins", "[2026-03-04T10:11:12.123Z] x", "x");
        row("gh run view", "linux\tBuild it\t2026-03-04T10:11:12.1Z \tx", "\tx");
        row("box", " │ │     12 | code", "    12 | code");
        row("trimmed box", "│ │ x", "x");
        row("empty quote", "> >", "");
        row("all at once", "> 2026-03-04T10:11:12Z \033[2m │ │\033[0m   x\r", "  x");
        row("from a web page", "\u00A0│\u00A0a\u00A0b", "a b");
        row("lld", ">>> referenced by a.o");
        row("solver tree", "│  └─ python 3.9");
        row("pip's box", "  │ exit code: 1");
        row("a tool's own time", "2026-03-04 10:11:12.5: E stream.cc] failed");
    }

    void cleans()
    {
        QFETCH(QByteArray, raw);
        QTEST(cleanLine(raw.toStdString()), "clean");
    }

    void readsTimestamps()
    {
        QCOMPARE(lineTime("> 1970-01-01T00:01:02.5000000Z x").value_or(0), 62'500);
        QVERIFY(!lineTime("built 1970-01-01T00:01:02Z"));
    }

    void tellsPhases()
    {
        const QList<std::pair<std::string_view, QString>> lines{
            {"BUILD START: ['a-1-0.conda']", "solve"}, {"source tree in: /work", "build"},
            {"TEST START: /a.conda", "test"},          {"╭─ Fetching source code", "source"},
            {"╭─ Packaging new files", "package"},
        };
        for (const auto& [line, name] : lines) {
            QCOMPARE(phaseName(phaseStartedBy(line).value()), name);
            QVERIFY(std::ranges::any_of(phaseLiterals(), [text = line](std::string_view literal) {
                return text.find(literal) != std::string_view::npos;
            }));
        }
        QVERIFY(phaseStartedBy("Packaging liba-1.0-h0_0") == Phase::Build);
        QVERIFY(!phaseStartedBy("Packaging works as expected"));
        QVERIFY(!phaseStartedBy("+ echo TEST START: soon"));
        QVERIFY(!phaseStartedBy("Running build script of a crate"));
        QVERIFY(!phaseStartedBy("Solving environment (_test_env): done"));
    }

    void keepsColoursInPlace()
    {
        const ShownLine line = LineFormatter(PrefixDisplay::Short)
                                   .format("é -I/b/_h_env_placehold_placehold_pl/include \033[1;91mbad\033[m"
                                           "\033[38;5;46;48;2;0;0;200mok");
        QCOMPARE(line.text, "é -I$PREFIX/include badok");
        const QList<StyleChange> styles{
            {20, {.foreground = Ink::Red, .bold = true}}, {23, {}}, {23, {Ink::Green, Ink::Blue}}};
        QCOMPARE(line.styles, styles);
    }

    void shortensPrefixesOnly()
    {
        const char* raw = "P=/a/host_env_placehold_/bin:/a/_build_env/bin:'/a/_h_env_placehold' my_env_placeholder "
                          "/a/_build_env_moved";
        QCOMPARE(LineFormatter(PrefixDisplay::Short).format(raw).text,
                 "P=$PREFIX/bin:$BUILD_PREFIX/bin:'$PREFIX' my_env_placeholder /a/_build_env_moved");
        QCOMPARE(LineFormatter(PrefixDisplay::Full).format(raw).text, raw);
    }

    void patternsMatch()
    {
        QCOMPARE(LinePattern({"a.c"}).rangesIn("😀 A.C abc a.c"), (QList<TextRange>{{3, 6}, {11, 14}}));
        QVERIFY(!LinePattern({.text = "error", .matchCase = true}).matches("ERROR"));
        const LinePattern anchored({.text = "^err", .regex = true});
        QVERIFY(anchored.matches("2026-03-04T10:11:12Z error"));
        QVERIFY(!anchored.matches("no error"));
        QCOMPARE(anchored.rangesIn(" │ error"), (QList<TextRange>{{3, 6}}));
        QCOMPARE(LinePattern({.text = "x*", .regex = true}).rangesIn("éx"), (QList<TextRange>{{1, 2}}));
        QVERIFY(!LinePattern({.text = "(", .regex = true}).error().isEmpty());
    }

    void takesABazelCommandApart()
    {
        const QStringList log{"ERROR: gcc failed: error executing command",
                              "  (cd /execroot && \\",
                              "  exec env - \\",
                              "    PATH=/a:/b \\",
                              "    FLAGS='-O2 -g' \\",
                              R"(  gcc -isystem /inc -Iext '-DDATE="no date"' -std=c++17 -Wl,-z,now -c a.cc))",
                              "# Configuration: 12"};
        const auto lineAt = [&](qint64 line) { return log.value(line - 1); };
        QCOMPARE(commandAround(1, lineAt), "");
        QCOMPARE(commandAround(7, lineAt), "");
        QCOMPARE(commandAround(2, lineAt), commandAround(6, lineAt));

        using Parts = QList<LoggedCommand::Part>;
        const LoggedCommand command = parseCommand(commandAround(4, lineAt));
        QCOMPARE(command.folder, "/execroot");
        QCOMPARE(command.variables, (Parts{{"PATH", "/a:/b"}, {"FLAGS", "-O2 -g"}}));
        QCOMPARE(command.program, "gcc");
        const Parts arguments{{"-isystem", "/inc"}, {"-I", "ext"},     {"-D", "DATE=\"no date\""},
                              {"-std", "c++17"},    {"-Wl", "-z,now"}, {"-c", ""},
                              {"", "a.cc"}};
        QCOMPARE(command.arguments, arguments);
    }

    void takesATracedCommandApart()
    {
        const auto lineAt = [](qint64 line) { return QString(line == 1 ? "+ cc -O2 -o app a.c -lz" : ""); };
        const LoggedCommand command = parseCommand(commandAround(1, lineAt));
        QCOMPARE(command.program, "cc");
        QCOMPARE(command.arguments.last(), (LoggedCommand::Part{"-l", "z"}));
        QCOMPARE(parseCommand("(").program, "");
    }
};

FEEDBENCH_SUITE(LogLinesTest)
#include "log_lines_test.moc"
