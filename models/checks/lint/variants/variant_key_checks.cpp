#include "models/checks/lint/variants/recipe_facts.h"
#include "models/checks/lint/variants/variant_checks.h"
#include "models/core/word_search.h"
#include "models/recipe/render/meta/key_mentions.h"
#include "models/recipe/written/selectors.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// Empty where the list cannot be edited.
QList<Fix> listKeyFix(const LintSubject& subject, const RecipePath& list, const QString& key)
{
    RecipeEditor edited = subject.recipe();
    if (!edited.addItem(list, key))
        return {};
    return {subject.fix(QString("Add `%1` to `%2`").arg(key, list.last()), edited, Fix::Safety::Review)};
}

struct Reference {
    QString name;
    TextRange range;
    bool hasDefault = false;
};

/// The first read of each variable that the script does not set itself.
QList<Reference> referencesOf(const QString& text)
{
    static const QRegularExpression read(R"((?<!\\)\$\{?(?<name>[A-Za-z_]\w*)(?<default>:?[-+=])?)");
    static const QRegularExpression write(R"((?:^|[\s;(])(\w+)\+?=|\bfor\s+(\w+)\s+in\b)");
    QSet<QString> seen{"target_platform", "build_platform", "host_platform"};
    for (const QRegularExpressionMatch& match : write.globalMatch(text))
        seen.insert(match.captured(match.lastCapturedIndex()));
    QList<Reference> references;
    for (const QRegularExpressionMatch& match : read.globalMatch(text)) {
        const QString name = match.captured("name");
        if (seen.contains(name) || isOnCommentLine(text, match.capturedStart()))
            continue;
        seen.insert(name);
        references.append(Reference{name,
                                    {match.capturedStart("name"), match.capturedEnd("name")},
                                    match.captured().startsWith(u"${") && match.capturedLength("default") > 0});
    }
    return references;
}

class UncountedKeys {
public:
    explicit UncountedKeys(const LintSubject& subject) : m_subject(subject), m_own(ownVariantKeys(subject)) {}

    void check(const BuildProgram& build)
    {
        QStringList paths;
        QSet<QString> assigned;
        for (const shell::Step& step : build.program.steps) {
            if (!paths.contains(step.script->path))
                paths.append(step.script->path);
            for (const shell::Assignment& assignment : step.command().assignments)
                assigned.insert(assignment.name);
        }
        const QSet<QString> used = usedKeys(build, paths.value(0));
        for (const QString& path : std::as_const(paths)) {
            if (!m_references.contains(path))
                m_references.insert(path, referencesOf(m_subject.text(path)));
            for (const Reference& reference : m_references.value(path)) {
                const QString place = path + ':' + reference.name;
                if (used.contains(reference.name) || assigned.contains(reference.name) || m_reported.contains(place) ||
                    !isRun(build, path, reference))
                    continue;
                if (const QString harm = harmOf(reference, *build.variant, used); !harm.isEmpty()) {
                    m_reported.insert(place);
                    report(build, path, reference, harm);
                }
            }
        }
    }

    const QList<Fault>& faults() const { return m_faults; }

private:
    QSet<QString> usedKeys(const BuildProgram& build, const QString& script) const
    {
        const QList<RenderedOutput>& outputs = build.variant->outputs;
        const bool isOwn =
            !build.owner.isEmpty() && std::ranges::find(outputs, script, &RenderedOutput::script) != outputs.end();
        QSet<QString> used;
        for (const RenderedOutput& output : outputs) {
            if (!isOwn || output.script == script)
                used.unite({output.variant.keyBegin(), output.variant.keyEnd()});
        }
        // The top level of several outputs loops over keys of its own.
        if (m_subject.isMetaYaml() && build.owner.isEmpty()) {
            const KeyLines counted = findShellVariables(m_subject.text(script));
            used.unite({counted.keyBegin(), counted.keyEnd()});
            if (const OutlineNode* forced = m_subject.recipe().find({"build", "force_use_keys"})) {
                for (const OutlineNode* key : forced->scalars())
                    used.insert(key->text());
            }
        }
        return used;
    }

    /// False for a read in a branch that this variant does not take.
    bool isRun(const BuildProgram& build, const QString& path, const Reference& reference) const
    {
        if (!m_own.contains(reference.name) && !reference.name.isLower())
            return false;
        const QString spelling = "${" + reference.name;
        return std::ranges::any_of(build.program.steps, [&](const shell::Step& step) {
            return step.script->path == path && step.command().mentions(spelling);
        });
    }

    /// What goes wrong since the key does not count; empty where nothing does.
    QString harmOf(const Reference& reference, const RenderedVariant& variant, const QSet<QString>& used)
    {
        const QString& key = reference.name;
        if (!m_own.contains(key) && !variant.values.contains(key)) {
            if (reference.hasDefault || variant.config.isEmpty())
                return {};
            if (!m_onlyGlobal)
                m_onlyGlobal = globalPinKeys() - variantKeys(m_subject);
            return m_onlyGlobal->contains(key) ? "It is a global pin, and a rerender copies only the pins that count "
                                                 "into `.ci_support`, so the script finds it empty."
                                               : QString();
        }
        if (!m_subject.isMetaYaml())
            return "rattler-build hands a script only the keys that its output uses, so the script finds it empty.";
        const std::optional<VariantSpace> space = spaceOf(m_subject, variant);
        if (!space || distinctValues(*space, key).size() < 2)
            return {};
        for (const int axis : space->varyingAxes(used)) {
            if (space->axes()[axis].keys.contains(key))
                return {}; // Zipped with a key that counts.
        }
        return QString("It has the values `%1`, but only one of them is built. conda-build sees a read only as "
                       "`${%2}` or `$%2` at the first `$` of a line, and only in the script that the recipe names.")
            .arg(distinctValues(*space, key).join("`, `"), key);
    }

    void report(const BuildProgram& build, const QString& path, const Reference& reference, const QString& harm)
    {
        const RecipePath list =
            m_subject.isMetaYaml() ? RecipePath{"build", "force_use_keys"} : RecipePath{"build", "variant", "use_keys"};
        m_faults.append(
            Fault{m_subject.locate(path, reference.range),
                  QString("The variant key `%1` is read here, but does not count as used").arg(reference.name),
                  listKeyFix(m_subject, build.owner + list, reference.name),
                  {reference.name},
                  harm});
    }

    const LintSubject& m_subject;
    QSet<QString> m_own;
    std::optional<QSet<QString>> m_onlyGlobal;
    QHash<QString, QList<Reference>> m_references; ///< By script.
    QSet<QString> m_reported;
    QList<Fault> m_faults;
};

QList<Fault> findUncountedKeys(const LintSubject& subject)
{
    UncountedKeys keys(subject);
    for (const BuildProgram& build : subject.programs())
        keys.check(build);
    return keys.faults();
}

/// The lines that can make a key count for one output, and whether they mean to.
class KeyCauses {
public:
    explicit KeyCauses(const LintSubject& subject) : m_subject(subject), m_text(subject.recipe().text())
    {
        forEachPath(subject.recipe().root(), [&](const OutlineNode& node, const RecipePath& path) {
            if (node.kind == OutlineNode::Kind::Item)
                m_sections.insert(node.line, sectionOf(path));
        });
        for (const SelectableText::Line& line : m_text.lines())
            m_mentions.append(findKeyMentions(line.raw, line.content));
    }

    /// The first line that makes the key count by accident; 0 where there is none, or another does so on purpose.
    int accidentalLine(const QString& key, const RecipePath& owner, const RenderedVariant& variant) const
    {
        const LineMap& lines = m_subject.linesOf(m_subject.feedstock().recipeFile);
        const OutlineNode* own = owner.isEmpty() ? nullptr : m_subject.recipe().find(owner);
        const int last = std::min(own ? lines.lineAt(own->end - 1) : INT_MAX, static_cast<int>(m_mentions.size()));
        int accident = 0;
        for (int line = own ? own->line : 1; line <= last; ++line) {
            const KeyMentions& mentions = m_mentions[line - 1];
            if (mentions.inSelector.contains(key))
                return 0;
            if (!mentions.names.contains(key) && mentions.conditions.filter(key).isEmpty())
                continue;
            if (isDeliberate(key, line))
                return 0;
            if (accident == 0 && (!isBareItem(key, line) || variant.rendered.sourceLines.contains(line)))
                accident = line;
        }
        return accident;
    }

    bool isBareItem(const QString& key, int line) const
    {
        return content(line).replace('-', '_').simplified() == QString("_ " + key);
    }

private:
    QString content(int line) const { return m_text.lines()[line - 1].content.toString(); }

    bool isDeliberate(const QString& key, int line) const
    {
        static const QRegularExpression counting(R"(requirements(/(build|host))?$|force_use_keys$)");
        if (isBareItem(key, line))
            return !m_sections.contains(line) || m_sections.value(line).contains(counting);
        const QString text = content(line);
        return !text.contains(key) || findWord(withoutStrings(text), key, {0, text.size()}) ||
               (text.contains(u"pin_") && text.contains(QRegularExpression("['\"]" + key + "['\"]"))) ||
               text.contains(QRegularExpression(R"(\{\{\s*)" + key + R"(\b)"));
    }

    const LintSubject& m_subject;
    SelectableText m_text;
    QList<KeyMentions> m_mentions;  ///< By line, from 0.
    QHash<int, QString> m_sections; ///< Of each list item, by line.
};

/// The hashed keys that are neither the output's own name nor something that it is built with.
QStringList unexplainedKeys(const LintSubject& subject, const RenderedVariant& variant, const RenderedOutput& output)
{
    QStringList keys = output.hashedKeys;
    keys.removeIf([](const QString& key) {
        return key.contains(u"_compiler") || key.contains(u"_stdlib") || key.startsWith(u"channel_") ||
               key == u"target_platform" || key == u"python";
    });
    for (const Requirement& requirement : output.requirements.build + output.requirements.host)
        keys.removeAll(requirement.name().replace('-', '_'));
    for (const RenderedOutput& sibling : variant.outputs)
        keys.removeAll(QString(sibling.name).replace('-', '_'));
    const QString script = keys.isEmpty() || output.script.isEmpty() ? QString() : subject.text(output.script);
    keys.removeIf([&](const QString& key) { return script.contains('$' + key) || script.contains("${" + key); });
    return keys;
}

Fault accidentalPin(const LintSubject& subject, const QString& key, int line, bool isBareItem, const RecipePath& owner)
{
    const QString& path = subject.feedstock().recipeFile;
    const QString& text = subject.recipe().text();
    const TextRange whole = subject.linesOf(path).lineRange(line);
    const qsizetype start = whole.start + text.sliced(whole.start, whole.length()).replace('-', '_').indexOf(key);
    const TextRange range{start, start + key.size()};
    Fault fault{subject.locate(path, range), QString("The pin of `%1` enters the hash by accident").arg(key)};
    fault.subjects = {key};
    if (isBareItem) {
        fault.detail = "A list item that is only a key's name counts wherever it stands, not just under `host`.";
        const QString quoted = '"' + text.sliced(range.start, range.length()) + '"';
        fault.fixes = {subject.fix("Put the name in quotes", path, {TextEdit{range, quoted}}, Fix::Safety::Review)};
    } else {
        fault.detail = "The key's name is part of a longer name or of a text here, and that is enough to count.";
    }
    fault.fixes += listKeyFix(subject, owner + RecipePath{"build", "force_ignore_keys"}, key);
    return fault;
}

QList<Fault> findAccidentalPins(const LintSubject& subject)
{
    if (!subject.isMetaYaml())
        return {};
    std::optional<KeyCauses> causes;
    QSet<QString> seen;
    QList<Fault> faults;
    for (const RenderedVariant* variant : subject.builtVariants()) {
        for (const RenderedOutput& output : variant->outputs) {
            for (const QString& key : unexplainedKeys(subject, *variant, output)) {
                if (seen.contains(output.name + ' ' + key))
                    continue;
                seen.insert(output.name + ' ' + key);
                if (!causes)
                    causes.emplace(subject);
                const RecipePath owner = ownerOfLine(subject, output.line);
                if (const int line = causes->accidentalLine(key, owner, *variant))
                    faults.append(accidentalPin(subject, key, line, causes->isBareItem(key, line), owner));
            }
        }
    }
    return faults;
}

} // namespace

QList<Check> variantKeyChecks()
{
    return {
        Check{.id = "uncounted-key",
              .kind = "lint.variants",
              .summary = "A variant key that a build script reads, but that the build tool does not count as used",
              .explanation = "A package is built once for each value of the keys that it uses. The build tool finds "
                             "those by the spelling of the recipe, without running anything. Name the key in the "
                             "recipe, then rerender.",
              .find = findUncountedKeys},
        Check{.id = "accidental-pin",
              .kind = "lint.variants",
              .summary = "A variant key that enters the hash of a package that is not built with it",
              .explanation = "conda-build takes a key for used wherever the recipe's text looks like a use. The "
                             "package then gets a new hash whenever that pin moves, and is built once for each of "
                             "its values, with the same content.",
              .find = findAccidentalPins},
    };
}

} // namespace feedbench
