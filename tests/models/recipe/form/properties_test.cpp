#include "models/core/input_error.h"
#include "models/core/line_map.h"
#include "models/core/yaml.h"
#include "models/recipe/form/form_edits.h"
#include "models/recipe/render/render.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

const QStringList plainValues{"alpha", "b 1.2.*", "c >=1,<2", "größe 😀", "https://example.org/a?b=c", "it's", "7"};
const QStringList awkwardValues{"a: b",         "*star", "say \"hi\": 'x'", "- dash",    "1.10", "null", "x [y]",
                                "back\\slash:", "@at",   "a # b",           "'half open"};

QList<RenderRequest> recipesBelow(const QString& folder)
{
    QStringList paths;
    for (QDirIterator files(folder, {"meta.yaml", "recipe.yaml"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths.append(files.next());
    paths.sort();
    QList<RenderRequest> recipes;
    for (const QString& path : std::as_const(paths)) {
        RenderRequest request{.feedstock = Feedstock::open(path)};
        if (!request.feedstock.configs.isEmpty())
            request.configs = {request.feedstock.configs.first().name};
        recipes.append(request);
    }
    return recipes;
}

/// Each conda package carries the recipe and the variant that it was built from.
QList<RenderRequest> recipesOfPackages(const QString& prefix)
{
    const FileSet disk;
    QList<RenderRequest> recipes;
    for (const QFileInfo& record : QDir(prefix + "/conda-meta").entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        QFile file(record.filePath());
        if (!file.open(QIODevice::ReadOnly))
            continue;
        const QString folder =
            QJsonDocument::fromJson(file.readAll())["extracted_package_dir"].toString() + "/info/recipe/";
        for (const QString& name : QStringList{"recipe.yaml", "parent/meta.yaml", "meta.yaml.template"}) {
            if (!disk.isFile(folder + name))
                continue;
            RenderRequest request{.feedstock = Feedstock::open(folder + QString(name).remove(".template"))};
            request.files = disk.withText(request.feedstock.recipeFile, disk.read(folder + name));
            if (name.startsWith("parent"))
                request.variantFiles = {folder + "conda_build_config.yaml"};
            recipes.append(request);
            break;
        }
    }
    return recipes;
}

struct Scalar {
    QString text;
    int line = 0;
};

void flatten(const Yaml& node, QList<Scalar>& scalars)
{
    if (node.isScalar())
        scalars.append(Scalar{node.text(), node.line()});
    for (const Yaml& item : node.items())
        flatten(item, scalars);
    for (const YamlEntry& entry : node.entries()) {
        scalars.append(Scalar{entry.key, 0});
        flatten(entry.value, scalars);
    }
}

struct Tally {
    QMap<QString, int> counts;
    QStringList failures;
};

/// Puts the fields of one recipe through every command of the form.
class Trial {
public:
    Trial(const RenderRequest& request, Tally& tally)
        : m_request(request), m_form(request.files.read(request.feedstock.recipeFile), request.feedstock.format),
          m_tally(tally), m_random(qChecksum(m_form.text().toUtf8()))
    {
    }

    /// With a `limit`, a random choice of so many fields and lists.
    void run(qsizetype limit)
    {
        struct Target {
            Page page;
            FormGroup group;
            std::optional<FormField> field;
        };
        std::vector<Target> targets;
        for (qsizetype scope = 0; scope < m_form.scopes().size(); ++scope) {
            for (int section = 0; section < formSectionCount; ++section) {
                const Page page{scope, static_cast<FormSection>(section)};
                for (const FormGroup& group : m_form.groups(page.first, page.second)) {
                    for (const FormField& field : group.fields)
                        targets.push_back({page, group, field});
                    if (group.adds != FormGroup::Adds::Nothing)
                        targets.push_back({page, group, {}});
                }
            }
        }
        m_rendered = scalarsOf(m_form.text());
        for (qsizetype done = 0; !targets.empty() && (limit == 0 || done < limit); ++done) {
            std::swap(targets[m_random.bounded(static_cast<int>(targets.size()))], targets.back());
            const Target target = targets.back();
            targets.pop_back();
            m_page = target.page;
            m_id = target.field ? target.field->id : target.group.id;
            if (target.field)
                tryField(*target.field, target.group);
            else
                tryList(target.group);
        }
    }

    /// The other edits of a recipe.yaml are judged by its YAML alone.
    void tryRendering()
    {
        m_page = {0, FormSection::About};
        m_id = "about.summary";
        const std::optional<FormField> summary = find(m_form, m_id);
        const std::optional<RenderedText> before =
            isMeta() || !summary || summary->isLocked() ? std::nullopt : render(m_form.text());
        if (!before)
            return;
        const std::optional<RenderedText> after = render(withValue(m_form, *summary, pick(awkwardValues)).text);
        expect(after.has_value(), "renders");
    }

private:
    using Page = std::pair<qsizetype, FormSection>;

    bool isMeta() const { return m_form.format() == RecipeFormat::MetaYaml; }
    QString pick(const QStringList& values) { return values[m_random.bounded(static_cast<int>(values.size()))]; }
    RecipeForm formOf(const FormEdit& edit) const { return {edit.text, m_form.format()}; }

    bool expect(bool holds, const QString& property, const QString& text = {})
    {
        ++m_tally.counts[property];
        if (!holds) {
            const TextEdit change = smallestEdit(m_form.text(), text.isEmpty() ? m_form.text() : text);
            m_tally.failures.append(QString("%1 %2: not \"%3\" «%4» → «%5»")
                                        .arg(m_request.feedstock.recipeFile, m_id, property,
                                             m_form.text().sliced(change.range.start, change.range.length()).left(80),
                                             change.replacement.left(80)));
        }
        return holds;
    }

    QList<FormField> fieldsOf(const RecipeForm& form) const
    {
        QList<FormField> fields;
        for (const FormGroup& group : form.groups(m_page.first, m_page.second)) {
            fields += group.fields;
            if (group.whole)
                fields.append(*group.whole);
        }
        return fields;
    }

    std::optional<FormField> find(const RecipeForm& form, const QString& id) const
    {
        const QList<FormField> fields = fieldsOf(form);
        const auto found = std::ranges::find(fields, id, &FormField::id);
        return found != fields.end() ? std::optional(*found) : std::nullopt;
    }

    std::optional<RenderedText> render(const QString& text) const
    {
        RenderRequest request = m_request;
        request.files = request.files.withText(request.feedstock.recipeFile, text);
        try {
            const RenderResult result = m_renderer.render(request);
            if (!hasError(result.findings) && !result.variants.isEmpty())
                return result.variants.first().rendered;
        } catch (const InputError&) {
            return std::nullopt;
        }
        return std::nullopt;
    }

    /// As yaml-cpp reads the rendered meta.yaml, or the recipe.yaml itself, with the lines of the recipe.
    std::optional<QList<Scalar>> scalarsOf(const QString& text) const
    {
        const std::optional<RenderedText> rendered = isMeta() ? render(text) : RenderedText{text};
        QList<Scalar> scalars;
        if (!rendered || !inputErrorOf([&] { flatten(Yaml::parse(rendered->text, {}), scalars); }).isEmpty())
            return std::nullopt;
        for (Scalar& scalar : scalars)
            scalar.line = isMeta() ? rendered->sourceLine(scalar.line) : scalar.line;
        return scalars;
    }

    void tryField(const FormField& field, const FormGroup& group)
    {
        if (field.isLocked()) {
            expect(withValue(m_form, field, "other").isRefused() && field.originLine > 0, "read-only with a link");
            return;
        }
        const bool isPlain = field.isUsedBare || m_random.bounded(2) == 0;
        QString value = pick(isPlain ? plainValues : awkwardValues);
        if (isMeta() && !field.condition.isEmpty())
            value.remove("# ");
        if (field.isMultiline)
            value = field.value.section('\n', 0, 0) + '\n' + value + '\n' + field.value.section('\n', 1);
        value = value.trimmed() == field.value ? "other" : value.trimmed();
        const FormEdit edit = withValue(m_form, field, value);
        const RecipeForm edited = formOf(edit);
        const std::optional<FormField> again = find(edited, field.id);
        if (!expect(again && again->value == value, "reads back", edit.text))
            return;
        if (!field.isPresent()) {
            const bool hasEmptyParent = hasEmptyKeyOn(field.path);
            expect(smallestEdit(m_form.text(), edit.text).range.length() == 0, "only inserts", edit.text);
            if (const QString text = withoutField(edited, *again).text; !hasEmptyParent)
                expect(text == m_form.text(), "add, then remove, restores", text);
            return;
        }
        const QString& text = m_form.text();
        expect(edit.text.startsWith(text.first(field.range.start)) && edit.text.endsWith(text.sliced(field.range.end)),
               "changes only its own bytes", edit.text);
        tryRestoring(field, edited, *again);
        tryRendering(field, value);
        if (field.takesCondition)
            tryCondition(field);
        if (field.kind == FormField::Kind::Item)
            tryMoving(field, group);
    }

    /// Removing the last entry of a key removes the key, even if it stood there empty before.
    bool hasEmptyKeyOn(RecipePath path) const
    {
        while (!m_form.editor().find(path))
            path.removeLast();
        return m_form.editor().find(path)->children.empty();
    }

    void tryRestoring(const FormField& field, const RecipeForm& edited, const FormField& again)
    {
        if (field.value.isEmpty())
            return;
        const QString back = withValue(edited, again, field.value).text;
        // Quotes stay once they are there, and a bare 1.10 gains them.
        const QString spelled = m_form.text().sliced(field.range.start, field.range.length());
        const bool gainedQuotes = field.isLiteral
                                      ? writeLiteral(field.value, edited.text().sliced(again.range.start, 1)) != spelled
                                      : !field.isMultiline && writeScalar(field.value, again.place) != spelled;
        if (gainedQuotes)
            expect(find({back, m_form.format()}, field.id)->value == field.value, "the old value returns, in quotes",
                   back);
        else
            expect(back == m_form.text(), "the old value restores", back);
    }

    void tryRendering(const FormField& field, QString value)
    {
        // Other values hang on these, or the renderer checks their form.
        static const QRegularExpression linked(
            R"((^|\.)(name|version|number|skip|noarch|script)(~\d+)?$|^set\.|^context\.)");
        if (!m_rendered || field.isMultiline || field.value.isEmpty() || !field.variable.isEmpty() ||
            field.id.contains(linked))
            return;
        if (isMeta() && m_page.second != FormSection::About && m_page.second != FormSection::Tests)
            value = "other" + QString::number(m_random.bounded(100));
        const QString text = withValue(m_form, field, value).text;
        const std::optional<QList<Scalar>> after = scalarsOf(text);
        bool isSound = after && after->size() == m_rendered->size();
        const LineMap lines(text);
        for (qsizetype index = 0; isSound && index < after->size(); ++index) {
            const Scalar& scalar = after->at(index);
            const TextRange line = lines.lineRange(scalar.line);
            const bool isSame = scalar.text == m_rendered->at(index).text;
            if (scalar.line == field.line && !field.place.inFlow)
                isSound = scalar.text == value;
            else // A hash or a pin may follow from the requirements.
                isSound = isSame || scalar.text == value ||
                          (isMeta() && text.sliced(line.start, line.length()).contains("{{"));
        }
        expect(isSound, isMeta() ? "renders with only that value changed" : "parses with only that value changed",
               text);
    }

    void tryCondition(const FormField& field)
    {
        const QString condition = pick({"linux and ppc64le", "not (osx or win)", "\"a\" in target_platform"});
        const FormEdit edit = withCondition(m_form, field, condition);
        if (edit.isRefused() && isMeta() && field.written.contains('#'))
            return;
        const RecipeForm edited = formOf(edit);
        const QList<FormField> before = fieldsOf(m_form);
        const QList<FormField> after = fieldsOf(edited);
        const auto found = std::ranges::find_if(
            after, [&](const FormField& each) { return each.condition == condition && each.value == field.value; });
        if (!expect(found != after.end() && after.size() == before.size(), "takes a condition", edit.text))
            return;
        if (const QString back = withCondition(edited, *found, field.condition).text;
            isMeta() || field.condition.isEmpty())
            expect(back == m_form.text(), "the old condition restores", back);
    }

    void tryMoving(const FormField& field, const FormGroup& group)
    {
        const FormEdit edit = withFieldMoved(m_form, field, 1);
        if (edit.isRefused())
            return;
        const auto sortedLines = [](const QString& text) {
            QStringList lines = text.split('\n');
            lines.sort();
            return lines;
        };
        expect(field.place.inFlow || sortedLines(edit.text) == sortedLines(m_form.text()), "moves whole lines",
               edit.text);
        const RecipeForm edited = formOf(edit);
        const QList<FormField> after = fieldsOf(edited);
        expect(std::ranges::any_of(after,
                                   [&](const FormField& each) {
                                       return each.id.startsWith(group.id) && each.value == field.value &&
                                              withFieldMoved(edited, each, -1).text == m_form.text();
                                   }),
               "moving back restores", edit.text);
    }

    void tryList(const FormGroup& group)
    {
        const bool isItem = group.adds == FormGroup::Adds::Item;
        const OutlineNode* list = m_form.editor().find(group.path);
        const bool takesCondition = isItem && !(list && list->isFlowList());
        const QString value = "new " + pick(plainValues + QStringList{"a: b", "x [y]"});
        const FormEdit edit = withAddition(m_form, group, value, takesCondition ? pick({"", "linux"}) : QString());
        const RecipeForm edited = formOf(edit);
        const QList<FormField> after = fieldsOf(edited);
        const auto found = std::ranges::find(after, value, &FormField::value);
        if (!expect(found != after.end(), "an addition reads back", edit.text))
            return;
        if (const QString back = withoutField(edited, *found).text;
            !hasEmptyKeyOn(group.path) && (isItem || !list || list->children.front().kind == OutlineNode::Kind::Item))
            expect(back == m_form.text(), "add, then remove, restores", back);
    }

    RenderRequest m_request;
    RecipeForm m_form;
    Tally& m_tally;
    QRandomGenerator m_random;
    Renderer m_renderer;
    std::optional<QList<Scalar>> m_rendered;
    Page m_page;
    QString m_id;
};

void tryAll(const QList<RenderRequest>& recipes, qsizetype limit, int rattlerRuns)
{
    Tally tally;
    QSet<QString> seen;
    for (const RenderRequest& request : recipes) {
        const QString text = request.files.read(request.feedstock.recipeFile);
        if (seen.contains(text))
            continue;
        seen.insert(text);
        const bool isMeta = request.feedstock.format == RecipeFormat::MetaYaml;
        ++tally.counts[isMeta ? "meta.yaml" : "recipe.yaml"];
        Trial trial(request, tally);
        trial.run(limit);
        if (!isMeta && rattlerRuns-- > 0)
            trial.tryRendering();
    }
    for (const auto& [property, count] : tally.counts.asKeyValueRange())
        qInfo("%6d %s", count, qPrintable(property));
    for (const QString& failure : tally.failures.mid(0, 1500))
        qWarning("%s", qPrintable(QString(failure).replace('\n', u'⏎')));
    QCOMPARE(tally.failures.size(), 0);
    QVERIFY(tally.counts["reads back"] > 0);
}

} // namespace

class FormPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldOfOurOwnRecipes()
    {
        tryAll(recipesBelow(sourcePath("tests/fixtures/lab")) + recipesBelow(sourcePath("resources/examples")), 0, 3);
    }

    void someFieldsOfEachInstalledPackage()
    {
        QList<RenderRequest> recipes;
        for (const char* prefix : {"FEEDBENCH_TOOLCHAIN_PREFIX", "FEEDBENCH_TOOLS_PREFIX"})
            recipes += recipesOfPackages(qEnvironmentVariable(prefix));
        if (recipes.isEmpty())
            QSKIP("needs the package cache of ./dev's environments");
        tryAll(recipes, 12, 0);
    }

    void everyFieldOfTheRecipesInAFolder()
    {
        if (qEnvironmentVariableIsEmpty("FEEDBENCH_RECIPES"))
            QSKIP("set FEEDBENCH_RECIPES to a folder with recipes");
        tryAll(recipesBelow(qEnvironmentVariable("FEEDBENCH_RECIPES")), 0, std::numeric_limits<int>::max());
    }
};

FEEDBENCH_SUITE(FormPropertiesTest)
#include "properties_test.moc"
