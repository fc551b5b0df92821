#include "models/recipe/form/form_edits.h"
#include "models/recipe/preview/output_graph.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;

namespace {

constexpr RecipeFormat meta = RecipeFormat::MetaYaml;
constexpr RecipeFormat v1 = RecipeFormat::RecipeYaml;

/// Runs "set", "if", "add", "remove", "up" or "down" on the field or group with this id.
FormEdit run(const RecipeForm& form, const QString& command, const QString& id, const QString& argument)
{
    for (qsizetype page = 0; page < form.scopes().size() * formSectionCount; ++page) {
        for (const FormGroup& group :
             form.groups(page / formSectionCount, static_cast<FormSection>(page % formSectionCount))) {
            if (command == "add" && group.id == id)
                return withAddition(form, group, argument);
            for (const FormField& field : group.fields + QList{group.whole.value_or(FormField())}) {
                if (field.id != id)
                    continue;
                if (command == "set" || command == "if")
                    return command == "set" ? withValue(form, field, argument) : withCondition(form, field, argument);
                return command == "remove" ? withoutField(form, field)
                                           : withFieldMoved(form, field, command == "up" ? -1 : 1);
            }
        }
    }
    return {"no such field"};
}

void row(const char* name, RecipeFormat format, const char* before, const char* command, const char* after)
{
    QTest::newRow(name) << (format == meta) << QString(before) << QString(command) << QString(after);
}

RenderedOutput output(const QString& name, const QStringList& host, const QStringList& run = {})
{
    RenderedOutput made{.name = name};
    for (const QString& spec : host)
        made.requirements.host.append(Requirement{spec});
    for (const QString& spec : run)
        made.requirements.run.append(Requirement{spec});
    return made;
}

} // namespace

class FormEditsTest : public QObject {
    Q_OBJECT

private slots:
    void edits_data()
    {
        QTest::addColumn<bool>("isMeta");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("after"); // After "!", a part of the refusal.

        row("to the set", meta, "{% set v = '1' %}\npackage:\n  version: {{ v }}\n", "set package.version 2",
            "{% set v = '2' %}\npackage:\n  version: {{ v }}\n");
        row("a number that would lose a digit", meta, "{% set v = 1.9 %}\n", "set set.v 1.10",
            "{% set v = \"1.10\" %}\n");
        row("a set that is built on", meta, "{% set n = 3 %}\n{% set n = n + 200 %}\nbuild:\n  number: {{ n }}\n",
            "set build.number 0", "{% set n = 0 %}\n{% set n = n + 200 %}\nbuild:\n  number: {{ n }}\n");
        row("to the context", v1, "context:\n  v: 1.9\npackage:\n  version: ${{ v }}\n", "set package.version 1.10",
            "context:\n  v: \"1.10\"\npackage:\n  version: ${{ v }}\n");
        row("a bare use", meta, "{% set s = 'a' %}\nabout:\n  summary: {{ s }}\n", "set about.summary a: b",
            "!needs quotes on line 3");
        row("a hash inside quotes", v1, "about:\n  summary: \"a # \\\"b\" # c\n", "set about.summary d",
            "about:\n  summary: \"d\" # c\n");
        row("quotes around Jinja", meta, "build:\n  script: x\n", "set build.script {{ f(\"a\") }}: b",
            "build:\n  script: \"{{ f(\"a\") }}: b\"\n");
        row("spaces inside quotes", meta, "build:\n  script: \" a\"\n", "set build.script  b",
            "build:\n  script: \" b\"\n");
        row("a description under a selector", meta, "about:  # [win]\n", "set about.description a",
            "about:  # [win]\n  description: a  # [win]\n");
        row("an open tag", meta, "about:\n  summary: a\n", "set about.summary {{ a", "!not closed");
        row("broken Jinja", meta, "about:\n  summary: a\n", "set about.summary {{ a b }}", "!would break");
        row("a false selector", meta, "about:\n  summary: a\n", "set about.summary # [b]", "!selector");
        row("a second key", meta, "build:\n  skip: true  # [win]\n  skip: true  # [osx]\n", "if build.skip~2 linux",
            "build:\n  skip: true  # [win]\n  skip: true  # [linux]\n");
        row("a selector before a comment", meta, "test:\n  imports:\n    - a  # [win]  # why\n", "if test.imports.0",
            "test:\n  imports:\n    - a  # why\n");
        row("no condition", meta, "test:\n  imports:\n    - a\n", "if test.imports.0 win and", "!not a condition");
        row("a loop", meta, "test:\n  imports:\n{% for a in b %}\n    - x\n{% endfor %}\n", "set test.imports.0 y",
            "!only in the text");
        row("an alias", v1, "build:\n  script: &s x\nabout:\n  summary: *s\n", "set about.summary y",
            "!only in the text");
        row("a key after a Jinja branch", meta, "build:\n{% if a %}\n  skip: true\n{% endif %}\n",
            "add requirements.run b",
            "build:\n{% if a %}\n  skip: true\n{% endif %}\nrequirements:\n  run:\n    - b\n");
        row("the last item of a Jinja branch", meta, "test:\n  imports:\n{% if a %}\n    - x\n{% endif %}\n",
            "remove test.imports.0", "test:\n  imports:\n{% if a %}\n{% endif %}\n");
        row("comments outlive their list", meta, "test:\n  imports:\n    # - y\n    - x\n", "remove test.imports.0",
            "    # - y\n");
        row("a second source", meta, "source:\n  url: a\n  sha256: b\n", "add source.new https://example.org/c.git",
            "source:\n  - url: a\n    sha256: b\n  - git_url: https://example.org/c.git\n");
        row("a second source after selectors", meta, "source:\n  url: a  # [win]\n  url: b  # [unix]\n",
            "add source.new ..", "source:\n  -\n    url: a  # [win]\n    url: b  # [unix]\n  - path: ..\n");
        row("sources move whole", v1, "source:\n  - url: a\n    sha256: b\n  # why\n  - path: c", "up source.1",
            "source:\n  # why\n  - path: c\n  - url: a\n    sha256: b");
        row("a first test", v1, "package:\n  name: a\n", "add tests.python.new a",
            "package:\n  name: a\ntests:\n  - python:\n      imports:\n        - a\n");
        const char* shared = "requirements:\n  run:\n    - if: win\n      then:\n        - a  # why\n        - b\n";
        row("leaving a shared if", v1, shared, "if requirements.run.0 osx",
            "requirements:\n  run:\n    - if: win\n      then:\n        - b\n    - if: osx\n      then: a  # why\n");
        row("not out of its if", v1, shared, "down requirements.run.1", "!cannot go further");
        row("an if of its own", v1, "requirements:\n  run:\n    - if: win\n      then:\n        - a\n",
            "if requirements.run.0", "requirements:\n  run:\n    - a\n");
        row("twice", v1, "requirements:\n  run: [a]\n", "add requirements.run a", "!already");
    }

    void edits()
    {
        QFETCH(bool, isMeta);
        QFETCH(QString, before);
        QFETCH(QString, command);
        QFETCH(QString, after);
        const FormEdit edit = run({before, isMeta ? meta : v1}, command.section(' ', 0, 0), command.section(' ', 1, 1),
                                  command.section(' ', 2));
        QCOMPARE(edit.text, after.startsWith('!') ? before : after);
        if (after.startsWith('!'))
            QVERIFY2(edit.refusal.contains(after.sliced(1)), qPrintable(edit.refusal));
    }

    void everyBeginningOfARecipeCanBeEdited()
    {
        const QString text =
            "{% set v = '1' %}\nsource:\n  - url: \"a\"\n  - if: b\n    then:\n      path: |\n        c\nrequirements:\n"
            "  run: [a, 'b']\n  host:\n  - - c  # [d]\n  - if: e\n    else: *f\noutputs:\n  - name: {{ v }}\n  -\n";
        for (qsizetype length = 0; length <= text.size(); length += 2) {
            for (const RecipeFormat format : {meta, v1}) {
                const RecipeForm form(text.first(length), format);
                for (const char* id :
                     {"source.0", "source.1", "source.new", "source.0.url", "requirements.run.1", "requirements.host",
                      "requirements.host.0", "requirements.host.1", "outputs.1.name"}) {
                    for (const char* command : {"set", "if", "add", "remove", "up"}) {
                        const FormEdit edit = run(form, command, id, "x");
                        QVERIFY(!edit.isRefused() || edit.text == form.text());
                    }
                }
            }
        }
    }

    void theGraphPutsOutputsAboveWhatTheyNeed()
    {
        const OutputGraph graph = OutputGraph::of({output("lib", {"zlib"}), output("py", {"lib 1.0 h1_0"}, {"lib >=1"}),
                                                   output("py", {}), output("all", {}, {"py 1.0 *_cpu", "lib"})});
        QCOMPARE(graph.nodes.size(), 3);
        const QList<OutputGraph::Edge> edges{{.from = 1, .to = 0, .host = true, .run = true, .isExact = true},
                                             {.from = 2, .to = 0, .run = true, .isImplied = true},
                                             {.from = 2, .to = 1, .run = true}};
        QVERIFY(graph.edges == edges);
        const GraphLayers layers = GraphLayers::of(graph);
        QCOMPARE(layers.rows.first(), QList<qsizetype>{2});
        QCOMPARE(layers.rows.last(), QList<qsizetype>{0});
        QCOMPARE(layers.routes[1].size(), 3);
    }

    void theGraphMarksOnlyWhatIsInACycle()
    {
        const OutputGraph graph = OutputGraph::of({output("a", {"b"}), output("b", {}, {"a"}), output("c", {"a"})});
        QVERIFY(graph.nodes[0].isInCycle && graph.nodes[1].isInCycle && !graph.nodes[2].isInCycle);
        QCOMPARE(std::ranges::count_if(graph.edges, &OutputGraph::Edge::isInCycle), 2);
        QCOMPARE(GraphLayers::of(graph).rows.size(), 2);
    }
};

FEEDBENCH_SUITE(FormEditsTest)
#include "form_edits_test.moc"
