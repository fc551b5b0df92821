#include "models/recipe/convert/draft.h"

#include <algorithm>

namespace feedbench::convert {

const Draft* Draft::find(const QString& name) const
{
    const auto found = std::ranges::find(children, name, &Draft::key);
    return found == children.end() ? nullptr : &*found;
}

Draft& Draft::mapAt(const QString& path)
{
    Draft* map = this;
    for (const QString& name : path.split(u'/', Qt::SkipEmptyParts)) {
        const auto found = std::ranges::find(map->children, name, &Draft::key);
        map = found != map->children.end() ? &*found : &map->children.emplaceBack(Draft{Kind::Map, name});
    }
    return *map;
}

QList<Draft> Draft::take(const QString& name)
{
    QList<Draft> taken;
    std::ranges::copy_if(std::as_const(children), std::back_inserter(taken),
                         [&](const Draft& child) { return child.key == name; });
    children.removeIf([key = name](const Draft& child) { return child.key == key; }); // `name` may be a child's.
    return taken;
}

QList<Draft> itemsOf(const QList<Draft>& entries)
{
    QList<Draft> items;
    for (const Draft& entry : entries) {
        const bool isList = entry.kind == Draft::Kind::List;
        for (Draft item : isList || entry.kind == Draft::Kind::Empty ? entry.children : QList{entry}) {
            item.key.clear();
            item.guard = joined(entry.guard, item.guard);
            if (!isList && &entry == &entries.first())
                item.comments.clear(); // They stay with the key.
            if (item.kind != Draft::Kind::Empty)
                items.append(item);
        }
    }
    return items;
}

Draft chosenAmong(const QList<Draft>& texts, bool mustHaveValue, const std::optional<Code>& fallback)
{
    qsizetype lastAlways = texts.size() - 1;
    while (lastAlways > 0 && !texts[lastAlways].guard.isEmpty())
        --lastAlways;
    QList<Draft> rest = texts.mid(lastAlways);
    const bool isCovered = rest.size() == 2 && areOpposite(rest[0].guard, rest[1].guard);
    if (isCovered || (mustHaveValue && !fallback))
        rest.first().guard.clear();
    Draft chosen = rest.first();
    for (const Draft& other : texts)
        chosen.comments += &other == &texts.at(texts.size() - rest.size()) ? QStringList() : other.comments;
    if (rest.size() == 1 && chosen.guard.isEmpty())
        return chosen;
    std::optional<Code> code = fallback;
    for (const Draft& each : std::as_const(rest)) {
        const bool isBare = !each.isQuoted && (each.text == u"true" || each.text == u"false" ||
                                               QString::number(each.text.toInt()) == each.text);
        code = choice(each.guard, isBare ? Code{each.text} : codeOfText(each.text), code);
    }
    return {.kind = Draft::Kind::Text,
            .key = chosen.key,
            .text = code->tag(),
            .comments = chosen.comments,
            .remark = chosen.remark,
            .line = chosen.line};
}

} // namespace feedbench::convert
