#include "app/settings.h"
#include "app/window/language.h"
#include "app/window/settings_dialog.h"
#include "models/compare/comparison.h"
#include "models/compare/diff_table_model.h"
#include "models/core/in_english.h"
#include "models/recipe/explain/variant_words.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "widgets/common/mnemonic.h"
#include "widgets/compare/compare_view.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLibraryInfo>
#include <QLineEdit>
#include <QMenuBar>
#include <QStandardPaths>
#include <QTabBar>
#include <QTest>
#include <QXmlStreamReader>

using namespace feedbench;
using namespace feedbench::test;

namespace {

struct Message {
    QString context;
    QString source;
    bool isFinished = true;
    QStringList forms;
};

QString translationFile(const QString& language)
{
    return sourcePath("translations/feedbench_" + language + ".ts");
}

QList<Message> messagesIn(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    QList<Message> messages;
    QString context;
    bool isPlural = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString tag = xml.name().toString();
        if (tag == "name")
            context = xml.readElementText();
        else if (tag == "message")
            isPlural = xml.attributes().hasAttribute("numerus");
        else if (tag == "source")
            messages.append(Message{context, xml.readElementText()});
        else if (tag == "translation")
            messages.last().isFinished = !xml.attributes().hasAttribute("type");
        if (tag == (isPlural ? "numerusform" : "translation"))
            messages.last().forms.append(xml.readElementText());
    }
    return messages;
}

QString findLupdate()
{
    const QString besideQt =
        QStandardPaths::findExecutable("lupdate", {QLibraryInfo::path(QLibraryInfo::BinariesPath)});
    return besideQt.isEmpty() ? QStandardPaths::findExecutable("lupdate6") : besideQt;
}

/// What a translation must keep: placeholders, markup, line breaks and the ampersand of a mnemonic.
QStringList skeletonOf(const QString& text)
{
    static const QRegularExpression kept(R"(%L?(?:\d+|n)|</?\w+>|\[\*\]|[`&\n])");
    QStringList parts;
    for (const QRegularExpressionMatch& match : kept.globalMatch(text))
        parts.append(match.captured());
    parts.sort();
    return parts;
}

QStringList sharedMnemonics(const QWidget* menu)
{
    QStringList clashes;
    QMap<QKeySequence, QString> taken;
    for (const QAction* action : menu->actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            clashes.append(taken[key] + " and " + action->text());
        taken[key] = action->text();
    }
    return clashes;
}

QStringList textsOf(const QWidget* widget)
{
    QStringList texts{widget->windowTitle(), widget->accessibleName()};
    for (const QAction* action : widget->actions())
        texts += {action->text(), action->statusTip()};
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
        texts.append(button->text());
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        texts.append(label->text());
    if (const auto* field = qobject_cast<const QLineEdit*>(widget))
        texts.append(field->placeholderText());
    if (const auto* box = qobject_cast<const QComboBox*>(widget); box && box->objectName() != u"font") {
        for (int index = 0; index < box->count(); ++index)
            texts.append(box->itemText(index));
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
        for (int index = 0; index < tabs->count(); ++index)
            texts.append(tabs->tabText(index));
    }
    if (const auto* header = qobject_cast<const QHeaderView*>(widget); header && !header->isHidden()) {
        for (int index = 0; index < header->count(); ++index)
            texts.append(header->model()->headerData(index, header->orientation()).toString());
    }
    return texts;
}

/// The texts in the window and its dialogs that have no Chinese in them, and a word that is not a name.
QStringList englishIn(const QWidget& window)
{
    static const QRegularExpression chinese(R"(\p{Han})");
    static const QRegularExpression names( // Quoted code, markup, files, keys, products, and the test's recipe.
        R"(<table.*|<[^>]*>|\S*\w[/._]\w\S*|Ctrl|Alt|Shift|Feedbench|Git|Bazel|CMake|Meson|Autotools|Rust|Python|SHA|URL|English|UTF|CRLF|)"
        R"((conda|rattler)-\w+|\$PREFIX|HEAD|\b(demo|zlib|linux|osx|main|package|name|version|build|host|run)\b)");
    static const QRegularExpression word("[A-Za-z]{3}");
    QStringList english;
    for (const QWidget* widget : window.findChildren<const QWidget*>() + QList{&window}) {
        for (const QString& text : textsOf(widget)) {
            if (!text.contains(chinese) && withoutMnemonic(text).remove(names).contains(word))
                english.append(QString("%1: %2").arg(widget->metaObject()->className(), text));
        }
    }
    english.removeDuplicates();
    return english;
}

void openFeedstock(Window& window, const Sandbox& box)
{
    box.write("demo/recipe/meta.yaml", "package:\n  name: demo\n  version: 1.0\nrequirements:\n  host:\n    - zlib\n");
    box.write("demo/.ci_support/linux_64_.yaml", "zlib: '1.2'\n");
    box.write("demo/.ci_support/osx_64_.yaml", "zlib: '1.3'\n");
    box.commit();
    box.git({"config", "user.name", "demo"});
    box.git({"config", "user.email", "demo@example.org"});
    window.open({box.path("demo")});
    window.action("showHints")->setChecked(false);
    QTRY_VERIFY(window.variant());
    window.action("form")->trigger();
}

void addLanguages(const QStringList& languages)
{
    QTest::addColumn<QString>("language");
    for (const QString& language : languages)
        QTest::newRow(qPrintable(language)) << language;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void everyStringInTheSourcesIsTranslated_data() { addLanguages({"en", "de", "zh_CN"}); }
    void everyStringInTheSourcesIsTranslated()
    {
        QFETCH(const QString, language);
        if (findLupdate().isEmpty())
            QSKIP("lupdate is not installed");
        const Sandbox box;
        const QString updated = box.path("updated.ts");
        QVERIFY(QFile::copy(translationFile(language), updated));
        QStringList arguments{"app", "models", "widgets", "-I", ".", "-silent", "-no-obsolete"};
        if (language == "en")
            arguments.append("-pluralonly");
        QProcess lupdate;
        lupdate.setWorkingDirectory(sourcePath({}));
        lupdate.start(findLupdate(), arguments << "-ts" << updated);
        QVERIFY(lupdate.waitForFinished(120'000));
        QCOMPARE(lupdate.exitCode(), 0);
        // Without the macro, the program would look a string up in another context than lupdate files it under.
        const QString warnings = QString::fromUtf8(lupdate.readAllStandardError());
        QVERIFY2(!warnings.contains("Q_OBJECT") && !warnings.contains("context"), qPrintable(warnings));

        const QList<Message> messages = messagesIn(updated);
        QVERIFY(!messages.isEmpty());
        QStringList missing;
        for (const Message& message : messages) {
            if (!message.isFinished || message.forms.isEmpty() || message.forms.contains(QString()))
                missing.append(message.context + ": " + message.source);
        }
        QVERIFY2(missing.isEmpty(), qPrintable("Run ./dev translations, and translate:\n" + missing.join('\n')));
    }

    void translationsKeepPlaceholdersMarkupAndMnemonics_data() { addLanguages({"en", "de", "zh_CN"}); }
    void translationsKeepPlaceholdersMarkupAndMnemonics()
    {
        QFETCH(const QString, language);
        QStringList faults;
        for (const Message& message : messagesIn(translationFile(language))) {
            for (const QString& form : message.forms) {
                if (message.isFinished && skeletonOf(form) != skeletonOf(message.source))
                    faults.append(message.source + " → " + form);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void noTwoEntriesOfAMenuShareAMnemonic_data() { addLanguages({"en", "de", "zh_CN"}); }
    void noTwoEntriesOfAMenuShareAMnemonic()
    {
        QFETCH(const QString, language);
        const InterfaceLanguage spoken(language);
        const Sandbox box;
        Window window;
        openFeedstock(window, box);
        QStringList clashes = sharedMnemonics(window.menuBar());
        for (QMenu* menu : window.findChildren<QMenu*>()) {
            emit menu->aboutToShow();
            clashes += sharedMnemonics(menu);
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
    }

    void nothingInTheChineseWindowIsEnglish()
    {
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm"))
            QSKIP("Qt's own translations are not installed");
        const InterfaceLanguage chinese("zh_CN");
        const Sandbox box;
        Window window;
        QStringList english = englishIn(window);
        openFeedstock(window, box);
        for (const char* name :
             {"find", "replace", "matrix", "impact", "outputGraph", "showChanges", "buildsPane", "checkPatches",
              "rerender", "examine", "compare", "newRecipe", "buildVariants", "bumpVersion", "createBranch"}) {
            QTRY_VERIFY2(window.action(name)->isEnabled(), name);
            window.action(name)->trigger();
            QCoreApplication::processEvents();
            english += englishIn(window);
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
        }
        window.open({box.write("a.log", "demo\n")});
        english += englishIn(window) + englishIn(SettingsDialog());
        english.removeDuplicates();
        // Findings stay English, also in the form.
        for (const Finding& finding : window.issues())
            english.removeAll("QLabel: " + QString(finding.title).remove(u'`'));
        QVERIFY2(english.isEmpty(), qPrintable(english.join('\n')));
        QCOMPARE(window.action("save")->iconText(), "保存");
    }

    void aComparisonIsTranslatedOnScreenAndEnglishWhenCopied()
    {
        Comparison comparison;
        comparison.variables =
            QList<VariableChange>{{.name = "CC", .kind = VariableChange::Kind::Added, .after = "gcc"}};
        const QString markdown = comparisonMarkdown(comparison);
        const QJsonObject json = comparisonJson(comparison);

        const InterfaceLanguage german("de");
        const DiffTableModel model(otherTables(comparison).first());
        QCOMPARE(model.headerData(1, Qt::Horizontal, Qt::DisplayRole).toString(), "Änderung");
        QCOMPARE(model.index(0, 1).data().toString(), "hinzugefügt");
        QCOMPARE(model.index(0, 2).data().toString(), "auf gcc gesetzt");
        QCOMPARE(comparisonMarkdown(comparison), markdown);
        QCOMPARE(comparisonJson(comparison), json);
    }

    void wordingThatFindingsShareCanBeHadInEnglish()
    {
        const QList<RenderedVariant> variants{
            {.targetPlatform = "linux-64"}, {.targetPlatform = "osx-64"}, {.targetPlatform = "win-64"}};
        const InterfaceLanguage german("de");
        {
            const InEnglish english;
            QCOMPARE(variantWords(variants, {0, 1}), "linux or osx");
        }
        QCOMPARE(variantWords(variants, {0, 1}), "linux oder osx");
    }

    void englishHasItsPlurals()
    {
        const auto variants = [](int count) { return CompareView::tr("%n variant(s)", nullptr, count); };
        QCOMPARE(variants(1), "1 variant");
        QCOMPARE(variants(2), "2 variants");
    }

    void theDesktopsFirstKnownLanguageIsTaken()
    {
        QCOMPARE(languageFor({"fr-FR", "de-AT", "en-US"}), "de");
        QCOMPARE(languageFor({"en-GB", "de-DE"}), "en");
        QCOMPARE(languageFor({"zh-Hans-SG"}), "zh_CN");
        QCOMPARE(languageFor({"zh-TW"}), "en");
        QCOMPARE(languageFor({"C"}), "en");
    }

    void theSettingIsKeptAndLeavesTheCommandLineEnglish()
    {
        const QString help = runFeedbench({"--help"}).output;
        SettingsDialog dialog;
        auto* choice = dialog.findChild<QComboBox*>("language");
        QCOMPARE(choice->currentText(), "As the desktop");
        choice->setCurrentText("Deutsch (model-translated)");
        dialog.accept();
        QSettings().sync();
        QCOMPARE(settings::language(), "de");
        QCOMPARE(runFeedbench({"--help"}).output, help);

        const InterfaceLanguage spoken(settings::language());
        QCOMPARE(SettingsDialog().findChild<QComboBox*>("language")->currentText(),
                 "Deutsch (von einem Modell übersetzt)");
    }
};

FEEDBENCH_SUITE(TranslationsTest)
#include "translations_test.moc"
