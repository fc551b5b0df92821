#include "models/recipe/render/rattler/rattler_output.h"

#include "models/jinja/value.h"
#include "models/recipe/model/pins.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// The line of the first scalar below `node` that is, or speaks of, this package.
int lineNaming(const Yaml& node, const QString& name)
{
    const QString& text = node.text();
    if (node.isScalar())
        return Requirement{text}.name() == name || text.contains('"' + name + '"') || text.contains('\'' + name + '\'')
                   ? node.line()
                   : 0;
    for (const Yaml& item : node.items()) {
        if (const int line = lineNaming(item, name))
            return line;
    }
    for (const YamlEntry& entry : node.entries()) {
        if (const int line = entry.key == u"if" ? 0 : lineNaming(entry.value, name))
            return line;
    }
    return 0;
}

/// A name may be a template, of which the parts outside `${{ }}` must fit.
bool mayRenderAs(const QString& written, const QString& name)
{
    if (!written.contains("${{"))
        return written == name;
    return name.startsWith(written.section("${{", 0, 0)) && name.endsWith(written.section("}}", -1));
}

/// The part of the source that describes this output.
Yaml sourceOf(const Yaml& source, const QString& name)
{
    std::vector<Yaml> candidates = source["outputs"].items();
    Yaml best = source;
    qsizetype bestFit = -1;
    for (size_t i = 0; i < candidates.size(); ++i) {
        const Yaml output = candidates[i];
        for (const char* branch : {"then", "else"}) {
            const Yaml& inner = output[branch];
            candidates.insert(candidates.end(), inner.items().begin(), inner.items().end());
            if (inner.isMap())
                candidates.push_back(inner);
        }
        const QString& written = output["package"]["name"].text();
        const qsizetype fit = written.section("${{", 0, 0).size() + written.section("}}", -1).size();
        if (mayRenderAs(written, name) && fit > bestFit) {
            best = output;
            bestFit = fit;
        }
    }
    return best;
}

QString siblingPin(const Yaml& pin, const Yaml& configuration)
{
    const QString& name = pin["name"].text();
    const Yaml& sibling = configuration["subpackages"][name];
    const QString& version = sibling["version"].text();
    if (version.isEmpty())
        return name;
    if (pin["exact"].boolean().value_or(false))
        return name + ' ' + version + ' ' + sibling["build_string"].text();
    QStringList bounds;
    for (const bool lower : {true, false}) {
        const Yaml& bound = pin[lower ? "lower_bound" : "upper_bound"];
        const int places = static_cast<int>(bound.text().count('x'));
        if (bound.text().startsWith('x'))
            bounds.append(pinConstraint(version, lower ? places : 0, lower ? 0 : places));
        else if (bound.isScalar())
            bounds.append((lower ? ">=" : "<") + bound.text());
    }
    return (name + ' ' + bounds.join(',') + ' ' + pin["build"].texts().join(QString())).simplified();
}

Requirement requirementOf(const Yaml& item, const Yaml& configuration)
{
    if (item.contains("pin_subpackage"))
        return {siblingPin(item["pin_subpackage"], configuration)};
    if (item.contains("pin_compatible"))
        return {.spec = item["pin_compatible"]["name"].text(), .unresolved = true};
    return {item.text()};
}

/// Writes a rendered recipe as YAML, giving each line the place of the same key in the source.
class TextWriter {
public:
    explicit TextWriter(const Yaml& configuration) : m_configuration(configuration) {}

    RenderedText take() { return std::move(m_text); }

    void writeEntry(const YamlEntry& entry, const Yaml& source, const QString& margin, int line)
    {
        if (const YamlEntry* written = source.find(entry.key))
            line = written->line;
        if (!entry.value.items().empty() || !entry.value.entries().empty()) {
            add(margin + entry.key + ':', line);
            writeChildren(entry.value, source[entry.key], QString(margin.size() + 2, ' '), line);
        } else if (entry.value.isScalar()) {
            writeScalar(margin + entry.key + ": ", entry.value.text(), line);
        }
    }

private:
    void add(const QString& text, int line)
    {
        m_text.text += text + '\n';
        m_text.sourceLines.append(line);
    }

    void writeScalar(const QString& lead, const QString& text, int line)
    {
        static const QRegularExpression needsQuotes(R"(^$|^[^\w./$]|^\d*\.\d+$|: |:$| #)");
        if (!text.contains('\n')) {
            add(lead + (text.contains(needsQuotes) ? jinja::toJson(text) : text), line);
            return;
        }
        add(lead + '|', line);
        for (const QString& part : text.trimmed().split('\n'))
            add(QString(lead.indexOf(lead.trimmed()) + 4, ' ') + part, line);
    }

    void writeChildren(const Yaml& node, const Yaml& source, QString margin, int line)
    {
        for (const YamlEntry& entry : node.entries()) {
            writeEntry(entry, source, margin, line);
            margin.fill(' ');
        }
        for (size_t i = 0; i < node.items().size(); ++i) {
            const Yaml& item = node.items()[i];
            const Yaml written = source.items().size() == node.items().size() ? source.items()[i] : source;
            const Requirement plain = requirementOf(item, m_configuration);
            if (plain.spec.isEmpty()) {
                writeChildren(item, written, margin + "- ", line);
                continue;
            }
            const int named = lineNaming(source, plain.name());
            writeScalar(margin + "- ", plain.spec, named > 0 ? named : std::max(written.line(), line));
        }
    }

    const Yaml& m_configuration;
    RenderedText m_text;
};

QList<Requirement> sectionOf(const Yaml& entry, const Yaml& source, const QString& section, const VariantValues& pins)
{
    QList<Requirement> specs;
    for (const Yaml& item : entry["recipe"]["requirements"][section].items()) {
        Requirement requirement = requirementOf(item, entry["build_configuration"]);
        requirement.line = lineNaming(source["requirements"][section], requirement.name());
        if (const QString pinned = pinnedByVariant(requirement.spec, pins); !pinned.isEmpty())
            requirement.spec = pinned;
        specs.append(requirement);
    }
    return specs;
}

QList<Requirement> subpackagePins(const Yaml& requirements, const Yaml& source)
{
    QList<Requirement> pins;
    for (const YamlEntry& section : requirements.entries()) {
        for (const Yaml& item : section.value.items()) {
            if (const QString& name = item["pin_subpackage"]["name"].text(); !name.isEmpty())
                pins.append({name, lineNaming(source[section.key], name)});
        }
    }
    return pins;
}

QString scriptOf(const RenderJob& job, const Yaml& script)
{
    QString name = script.isMap() ? script["file"].text() : script.text();
    const bool isWindows = job.config.buildPlatform.startsWith("win");
    if (name.isEmpty() && script.items().empty() && !script.contains("content"))
        name = "build";
    for (const QString& candidate : {name, QString(name + (isWindows ? ".bat" : ".sh"))}) {
        if (job.request.files.isFile(job.inRecipeFolder(candidate)))
            return job.inRecipeFolder(candidate);
    }
    return {};
}

} // namespace

RattlerOutput readRattlerOutput(const RenderJob& job, const Yaml& entry, const Yaml& source)
{
    const Yaml& recipe = entry["recipe"];
    const Yaml& configuration = entry["build_configuration"];
    const Yaml own = sourceOf(source, recipe["package"]["name"].text());
    RenderedOutput output{.name = recipe["package"]["name"].text(),
                          .version = recipe["package"]["version"].text(),
                          .subdir = configuration["target_platform"].text(),
                          .buildString = recipe["build"]["string"].text(),
                          .predictedBuildString = recipe["build"]["string"].text(),
                          .script = scriptOf(job, recipe["build"]["script"]),
                          .line = own["package"].line()};
    for (const YamlEntry& used : configuration["variant"].entries())
        output.variant.insert(used.key, used.value.text());
    output.hashedKeys = output.variant.keys();
    output.requirements = {sectionOf(entry, own, "build", output.variant),
                           sectionOf(entry, own, "host", output.variant), sectionOf(entry, own, "run", {}),
                           sectionOf(entry, own, "run_constraints", {})};

    TextWriter writer(configuration);
    for (const YamlEntry& section : recipe.entries()) {
        if (section.key != u"schema_version" && section.key != u"context")
            writer.writeEntry(section, own.contains(section.key) ? own : source, {}, 0);
    }
    return {output, writer.take(), subpackagePins(recipe["requirements"], own["requirements"])};
}

} // namespace feedbench
