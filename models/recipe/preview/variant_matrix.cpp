#include "models/recipe/preview/variant_matrix.h"

#include "models/core/input_error.h"
#include "models/core/yaml.h"
#include "models/recipe/written/selectors.h"

#include <QCoreApplication>

#include <algorithm>

namespace feedbench {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(VariantMatrix)
};

/// Text that does not parse has been reported by the render; here it only says nothing.
template <typename Read>
Yaml parseLeniently(Read read)
{
    try {
        return Yaml::parse(read(), {});
    } catch (const InputError&) {
        return {};
    }
}

/// The line of the `skip` that keeps an output out of a variant, if one does.
std::optional<int> skipOf(const RenderedVariant& variant, const QString& output)
{
    if (variant.skippedOutputs.contains(output))
        return variant.skippedOutputs.value(output);
    return variant.skipped ? std::optional(variant.skipLine) : std::nullopt;
}

/// The keys to which a config gives several values and that an output uses; one of each zip group, python first.
QStringList loopedKeys(const Yaml& config, const RenderedVariant& variant, const VariantValues& overrides)
{
    QStringList keys;
    for (const YamlEntry& entry : config.entries()) {
        const auto uses = [&](const RenderedOutput& output) { return output.variant.contains(entry.key); };
        if (entry.value.texts().size() > 1 && std::ranges::any_of(variant.outputs, uses))
            keys.insert(entry.key == u"python" ? 0 : keys.size(), entry.key);
    }
    for (const Yaml& group : config["zip_keys"].items()) {
        const QStringList zipped = group.texts();
        bool isCovered = std::ranges::any_of(zipped, [&](const QString& key) { return overrides.contains(key); });
        keys.removeIf([&](const QString& key) { return zipped.contains(key) && std::exchange(isCovered, true); });
    }
    keys.removeIf([&](const QString& key) { return overrides.contains(key); });
    return keys;
}

/// The outputs that are built for some values of the key, but not for this one.
QStringList outputsLacking(const RenderedVariant& variant, const QString& key, const QString& value)
{
    QMap<QString, bool> isBuilt;
    for (const RenderedOutput& output : variant.outputs) {
        if (output.variant.contains(key))
            isBuilt[output.name] |= output.variant.value(key) == value;
    }
    return isBuilt.keys(false);
}

class RowBuilder {
public:
    RowBuilder(const RenderRequest& request, const Renderer& renderer, const Cancellation& cancellation)
        : m_request(request), m_renderer(renderer), m_cancellation(cancellation)
    {
    }

    MatrixRow build(const RenderedVariant& variant, const QStringList& outputs) const
    {
        MatrixRow row{.config = variant.config, .label = variant.label, .failed = variant.failed};
        if (variant.failed)
            return row;
        for (const RenderedOutput& output : variant.outputs) {
            row.cells[output.name].fileNames.append(output.fileName());
            row.cells[output.name].line = output.line;
            if (!output.nameDoubts.isEmpty())
                row.cells[output.name].uncertainNames.append(output.fileName());
        }
        for (const QString& output : outputs) {
            if (const auto line = skipOf(variant, output); line && !row.cells.contains(output))
                row.cells.insert(output, {.skips = {{.line = *line}}, .line = *line});
        }
        addSkippedValues(row, variant);
        return row;
    }

private:
    void addSkippedValues(MatrixRow& row, const RenderedVariant& variant) const
    {
        const QList<CiConfig>& configs = m_request.feedstock.configs;
        const auto file = std::ranges::find(configs, variant.config, &CiConfig::name);
        if (file == configs.end())
            return;
        const Yaml config = parseLeniently([&] { return m_request.files.read(file->path); });
        for (const QString& key : loopedKeys(config, variant, m_request.overrides)) {
            QStringList values = config[key].texts();
            values.removeDuplicates();
            for (const QString& value : std::as_const(values))
                addSkippedValue(row, outputsLacking(variant, key, value), key, value);
        }
    }

    void addSkippedValue(MatrixRow& row, const QStringList& outputs, const QString& key, const QString& value) const
    {
        if (outputs.isEmpty())
            return;
        RenderRequest alone = m_request;
        alone.configs = {row.config};
        alone.overrides.insert(key, value);
        const RenderedVariant variant = m_renderer.render(alone, m_cancellation).variants.value(0);
        for (const QString& output : outputs) {
            const auto line = skipOf(variant, output);
            if (!line || std::ranges::count(variant.outputs, output, &RenderedOutput::name) > 0)
                continue;
            MatrixCell& cell = row.cells[output];
            cell.skips.append({key + ' ' + (key == u"python" ? majorMinor(value) : value), *line});
            cell.line = cell.skips.first().line;
        }
    }

    const RenderRequest& m_request;
    const Renderer& m_renderer;
    const Cancellation& m_cancellation;
};

} // namespace

QStringList MatrixRow::describe(const QString& output, bool brief) const
{
    if (failed)
        return {Words::tr("does not render")};
    const MatrixCell cell = cells.value(output);
    QStringList lines;
    for (const QString& name : cell.fileNames) {
        const QString text =
            brief ? name.mid(output.size() + 1).section('.', 0, name.endsWith(".conda") ? -2 : -3) : name;
        lines.append(cell.uncertainNames.contains(name) ? Words::tr("%1 (name uncertain)").arg(text) : text);
    }
    for (const MatrixSkip& skip : cell.skips) {
        const QString text = skip.line > 0 ? Words::tr("skipped by line %1").arg(skip.line) : Words::tr("skipped");
        lines.append(skip.only.isEmpty() ? text : skip.only + ": " + text);
    }
    return lines.isEmpty() ? QStringList(Words::tr("not in this variant")) : lines;
}

VariantMatrix VariantMatrix::filtered(const QString& words) const
{
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    if (wanted.isEmpty())
        return *this;
    VariantMatrix rest{.outputs = outputs};
    QSet<QString> matched;
    for (const MatrixRow& row : rows) {
        bool hasMatch = false;
        for (const QString& output : outputs) {
            const QString text = (QStringList{row.label, row.config, output} + row.describe(output)).join(' ');
            if (std::ranges::all_of(wanted,
                                    [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); })) {
                matched.insert(output);
                hasMatch = true;
            }
        }
        if (hasMatch)
            rest.rows.append(row);
    }
    rest.outputs.removeIf([&](const QString& output) { return !matched.contains(output); });
    return rest;
}

VariantMatrix matrixOf(const QList<RenderedVariant>& variants, const RenderRequest& request, const Renderer& renderer,
                       const Cancellation& cancellation)
{
    VariantMatrix matrix;
    QStringList skipped;
    for (const RenderedVariant& variant : variants) {
        cancellation.throwIfCancelled();
        for (const RenderedOutput& output : variant.outputs)
            matrix.outputs.append(output.name);
        skipped += variant.skippedOutputs.keys();
    }
    matrix.outputs += skipped;
    matrix.outputs.removeDuplicates();
    if (matrix.outputs.isEmpty() && !variants.isEmpty())
        matrix.outputs = {variants.first().recipeName.isEmpty() ? request.feedstock.name()
                                                                : variants.first().recipeName};

    const RowBuilder builder(request, renderer, cancellation);
    for (const RenderedVariant& variant : variants)
        matrix.rows.append(builder.build(variant, matrix.outputs));
    return matrix;
}

} // namespace feedbench
