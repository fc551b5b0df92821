#include "models/diagnosis/facts.h"
#include "tests/models/diagnosis/fixes/fix_support.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/compare/compare_view.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QLabel>
#include <QTabBar>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QByteArray plainHead = "package:\n  name: demo\n  version: '1'\n";
const QByteArray markup = "<b>&x";

/// Every text of the window that Qt would read as markup if it held any.
class MarkupPlaces {
public:
    explicit MarkupPlaces(const QWidget& window)
    {
        for (const QAction* action : window.findChildren<QAction*>())
            withMnemonics.append(action->text());
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            rich.append(widget->toolTip());
            if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->textFormat() != Qt::PlainText)
                rich.append(label->text());
            if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
                withMnemonics.append(button->text());
            if (const auto* view = qobject_cast<const QAbstractItemView*>(widget); view && view->model())
                addItems(*view->model(), view->rootIndex());
            const auto* tabs = qobject_cast<const QTabBar*>(widget);
            for (int tab = 0; tabs && tab < tabs->count(); ++tab) {
                rich.append(tabs->tabToolTip(tab));
                withMnemonics.append(tabs->tabText(tab));
            }
        }
    }

    QStringList rich;
    QStringList withMnemonics;

private:
    void addItems(const QAbstractItemModel& model, const QModelIndex& parent)
    {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (int column = 0; column < model.columnCount(parent); ++column)
                rich.append(model.index(row, column, parent).data(Qt::ToolTipRole).toString());
            addItems(model, model.index(row, 0, parent));
        }
    }
};

/// All that the commands print about a recipe.
QString shownOf(const QString& recipe)
{
    const CommandResult json = runFeedbench({"render", recipe, "--json"});
    const CommandResult lint = runFeedbench({"lint", recipe});
    return json.output + json.errors + lint.output + lint.errors;
}

} // namespace

class UntrustedInputTest : public QObject {
    Q_OBJECT

private slots:
    void aTemplateReadsOnlyItsFeedstock_data()
    {
        QTest::addColumn<QByteArray>("reader");
        const QByteArray item = "requirements:\n  run:\n    - ";
        QTest::newRow("include") << item + "{% include 'FILE.txt' %}\n";
        QTest::newRow("import") << "{% import 'FILE.j2' as m %}\n" + item + "{{ m.name }}\n";
        QTest::newRow("from") << "{% from 'FILE.j2' import name %}\n" + item + "{{ name }}\n";
        QTest::newRow("regex") << item + "{{ load_file_regex('FILE.txt', '.+', from_recipe_dir=True).group(0) }}\n";
        QTest::newRow("data") << item + "{{ load_file_data('FILE.yaml', from_recipe_dir=True).name }}\n";
    }

    void aTemplateReadsOnlyItsFeedstock()
    {
        QFETCH(QByteArray, reader);
        const Sandbox box;
        // The outside folder's name starts with the feedstock's.
        for (const QByteArray name : {"stock/inner", "stock-next/hidden"}) {
            const QByteArray word = name.split('/').last() + "word";
            box.write(name + ".txt", word);
            box.write(name + ".j2", "{% set name = '" + word + "' %}");
            box.write(name + ".yaml", "name: " + word);
        }
        for (const QString suffix : {".txt", ".j2", ".yaml"})
            QVERIFY(QFile::link(box.path("stock-next/hidden" + suffix), box.path("stock/link" + suffix)));
        QVERIFY(QFile::link(box.path("stock-next"), box.path("stock/folder")));

        const auto shown = [&](const QByteArray& file) {
            return shownOf(box.write("stock/meta.yaml", plainHead + QByteArray(reader).replace("FILE", file)));
        };
        QVERIFY(shown("inner").contains("innerword"));
        for (const QByteArray& file :
             QByteArrayList{"../stock-next/hidden", "link", "folder/hidden", box.path("stock-next/hidden").toUtf8()}) {
            const QString text = shown(file);
            QVERIFY2(!text.contains("hiddenword") && text.contains("outside the feedstock"), qPrintable(text));
        }
    }

    void recipeYamlReadsNoFile()
    {
        const Sandbox box;
        const QByteArray file = box.write("hidden.yaml", "name: hiddenword").toUtf8();
        for (const QByteArray& reader :
             QByteArrayList{"${{ load_from_file('" + file + "').name }}", "${{ 1 }}{% include '" + file + "' %}"}) {
            const QString text =
                shownOf(box.write("stock/recipe.yaml", plainHead + "requirements:\n  run:\n    - " + reader));
            QVERIFY2(!text.contains("hiddenword") && text.contains(QRegularExpression(R"(render\.(unresolved|jinja))")),
                     qPrintable(text));
        }
    }

    void noTemplateSeesTheEnvironment_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("item");
        const auto row = [](const char* file, const char* item) { QTest::newRow(item) << file << QByteArray(item); };
        row("meta.yaml", "{{ environ.get('EXAMPLE_TOKEN', 'unset') }}");
        row("meta.yaml", "{{ environ['EXAMPLE_TOKEN'] | default('unset') }}");
        row("meta.yaml", "{{ os.environ.get('EXAMPLE_TOKEN') or os.getenv('EXAMPLE_TOKEN', 'unset') }}");
        row("meta.yaml", "{{ EXAMPLE_TOKEN | default('unset') }}");
        row("meta.yaml",
            "unset{{ (environ.values() | list + os.environ.values() | list) | select('eq', 'hiddenword') | join }}");
        row("meta.yaml", "unset  # [not os.environ.get('EXAMPLE_TOKEN') and not environ.get('EXAMPLE_TOKEN')]");
        row("recipe.yaml", "${{ env.get('EXAMPLE_TOKEN', default='unset') }}");
        row("recipe.yaml", "${{ 'hiddenword' if env.exists('EXAMPLE_TOKEN') else 'unset' }}");
    }

    void noTemplateSeesTheEnvironment()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, item);
        qputenv("EXAMPLE_TOKEN", "hiddenword");
        const Sandbox box;
        const QString recipe =
            box.write(file, plainHead + (file == "meta.yaml" ? "build:\n  script_env: [EXAMPLE_TOKEN]\n" : "") +
                                "requirements:\n  run:\n    - " + item + '\n');
        const QString text = runFeedbench({"render", recipe, "--json"}).output;
        QVERIFY2(text.contains("\"unset\"") && !text.contains("hiddenword"), qPrintable(text));
    }

    void aFixCopiesNoCodeFromALog()
    {
        const FixBench bench;
        bench.writeRecipe("requirements:\n  host:\n    - python\n", "bazel build //:app\n$CC app.c\n");
        qsizetype edits = 0;
        for (const char* kind : {"link.library-not-found", "compile.header-not-found", "tool.not-found",
                                 "python.module-not-found", "configure.package-not-found", "package.overlinking"}) {
            for (const QString subject :
                 {"png", "png$(mark)", "png;mark", "png/`mark`.h", "png{{mark}}", "png\nmark"}) {
                const Finding finding{.kind = kind, .subjects = {subject}, .facts = {{fact::package, subject}}};
                for (const Fix& fix : bench.fixesFor(finding)) {
                    for (const FileEdit& edit : fix.edits)
                        QVERIFY2(!edit.edited().contains("mark"), qPrintable(edit.edited()));
                    edits += fix.edits.size();
                }
            }
        }
        QVERIFY(edits > 0);
    }

    void markupStaysTextInTheWindow()
    {
        const Sandbox box;
        const QString stock = markup + "-feedstock/";
        box.write(stock + "recipe/meta.yaml", plainHead + "build:\n  string: '" + markup +
                                                  "'\nrequirements:\n  host:\n    - zlib\n"
                                                  "    - 'a " +
                                                  markup + "'\nabout:\n  license: '" + markup + "'\n");
        box.write(stock + ".ci_support/linux_64_" + markup + ".yaml", "zlib:\n- '" + markup + "'\n");
        const QString script = box.write(stock + "recipe/" + markup + ".sh", "true\n");
        const QString log =
            box.write(markup + ".log", "a.c:1:1: fatal error: " + markup + ".h: No such file or directory\n");

        Window window;
        window.open({box.path(stock)});
        QTRY_VERIFY(window.variant());
        window.open({script});
        window.open({log});
        const auto quotesIt = [](const Finding& issue) { return issue.title.contains(markup + ".h"); };
        QTRY_VERIFY(std::ranges::any_of(window.issues(), quotesIt));
        window.open(
            {box.write(markup + "-a.txt", "A=" + markup + "\nB=1\nC=1\n"), box.write("b.txt", "A=2\nB=1\nC=1\n")});
        QTRY_VERIFY(window.part<CompareView>() && window.part<CompareView>()->comparison());

        const MarkupPlaces places(window);
        QVERIFY(places.rich.filter(QString(markup).toHtmlEscaped()).size() > 3);
        QVERIFY(!places.withMnemonics.filter("<b>&&x").isEmpty());
        QCOMPARE(places.rich.filter(markup).join('\n'), QString());
        QCOMPARE(places.withMnemonics.filter(markup).join('\n'), QString());
    }
};

FEEDBENCH_SUITE(UntrustedInputTest)
#include "untrusted_input_test.moc"
