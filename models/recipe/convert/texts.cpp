#include "models/recipe/convert/texts.h"

#include "models/core/word_search.h"
#include "models/packages/strict_spec.h"
#include "models/recipe/render/meta/template_context.h"
#include "models/recipe/written/jinja_tags.h"

#include <QRegularExpression>

namespace feedbench::convert {
namespace {

QList<JinjaTag> tagsOf(const QString& text)
{
    QList<JinjaTag> tags = jinjaTags(text, RecipeFormat::RecipeYaml);
    tags.removeIf([](const JinjaTag& tag) { return tag.kind != JinjaTag::Kind::Print || !tag.isClosed; });
    return tags;
}

} // namespace

TextConverter::TextConverter(const Draft& top, const QList<RenderedVariant>& variants, const UnrolledRecipe& recipe)
    : m_variants(variants)
{
    Draft copy = top;
    const auto add = [&](const QString& name, const QString& section, const QString& key) {
        const QList<Draft> texts = copy.mapAt(section).take(key);
        m_package.insert(name, texts.isEmpty() ? Code{"0"} : codeOfText(chosenAmong(texts, true).text));
    };
    add("PKG_NAME", "package", "name");
    add("PKG_VERSION", "package", "version");
    add("PKG_BUILDNUM", "build", "number");
    for (const UnrolledRecipe::Variable& variable : recipe.variables) {
        if (variable.isLiteral)
            m_literals.insert(variable.name, jinja::parseExpression(variable.code.text).value.toString());
    }
}

std::optional<Code> TextConverter::nameAt(const QString& name, Place place) const
{
    if (place == Place::BuildString && (name == u"PKG_HASH" || name == u"PKG_BUILDNUM"))
        return Code{name == u"PKG_HASH" ? "hash" : "build_number"};
    if (m_package.contains(name))
        return m_package[name];
    const auto hasKey = [&](const RenderedVariant& variant) { return variant.values.contains(name); };
    if (name == u"build_platform" || std::ranges::any_of(m_variants, hasKey) || !isVariableOfTheBuild(name) ||
        place == Place::BuildScript)
        return std::nullopt;
    if (place == Place::TestScript)
        return name == u"PYTHON" ? *codeOf("python")
                                 : Code{QString(R"("%%1%" if win else "$%1")").arg(name), Code::Choice};
    return place == Place::FilePath && (name == u"RECIPE_DIR" || name == u"SRC_DIR") ? codeOf(".") : std::nullopt;
}

QString TextConverter::placed(const QString& text, Place place) const
{
    static const QRegularExpression capitals(R"((?<![\w.])[A-Z][A-Z_]*\b)");
    static const QRegularExpression plain(R"re(^"([^"\\]*)"$)re");
    QList<TextEdit> edits;
    for (const JinjaTag& tag : tagsOf(text)) {
        QList<TextEdit> inside;
        for (const QRegularExpressionMatch& name : capitals.globalMatch(withoutStrings(tag.code))) {
            if (const std::optional<Code> code = nameAt(name.captured(), place))
                inside.append(TextEdit{{name.capturedStart(), name.capturedEnd()},
                                       code->at(tag.loneName().isEmpty() ? Code::Atom : Code::Choice)});
        }
        const QString code = applyEdits(tag.code, inside);
        const QRegularExpressionMatch literal = plain.match(code);
        edits.append(TextEdit{tag.range, literal.hasMatch() ? literal.captured(1) : Code{code}.tag()});
    }
    const QString result = applyEdits(text, edits);
    return place == Place::FilePath && result.startsWith(u"./") ? result.sliced(2) : result;
}

QString TextConverter::sampleOf(const Draft& item) const
{
    if (!item.text.contains(u"${{"))
        return item.text;
    for (const RenderedVariant& variant : m_variants) {
        if (const QList<RecipeNode> texts = variant.tree->textsAt(item.line); texts.size() == 1)
            return texts.first().text;
    }
    QList<TextEdit> edits;
    for (const JinjaTag& tag : tagsOf(item.text))
        edits.append(TextEdit{tag.range,
                              m_literals.value(tag.loneName(), m_variants.value(0).values.value(tag.loneName(), "1"))});
    return applyEdits(item.text, edits);
}

QString TextConverter::requirement(const Draft& item) const
{
    QString text = placed(item.text, Place::Elsewhere).trimmed();
    const QList<JinjaTag> tags = tagsOf(text);
    if (!tags.isEmpty() && tags.first().range.start == 0 && tags.first().code.startsWith(u"pin_")) {
        const QString build = text.sliced(tags.first().range.end).trimmed();
        return build.isEmpty() ? text
                               : Code{tags.first().code.chopped(1) + ", build=" + codeOfText(build).text + ')'}.tag();
    }
    if (text.endsWith(u" x.x"))
        return text.chopped(4);
    const QString sample = sampleOf(item);
    const StrictSpec read = readStrictSpec(sample);
    if (read.fault.isEmpty() || read.text.isEmpty() || text.contains(u"pin_subpackage("))
        return text;
    // A number in the place of each tag lets the cure for a plain text apply.
    const auto mask = [](qsizetype index) { return QString::number(987650 + index); };
    QList<TextEdit> masks;
    for (qsizetype i = 0; i < tags.size(); ++i)
        masks.append(TextEdit{tags[i].range, mask(i)});
    StrictSpec cured = readStrictSpec(applyEdits(text, masks));
    if (cured.fault.isEmpty() || cured.text.isEmpty())
        return read.text == sample + ".*" ? text + ".*" : text;
    for (qsizetype i = 0; i < tags.size(); ++i)
        cured.text.replace(mask(i), text.sliced(tags[i].range.start, tags[i].range.length()));
    return cured.text;
}

} // namespace feedbench::convert
