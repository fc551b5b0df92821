#include "models/recipe/form/form_edits.h"

#include "models/core/input_error.h"
#include "models/core/line_map.h"
#include "models/core/yaml.h"
#include "models/jinja/error.h"
#include "models/jinja/syntax.h"
#include "models/recipe/written/jinja_tags.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace feedbench {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(FormEdits)
};

bool isMeta(const RecipeForm& form)
{
    return form.format() == RecipeFormat::MetaYaml;
}

FormEdit refused(const RecipeForm& form, const QString& reason)
{
    return {form.text(), reason};
}

FormEdit onlyInText(const RecipeForm& form)
{
    return refused(form, Words::tr("The way this is written, it can be changed only in the text."));
}

QString syntaxFault(const QString& text, RecipeFormat format)
{
    try {
        if (format == RecipeFormat::MetaYaml) {
            static const QRegularExpression commentLine(R"(^[ \t]*#.*)", QRegularExpression::MultilineOption);
            jinja::parseTemplate(QString(text).remove(commentLine));
        } else {
            Yaml::parse(text, "recipe.yaml");
        }
    } catch (const jinja::Error& error) {
        return error.message();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

/// The form breaks no text that was sound.
FormEdit checked(const RecipeForm& form, const QString& text)
{
    const QString fault = syntaxFault(text, form.format());
    if (!fault.isEmpty() && syntaxFault(form.text(), form.format()).isEmpty())
        return refused(form, Words::tr("That would break the recipe: %1").arg(fault));
    return {text};
}

/// What no quoting can mend.
QString valueFault(const RecipeForm& form, const QString& value, bool hasSelector)
{
    static const QRegularExpression selector(R"(#.*\[[^\[\]]+\][^()]*$)");
    const auto isOpen = [&](const JinjaTag& tag) {
        return !tag.isClosed && (isMeta(form) || tag.kind == JinjaTag::Kind::Print);
    };
    if (std::ranges::any_of(jinjaTags(value, isMeta(form) ? RecipeFormat::MetaYaml : RecipeFormat::RecipeYaml), isOpen))
        return Words::tr("The Jinja tag is not closed yet.");
    if (isMeta(form) && !value.contains('\n') && (hasSelector ? value.contains('#') : value.contains(selector)))
        return Words::tr("conda-build would take the # for the start of a selector, even inside quotes.");
    return {};
}

QString conditionFault(const RecipeForm& form, const QString& condition)
{
    static const QRegularExpression unfit(R"([\[\]#])");
    if (condition.isEmpty())
        return {};
    if (isMeta(form) && condition.contains(unfit))
        return Words::tr("A selector cannot hold brackets or a #.");
    try {
        if (isMeta(form))
            jinja::parsePythonExpression(condition);
        else
            jinja::parseTemplate("{{ " + condition + " }}");
    } catch (const jinja::Error& error) {
        return Words::tr("That is not a condition: %1").arg(error.message());
    }
    return {};
}

QString spelledCondition(const RecipeForm& form, const QString& condition)
{
    return isMeta(form) || condition.isEmpty() ? condition : writeScalar(condition, {.format = form.format()});
}

/// The lines of a block from its first character on. Those that `field` had already keep their bytes.
QString blockText(const QString& value, qsizetype margin, const QString& before = {}, const QString& spelled = {})
{
    const QStringList old = before.split('\n');
    const QStringList oldSpelled = QString(QString(margin, ' ') + spelled).split('\n');
    QStringList lines = value.split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const qsizetype fromEnd = old.size() - lines.size() + index;
        QString& line = lines[index];
        if (index < old.size() && old[index] == line)
            line = oldSpelled.value(index);
        else if (fromEnd >= 0 && old[fromEnd] == line)
            line = oldSpelled.value(fromEnd);
        else if (!line.isEmpty())
            line.prepend(QString(margin, ' '));
    }
    return lines.join('\n').trimmed();
}

FormEdit withNewKey(const RecipeForm& form, const FormField& field, const QString& value)
{
    RecipeEditor editor = form.editor();
    const OutlineNode* node = editor.create(field.path);
    if (!node || (field.isMultiline && !node->selector.isEmpty()))
        return onlyInText(form);
    const int margin = node->indent + 2;
    editor.apply({node->valueRange, field.isMultiline ? " |\n" + QString(margin, ' ') + blockText(value, margin)
                                                      : ' ' + writeScalar(value, field.place)});
    return checked(form, editor.text());
}

QStringList mapLines(const RecipeForm& form, FormGroup::Adds adds, const QString& value)
{
    const QString spelled = writeScalar(value, {.format = form.format(), .isText = true});
    if (adds == FormGroup::Adds::ImportTest)
        return {"python:", "  imports:", "    - " + spelled};
    if (adds == FormGroup::Adds::ScriptTest)
        return {"script:", "  - " + spelled};
    if (value.endsWith(".git"))
        return {(isMeta(form) ? "git_url: " : "git: ") + spelled};
    return {(value.contains("://") || value.contains("{{") ? "url: " : "path: ") + spelled};
}

} // namespace

FormEdit withValue(const RecipeForm& form, const FormField& field, const QString& typed)
{
    // Inside quotes, spaces at the ends are part of the value.
    const bool keepsSpaces = field.isLiteral || !field.place.quote.isNull();
    QString value = keepsSpaces ? typed : typed.trimmed();
    if (!field.isMultiline)
        value.replace('\n', ' ');
    if (typed == field.value || value == field.value)
        return {form.text()};
    if (field.isLocked() || field.kind == FormField::Kind::Map)
        return onlyInText(form);
    const QString& text = form.text();
    const QString previous = text.sliced(field.range.start, field.range.length());
    const auto replaced = [&](const QString& spelled) {
        return checked(form, applyEdits(text, {TextEdit{field.range, spelled}}));
    };
    if (field.isLiteral && (value.contains("{{") || value.contains("{%")))
        return refused(form, Words::tr("A variable's value cannot hold Jinja tags; write the expression in the text."));
    if (field.isUsedBare && breaksUnquoted(value, field.place))
        return refused(form, Words::tr("This needs quotes on line %1, where the variable is used.").arg(field.line));
    if (const QString fault = valueFault(form, value, !field.condition.isEmpty() && !field.isLiteral); !fault.isEmpty())
        return refused(form, fault);
    if (field.isLiteral)
        return replaced(writeLiteral(value, previous));
    if (!field.isPresent())
        return withNewKey(form, field, value);
    if (field.isMultiline)
        return replaced(blockText(value, LineMap(text).columnAt(field.range.start) - 1, field.value, previous));
    const bool needsSpace = previous.isEmpty() && !text[field.range.start - 1].isSpace();
    return replaced((needsSpace ? " " : "") + writeScalar(value, field.place));
}

FormEdit withCondition(const RecipeForm& form, const FormField& field, const QString& typed)
{
    const QString condition = typed.trimmed();
    if (condition == field.condition.trimmed())
        return {form.text()};
    QString fault = conditionFault(form, condition);
    if (fault.isEmpty())
        fault = valueFault(form, field.written, !condition.isEmpty());
    if (!fault.isEmpty())
        return refused(form, fault);
    RecipeEditor editor = form.editor();
    if (!field.takesCondition || !editor.setCondition(field.path, spelledCondition(form, condition)))
        return onlyInText(form);
    return checked(form, editor.text());
}

FormEdit withAddition(const RecipeForm& form, const FormGroup& group, const QString& typed, const QString& condition)
{
    const QString value = typed.trimmed().replace('\n', ' ');
    if (value.isEmpty())
        return refused(form, Words::tr("Type what to add first."));
    for (const QString& fault : {conditionFault(form, condition),
                                 valueFault(form, value, !condition.isEmpty() || !group.condition.isEmpty())}) {
        if (!fault.isEmpty())
            return refused(form, fault);
    }
    RecipeEditor editor = form.editor();
    const OutlineNode* list = editor.find(group.path);
    const ScalarPlace place{.format = form.format(), .inFlow = list && list->isFlowList()};
    const bool isAdded =
        group.adds == FormGroup::Adds::Item
            ? editor.addItem(group.path, writeScalar(value, place), spelledCondition(form, condition))
            : group.adds != FormGroup::Adds::Nothing && editor.addMap(group.path, mapLines(form, group.adds, value));
    if (!isAdded)
        return onlyInText(form);
    if (editor.text() == form.text())
        return refused(form, Words::tr("That is in the list already."));
    return checked(form, editor.text());
}

FormEdit withoutField(const RecipeForm& form, const FormField& field)
{
    RecipeEditor editor = form.editor();
    const OutlineNode* node = field.kind == FormField::Kind::Variable ? nullptr : editor.find(field.path);
    if (!node || field.lock == FormField::Lock::Loop)
        return onlyInText(form);
    editor.remove(*node);
    return checked(form, editor.text());
}

FormEdit withFieldMoved(const RecipeForm& form, const FormField& field, int step)
{
    RecipeEditor editor = form.editor();
    const OutlineNode* node = editor.find(field.path);
    if (!node || field.lock == FormField::Lock::Loop || !editor.move(*node, step))
        return refused(form, Words::tr("It cannot go further within its list or its condition."));
    return checked(form, editor.text());
}

} // namespace feedbench
