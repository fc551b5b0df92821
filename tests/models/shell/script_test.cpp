#include "models/shell/bazel_calls.h"
#include "models/shell/script_edits.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace feedbench;
using namespace feedbench::shell;
using namespace feedbench::test;

namespace {

Program programOf(const QString& text, const Variables& known = {})
{
    return Program::read({Script::parse("/none/build.sh", text)}, "/none", {}, known);
}

QString programsIn(const Program& program)
{
    QStringList names;
    for (const Step& step : program.steps) {
        if (const QString name = step.command().program(); !name.isEmpty() && !name.startsWith('['))
            names.append(step.certain ? name : name + '?');
    }
    return names.join(' ');
}

} // namespace

class ShellScriptTest : public QObject {
    Q_OBJECT

private slots:
    void readsWordsWithTheirRanges()
    {
        const QString text = "A=1 env B=2 /bin/cc \"-I$PREFIX/a b\" 'c$D' e\\ f \\\n  $# 2>&1 >out # no\n";
        const Script script = Script::parse("x", text);
        QCOMPARE(script.commands.size(), 1);
        const Command& command = script.commands.first();
        QCOMPARE(command.program(), "cc");
        QCOMPARE(command.assignments.first().value(), "1");
        const QList<Word> words = command.arguments();
        QCOMPARE(words.size(), 4);
        QCOMPARE(words[0].text, "-I${PREFIX}/a b");
        QCOMPARE(text.mid(words[0].range.start, words[0].range.length()), "\"-I$PREFIX/a b\"");
        QCOMPARE(words[0].fields.size(), 2);
        QCOMPARE(words[1].text, "c$D");
        QCOMPARE(words[2].text, "e f");
        QCOMPARE(command.redirections.last().target.text, "out");
    }

    void followsTheBranchesOfAVariant_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("programs");
        QTest::newRow("if") << "if [[ $p == osx-* ]]; then a; elif [ \"$p\" = linux-64 ]; then b; else c; fi; d"
                            << "b d";
        QTest::newRow("a star takes slashes") << "q=/opt/cuda/bin\nif [[ $q == *cuda* ]]; then a; else b; fi" << "a";
        QTest::newRow("an open bracket") << "q='x[['\nif [[ $q == x[[ ]]; then a; else b; fi" << "a";
        QTest::newRow("unknown") << "if [[ $q == 1 ]]\nthen a\nelse b\nfi" << "a? b?";
        QTest::newRow("case") << "case \"$p\" in\n osx*|win*) a;;\n (linux*) b ;;\n *) c\nesac\nd" << "b d";
        QTest::newRow("and") << "[[ $p != linux-* ]] && a\n[ -n \"$p\" ] || b\nc" << "c";
        QTest::newRow("alternatives") << "if [[ $q == 1 ||\n $p == linux-64 ]]; then a; fi" << "a";
        QTest::newRow("assigned") << "q=1\nif [ $q != 1 ]; then a; fi\nb" << "b";
        QTest::newRow("whether set") << R"(e=; [ -z "${p+x}" ] && a; [ -n "${e+x}" ] && b; [ -n "${e:+x}" ] && c)"
                                     << "b";
        QTest::newRow("whether an unknown is set") << R"([ -z "${q+x}" ] && a)" << "a?";
        QTest::newRow("maybe assigned") << "x && p=osx-64\nif [[ $p == osx-* ]]; then a; fi" << "x a?";
        QTest::newRow("functions") << "f() { a; }\nfunction g {\n b\n}\n( c )" << "a? b? c";
        QTest::newRow("loops") << "for x in 1 2; do a; done\nfor ((i=0;i<2;i++)); do b; done\nc" << "a? b? c";
        QTest::newRow("heredocs") << "cat <<A | b <<-'B'\nno it's\nA\n\tno\n\tB\nc" << "cat b c";
        QTest::newRow("substitution") << "x=\"$(a \")\" | b)\" c $((1<<2))\nd" << "a b c d";
        QTest::newRow("array") << "x=(no # it's\n no)\na" << "a";
    }

    void followsTheBranchesOfAVariant()
    {
        QFETCH(QString, text);
        QTEST(programsIn(programOf(text, {{"p", "linux-64"}})), "programs");
    }

    void followsOtherScriptsOfTheRecipeOnce()
    {
        const Sandbox box;
        box.write("outside.sh", "no");
        box.write("recipe/lib/flags.sh", "L=$PREFIX/lib\nsource \"$(dirname \"$0\")/../common.sh\"");
        box.write("recipe/common.sh", "a\n. ${RECIPE_DIR}/lib/flags.sh\nb");
        const Script entry =
            Script::parse(box.path("recipe/build.sh"), "bash -ex $RECIPE_DIR/common.sh\n../outside.sh");
        const Program program = Program::read({entry}, box.path("recipe"), {});
        QCOMPARE(programsIn(program), "bash a . dirname source b outside.sh");
        QCOMPARE(program.expand("-L${L}"), "-L${PREFIX}/lib");
    }

    void findsBazelFlagsWhereverTheyStand()
    {
        const Program program = programOf("A=\"--a=1 --b\"\nUNUSED=--no\nB=(--c=\"x y\")\n"
                                          "echo 'build --d' >> .bazelrc\necho --no\n"
                                          "cat >.bazelrc <<E\n# build --no\nbuild --e=\"$X\"\nE\n"
                                          "$BAZEL build $A \"${B[@]}\" --copt -O2 //:x");
        QStringList flags;
        for (const BazelFlag& flag : bazelFlags(program))
            flags.append(flag.name + ':' + flag.value);
        QCOMPARE(flags.join(' '), "--a:1 --b: --c:x y --d: --e:${X} --copt:-O2");
        QCOMPARE(bazelCalls(program).first().lastFlag.text, "-O2");
    }

    void removalLeavesValidSyntax()
    {
        const Script script = Script::parse("x", "a\nif t; then\n  b\nfi\nc && d\n");
        QCOMPARE(applyEdits(script.text, removeCommands(script, {0, 2, 4})), "if t; then\n  true\nfi\nc && true\n");
    }

    void insertsBeforeTheWholeStatement()
    {
        const Script script = Script::parse("x", "  if a &&\n b; then c; fi");
        QCOMPARE(applyEdits(script.text, {insertBefore(script, script.commands[1], "x")}),
                 "  x\n  if a &&\n b; then c; fi");
        QCOMPARE(applyEdits(script.text, {insertBefore(script, script.commands[2], "x")}),
                 "  if a &&\n b; then x; c; fi");
    }

    void survivesAnyText()
    {
        const QStringList parts = {"if ",  "then ",
                                   "fi",   "case ",
                                   " in ", "esac",
                                   ";;",   "$(",
                                   ")",    "(",
                                   "{ ",   "}",
                                   "\"",   "'",
                                   "\\",   "\n",
                                   "<<a",  "a",
                                   "=",    "$",
                                   "`",    "[[ ",
                                   " ]]",  "&&",
                                   "|",    "#",
                                   " ",    "${",
                                   "for ", "do ",
                                   "{{",   "<(",
                                   "!",    "bazel build --copt "};
        QRandomGenerator random(1);
        for (int round = 0; round < 5000; ++round) {
            QString text;
            for (int count = random.bounded(25); count > 0; --count)
                text += parts[random.bounded(parts.size())];
            const Program program = programOf(text);
            for (const Step& step : program.steps)
                QVERIFY2(step.command().range.length() > 0 && step.command().range.end <= text.size(),
                         qPrintable(text));
            for (const BazelFlag& flag : bazelFlags(program))
                QVERIFY2(flag.token.range.end <= text.size(), qPrintable(text));
        }
        for (const char* opener : {"$(", "( ", "if a; then ", "a && ", "\"$("})
            QVERIFY(programOf(QString(opener).repeated(20'000) + "z").mentions("z"));
    }
};

FEEDBENCH_SUITE(ShellScriptTest)
#include "script_test.moc"
