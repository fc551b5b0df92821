#include "models/recipe/render/v1/variant_config.h"

#include "models/core/input_error.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/model/yaml_value.h"
#include "models/recipe/render/render_cache.h"
#include "models/recipe/render/v1/names.h"
#include "models/recipe/render/v1/scope.h"

#include <QRegularExpression>

namespace feedbench::v1 {
namespace {

using jinja::Value;

[[noreturn]] void fail(const VariantFile& file, int line, const QString& title)
{
    throw RecipeFault("variant-config", title, {file.path, file.sourceLines.value(line - 1)});
}

/// Reads one file. Conditions see the target platform, and no variant.
class FileReader {
public:
    FileReader(const RenderJob& job, const QString& path)
        : m_runtime(job.cancellation, jinja::Engine::MiniJinja),
          m_scope(m_runtime, job.config.buildPlatform, job.config.targetPlatform),
          m_hasSelectors(path.endsWith('/' + condaBuildConfig.toString())), m_file{path}
    {
        QString text = job.request.files.read(path);
        for (int line = 1, count = static_cast<int>(text.count(u'\n')) + 1; line <= count; ++line)
            m_file.sourceLines.append(line);
        if (m_hasSelectors)
            text = selected(text);
        try {
            m_file.root = *job.cache.yaml.get(text, [&] { return Yaml::parse(text, path); });
        } catch (const InputError& error) {
            fail(m_file, static_cast<int>(std::min<qint64>(error.line(), m_file.sourceLines.size())), error.cause());
        }
        if (!m_file.root.isMap() && !m_file.root.isNull())
            fail(m_file, m_file.root.line(), "A variant file must be a mapping of keys to lists of values");
        for (const YamlEntry& entry : m_file.root.repeatedEntries())
            fail(m_file, entry.line,
                 QString("`%1` stands twice in this file, which rattler-build refuses").arg(entry.key));
    }

    const VariantFile& file() const { return m_file; }

    QList<Value> valuesOf(const YamlEntry& entry)
    {
        if (!entry.value.isList() && (!m_hasSelectors || !entry.value.isNull()))
            fail(m_file, entry.line,
                 QString("rattler-build needs a list of values for `%1`, each after a dash").arg(entry.key));
        QList<Value> values;
        try {
            addItems(entry.value, values);
        } catch (const jinja::Error& error) {
            fail(m_file, entry.line, QString("In the values of `%1`, %2").arg(entry.key, error.message()));
        }
        return values;
    }

private:
    /// rattler-build reads these selectors as Jinja, and takes one that fails as false.
    QString selected(const QString& text)
    {
        QStringList lines = text.split(u'\n');
        QHash<QString, bool> verdicts;
        for (QString& line : lines) {
            const qsizetype hash = line.indexOf(u'#');
            const QString comment = hash < 0 ? QString() : line.sliced(hash + 1).trimmed();
            line.truncate(hash < 0 ? line.size() : hash);
            if (!comment.startsWith(u'[') || !comment.endsWith(u']'))
                continue;
            if (!verdicts.contains(comment))
                verdicts.insert(comment, holds(comment.sliced(1).chopped(1).trimmed()));
            if (!verdicts[comment])
                line.clear();
        }
        return lines.join(u'\n');
    }

    bool holds(QString selector)
    {
        static const QRegularExpression environment(
            R"(os\.environ\.get\(\s*("[^"]*"|'[^']*')\s*(?:,\s*("[^"]*"|'[^']*')\s*)?\))");
        selector.replace(environment, R"((\2 ""))").replace(".startswith", " is startingwith");
        try {
            return selector.isEmpty() || m_runtime.use(m_scope.evaluate(jinja::parseExpression(selector))).isTrue();
        } catch (const jinja::Error&) {
            return false;
        }
    }

    void addItems(const Yaml& list, QList<Value>& values)
    {
        for (const Yaml& item : list.isList() || list.isNull() ? list.items() : std::vector{list}) {
            const bool isText = !item.isMap() && !item.isList();
            if (m_hasSelectors) // Numbers stay text here, so that 3.10 is not 3.1.
                values.append(!isText          ? Value(yamlAsJson(item))
                              : item.boolean() ? plainValue(item.text())
                                               : item.text());
            else if (item.contains("if"))
                addItems(item[m_scope.evaluate(jinja::parseExpression(item["if"].text())).isTrue() ? "then" : "else"],
                         values);
            else if (!isText)
                throw jinja::Error("each must be text or an `if:`");
            else if (!item.text().contains(u"${{"))
                values.append(item.style() == Yaml::Style::Plain ? plainValue(item.text()) : item.text());
            else if (const QString text = m_scope.render(jinja::parseMiniJinjaTemplate(item.text())); !text.isEmpty())
                values.append(text);
        }
    }

    jinja::Runtime m_runtime;
    Scope m_scope;
    bool m_hasSelectors;
    VariantFile m_file;
};

} // namespace

VariantFile evaluatedVariantFile(const RenderJob& job, const QString& path)
{
    FileReader reader(job, path);
    QString text;
    QList<int> lines;
    for (const YamlEntry& entry : reader.file().root.entries()) {
        QStringList values;
        const bool isSpecial = entry.key == u"zip_keys" || entry.key == u"pin_run_as_build";
        for (const Value& value : isSpecial ? QList<Value>() : reader.valuesOf(entry))
            values.append(jinja::toJson(jinja::toMiniJinjaText(value)));
        text += jinja::toJson(entry.key) + ": " +
                (isSpecial ? yamlAsJson(entry.value) : '[' + values.join(", ") + ']') + '\n';
        lines.append(entry.line);
    }
    return {path, Yaml::parse(text, path), lines};
}

Value plainValue(const QString& text)
{
    static const QStringList flags{"true", "True", "TRUE", "false", "False", "FALSE"};
    if (flags.contains(text))
        return text.size() == 4;
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    return isNumber ? Value(number) : text;
}

VariantConfig::VariantConfig(const RenderJob& job)
{
    for (const QString& path : job.variantFilePaths())
        add(job, path);
    makeSpace();
    for (const auto& [key, value] : job.request.overrides.asKeyValueRange())
        set(normalKey(key), value);
    set("target_platform", job.config.targetPlatform);
    set("build_platform", job.config.buildPlatform);
}

void VariantConfig::add(const RenderJob& job, const QString& path)
{
    FileReader reader(job, path);
    m_files.append(reader.file());
    for (const YamlEntry& entry : reader.file().root.entries()) {
        if (entry.key == u"zip_keys" && !entry.value.isNull()) {
            m_zipped.clear();
            for (const Yaml& group : entry.value.items()) {
                if (!group.isList() || group.items().size() < 2)
                    fail(reader.file(), group.line(), "Each item of `zip_keys` must be a list of two or more keys");
                m_zipped.append(group.texts().replaceInStrings(u"-", u"_").replaceInStrings(u".", u"_"));
            }
        } else if (entry.key != u"pin_run_as_build" && entry.key != u"zip_keys") {
            if (const Values values = reader.valuesOf(entry); !values.isEmpty())
                m_values.insert(normalKey(entry.key), values);
        }
    }
}

void VariantConfig::makeSpace()
{
    QList<VariantSpace::Axis> axes;
    QMap<QString, Values> left = m_values;
    const auto addAxis = [&](const QStringList& keys) {
        VariantSpace::Axis& axis =
            axes.emplaceBack(VariantSpace::Axis{keys, QList<QStringList>(left[keys.first()].size())});
        for (const QString& key : keys) {
            const Values values = left.take(key);
            for (qsizetype row = 0; row < values.size(); ++row)
                axis.rows[row].append(jinja::toMiniJinjaText(values[row]));
        }
    };
    for (QStringList group : std::as_const(m_zipped)) {
        const bool isWhole = std::ranges::all_of(group, [&](const QString& key) { return has(key); });
        group.removeDuplicates();
        group.removeIf([&](const QString& key) { return !left.contains(key); });
        const qsizetype rows = left.value(group.value(0)).size();
        const auto differs = [&](const QString& key) { return left.value(key).size() != rows; };
        if (const auto odd = std::ranges::find_if(group, differs); isWhole && odd != group.end()) {
            const VariantFile* last = &m_files.constLast();
            for (const VariantFile& each : m_files)
                last = each.root.contains(*odd) ? &each : last;
            const VariantFile& file = *last;
            const YamlEntry* entry = file.root.find(*odd);
            throw RecipeFault(
                unequalZipFinding(*odd, group.first(), left[*odd].size(), rows, {file.path, entry ? entry->line : 0}));
        }
        group.removeIf(differs);
        if (!group.isEmpty())
            addAxis(group);
    }
    while (!left.isEmpty())
        addAxis({left.firstKey()});
    m_space = VariantSpace::ofAxes(axes);
}

Value VariantConfig::typed(const QString& key, const QString& text) const
{
    if (const auto values = m_values.constFind(key); values != m_values.cend()) {
        for (const Value& value : *values) {
            if (!value.isString() && jinja::toMiniJinjaText(value) == text)
                return value;
        }
    }
    return text;
}

void VariantConfig::set(const QString& key, const QString& value)
{
    Values& values = m_values[key];
    const bool isKnown =
        std::ranges::any_of(values, [&](const Value& each) { return jinja::toMiniJinjaText(each) == value; });
    if (!isKnown)
        values.append(jinja::toMiniJinjaText(plainValue(value)) == value ? plainValue(value) : value);
    m_space.set(key, value);
}

} // namespace feedbench::v1
