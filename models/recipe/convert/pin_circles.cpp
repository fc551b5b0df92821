#include "models/recipe/convert/pin_circles.h"

#include "models/packages/match_spec.h"
#include "models/recipe/written/jinja_tags.h"

namespace feedbench::convert {
namespace {

using jinja::Expression;

struct WrittenPin {
    QString name; ///< As the recipe spells it, with tags.
    QHash<QString, jinja::Value> arguments;

    bool isExact() const { return arguments.contains("exact"); }
};

/// Nothing unless the text is one `pin_subpackage` whose bounds are plain values.
std::optional<WrittenPin> pinIn(const QString& text)
{
    const std::optional<JinjaTag> tag = wholeJinjaTag(text);
    if (!tag || !tag->code.startsWith(u"pin_subpackage(") || !tag->code.endsWith(u')'))
        return std::nullopt;
    const Expression call = jinja::parseExpression(tag->code);
    if (call.kind != Expression::Kind::Call || call.operands.size() < 2)
        return std::nullopt;
    WrittenPin pin;
    QString name = tag->code.sliced(tag->code.indexOf(u'(') + 1).chopped(1);
    for (const Expression& argument : std::span(call.operands).subspan(2)) {
        if (argument.kind != Expression::Kind::Keyword || argument.operands[0].kind != Expression::Kind::Literal)
            return std::nullopt;
        pin.arguments.insert(argument.name, argument.operands[0].value);
        name = name.left(name.lastIndexOf(", " + argument.name + '='));
    }
    pin.name =
        call.operands[1].kind == Expression::Kind::Literal ? call.operands[1].value.toString() : Code{name}.tag();
    return pin;
}

/// The same bounds as the pin gives, which still follow the version.
QString writtenOut(const WrittenPin& pin, const QString& version)
{
    const auto placesOf = [&](const QString& bound, qsizetype usual) {
        const jinja::Value given = pin.arguments.value(bound, QString(usual, u'x'));
        return given.isNone() ? 0 : given.toString().count(u'x');
    };
    const Code segments{codeOfText(version).at(Code::Filter) + R"( | split(".") | list)", Code::Filter};
    const auto first = [&](qsizetype count) {
        return Code{QString(R"(%1[:%2] | join("."))").arg(segments.at(Code::Atom)).arg(count)}.tag();
    };
    QStringList bounds;
    constexpr qsizetype allPlaces = 6;
    if (const qsizetype lower = placesOf("lower_bound", allPlaces); lower > 0)
        bounds.append(">=" + (lower >= allPlaces ? version : first(lower)));
    if (const qsizetype upper = placesOf("upper_bound", 1); upper > 0) {
        const Code last{QString("%1[%2] | default(0) | int + 1").arg(segments.at(Code::Atom)).arg(upper - 1)};
        bounds.append('<' + (upper > 1 ? first(upper - 1) + '.' : QString()) + last.tag() + ".0a0");
    }
    const QString range = pin.isExact() ? "==" + version : bounds.isEmpty() ? QString("*") : bounds.join(u',');
    return (pin.name + ' ' + range + ' ' + pin.arguments.value("build", QString()).toString()).trimmed();
}

class BuildOrder {
public:
    /// Returns false, and adds nothing, where `needed` has to wait for `name` already.
    bool add(const QString& name, const QString& needed)
    {
        QStringList reached{needed};
        for (qsizetype next = 0; next < reached.size() && name != needed; ++next) {
            const QStringList further = m_needs.value(reached[next]);
            if (further.contains(name))
                return false;
            reached += further;
            reached.removeDuplicates();
        }
        m_needs[name].append(needed);
        return true;
    }

private:
    QHash<QString, QStringList> m_needs;
};

QList<Draft*> textsIn(Draft& draft)
{
    QList<Draft*> texts(draft.kind == Draft::Kind::Text ? 1 : 0, &draft);
    for (Draft& child : draft.children)
        texts += textsIn(child);
    return texts;
}

} // namespace

void breakPinCircles(Draft& recipe, const TextConverter& texts, QList<Remark>& remarks)
{
    const auto versionIn = [](const Draft* map, const QString& other) {
        return map && map->find("version") ? map->find("version")->text : other;
    };
    QList<std::pair<QString, Draft*>> outputs;
    QHash<QString, QString> versions;
    for (Draft& output : recipe.mapAt("outputs").children) {
        const Draft* package = output.find("package");
        if (!package || !package->find("name"))
            continue;
        outputs.append({texts.sampleOf(*package->find("name")), &output});
        versions.insert(outputs.last().first, versionIn(package, versionIn(recipe.find("recipe"), {})));
    }
    BuildOrder order;
    // What matters most to the build goes first, so that the lesser pin gives way.
    for (const auto& [section, isExact] : std::initializer_list<std::pair<QString, bool>>{{"build", true},
                                                                                          {"host", true},
                                                                                          {"run", true},
                                                                                          {"run_constraints", true},
                                                                                          {"run_exports", true},
                                                                                          {"run", false},
                                                                                          {"run_exports", false},
                                                                                          {"run_constraints", false}}) {
        for (const auto& [name, output] : std::as_const(outputs)) {
            const Draft* all = output->find("requirements");
            for (Draft* item :
                 all && all->find(section) ? textsIn(output->mapAt("requirements/" + section)) : QList<Draft*>()) {
                const std::optional<WrittenPin> pin = pinIn(item->text);
                const bool isInstalled = section == u"build" || section == u"host";
                if (!isInstalled && (!pin || pin->isExact() != isExact))
                    continue;
                const QString needed =
                    packageNameOf(pin && !pin->name.contains(u'$') ? pin->name : texts.sampleOf(*item));
                if (!versions.contains(needed) || order.add(name, needed) || isInstalled)
                    continue;
                item->text = writtenOut(*pin, versions.value(needed));
                addRemark(remarks,
                          {item->line,
                           QString("The pin on `%1` is written out, since rattler-build allows no circle of pins.")
                               .arg(needed)});
                if (isExact)
                    addRemark(remarks,
                              {item->line, "Without its pin, only the version is exact and not the build.", true});
            }
        }
    }
}

} // namespace feedbench::convert
