#include "models/checks/lint/fixes.h"

#include "models/recipe/written/outline_queries.h"

namespace feedbench {

Fix writing(const LintSubject& subject, const QString& path, TextRange range, const QString& text, Fix::Safety safety)
{
    return subject.fix(QString("Write `%1`").arg(text), path, {TextEdit{range, text}}, safety);
}

Fix writing(const LintSubject& subject, TextRange range, const QString& text, Fix::Safety safety)
{
    return writing(subject, subject.feedstock().recipeFile, range, text, safety);
}

Fix replacing(const LintSubject& subject, const QString& title, TextRange range, const QString& text,
              Fix::Safety safety)
{
    return subject.fix(title, subject.feedstock().recipeFile, {TextEdit{range, text}}, safety);
}

QList<Fix> editing(const LintSubject& subject, const QString& title, const std::function<bool(RecipeEditor&)>& edit,
                   Fix::Safety safety)
{
    if (!subject.affordsFix(subject.recipe().text().size()))
        return {};
    RecipeEditor copy = subject.recipe();
    if (!edit(copy) || copy.text() == subject.recipe().text())
        return {};
    return {subject.fix(title, copy, safety)};
}

QList<Fix> removing(const LintSubject& subject, const OutlineNode& node, const QString& title)
{
    const QString usual = QString("Remove `%1`").arg(node.key.isEmpty() ? node.text() : node.key);
    return editing(subject, title.isEmpty() ? usual : title, [&](RecipeEditor& copy) {
        copy.remove(twinOf(copy, node));
        return true;
    });
}

const OutlineNode& twinOf(const RecipeEditor& copy, const OutlineNode& node)
{
    const OutlineNode* twin = &copy.root();
    forEachNode(copy.root(), [&](const OutlineNode& each) {
        if (each.start == node.start && each.kind == node.kind)
            twin = &each;
    });
    return *twin;
}

} // namespace feedbench
