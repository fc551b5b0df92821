#include "models/recipe/assist/assist.h"
#include "models/recipe/assist/structure.h"
#include "models/recipe/assist/vocabulary.h"
#include "models/recipe/render/render.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace feedbench;
using namespace feedbench::assist;
using namespace feedbench::test;

namespace {

/// `@` in the text marks the position.
Question ask(const Sandbox& box, const QString& file, QString text)
{
    box.write("recipe/meta.yaml", "package:\n  name: demo\n  version: 1\nbuild:\n  script_env:\n    - TOKEN=1\n");
    box.write("recipe/common.sh", "JOBS=4\nhelper() {\n  true\n}\n");
    box.write("recipe/patches/fix.patch", "");
    box.write(".ci_support/linux_64_.yaml", "target_platform:\n- linux-64\nmpi:\n- mpich\n- openmpi\nlib_x:\n- '3'\n");
    const qsizetype position = text.indexOf(u'@');
    return {.path = box.path("recipe/" + file),
            .text = text.remove(position, 1),
            .position = position,
            .feedstock = Feedstock::open(box.path()),
            .variant = {.config = "linux_64_"},
            .pinningFile = box.write("pinning.yaml", "gsl:\n  - '2.7'\n"),
            .packages = {{"zlib", {"1.3.1", "1.2"}}, {"zlib-ng", {}}, {"libzlib", {}}, {"lib-x", {}}}};
}

QString offered(const Question& question, Trigger trigger)
{
    QStringList texts;
    for (const Term& term : complete(question, trigger).terms)
        texts.append(term.name + term.suffix.trimmed());
    return texts.join(u' ');
}

} // namespace

class AssistTest : public QObject {
    Q_OBJECT

private slots:
    void completesTheSettingsOfCondaForgeYml()
    {
        const Sandbox box;
        const auto offeredIn = [&box](const QString& text) {
            return offered(ask(box, "../conda-forge.yml", text), Trigger::Asked);
        };
        QCOMPARE(offeredIn("conda_build_t@"), "conda_build_tool:");
        QCOMPARE(offeredIn("conda_build_tool: rat@"), "rattler-build");
        QCOMPARE(offeredIn("azure:\n  max_p@"), "max_parallel:");
        QCOMPARE(offeredIn("shellcheck:\n  enabled: tr@"), "true");
        QCOMPARE(offeredIn("build_with_mamba@"), ""); // It is retired.
    }

    void completesWhileTyping_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& file, const QString& text, const QString& expected) {
            QTest::newRow(name) << file << text << expected;
        };
        const QString meta = "meta.yaml";
        const QString v1 = "recipe.yaml";
        row("section", meta, "package:\n  name: a\nreq@\n", "requirements:");
        row("key not there yet", meta, "requirements:\n  ru@\n  run:\n    - a\n", "run_constrained:");
        row("key again under a selector", meta, "build:\n  skip: true  # [win]\n  ski@", "skip: skip_compile_pyc:");
        row("key of an output", meta, "outputs:\n- name: a\n  test:\n    imp@", "imports:");
        row("first key of an item", meta, "source:\n  - git_u@", "git_url:");
        row("key that has its colon", meta, "about:\n  summ@: x", "summary");
        row("v1 key", v1, "requirements:\n  run_c@", "run_constraints:");
        row("v1 key in a branch", v1, "tests:\n  - if: unix\n    then:\n      - python:\n          pip@", "pip_check:");
        row("v1 then", v1, "requirements:\n  host:\n    - if: unix\n      th@", "then:");
        row("enumerated value", meta, "build:\n  noarch: py@", "python");
        row("selector", meta, "build:\n  skip: true  # [not os@]", "os osx");
        row("variant key in a selector", meta, "build:\n  skip: true  # [mp@", "mpi");
        row("its values", meta, "build:\n  skip: true  # [mpi == \"@\"]", "mpich openmpi");
        row("platforms", meta, "{% if target_platform == 'osx@' %}", "osx-64 osx-arm64");
        row("v1 condition", v1, "requirements:\n  host:\n    - if: not wi@", "win");
        row("v1 skip", v1, "build:\n  skip:\n    - mat@", "match()");
        row("own variable", meta, "{% set vers = 1 %}\npackage:\n  version: {{ ve@", "vers");
        row("context", v1, "context:\n  vers: 1\npackage:\n  version: ${{ ve@ }}", "vers");
        row("function", meta, "a: {{ pin_s@ }}", "pin_subpackage()");
        row("its keyword", meta, "a: {{ pin_subpackage('a', ex@) }}", "exact=");
        row("its output", meta, "outputs:\n  - name: liba\n  - name: {{ pin_subpackage('@", "liba");
        row("language", v1, "a: ${{ compiler('cx@') }}", "cxx");
        row("filter", v1, "a: ${{ python | ver@ }}", "version_to_buildstring");
        row("method", meta, "a: {{ v.spl@ }}", "split()");
        row("statement", meta, "{% endi@", "endif");
        row("outputs before packages", meta, "outputs:\n  - name: zlib-tools\nrequirements:\n  host:\n    - zl@",
            "zlib-tools zlib zlib-ng");
        row("package in a branch", v1, "requirements:\n  host:\n    - if: unix\n      then: zl@", "zlib zlib-ng");
        row("package in brackets", v1, "requirements:\n  host: [a, zl@]", "zlib zlib-ng");
        row("pinned package", meta, "requirements:\n  host:\n    - gs@", "gsl");
        row("patch", meta, "source:\n  patches:\n    - pa@", "patches/fix.patch");
        row("build variable", "build.sh", "cmake ${CMAKE_A@", "CMAKE_ARGS");
        row("variable of another script", "build.sh", "make -j$JO@", "JOBS");
        row("script_env", "build.sh", "echo $TOK@", "TOKEN");
        row("variant key in a script", "build.sh", "echo $mp@", "mpi");
        row("shell function", "build.sh", "true && hel@", "helper");
        row("inline script", v1, "build:\n  script: |\n    MINE=1\n    cd $MIN@", "MINE");
        row("batch", "bld.bat", "copy %A% %LIBRARY_B@", "LIBRARY_BIN");
        row("variant file", "conda_build_config.yaml", "zip_keys:\n  - - mp@", "mpi");
        row("pinned key", "variants.yaml", "gs@", "gsl:");
        row("quiet after one letter", meta, "r@", "");
        row("quiet in a comment", meta, "requirements:\n  host:\n    - a  # zl@", "");
        row("quiet in prose", meta, "about:\n  description: |\n    li@", "");
        row("quiet in a version", meta, "requirements:\n  host:\n    - a zl@", "");
        row("quiet once complete", meta, "requirements:\n  host:\n    - zlib-ng@", "");
        row("quiet inside a word", meta, "req@x", "");
        row("quiet after a closing percent", "bld.bat", "copy %A%LIB@", "");
    }

    void completesWhileTyping()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        const Sandbox box;
        QTEST(offered(ask(box, file, text), Trigger::Typing), "expected");
    }

    void offersMoreWhenAsked()
    {
        const Sandbox box;
        QCOMPARE(offered(ask(box, "meta.yaml", "package:\n  @"), Trigger::Asked), "name: version:");
        QCOMPARE(offered(ask(box, "meta.yaml", "test:\n  requires:\n    - zl@"), Trigger::Asked),
                 "zlib zlib-ng libzlib");
    }

    void offersWhatTheRecipeRequiresElsewhere()
    {
        const Sandbox box;
        Question question = ask(box, "meta.yaml",
                                "package: {name: a, version: 1}\nrequirements:\n  host:\n    - cuda-rare >=1\n"
                                "  run:\n    - cuda-r@\n");
        question.files = question.files.withText(question.path, question.text);
        question.variant = Renderer().render({*question.feedstock, question.files}).variants.first();
        QCOMPARE(offered(question, Trigger::Typing), "cuda-rare");
    }

    void describesAWord()
    {
        const Sandbox box;
        const auto help = [&](const QString& file, const QString& text) { return describe(ask(box, file, text)); };
        QVERIFY(help("meta.yaml", "requirements:\n  h@ost:\n").contains("$PREFIX"));
        QVERIFY(help("meta.yaml", "requirements:\n  host:\n    - z@lib >=1\n").contains("1.3.1, 1.2"));
        QVERIFY(help("meta.yaml", "a: b  # [m@pi]").contains("mpich, openmpi"));
        QVERIFY(help("recipe.yaml", "a: ${{ pin_@subpackage('a') }}").contains("upper_bound='x'"));
        QVERIFY(help("build.sh", "cd $SRC@_DIR").contains("work folder"));
        QCOMPARE(help("meta.yaml", "about:\n  summary: a h@ost"), "");
    }

    void findsDefinitions_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& file, const QString& text, const QString& expected) {
            QTest::newRow(name) << file << text << expected;
        };
        row("nearest set", "meta.yaml", "{% set v = 1 %}\n{% set v = 2 %}\n{% set v = @v %}", "meta.yaml:2");
        row("loop", "meta.yaml", "\n{% for a, b in c %}\n- {{ b@ }}", "meta.yaml:2");
        row("context", "recipe.yaml", "context:\n  v: 1\na: ${{ @v }}", "recipe.yaml:2");
        row("variant key", "meta.yaml", "a: {{ m@pi }}", "linux_64_.yaml:3");
        row("pinned requirement", "meta.yaml", "requirements:\n  host:\n    - li@b-x", "linux_64_.yaml:6");
        row("global pin", "meta.yaml", "requirements:\n  host:\n    - g@sl", "pinning.yaml:1");
        row("output", "recipe.yaml", "outputs:\n  - package:\n      name: a\nx: ${{ pin_subpackage('@a') }}",
            "recipe.yaml:2");
        row("patch", "meta.yaml", "source:\n  patches:\n    - patches/f@ix.patch  # [osx]", "fix.patch:0");
        row("script without extension", "recipe.yaml", "build:\n  script:\n    file: com@mon", "common.sh:0");
        row("sourced", "build.sh", "source \"${RECIPE_DIR}/com@mon.sh\"", "common.sh:0");
        row("assignment", "build.sh", "A=1\nexport A=2\necho $@A\nA=3", "build.sh:2");
        row("function", "build.sh", ". $RECIPE_DIR/common.sh\nhel@per x", "common.sh:2");
        row("nothing", "build.sh", "ma@ke", "");
    }

    void findsDefinitions()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        const Sandbox box;
        const Location found = findDefinitions(ask(box, file, text)).value(0);
        QTEST(found.file.isEmpty() ? QString() : found.file.section(u'/', -1) + ':' + QString::number(found.line),
              "expected");
    }

    void followsNamesThatJinjaSpells()
    {
        const Sandbox box;
        Question question = ask(box, "meta.yaml",
                                "{% set n = 'a' %}\npackage:\n  name: all\n  version: 1\noutputs:\n"
                                "  - name: lib{{ n }}\n  - name: b\n    requirements:\n      run:\n"
                                "        - {{ pin_sub@package('lib' ~ n) }}\n");
        question.files = FileSet().withText(question.path, question.text);
        question.variant = Renderer().render({*question.feedstock, question.files}).variants.first();
        QCOMPARE(findDefinitions(question).value(0).line, 6);
        QStringList outline;
        for (const Symbol& symbol : findSymbols(question.text, Language::MetaYaml, question.variant.outputs))
            outline.append(symbol.path.join(u'/'));
        QCOMPARE(outline.join(u' '),
                 "package outputs outputs/liba outputs/b outputs/b/requirements outputs/b/requirements/run");
    }

    void answersAtEveryPositionOfAHalfTypedText()
    {
        const Sandbox box;
        Question question = ask(box, "meta.yaml", "@");
        const QString whole = "{% if 'a %}\n- - [x, {{ f('\nbuild:\n  script: |\n    ${A} %b # [\n\t: }} {{";
        for (const char* file : {"meta.yaml", "recipe.yaml", "variants.yaml", "build.sh", "bld.bat"}) {
            question.path = box.path("recipe/") + '/' + file;
            for (question.position = 0; question.position <= whole.size(); ++question.position) {
                question.text = whole.first(question.position);
                const TextRange word = complete(question, Trigger::Asked).word;
                QVERIFY(word.start >= 0 && word.start <= question.position && word.end == question.position);
                findDefinitions(question);
                findFolds(question.text, languageOf(file));
            }
        }
    }

    void foldsYamlAndJinja()
    {
        QCOMPARE(findFolds("a:\n- b: 1\n  c: 2\n# note\n{% if x %}\n- d\n{% else %}\n- e\n{% endif %}\n\nf: 1\n",
                           Language::MetaYaml),
                 (Folds{{1, 8}, {2, 3}, {5, 6}, {7, 8}}));
        QCOMPARE(findFolds("a:\n  b: 1\n  # Of a.\n# Of c.\nc: 2\n", Language::RecipeYaml), (Folds{{1, 3}}));
    }

    void foldsShellWithoutIndentation()
    {
        const QString text = "f() {\nif a; then\necho 'fi'\nelse\ncat <<EOF\nfi\nEOF\nfi\nif b; then c; fi\n}\n"
                             "for x in ${y}; do\nz\ndone\n";
        QCOMPARE(findFolds(text, Language::Shell), (Folds{{1, 9}, {2, 3}, {4, 7}, {5, 6}, {11, 12}}));
        QCOMPARE(findSymbols(text, Language::Shell).value(0).lastLine, 10);
    }

    void everyKeyHoldsSomethingKnown()
    {
        const QStringList builtIn{"packages", "outputs", "variant-keys", "files", "script"};
        for (const Language language : {Language::MetaYaml, Language::RecipeYaml, Language::VariantYaml}) {
            const Vocabulary& vocabulary = Vocabulary::of(language);
            for (QStringList sets{"root"}; !sets.isEmpty();) {
                for (const Vocabulary::Word& key : vocabulary.keys(sets.takeLast())) {
                    QVERIFY2(!key.help.isEmpty(), qPrintable(key.name));
                    for (const QString& held : key.holds)
                        QVERIFY2(builtIn.contains(held) || vocabulary.isKeySet(held) ||
                                     !vocabulary.values(held).isEmpty(),
                                 qPrintable(held));
                    sets += key.holds;
                }
            }
        }
    }
};

FEEDBENCH_SUITE(AssistTest)
#include "assist_test.moc"
