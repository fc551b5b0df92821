#include "models/recipe/solve/skip_conditions.h"

#include "models/packages/version.h"
#include "models/recipe/written/conditions.h"

namespace feedbench {
namespace {

/// A condition, with the variants for which it holds.
struct Test {
    QString text;
    QSet<qsizetype> holds;
};

using Variants = QMap<qsizetype, RenderedVariant>;

Test testOf(const QString& text, const Variants& variants, const std::function<bool(const RenderedVariant&)>& holds)
{
    Test test{text};
    for (const auto& [index, variant] : variants.asKeyValueRange()) {
        if (holds(variant))
            test.holds.insert(index);
    }
    return test;
}

QList<Test> platformTests(const Variants& variants, RecipeFormat format)
{
    QList<Test> tests;
    for (const char* flags : {"win", "osx", "linux", "ppc64le", "aarch64", "osx and arm64", "osx and x86_64",
                              "win and arm64", "linux and x86_64", "not linux", "unix", "aarch64 or ppc64le",
                              "not (linux and x86_64)", "build_platform != target_platform"}) {
        tests.append(testOf(flags, variants, [&](const RenderedVariant& variant) {
            const ConditionContext context{
                variant.buildPlatform, {{"target_platform", variant.targetPlatform}}, format};
            return context.decide(flags).value_or(false);
        }));
    }
    return tests;
}

QList<Test> pythonTests(const Variants& variants, RecipeFormat format)
{
    const auto pythonOf = [](const RenderedVariant& variant) { return majorMinor(variant.values.value("python")); };
    QStringList pythons;
    for (const RenderedVariant& variant : variants)
        pythons.append(pythonOf(variant));
    pythons.removeDuplicates();
    pythons.removeAll(QString());
    QList<Test> tests;
    for (const QString relation : {">=", "<", "=="}) {
        for (const QString& python : pythons.size() > 1 ? pythons : QStringList()) {
            const QString text =
                format == RecipeFormat::MetaYaml
                    ? "py" + relation + QString(python).remove(u'.')
                    : QString("match(python, \"%1\")").arg(relation == u"==" ? python + ".*" : relation + python);
            tests.append(testOf(text, variants, [&](const RenderedVariant& variant) {
                const auto order = compareVersions(pythonOf(variant), python);
                return relation == u">=" ? order >= 0 : relation == u"<" ? order < 0 : order == 0;
            }));
        }
    }
    return tests;
}

/// On the keys that the variants are named after.
QList<Test> keyTests(const Variants& variants)
{
    QMap<QString, Test> tests;
    for (const RenderedVariant& variant : variants) {
        for (const auto& [key, value] : variant.values.asKeyValueRange()) {
            const bool isNamed = variant.config.contains(key) || variant.selection.contains(key);
            const QString text = QString("%1 == \"%2\"").arg(key, value);
            if (isNamed && key != u"python" && !tests.contains(text))
                tests.insert(text, testOf(text, variants, [&, name = key, wanted = value](const RenderedVariant& each) {
                                 return each.values.value(name) == wanted;
                             }));
        }
    }
    return tests.values();
}

QString bracketed(const QString& condition, QStringView looser)
{
    return condition.contains(looser) ? '(' + condition + ')' : condition;
}

/// The first two tests that fit when they are joined. Empty where none do.
QString pairOf(const QList<Test>& tests, const std::function<bool(const QSet<qsizetype>&)>& fits)
{
    for (const Test& first : tests) {
        for (const Test& second : tests) {
            if (fits(first.holds & second.holds))
                return bracketed(first.text, u" or ") + " and " + bracketed(second.text, u" or ");
            if (fits(first.holds | second.holds))
                return bracketed(first.text, u" and ") + " or " + bracketed(second.text, u" and ");
        }
    }
    return {};
}

} // namespace

QString conditionFor(const QSet<qsizetype>& some, const QList<SolvedVariant>& variants, RecipeFormat format)
{
    Variants built;
    for (qsizetype index = 0; index < variants.size(); ++index) {
        if (!variants[index].outputs.isEmpty())
            built.insert(index, variants[index].rendered);
    }
    if (some.size() >= built.size())
        return {};
    const QList<Test> tests = pythonTests(built, format) + platformTests(built, format) + keyTests(built);
    if (const auto exact = std::ranges::find(tests, some, &Test::holds); exact != tests.end())
        return exact->text;
    return pairOf(tests, [&](const QSet<qsizetype>& holds) { return holds == some; });
}

QString conditionBetween(const QStringList& configs, const QStringList& others, const QList<RenderedVariant>& variants,
                         RecipeFormat format)
{
    Variants all;
    for (const RenderedVariant& variant : variants)
        all.insert(all.size(), variant);
    const auto among = [&](const QStringList& names) {
        return testOf({}, all, [&](const RenderedVariant& each) { return names.contains(each.config); }).holds;
    };
    const QSet<qsizetype> wanted = among(configs);
    const QSet<qsizetype> unwanted = among(others);
    if (wanted.isEmpty() || unwanted.isEmpty())
        return {};
    const auto fits = [&](const QSet<qsizetype>& holds) {
        return holds.contains(wanted) && !holds.intersects(unwanted);
    };
    const auto hasCuda = [](const RenderedVariant& each) {
        return each.values.value("cuda_compiler_version") != u"None";
    };
    QList<Test> tests = platformTests(all, format) + pythonTests(all, format) + keyTests(all);
    if (std::ranges::all_of(variants, [](const auto& each) { return each.values.contains("cuda_compiler_version"); }))
        tests.prepend(testOf(R"(cuda_compiler_version != "None")", all, hasCuda));
    std::ranges::stable_sort(tests, std::greater(), [](const Test& test) { return test.holds.size(); });
    const auto single = std::ranges::find_if(tests, fits, &Test::holds);
    return single != tests.end() ? single->text : pairOf(tests, fits);
}

bool addSkip(RecipeEditor& recipe, RecipeFormat format, const QString& condition)
{
    const RecipePath path{"build", "skip"};
    const OutlineNode* skip = recipe.find(path);
    const QString added = bracketed(condition, u" and ");
    if (format == RecipeFormat::MetaYaml && skip)
        return !skip->selector.isEmpty() &&
               recipe.setCondition(path, bracketed(skip->selector, u" and ") + " or " + added);
    if (format == RecipeFormat::MetaYaml)
        return recipe.setValue(path, "true") && recipe.setCondition(path, condition);
    if (skip && !skip->value.isEmpty() && !skip->isFlowList())
        return !skip->isQuoted() && recipe.setValue(path, bracketed(skip->value, u" and ") + " or " + added);
    return recipe.addItem(path, condition);
}

} // namespace feedbench
