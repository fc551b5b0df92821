#include "models/checks/lint/conventions/written.h"

#include <QRegularExpression>

namespace feedbench::conventions {
namespace {

/// A key's lines with the comments right above them, and without the last line end.
TextRange blockOf(const LintSubject& subject, const OutlineNode& node)
{
    const QString& text = subject.recipe().text();
    const LineMap& lines = subject.linesOf(subject.feedstock().recipeFile);
    const QString comment = QString(node.indent, ' ') + '#';
    int first = node.line;
    while (first > 2 && QStringView(text).sliced(lines.lineRange(first - 1).start).startsWith(comment))
        --first;
    return {lines.lineRange(first).start, node.end - (text[node.end - 1] == '\n' ? 1 : 0)};
}

} // namespace

QList<Part> partsOf(const LintSubject& subject)
{
    QList<Part> parts{Part{{}, &subject.recipe().root()}};
    for (const RecipePath& path : subject.recipe().outputs())
        parts.append(Part{path, subject.recipe().find(path)});
    return parts;
}

bool isSupplied(const OutlineNode& node)
{
    const bool isPlain = node.blockStyle.isNull();
    return (isPlain && (node.value.startsWith('*') || node.value.startsWith('{') || node.value.startsWith("${{"))) ||
           node.child("<<");
}

bool lacks(const OutlineNode& from, const QStringList& path)
{
    if (isSupplied(from))
        return false;
    if (path.isEmpty())
        return from.children.empty() && (from.text().isEmpty() || from.value == u"[]" || from.value == u"null");
    return std::ranges::all_of(nodesAt(from, {path.first()}),
                               [&](const OutlineNode* node) { return lacks(*node, path.sliced(1)); });
}

bool recipeLacks(const LintSubject& subject, const QStringList& path)
{
    static const QRegularExpression addsLines(R"(\{%-?\s*(include|import|from|macro)\b)");
    if (!lacks(subject.recipe().root(), path))
        return false;
    if (!subject.recipe().text().contains(addsLines))
        return true;
    return std::ranges::none_of(subject.variants(), [&](const RenderedVariant& variant) {
        const RecipeNode* node = &*variant.tree;
        for (const QString& key : path)
            node = &(*node)[key];
        return !node->isMissing();
    });
}

bool isUnconditional(const OutlineNode& node)
{
    return node.selector.isEmpty() && node.jinjaBlock == 0;
}

const OutlineNode* requirementOn(const Nodes& requirements, const QString& package)
{
    const auto found =
        std::ranges::find_if(requirements, [&](const OutlineNode* node) { return requiredName(*node) == package; });
    return found == requirements.end() ? nullptr : *found;
}

const OutlineNode* nameOf(const Part& part)
{
    if (const OutlineNode* name = part.node->find({"package", "name"}))
        return name;
    return part.isTop() ? part.node->find({"recipe", "name"}) : part.node->child("name");
}

bool isOnCondaForge(const LintSubject& subject)
{
    return !subject.feedstock().configs.isEmpty() ||
           subject.files().isFile(subject.feedstock().root + "/conda-forge.yml");
}

bool isSkipped(const LintSubject& subject, const QString& name)
{
    const bool isListed = subject.forgeConfig()["linter"]["skip"].texts().contains(name);
    if (isListed)
        subject.passOver({"turned-off", "%1, which conda-forge.yml turns off", {name}});
    return isListed;
}

QString jinjaFor(const LintSubject& subject, const QString& expression)
{
    return (subject.isMetaYaml() ? "{{ " : "${{ ") + expression + " }}";
}

QList<Fix> settingValue(const LintSubject& subject, const OutlineNode& node, const QString& value)
{
    const QString title = QString("Write `%1`").arg(value);
    // Most values need no editor, which would read the whole recipe again.
    const bool staysInQuotes = !node.value.contains('{') && !value.contains('"') && !value.contains('\'');
    if (!node.value.isEmpty() && node.blockStyle.isNull() && (node.isQuoted() ? staysInQuotes : !isSupplied(node)))
        return {replacing(subject, title, textRange(node), value)};
    return editing(subject, title, [&](RecipeEditor& copy) { return copy.replaceValue(twinOf(copy, node), value); });
}

QList<Fault> misorderedKeys(const LintSubject& subject, const OutlineNode& parent, const QStringList& order)
{
    Nodes keys;
    Nodes firsts; // A key may come again in another branch of an `{% if %}`.
    for (const OutlineNode& child : parent.children) {
        if (!order.contains(child.key))
            continue;
        if (std::ranges::find(keys, child.key, &OutlineNode::key) == keys.end())
            firsts.append(&child);
        keys.append(&child);
    }
    const auto rank = [&](const OutlineNode* node) { return order.indexOf(node->key); };
    const auto late = std::ranges::is_sorted_until(firsts, {}, rank);
    if (late == firsts.end())
        return {};
    Fault fault{.location = subject.locateKey(**late),
                .title = QString("`%1` belongs before `%2`").arg((*late)->key, (*(late - 1))->key),
                .subjects = {(*late)->key},
                .detail = "The order is " + order.join(", ") + '.'};
    const auto isMovable = [&](const OutlineNode* node) {
        const OutlineNode* last = node;
        while (!last->children.empty())
            last = &last->children.back();
        return node->jinjaBlock == parent.jinjaBlock && last->jinjaBlock == parent.jinjaBlock;
    };
    if (std::ranges::all_of(keys, isMovable)) {
        Nodes sorted = keys;
        std::ranges::stable_sort(sorted, {}, rank);
        QList<TextEdit> edits;
        for (qsizetype index = 0; index < keys.size(); ++index) {
            const TextRange from = blockOf(subject, *sorted[index]);
            if (sorted[index] != keys[index])
                edits.append(TextEdit{blockOf(subject, *keys[index]),
                                      subject.recipe().text().sliced(from.start, from.length())});
        }
        fault.fixes = {subject.fix("Sort the sections", subject.feedstock().recipeFile, edits, Fix::Safety::Review)};
    }
    return {fault};
}

} // namespace feedbench::conventions
