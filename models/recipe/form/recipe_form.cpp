#include "models/recipe/form/recipe_form.h"

#include "models/core/line_map.h"
#include "models/recipe/written/jinja_tags.h"
#include "models/recipe/written/outline_queries.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace feedbench {
namespace {

using Kind = OutlineNode::Kind;
using Lock = FormField::Lock;
using Adds = FormGroup::Adds;

std::optional<FormSection> sectionOfKey(const QString& key)
{
    static const QHash<QString, FormSection> sections{
        {"source", FormSection::Source}, {"build", FormSection::Build}, {"requirements", FormSection::Requirements},
        {"test", FormSection::Tests},    {"tests", FormSection::Tests}, {"about", FormSection::About},
        {"extra", FormSection::About}};
    return sections.contains(key) ? std::optional(sections[key]) : std::nullopt;
}

bool holds(const OutlineNode& node, Kind kind)
{
    return !node.children.empty() && node.children.front().kind == kind;
}

QString both(const QString& outer, const QString& inner)
{
    return outer.isEmpty() ? inner : '(' + outer + ") and (" + inner + ')';
}

/// A node, or where one would be.
struct Place {
    const OutlineNode* node = nullptr;
    RecipePath path;
    QString id;
    QString label;
    int loopLine = 0;

    Place below(const OutlineNode* child, const QString& step, const QString& name) const
    {
        return {child, path + RecipePath{step}, id.isEmpty() ? name : id + '.' + name, name,
                std::max(loopLine, child ? child->loopLine : 0)};
    }

    Place child(const OutlineNode& child, const QString& name) const
    {
        return below(&child, '#' + QString::number(&child - node->children.data()), name);
    }

    /// Each time that the key is written, or once where it is not.
    QList<Place> all(const QString& key) const
    {
        QList<Place> found;
        for (size_t index = 0; node && index < node->children.size(); ++index) {
            if (node->children[index].key != key)
                continue;
            found.append(child(node->children[index], key));
            if (found.size() > 1)
                found.last().id += '~' + QString::number(found.size());
        }
        return found.isEmpty() ? QList{below(nullptr, key, key)} : found;
    }
};

class PageBuilder {
    Q_DECLARE_TR_FUNCTIONS(RecipeForm)

public:
    PageBuilder(const RecipeForm& form, qsizetype scope)
        : m_form(form), m_isMeta(form.format() == RecipeFormat::MetaYaml), m_isTop(scope == 0)
    {
        const RecipePath& path = form.scopes()[scope].path;
        m_scope = {form.editor().find(path), path, path.join('.').remove('#')};
        m_scope.loopLine = m_scope.node->loopLine;
    }

    QList<FormGroup> build(FormSection section)
    {
        const bool onlyOutputsHaveIt = !m_isMeta && m_isTop && m_scope.node->child("outputs");
        m_isText = section != FormSection::Build && section != FormSection::Tests;
        switch (section) {
        case FormSection::Package:
            addPackage();
            break;
        case FormSection::Source:
            addSources();
            break;
        case FormSection::Build:
            addSection("build", m_isMeta && !m_isTop ? QStringList{"number", "string", "noarch", "skip"}
                                                     : QStringList{"number", "string", "noarch", "skip", "script"});
            break;
        case FormSection::Requirements:
            if (!onlyOutputsHaveIt)
                addSection("requirements",
                           {"build[]", "host[]", "run[]", m_isMeta ? "run_constrained[]" : "run_constraints[]"});
            break;
        case FormSection::Tests:
            if (m_isMeta)
                addSection("test", {"imports[]", "commands[]", "requires[]", "source_files[]"});
            else if (!onlyOutputsHaveIt)
                addTests();
            break;
        case FormSection::About:
            addAbout();
            break;
        }
        m_groups.removeIf([](const FormGroup& group) {
            return group.fields.isEmpty() && group.adds == Adds::Nothing && !group.whole;
        });
        return m_groups;
    }

private:
    void addPackage()
    {
        if (m_isMeta && !m_isTop) {
            addKeys(m_scope, openGroup(m_scope, tr("output")), {"name", "version", "script"}, true);
            return;
        }
        QString key = !m_isMeta && m_isTop && m_scope.node->child("outputs") ? "recipe" : "package";
        if (m_scope.node->child("staging"))
            key = "staging";
        if (m_scope.path != RecipePath{"cache"})
            addSection(key, key == "staging" ? QStringList{"name"} : QStringList{"name", "version"});
        if (m_isTop && m_isMeta)
            addSetStatements();
        else if (m_isTop)
            addSection("context", {});
    }

    void addSetStatements()
    {
        FormGroup group{.id = "set", .title = tr("variables")};
        QHash<QString, int> counts;
        for (const SetStatement& set : m_form.sets()) {
            if (!set.literal)
                continue;
            const int count = ++counts[set.name];
            group.fields.append(
                FormField{.id = "set." + set.name + (count > 1 ? '~' + QString::number(count) : QString()),
                          .label = set.name,
                          .kind = FormField::Kind::Variable,
                          .line = set.line,
                          .value = *set.literal,
                          .written = *set.literal,
                          .range = set.range,
                          .isLiteral = true});
        }
        m_groups.append(group);
    }

    void addAbout()
    {
        if (m_isMeta)
            addSection("about", {"home", "summary", "description", "license", "license_file", "doc_url", "dev_url"});
        else
            addSection("about", {"homepage", "summary", "description", "license", "license_file", "documentation",
                                 "repository"});
        if (m_isTop)
            addSection("extra", {"recipe-maintainers[]"});
    }

    void addSources()
    {
        const auto keysOf = [](const OutlineNode* source) -> QStringList {
            if (source && source->child("git_url"))
                return {"git_url", "git_rev", "patches[]"};
            if (source && (source->child("git") || source->child("path")))
                return {source->child("git") ? "git" : "path", "patches[]"};
            return {"url", "sha256", "patches[]"};
        };
        for (const Place& source : m_scope.all("source")) {
            if (source.node && holds(*source.node, Kind::Item)) {
                int number = 0;
                for (const Place& item : mapsIn(source))
                    addWhole(item, tr("source %1").arg(++number), keysOf(item.node));
            } else {
                addAny(source, "source", keysOf(source.node));
            }
            if (source.node && source.node->value.isEmpty())
                addAdder(source, source.id, tr("another source"), Adds::Source);
        }
    }

    void addTests()
    {
        const Place tests = m_scope.all("tests").last();
        if (tests.node && !tests.node->value.isEmpty()) {
            addAny(tests, "tests", {});
            return;
        }
        int number = 0;
        for (const Place& test : mapsIn(tests))
            addWhole(test, tr("test %1").arg(++number), {});
        addAdder(tests, tests.id + ".python", tr("new import test"), Adds::ImportTest);
        addAdder(tests, tests.id + ".script", tr("new script test"), Adds::ScriptTest);
    }

    QList<Place> mapsIn(const Place& list) const
    {
        QList<Place> maps;
        for (const RecipePath& path : m_form.editor().mapsIn(list.path)) {
            const OutlineNode* node = m_form.editor().find(path);
            maps.append(Place{node, path, list.id + '.' + QString::number(maps.size()), list.label,
                              std::max(list.loopLine, node->loopLine)});
        }
        return maps;
    }

    void addAdder(const Place& list, const QString& id, const QString& title, Adds adds)
    {
        if (list.loopLine == 0)
            m_groups.append(FormGroup{.id = id + ".new", .title = title, .adds = adds, .path = list.path});
    }

    void addWhole(const Place& item, const QString& title, const QStringList& customary)
    {
        const qsizetype group = openGroup(item, title);
        if (item.node->value.isEmpty())
            addKeys(item, group, customary);
        else
            m_groups[group].fields.append(scalarField(item));
        for (qsizetype length = 1; length <= item.path.size(); ++length) {
            const OutlineNode* test = m_form.editor().find(item.path.first(length - 1) + RecipePath{"if"});
            if (test && length > m_scope.path.size())
                m_groups[group].condition =
                    item.path[length - 1] == "else" ? "not (" + test->text() + ')' : test->text();
        }
        if (item.loopLine == 0) {
            m_groups[group].whole = FormField{.id = item.id,
                                              .label = title,
                                              .kind = FormField::Kind::Map,
                                              .path = item.path,
                                              .line = item.node->line};
        }
    }

    void addSection(const QString& key, const QStringList& customary)
    {
        for (const Place& section : m_scope.all(key))
            addAny(section, key, customary);
    }

    /// Where a map is customary, a recipe may still have a list or an alias.
    void addAny(const Place& place, const QString& title, const QStringList& customary)
    {
        if (place.node && (holds(*place.node, Kind::Item) || place.node->isFlowList())) {
            addList(place, title);
            return;
        }
        const qsizetype group = openGroup(place, title);
        if (place.node && !place.node->value.isEmpty())
            m_groups[group].fields.append(scalarField(place));
        else
            addKeys(place, group, customary);
    }

    qsizetype openGroup(const Place& place, const QString& title)
    {
        const bool hasSelector = m_isMeta && place.node && place.node->kind == Kind::Entry;
        m_groups.append(
            FormGroup{.id = place.id, .title = title, .condition = hasSelector ? place.node->selector : QString()});
        return m_groups.size() - 1;
    }

    /// The customary keys, whether they are there or not, then all others. "[]" marks those that are lists.
    void addKeys(const Place& map, qsizetype group, QStringList keys, bool skipsSections = false,
                 const QString& prefix = {})
    {
        for (size_t index = 0; map.node && index < map.node->children.size(); ++index) {
            const QString& key = map.node->children[index].key;
            if (!key.isEmpty() && !keys.contains(key) && !keys.contains(key + "[]") &&
                !(skipsSections && sectionOfKey(key)))
                keys.append(key);
        }
        const OutlineNode* merged = map.node ? map.node->child("<<") : nullptr;
        for (const QString& marked : std::as_const(keys)) {
            const bool isList = marked.endsWith("[]");
            for (Place place : map.all(isList ? marked.chopped(2) : marked)) {
                const OutlineNode* node = place.node;
                place.label.prepend(prefix);
                if (!node && (merged || place.loopLine > 0))
                    continue;
                const bool isEmpty = !node || (node->value.isEmpty() && node->children.empty());
                if (node && holds(*node, Kind::Entry))
                    addKeys(place, group, {}, false, place.label + '.');
                else if (isEmpty ? isList
                                 : holds(*node, Kind::Item) || (node->isFlowList() && node->blockStyle.isNull()))
                    addList(place, place.label);
                else
                    m_groups[group].fields.append(scalarField(place));
            }
        }
    }

    void addList(const Place& list, const QString& title)
    {
        FormGroup& group = m_groups[openGroup(list, title)];
        group.path = list.path;
        group.adds = list.loopLine == 0 ? Adds::Item : Adds::Nothing;
        for (size_t index = 0; list.node && index < list.node->children.size(); ++index)
            addItem(list.child(list.node->children[index], {}), {}, group);
    }

    void addItem(Place place, const QString& condition, FormGroup& group) const
    {
        const OutlineNode& node = *place.node;
        if (const OutlineNode* test = m_isMeta ? nullptr : node.child("if")) {
            const QString own = readScalar(*test, m_form.format());
            for (const OutlineNode& branch : node.children) {
                if (&branch == test)
                    continue;
                const QString full = both(condition, branch.key == "else" ? "not (" + own + ')' : own);
                const Place inner = place.child(branch, {});
                if (!holds(branch, Kind::Item) && !branch.isFlowList()) {
                    addItem(inner, full, group);
                    continue;
                }
                for (const OutlineNode& item : branch.children)
                    addItem(inner.child(item, {}), full, group);
            }
            return;
        }
        place.id = group.id + '.' + QString::number(group.fields.size());
        place.label = group.title;
        FormField field = scalarField(place);
        field.kind = FormField::Kind::Item;
        if (!m_isMeta) {
            field.condition = condition;
            field.takesCondition =
                !field.isLocked() && !field.isMultiline && (node.kind != Kind::FlowItem || !condition.isEmpty());
        }
        group.fields.append(field);
    }

    FormField scalarField(const Place& place) const
    {
        FormField field{.id = place.id, .label = place.label, .path = place.path};
        field.place = {.format = m_form.format(), .isText = m_isText && !place.id.startsWith("context.")};
        const OutlineNode* node = place.node;
        if (!node) {
            RecipePath present = place.path;
            while (!m_form.editor().find(present))
                present.removeLast();
            // A new key takes the selector of its parent, which the lines of a block cannot carry.
            field.isMultiline = place.label == "description" && m_form.editor().find(present)->selector.isEmpty();
            return field;
        }
        field.line = node->line;
        field.branchLine = node->branchLine;
        field.condition = m_isMeta ? node->selector : QString();
        readValue(*node, field);
        field.written = field.value;
        if (place.loopLine > 0) {
            field.lock = Lock::Loop;
            field.originLine = place.loopLine;
        }
        const bool sharesLine = m_form.editor().find(place.path.first(place.path.size() - 1))->line == node->line;
        field.takesCondition = m_isMeta && !field.isLocked() && !field.isMultiline && !sharesLine &&
                               node->kind != Kind::FlowItem && node->end == node->headEnd;
        if (!field.isLocked() && !field.isMultiline)
            followVariable(field);
        return field;
    }

    void readValue(const OutlineNode& node, FormField& field) const
    {
        const QString& text = m_form.text();
        field.range = node.valueRange;
        field.place.quote = node.isQuoted() ? node.value.front() : QChar();
        field.place.inFlow = node.kind == Kind::FlowItem;
        field.value = readScalar(node, m_form.format());
        if (!node.blockStyle.isNull() && !node.value.isEmpty()) {
            const qsizetype margin = field.range.start - text.lastIndexOf('\n', field.range.start) - 1;
            field.value.replace(QRegularExpression(QString("\n {0,%1}").arg(margin)), "\n");
            field.isMultiline = true;
            return;
        }
        const bool isPlainToRead = node.isQuoted() ? writeScalar(field.value, field.place) == node.value
                                                   : !breaksUnquoted(field.value, field.place);
        if (node.value.startsWith('*')) {
            const qsizetype anchor = text.lastIndexOf(
                QRegularExpression('&' + QRegularExpression::escape(node.value.sliced(1)) + "(?!\\S)"), node.start);
            field.lock = Lock::Alias;
            field.originLine = anchor < 0 ? node.line : LineMap(text).lineAt(anchor);
        } else if (!isPlainToRead || node.value.contains('\n') || !node.children.empty() || !node.blockStyle.isNull()) {
            if (!node.children.empty())
                field.value = text.sliced(node.children.front().start, node.end - node.children.front().start);
            field.value = field.value.simplified();
            field.lock = Lock::Spelling;
            field.originLine = node.line;
        }
    }

    /// Sends edits of `{{ name }}` and `{{ name|lower }}` to where `name` gets its value.
    void followVariable(FormField& field) const
    {
        static const QRegularExpression reference(R"(^(?<name>\w+)\s*(\|\s*(lower|int|string|trim)\s*)*$)");
        const QRegularExpressionMatch match = reference.match(wholeJinjaTag(field.value).value_or(JinjaTag()).code);
        if (!match.hasMatch() || field.value.startsWith(u'$') == m_isMeta)
            return;
        const QString name = match.captured("name");
        if (const SetStatement* set = definition(name); set && set->line <= field.line) {
            field.variable = name;
            field.value = *set->literal;
            field.range = set->range;
            field.originLine = set->line;
            field.isLiteral = true;
            field.isUsedBare = field.place.quote.isNull();
        } else if (const OutlineNode* node = m_isMeta ? nullptr : m_form.editor().root().find({"context", name})) {
            FormField source{.place = {.format = m_form.format()}};
            readValue(*node, source);
            if (source.isLocked() || source.isMultiline || source.value.isEmpty() || source.value.contains("{{"))
                return;
            field.variable = name;
            field.value = source.value;
            field.range = source.range;
            field.place = source.place;
            field.originLine = node->line;
        }
    }

    /// The one literal that a variable starts from. Later statements may build on it, as in `build = build + 200`.
    const SetStatement* definition(const QString& name) const
    {
        const SetStatement* first = nullptr;
        for (const SetStatement& set : m_form.sets()) {
            if (set.name != name)
                continue;
            if (first ? set.literal || !set.expression.contains(QRegularExpression("\\b" + name + "\\b"))
                      : !set.literal)
                return nullptr;
            first = first ? first : &set;
        }
        return first;
    }

    const RecipeForm& m_form;
    bool m_isMeta;
    bool m_isTop;
    bool m_isText = true;
    Place m_scope;
    QList<FormGroup> m_groups;
};

} // namespace

RecipeForm::RecipeForm(const QString& text, RecipeFormat format)
    : m_format(format), m_editor(text, format), m_scopes{FormScope()}
{
    if (format == RecipeFormat::MetaYaml)
        m_sets = setStatements(text);
    else if (const OutlineNode* cache = m_editor.root().child("cache"))
        m_scopes.append(FormScope{"cache", {"cache"}, cache->line});
    for (const RecipePath& path : m_editor.outputs()) {
        const OutlineNode* output = m_editor.find(path);
        const OutlineNode* name = outputNameOf(*output);
        m_scopes.append(FormScope{name ? name->text().simplified() : "?", path, output->line});
    }
}

QList<FormGroup> RecipeForm::groups(qsizetype scope, FormSection section) const
{
    return scope >= 0 && scope < m_scopes.size() ? PageBuilder(*this, scope).build(section) : QList<FormGroup>();
}

std::pair<qsizetype, FormSection> RecipeForm::pageAt(int line) const
{
    const auto keyAt = [line](const OutlineNode& map) {
        const OutlineNode* last = nullptr;
        for (const OutlineNode& entry : map.children)
            last = entry.line <= line ? &entry : last;
        return last ? last->key : QString();
    };
    const QString topKey = keyAt(m_editor.root());
    qsizetype scope = 0;
    for (qsizetype index = 1; index < m_scopes.size(); ++index) {
        if (m_scopes[index].path.first() == topKey && m_scopes[index].line <= line)
            scope = index;
    }
    return {scope, sectionOfKey(keyAt(*m_editor.find(m_scopes[scope].path))).value_or(FormSection::Package)};
}

} // namespace feedbench
