#include "models/process/run_process.h"
#include "models/shell/syntax.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using shell::SyntaxFault;

namespace {

constexpr auto sound = R"sh(#!/bin/bash
set -ex  # it's (not "code
flags=(-O2 "a b" # it's a comment
  [5]=x $(echo ")") )
declare -A map=([a]=1)
map[$((1 + (2)))]+=x
retry() {
  local -a all=("$@")
  for ((i = 0; i < 3; i++)); do "$@" && return; done
}
function other { echo fi done } >&2; }
if [[ $a =~ ^(x|y z)+$ && ( -n "${b:-"}"}" || ! $c == @(d|e) ) ]]; then
  cat <<-'END' | sed 's/"/(/' > out 2>&1
	if ' $(
	END
elif ! time -p make; then (cd a && { make; }) fi
case "$(uname)" in
  (Linux | *BSD) echo $'it\'s' ;;&
  Darwin) ;;
  *) x=$(case a in a) echo "`echo b`" ;; esac)
esac
while read -r line; do echo "$line" ${#line} $# a#b; done < <(ls)
for name in a \
  b
do ((n++)) || ((echo a); echo b) & done
text=$(cat <<END
it's
END
)
exec {log}>file
)sh";

bool bashRefuses(const QString& script)
{
    // Its status is 0 after some faults in `[[ ]]`, though it reports them and runs nothing.
    const ProcessResult result = runProcess({.program = "bash", .arguments = {"-n"}, .input = script.toUtf8()});
    return result.exitCode != 0 || !result.errors.isEmpty();
}

} // namespace

class SyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsWhatBashAccepts()
    {
        QVERIFY(!bashRefuses(sound));
        QCOMPARE(shell::findSyntaxFault(QString(sound), false).value_or(SyntaxFault()).cause, "");
        QVERIFY(!shell::findSyntaxFault(u"rm !(a|b)\n", true));
    }

    void marksWhatBashRefuses_data()
    {
        QTest::addColumn<QString>("script"); // The marked place stands between « and ».
        for (const char* script : {"«if» a; then\n b\n",
                                   "a\n«fi»\n",
                                   "if a\n b\n«fi»\n",
                                   "if a; then\n«fi»\n",
                                   "if a; then b; else\n«fi»\n",
                                   "«for» a in b; do\n c\n",
                                   "for a in b\n «c»\ndone\n",
                                   "while a; do b; «fi»\n",
                                   "a; «done»\n",
                                   "«case» a in b) c;;\n",
                                   "case a in b) c\n d«)» e;; esac\n",
                                   "a «;;»\n",
                                   "«esac»\n",
                                   "f() «{»\n a\n",
                                   "«{» a }\n",
                                   "a\n«}»\n",
                                   "«(»a\n",
                                   "a«)»\n",
                                   "echo «(»a)\n",
                                   "echo a «(»b)\n",
                                   "a «\"»b\n",
                                   "a «'»b\n",
                                   "a «`»b\n",
                                   "a «$(»b\n",
                                   "a «${»b\n",
                                   "a «$(»(1 + 2)\n",
                                   "a=«(»b\n",
                                   "a «&&»\n",
                                   "a «|»\n",
                                   "«&&» a\n",
                                   "a | «|» b\n",
                                   "a «>»\n",
                                   "[[ a == b «]»\n",
                                   "if [[ a == b]]«;» then c; fi\n",
                                   "[[ a «b» ]]\n",
                                   "[[ -f «]]»\n",
                                   "f() «a»\n",
                                   "a; «;» b\n",
                                   "a $(if b; then c«)»\n",
                                   "rm !«(»a)\n",
                                   "echo «\"»a\necho \"b c\"\n",
                                   "if a; then\n cat «<<END»\n END\nfi\n",
                                   "cat «<<END»\na\n"})
            QTest::newRow(QByteArray(script).replace('\n', "\\n")) << QString(script);
    }

    void marksWhatBashRefuses()
    {
        QFETCH(QString, script);
        const TextRange marked{script.indexOf(u'«'), script.indexOf(u'»') - 1};
        script.remove(u'«').remove(u'»');
        QVERIFY(bashRefuses(script));
        const SyntaxFault fault = shell::findSyntaxFault(script, false).value_or(SyntaxFault());
        QVERIFY2(fault.range == marked, qPrintable(fault.cause));
        QCOMPARE(fault.kind == SyntaxFault::Kind::OpenHeredoc, script.startsWith("cat"));
    }

    void agreesWithBashOnEachLineLeftOut()
    {
        const QStringList lines = QString(sound).split('\n');
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const QString script = QStringList(lines.first(index) + lines.sliced(index + 1)).join('\n');
            QVERIFY2(shell::findSyntaxFault(script, false).has_value() == bashRefuses(script),
                     qPrintable(lines[index]));
        }
    }

    void givesUpOnEndlessNesting()
    {
        for (const char* opener : {"$(", "{ ", "\"${a:-", "if "}) {
            const QString script = QString(opener).repeated(50'000);
            QCOMPARE(shell::findSyntaxFault(script, false).value_or(SyntaxFault()).kind, SyntaxFault::Kind::TooDeep);
        }
    }
};

FEEDBENCH_SUITE(SyntaxTest)
#include "syntax_test.moc"
