#include "models/recipe/render/v1/recipe_template.h"

#include "models/packages/match_spec.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/v1/contents.h"
#include "models/recipe/render/v1/slips.h"

namespace feedbench::v1 {
namespace {

using Kind = TemplateNode::Kind;

QString formsOf(const Field& field)
{
    QStringList forms;
    if (field.text != Content::None)
        forms.append("one value");
    if (field.takesList())
        forms.append("a list, whose items start with a dash");
    if (!field.map.isEmpty())
        forms.append("keys with values");
    return forms.join(" or ");
}

/// Checks YAML against the schema, and parses its Jinja.
class Reader {
public:
    Reader(const SourceText& source, QList<Finding>& findings) : m_source(source), m_findings(findings) {}

    TemplateNode readRecipe(const Yaml& root)
    {
        for (const YamlEntry& entry : root["context"].entries())
            m_variables.append(entry.key);
        TemplateNode node = readMap(root, "recipe", {}, {0, 0});
        if (root["outputs"].isList() && root["outputs"].items().empty())
            fail("`outputs` needs at least one output", m_source.rangeOfKey(*root.find("outputs")));
        return node;
    }

private:
    void fail(const QString& title, TextRange range, const QList<Fix>& fixes = {})
    {
        Finding finding = m_source.error("invalid-field", title, range);
        finding.fixes = fixes;
        addFinding(m_findings, finding);
    }

    void warn(const QString& rule, const QString& title, TextRange range, const QString& explanation,
              Severity severity = Severity::Warning)
    {
        addFinding(m_findings, renderFinding(rule, severity, title, m_source.locate(range), explanation));
    }

    /// Whether the node can be read. One that an alias repeats is read once at most, so no text multiplies.
    bool isPlainYaml(const Yaml& value)
    {
        if (value.hasAnchor())
            addFinding(m_findings,
                       m_source.error("yaml", "recipe.yaml has no anchors and aliases", m_source.rangeOf(value),
                                      "Repeat the text, or give it a name in `context`."));
        for (const YamlEntry& entry : value.repeatedEntries())
            addFinding(m_findings,
                       m_source.error("yaml", QString("`%1` stands twice in this mapping").arg(entry.key),
                                      m_source.rangeOfKey(entry), "rattler-build takes each key once. Merge the two."));
        return !value.hasAnchor();
    }

    /// `place` is where to report a fault of the whole.
    TemplateNode readValue(const Yaml& value, const Field& field, const QString& path, TextRange place)
    {
        const bool isText = !value.isMap() && !value.isList();
        if ((value.isNull() && field.mayBeEmpty) || (!value.isMap() && !isPlainYaml(value)))
            return {};
        if (isText && field.text != Content::None)
            return readText(value, field.text);
        if (value.isMap() && !field.map.isEmpty() && (field.itemMap.isEmpty() || !value.contains("if")))
            return readMap(value, field.map, path, place);
        const bool isLoneChoice =
            value.contains("if") && (field.text == Content::Skip || field.key == u"imports" || !field.map.isEmpty());
        if ((value.isList() || isLoneChoice) && field.takesList())
            return readList(value, field, path);
        QList<Fix> fixes;
        if (value.isScalar() && field.items != Content::None && m_source.spells(value) &&
            value.style() == Yaml::Style::Plain && value.line() == m_source.locate(place).line) {
            const QString margin(m_source.locate(place).column + 1, u' ');
            fixes = {m_source.fix("Make it a list",
                                  {TextEdit{{place.end + 1, m_source.rangeOf(value).start}, '\n' + margin + "- "}})};
        }
        const QString name = path.section(u'/', -1);
        if (value.contains("if") && !field.takesList())
            fail(
                QString("`if:` works only in a list, and `%1` is none. Write `${{ a if condition else b }}`").arg(name),
                place);
        else
            fail(QString(value.isNull() ? "`%1` is empty, but must hold %2" : "`%1` must hold %2")
                     .arg(name, formsOf(field)),
                 place, fixes);
        return {};
    }

    TemplateNode readMap(const Yaml& map, const QString& name, const QString& path, TextRange place)
    {
        if (!isPlainYaml(map))
            return {};
        const Section* section = findSection(name, map);
        if (!section) {
            reportKindless(map, name, place);
            return {};
        }
        TemplateNode node{.kind = Kind::Map, .line = map.line(), .column = map.column(), .written = map};
        const QString inside = name == u"output" ? QString() : path;
        for (const YamlEntry& entry : map.entries()) {
            if (const Field* field = section->find(entry.key))
                addEntry(node, entry, *field, inside.isEmpty() ? entry.key : inside + '/' + entry.key);
            else if (section->ignoresOtherKeys)
                warnOfIgnored(entry);
            else
                addFinding(m_findings, unknownKey(m_source, entry, *section, inside));
        }
        for (const Field& field : section->fields) {
            if (field.isRequired && !map.contains(field.key))
                fail(QString("%1 has no `%2`")
                         .arg(path.isEmpty() ? QString("The recipe") : '`' + path.section(u'/', -1) + '`', field.key),
                     place);
        }
        if (name == u"source" && static_cast<int>(map.contains("rev")) + static_cast<int>(map.contains("tag")) +
                                         static_cast<int>(map.contains("branch")) >
                                     1)
            fail("A git source takes only one of `rev`, `tag` and `branch`", place);
        return node;
    }

    /// A source of meta.yaml tells its kind by a key that has another name here.
    void reportKindless(const Yaml& map, const QString& name, TextRange place)
    {
        const YamlEntry* old = name == u"source" ? map.find("git_url") : nullptr;
        if (!old) {
            fail(QString("This %1 needs one of the keys `%2`").arg(name, kindsOf(name).join("`, `")), place);
            return;
        }
        const Section& git = *findSection("source.git", {});
        for (const YamlEntry& entry : map.entries()) {
            if (!git.find(entry.key))
                addFinding(m_findings, unknownKey(m_source, entry, git, name));
        }
    }

    void addEntry(TemplateNode& map, const YamlEntry& entry, const Field& field, const QString& path)
    {
        const TextRange place = m_source.rangeOfKey(entry);
        if (!field.since.isEmpty())
            warn("newer-key", QString("`%1` needs rattler-build %2 or later").arg(entry.key, field.since), place,
                 "An older one refuses the recipe.", Severity::Hint);
        if (field.text == Content::Variable && entry.key.contains(u'-'))
            fail("A variable's name cannot have a `-`", place, {m_source.writing(place, normalKey(entry.key))});
        TemplateNode child = readValue(entry.value, field, path, place);
        child.key = entry.key;
        child.line = entry.line;
        child.column = entry.column;
        if (!child.isMissing())
            map.children.push_back(std::move(child));
    }

    void warnOfIgnored(const YamlEntry& entry)
    {
        warn("ignored-key", QString("`%1` has no effect here").arg(entry.key), m_source.rangeOfKey(entry),
             "rattler-build passes over it. Check its indentation, and whether it needs a dash of its own.");
    }

    /// One item may stand for a list of one.
    TemplateNode readList(const Yaml& value, const Field& field, const QString& path)
    {
        TemplateNode list{.kind = Kind::List, .line = value.line(), .column = value.column(), .written = value};
        for (const Yaml& item : value.isList() ? value.items() : std::vector{value}) {
            if (TemplateNode child = readItem(item, field, path); !child.isMissing())
                list.children.push_back(std::move(child));
        }
        return list;
    }

    TemplateNode readItem(const Yaml& item, const Field& field, const QString& path)
    {
        const TextRange place =
            item.entries().empty() ? m_source.rangeOf(item) : m_source.rangeOfKey(item.entries().front());
        const bool isFree = field.items == Content::Anything || field.itemMap == u"anything";
        if (item.contains("if") && !isFree) {
            if (field.itemMap != u"output" && field.items != Content::Variable && field.items != Content::Url)
                return readChoice(item, field, path);
            fail(field.itemMap == u"output" ? QString("An output cannot stand under `if:`. Give it a `build: skip:`")
                                            : QString("`%1` takes no `if:`").arg(path.section(u'/', -1)),
                 place);
            return {};
        }
        if (item.isMap() && !field.itemMap.isEmpty())
            return readMap(item, field.itemMap, path, place);
        if (!isPlainYaml(item) || (item.isList() && isFree))
            return {};
        if (!item.isMap() && !item.isList() && field.items != Content::None)
            return readText(item, field.items, field.items == Content::Variable);
        const bool hasColon = item.isMap() && field.items != Content::None;
        fail(QString("An item of `%1` must be %2")
                 .arg(path.section(u'/', -1), hasColon                  ? "text. Put it in quotes if it holds a colon"
                                              : field.itemMap.isEmpty() ? "text"
                                                                        : "keys with values"),
             place);
        return {};
    }

    TemplateNode readChoice(const Yaml& item, const Field& field, const QString& path)
    {
        const YamlEntry& test = *item.find("if");
        TemplateNode choice{.kind = Kind::Choice, .line = test.line, .column = test.column, .written = test.value};
        if (!isPlainYaml(item))
            return {};
        if (!item.contains("then"))
            fail("`if:` has no `then:`", m_source.rangeOfKey(test));
        for (const YamlEntry& entry : item.entries()) {
            if (entry.key != u"if" && entry.key != u"then" && entry.key != u"else")
                warnOfIgnored(entry);
        }
        for (const char* key : {"then", "else"}) {
            if (const YamlEntry* branch = item.find(key);
                branch && (branch->value.isMap() || isPlainYaml(branch->value))) {
                TemplateNode& list = choice.children.emplace_back(readList(branch->value, field, path));
                list.key = branch->key;
                list.line = branch->line;
                list.column = branch->column;
            }
        }
        choice.condition = readCondition(test.value);
        return choice.condition ? choice : TemplateNode();
    }

    std::shared_ptr<const jinja::Expression> readCondition(const Yaml& value)
    {
        const QString text = QString(value.text()).replace(QChar(hiddenBrace), u'{');
        try {
            return std::make_shared<const jinja::Expression>(jinja::parseExpression(text));
        } catch (const jinja::Error& error) {
            const std::optional<JinjaTag> tag = wholeJinjaTag(text);
            Finding finding = m_source.error(
                "jinja", tag ? QString("A condition stands without `${{ }}`") : "Invalid condition: " + error.message(),
                m_source.rangeOf(value));
            if (tag && m_source.spells(value))
                finding.fixes = {m_source.writing(m_source.rangeOf(value), tag->code)};
            addFinding(m_findings, finding);
            return nullptr;
        }
    }

    TemplateNode readText(const Yaml& value, Content content, bool isLiteral = false)
    {
        TemplateNode node{.kind = Kind::Text,
                          .line = value.line(),
                          .column = value.column(),
                          .written = value,
                          .content = content,
                          .text = value.text()};
        if (node.text.contains(u"{{") || node.text.contains(QChar(hiddenBrace))) {
            const QList<Finding> slips = findBareTags(m_source, value, content, m_variables);
            for (const Finding& slip : slips)
                addFinding(m_findings, slip);
            node.text.replace(QChar(hiddenBrace), u'{');
            node.isBroken = hasError(slips);
        }
        // rattler-build fills in a whole script, but any other text only where it has an expression.
        const bool hasExpression = node.text.contains(u"${{") && node.text.contains(u"}}");
        if (node.isBroken || isLiteral)
            return node;
        if (hasExpression || (content == Content::Command && node.text.contains(u'{')))
            readJinja(node, hasExpression);
        else if (content == Content::Skip)
            readSkip(node);
        else
            checkLiteral(node);
        return node;
    }

    void readJinja(TemplateNode& node, bool hasExpression)
    {
        try {
            node.jinja = std::make_shared<const jinja::Block>(jinja::parseMiniJinjaTemplate(node.text));
        } catch (const jinja::Error& error) {
            const QList<JinjaTag> tags = m_source.tagsOf(node.written);
            const auto open = std::ranges::find(tags, false, &JinjaTag::isClosed);
            const TextRange range = open != tags.end() ? open->range
                                    : tags.size() == 1 ? tags.first().range
                                                       : m_source.rangeOf(node.written);
            node.isBroken = hasExpression;
            if (hasExpression)
                addFinding(m_findings, m_source.error("jinja", "Jinja: " + error.message(), range));
            else if (open != tags.end()) // A block, though, may end in a later command.
                warn(
                    "jinja", "The build will stop here: " + error.message(), range,
                    "rattler-build reads a script in the recipe as Jinja before it runs it. A script in a file is left alone.");
        }
    }

    /// rattler-build takes a `skip` that it cannot read as false.
    static void readSkip(TemplateNode& node)
    {
        try {
            node.condition = std::make_shared<const jinja::Expression>(jinja::parseExpression(node.text));
        } catch (const jinja::Error&) {
            node.isBroken = true;
        }
    }

    void checkLiteral(TemplateNode& node)
    {
        const CheckedText checked = checkText(node.content, node.text);
        if (checked.fault.isEmpty()) {
            node.text = checked.text;
            return;
        }
        const TextRange range = m_source.rangeOf(node.written);
        Finding finding = m_source.error(
            "invalid-field", node.text.contains(u"${{") ? QString("This `${{` is never closed by `}}`") : checked.fault,
            range);
        finding.severity = checked.isMild ? Severity::Warning : Severity::Error;
        if (const Fix fix = m_source.writing(range, checked.text);
            !checked.text.isEmpty() && m_source.spells(node.written))
            finding.fixes = {checked.text == node.text + ".*" ? respelling(fix) : fix};
        addFinding(m_findings, finding);
        node.isBroken = !checked.isMild;
    }

    const SourceText& m_source;
    QList<Finding>& m_findings;
    QStringList m_variables;
};

void addNames(const TemplateNode& node, bool isInChoice, Names& names)
{
    Names own;
    if (node.jinja)
        own.add(*node.jinja);
    if (node.condition)
        own.add(*node.condition);
    const bool isLiteral = node.kind == Kind::Text && !node.jinja;
    if (isLiteral && node.content == Content::PinnedSpec && !node.text.contains(u' '))
        own.counted.insert(normalKey(packageNameOf(node.text)));
    if (isLiteral && node.content == Content::UsedKey)
        own.counted.insert(normalKey(node.text));
    const bool isOverlooked =
        isLiteral && isInChoice && (node.content == Content::Skip || node.content == Content::UsedKey);
    names.add(isOverlooked || node.content == Content::Anything ? Names{{}, own.counted + own.uncounted} : own);
    for (const TemplateNode& child : node.children)
        addNames(child, isInChoice || (node.kind == Kind::Choice), names);
}

} // namespace

const TemplateNode& TemplateNode::operator[](QStringView name) const
{
    static const TemplateNode missing;
    const auto found = std::ranges::find_if(children, [&](const TemplateNode& child) { return child.key == name; });
    return found == children.end() ? missing : *found;
}

Names TemplateNode::names() const
{
    Names all;
    addNames(*this, false, all);
    return all;
}

RecipeTemplate::RecipeTemplate(const QString& path, const QString& text) : m_source(path, text)
{
    const Yaml root = parsePastSlips(m_source, m_findings);
    if (root.isMap())
        m_root = Reader(m_source, m_findings).readRecipe(root);
    else if (!hasError(m_findings))
        m_findings.append(m_source.error("invalid-field", "A recipe must be a mapping of sections, such as `package:`",
                                         m_source.rangeOf(root)));
    m_names = m_root.names();
}

} // namespace feedbench::v1
