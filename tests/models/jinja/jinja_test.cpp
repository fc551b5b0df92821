#include "models/jinja/dates.h"
#include "models/jinja/interpreter.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace feedbench;

namespace {

jinja::Output run(const QString& source, jinja::Runtime& runtime)
{
    const jinja::Environment environment{[&runtime](const QString& name) -> std::optional<jinja::Value> {
                                             if (name == u"datetime")
                                                 return jinja::datetimeModule(runtime);
                                             return name == u"v" ? std::optional<jinja::Value>("1.2.3") : std::nullopt;
                                         },
                                         [](const QString& name) -> QString {
                                             return name == u"self"
                                                        ? "{% include 'self' %}"
                                                        : "{% macro twice(x) %}{{ x * 2 }}{% endmacro %}{{ v }}";
                                         }};
    return jinja::render(jinja::parseTemplate(source), runtime, environment);
}

/// The output, or "LINE:COLUMN: MESSAGE".
QString outcomeOf(const QString& source)
{
    try {
        jinja::Runtime runtime;
        return run(source, runtime).text;
    } catch (const jinja::Error& error) {
        return QString("%1:%2: %3").arg(error.position().line).arg(error.position().column).arg(error.message());
    }
}

void addRows(std::initializer_list<std::pair<QString, QString>> rows)
{
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("expected");
    for (const auto& [source, expected] : rows)
        QTest::newRow(qPrintable(source.left(70))) << source << expected;
}

} // namespace

class JinjaTest : public QObject {
    Q_OBJECT

private slots:
    void renders_data()
    {
        addRows({
            {"{{ 1 + 2 * 3 }} {{ 7 // -2 }} {{ -7 % 3 }} {{ 4 / 2 }} {{ 2 ** 10 }}", "7 -4 2 2.0 1024"},
            {"{{ 1 < 2 < 2 }} {{ 'a' not in 'bc' }} {{ (1, 2) < (1, 10) }}", "False True True"},
            {"{{ '' or 'x' }}{{ 'y' if false }} {{ 1 if v is not string else 2 }}", "x 2"},
            {"{{ v.split('.')[:2]|join('_') }} {{ v[::-1] }} {{ v.rsplit('.', 1) }}", "1_2 3.2.1 ['1.2', '3']"},
            {"{{ v.partition('.')[2] }} {{ v.replace('.', '', 1) }} {{ '7'.zfill(3) }}", "2.3 12.3 007"},
            {"{{ '%s-%02d' % ('a', 3) }} {{ '{}{n:>3}{0:.1f}'.format(1, n='x') }}", "a-03 1  x1.0"},
            {"{{ v.split('.')|map('int')|select('odd')|sum }} {{ '1.9'|int }} {{ 'x'|int }}", "4 1 0"},
            {"{{ gone|default('d') }} {{ ''|default('e', true) }} {{ gone is defined }}", "d e False"},
            {"{{ {'b': none, 'a': {'c': (1,)}} }} {{ {'b': 1, 'a': true}|tojson }}",
             R"({'b': None, 'a': {'c': (1,)}} {"a": true, "b": 1})"},
            {"{% for k, x in {'a': 1, 'b': 2}.items() if x > 1 %}{{ loop.index }}{{ k }}{% endfor %}", "1b"},
            {"{% for x in [] %}a{% else %}b{% endfor %}", "b"},
            {"{% set a = 1 %}{% for x in [2] %}{% set a = x %}{% endfor %}{{ a }}", "1"},
            {"{% set n = namespace(a=1) %}{% for x in [2] %}{% set n.a = x %}{% endfor %}{{ n.a }}", "2"},
            {"{% set l = [3] %}{% set _ = l.append(1) %}{% set _ = l.sort() %}{{ l }}", "[1, 3]"},
            {"{% macro m(a, b=2) %}{{ a }}{{ b }}{% endmacro %}{{ m(1) }}{{ m(b=4, a=3) }}", "1234"},
            {"{% macro m() %}<{{ caller() }}>{% endmacro %}{% call m() %}x{% endcall %}", "<x>"},
            {"{% set t | upper %}a{% endset %}{{ t }}{% filter lower %}B{% endfilter %}", "Ab"},
            {"a \n {%- if true -%} \n b {#- note #}{% endif %}{% raw %}{{ x }}{% endraw %}\n", "ab{{ x }}"},
            {"{% for x in 'aab' %}{{ loop.changed(x)|int }}{% endfor %}", "101"},
            {"{% set j = joiner('+') %}{% set c = cycler(1, 2) %}{% for x in 'abc' %}{{ j() }}{{ c.next() }}{% endfor %}",
             "1+2+1"},
            {"{{ 'aB'.swapcase() }} {{ 'Ab C'.istitle() }} {{ 'ab cd ef'|truncate(7, leeway=0) }}", "Ab True ab..."},
            {"{% from 'f' import twice %}{{ twice('a') }} {% include 'f' %}", "aa 1.2.3"},
        });
    }

    void renders()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        QCOMPARE(outcomeOf(source), expected);
    }

    void refuses_data()
    {
        addRows({
            {"a\n  {{ v\nb: {{ v }}", "2:3: this tag is never closed"},
            {"\n{% if v %}\n", "2:1: this block is never closed"},
            {"{% for x in v %}{% endif %}", "1:17: `endif` does not belong"},
            {"\n\n{{ v + 1 }}", "3:4: `+` does not work between str and int"},
            {"{{ v|nope }}", "no filter named `nope`"},
            {"{{ " + QString(300, '(') + " }}", "limit of 200"},
            {"{{ 1" + QString(" + 1").repeated(300) + " }}", "limit of 200"},
            {QString("{% if v %}").repeated(300), "limit of 200"},
            {"{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "limit of 200"},
            {"{% include 'self' %}", "limit of 200"},
            {"{{ ('\\n' * 40000000) | indent(0) | length }}", "10 million steps"},
            {"{% set l = [] %}{{ l.append(l) }}{{ l }}", "limit of 200"},
            {"{{ range(10 ** 12) }}", "10 million steps"},
            {"{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "10 million steps"},
            {"{{ 'x' * 10 ** 10 }}", "50 MB"},
            {"{{ 9 ** 99 }}", "64 bits"},
        });
    }

    void refuses()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const QString outcome = outcomeOf(source);
        QVERIFY2(outcome.contains(expected), qPrintable(outcome));
    }

    void readsAndWritesDates_data()
    {
        addRows({
            {"{{ '{:%Y.%m.%d}'.format(datetime.datetime.strptime('2aug2023', '%d%b%Y')) }}", "2023.08.02"},
            {"{{ datetime.datetime.strptime('991231', '%y%m%d').date() }}", "1999-12-31"},
            {"{{ datetime.date(2020, 1, day=2).strftime('%-d %B %%') }}", "2 January %"},
            {"{{ '{:%Y}'.format(datetime.datetime.now()) }} {{ datetime.date.today().year }}", "unresolved unresolved"},
            {"{{ datetime.date(2021, 2, 29) }}", "there is no such date"},
            {"{{ datetime.datetime.strptime('1x', '%d') }}", "`1x` is not a date of the form `%d`"},
        });
    }

    void readsAndWritesDates()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const QString outcome = outcomeOf(source);
        QVERIFY2(outcome.endsWith(expected), qPrintable(outcome));
    }

    void arithmeticFollowsPrecedence()
    {
        QRandomGenerator random(11);
        for (int round = 0; round < 500; ++round) {
            qint64 sum = 0;
            qint64 term = random.bounded(10);
            QString source = QString::number(term);
            for (int count = random.bounded(8); count > 0; --count) {
                const QChar sign = u"+-*"[random.bounded(3)];
                const int number = random.bounded(10);
                const QString space(random.bounded(2), ' ');
                source += space + sign + space + QString(random.bounded(2) ? "%1" : "(%1)").arg(number);
                if (sign == u'*')
                    term *= number;
                else
                    sum += std::exchange(term, sign == u'-' ? -number : number);
            }
            QCOMPARE(outcomeOf("{{ " + source + " }} = " + source), QString::number(sum + term) + " = " + source);
        }
    }

    void mapsLinesToTheirSource()
    {
        jinja::Runtime runtime;
        const jinja::Output output =
            run("a\n{% for x in [1, 2] -%}\n{{ x }}\n{% endfor -%}\n{{ 'p\\nq' }}\nz", runtime);
        QCOMPARE(output.text, "a\n1\n2\np\nq\nz");
        QCOMPARE(output.lines, QList<int>({1, 3, 3, 5, 5, 6}));
    }

    void listsMissingNamesThatAreUsed()
    {
        jinja::Runtime runtime;
        QCOMPARE(run("{% set a = unused %}{{ b|default(1) }}\n {{ typo.upper() }}", runtime).text, "1\n ");
        QCOMPARE(runtime.undefinedUses().size(), 1);
        QCOMPARE(runtime.undefinedUses()[0].value.name, "typo");
        QCOMPARE(runtime.undefinedUses()[0].position.line, 2);
    }

    void anyTokensGiveTextOrAnErrorWithALine()
    {
        const QStringList pieces = QString("{{ }} {% %} {# #} - if endif for in endfor set = v ( ) [ ] { } : , . | ' "
                                           "'a' \\ 1 1.5 not is join split * % ~ raw \n")
                                       .split(' ');
        QRandomGenerator random(7);
        for (int round = 0; round < 5000; ++round) {
            QString source = round % 2 ? "{{ " : "{% ";
            for (int count = random.bounded(1, 9); count > 0; --count)
                source += pieces[random.bounded(pieces.size())] + QString(random.bounded(2), ' ');
            source += round % 2 ? " }}" : " %}";
            QVERIFY2(!outcomeOf(source).startsWith("0:0:"), qPrintable(source));
        }
    }
};

FEEDBENCH_SUITE(JinjaTest)
#include "jinja_test.moc"
