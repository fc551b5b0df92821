#include "models/recipe/convert/conversion.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/git/repository.h"
#include "models/recipe/convert/proof.h"
#include "models/recipe/convert/recipe_draft.h"
#include "models/recipe/convert/used_keys.h"
#include "models/recipe/model/pinning.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/render_cache.h"
#include "models/recipe/render/v1/recipe_template.h"
#include "models/recipe/render/v1/variant_config.h"
#include "models/recipe/written/recipe_editor.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <ranges>

namespace feedbench {
namespace {

using namespace convert;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Conversion)
};

/// conda-build takes a lone value where rattler-build needs a list.
std::optional<FileEdit> withLists(const QString& path, const FileSet& files)
{
    FileEdit edit{path, files.read(path)};
    const OutlineNode root = OutlineNode::parse(edit.original);
    for (const OutlineNode& key : root.children) {
        if (key.value.isEmpty() || key.isFlowList() || !key.blockStyle.isNull() || key.value.startsWith(u'{'))
            continue;
        const qsizetype colon = edit.original.lastIndexOf(u':', key.valueRange.start - 1);
        const QString selector = key.selector.isEmpty() ? QString() : "  # [" + key.selector + ']';
        edit.edits.append(TextEdit{{colon + 1, key.valueRange.start}, selector + "\n- "});
    }
    return edit.edits.isEmpty() ? std::nullopt : std::optional(edit);
}

std::optional<FileEdit> withBuildTool(const Feedstock& feedstock, const FileSet& files)
{
    const QString path = feedstock.root + "/conda-forge.yml";
    if (!files.isFile(path) && feedstock.configs.isEmpty())
        return std::nullopt;
    const QString original = files.isFile(path) ? files.read(path) : QString();
    RecipeEditor editor(original.trimmed() == u"{}" ? QString() : original, RecipeFormat::RecipeYaml);
    if (!editor.setValue({"conda_build_tool"}, "rattler-build"))
        throw InputError(path, "is not a mapping of settings, so `conda_build_tool` cannot be set in it");
    return FileEdit{path, original, {smallestEdit(original, editor.text())}};
}

/// Without configs, the usual platforms stand in, over conda-forge-pinning where that is installed.
QList<CiConfig> configsOf(const Feedstock& feedstock)
{
    QList<CiConfig> configs = feedstock.configs;
    for (const QString& platform : configs.isEmpty() ? QStringList{"linux-64", "osx-arm64", "win-64"} : QStringList())
        configs.append(CiConfig{.targetPlatform = platform, .buildPlatform = platform});
    return configs;
}

QHash<QString, KeyFacts> keysOf(const RenderRequest& request, const Cancellation& cancellation)
{
    const QList<CiConfig> configs = configsOf(request.feedstock);
    RenderCache cache;
    QHash<QString, KeyFacts> keys;
    QHash<QString, qsizetype> counts;
    for (const CiConfig& config : configs) {
        try {
            const v1::VariantConfig variants({request, config, cache, cancellation});
            for (const QString& key : variants.keys()) {
                KeyFacts& facts = keys[key];
                facts.isEverywhere = ++counts[key] == configs.size();
                for (const QString& value : variants.space().valuesOf(key)) {
                    facts.isText = facts.isText && variants.typed(key, value).isString();
                    facts.values.append(value);
                }
                facts.values.removeDuplicates();
            }
        } catch (const RecipeFault&) {
            continue; // The proof reports it.
        }
    }
    return keys;
}

/// With the variables that it uses, and those that are plain values.
QString withContext(Draft recipe, const UnrolledRecipe& unrolled, const QString& path, QList<Remark>& remarks)
{
    v1::Names used = v1::RecipeTemplate(path, writeDraft(recipe)).names();
    Draft context{.kind = Draft::Kind::Map, .key = "context", .comments = {QString()}};
    for (const UnrolledRecipe::Variable& variable : std::views::reverse(unrolled.variables)) {
        if (!variable.isLiteral && !used.has(variable.name)) {
            context.children.prepend(Draft{.comments = variable.comments});
            continue;
        }
        const jinja::Expression value = jinja::parseExpression(variable.code.text);
        used.add(value);
        const bool isPlain = value.kind == jinja::Expression::Kind::Literal && !value.value.isNone() &&
                             !value.value.toString().contains(u'\n');
        const QString text = isPlain ? jinja::toMiniJinjaText(value.value) : variable.code.tag();
        const bool isQuoted = isPlain && !value.value.isInteger() &&
                              (text.isEmpty() || !text[0].isLetter() || !v1::plainValue(text).isString());
        context.children.prepend(Draft{.kind = Draft::Kind::Text,
                                       .key = variable.name,
                                       .text = text,
                                       .isQuoted = isQuoted,
                                       .comments = variable.comments});
        for (const Remark& remark : variable.remarks)
            addRemark(remarks, remark);
    }
    // What stood above the first key, with a gap after it, heads the file.
    Draft version = Draft::ofText("schema_version", "1");
    if (!recipe.children.isEmpty()) {
        QStringList& comments = recipe.children.first().comments;
        version.comments = comments.first(comments.lastIndexOf(QString()) + 1);
        comments = QStringList(QString()) + comments.sliced(version.comments.size());
    }
    recipe.children = QList{version, context} + recipe.children;
    return writeDraft(recipe);
}

/// Those that conda-build takes by their names alone.
QList<Remark> unreadFiles(const QStringList& names)
{
    static const QRegularExpression ofRecipe(R"(^recipe_(append|clobber)\.yaml$)");
    static const QRegularExpression hook(R"((?:^|-)(pre-link|post-link|pre-unlink)\.(sh|bat)$)");
    QList<Remark> remarks;
    for (const QString& name : names) {
        if (name.contains(ofRecipe))
            remarks.append(Remark{0, QString("rattler-build does not read %1.").arg(name), true});
        if (const QRegularExpressionMatch match = hook.match(name); match.hasMatch())
            remarks.append(Remark{
                0,
                QString(
                    "rattler-build does not package %1. Have the script copy it to `%2/.${PKG_NAME}-%3.%4` in the prefix.")
                    .arg(name, match.captured(2) == u"sh" ? "bin" : "Scripts", match.captured(1), match.captured(2)),
                true});
    }
    return remarks;
}

QList<Remark> lostComments(const QString& before, const QString& after)
{
    QSet<QStringView> kept;
    for (const QStringView line : QStringView(after).tokenize(u'\n')) {
        for (qsizetype mark = line.indexOf(u'#'); mark >= 0; mark = line.indexOf(u" #", mark + 1))
            kept.insert(line.sliced(mark).trimmed());
    }
    QList<Remark> remarks;
    int number = 0;
    for (const QStringView line : QStringView(before).tokenize(u'\n')) {
        ++number;
        if (const QStringView text = line.trimmed();
            text.size() > 1 && text.startsWith(u'#') && !text.endsWith(u']') && !kept.contains(text))
            remarks.append(Remark{number, QString("This comment has no place left: %1").arg(text.left(100))});
    }
    return remarks;
}

} // namespace

bool Conversion::losesLines() const
{
    return std::ranges::any_of(remarks, &Remark::isLost);
}

QStringList Conversion::summary() const
{
    QStringList lines;
    if (!errors.isEmpty())
        lines.append(Words::tr("The new recipe does not render yet."));
    else if (packageCount == 0)
        lines.append(Words::tr("Every variant is skipped, so nothing was compared."));
    else if (!differences.changes.isEmpty())
        lines.append(Words::tr("The two recipes differ."));
    else
        lines.append(Words::tr("Both recipes give the same packages with the same requirements."));
    if (packageCount > 0)
        lines.append(Words::tr("Variants compared: %1. Packages: %2.").arg(variantCount).arg(packageCount));
    if (!unrendered.isEmpty())
        lines.append(Words::tr("Not compared, since meta.yaml does not render there: %1.").arg(unrendered.join("; ")));
    lines.append(
        Words::tr("The hashes in the file names change, and only a build shows that the files stay the same."));
    return lines;
}

Conversion planConversion(const Feedstock& feedstock, const FileSet& files, const Cancellation& cancellation)
{
    RenderRequest before{.feedstock = feedstock, .files = files};
    const QString path = feedstock.recipeFolder + "/recipe.yaml";
    if (feedstock.format != RecipeFormat::MetaYaml || files.isFile(path))
        throw InputError(path, "exists already, so there is nothing to convert to");
    if (const QString pinning = feedstock.configs.isEmpty() ? findPinningFile() : QString(); !pinning.isEmpty())
        before.baseFiles = {pinning};
    const Renderer renderer;
    const QList<CiConfig> configs = configsOf(feedstock);
    const auto render = [&](const RenderRequest& request) {
        return joinConfigs(renderer.renderEach(request, configs, cancellation));
    };
    const RenderResult old = render(before);
    if (std::ranges::all_of(old.variants, &RenderedVariant::failed)) {
        const Finding error = old.findings.value(0);
        throw InputError(error.location.file, "cannot be converted until it renders: " + error.title,
                         error.location.line);
    }

    Conversion conversion{feedstock.recipeFile, files.read(feedstock.recipeFile), {FileEdit{path}}};
    RenderRequest after = before;
    after.feedstock.recipeFile = path;
    after.feedstock.format = RecipeFormat::RecipeYaml;
    QStringList variantFiles = feedstock.variantFiles(files);
    for (const CiConfig& config : feedstock.configs)
        variantFiles.append(config.path);
    if (const std::optional<FileEdit> edit = withBuildTool(feedstock, files))
        conversion.edits.append(*edit);
    for (const QString& file : std::as_const(variantFiles)) {
        if (const std::optional<FileEdit> edit = withLists(file, files)) {
            conversion.edits.append(*edit);
            after.files = after.files.withText(file, edit->edited());
        }
    }
    conversion.remarks = unreadFiles(files.fileNames(feedstock.recipeFolder));

    RenderResult now;
    try {
        const UnrolledRecipe unrolled = unroll(conversion.metaText, keysOf(after, cancellation), cancellation);
        conversion.remarks += unrolled.remarks;
        const Draft top = readDraft(unrolled, conversion.remarks);
        const TextConverter texts(top, old.variants, unrolled);
        SectionConverter sections(feedstock, files, texts, conversion.remarks);
        Draft recipe = draftRecipe(top, old.variants, texts, sections, conversion.remarks);
        const auto renderDraft = [&] {
            const QString text = withContext(recipe, unrolled, path, conversion.remarks);
            conversion.edits.first().edits = {TextEdit{{}, text}};
            after.files = after.files.withText(path, text);
            now = render(after);
        };
        renderDraft();
        if (reconcileKeys(recipe, conversion.text(), old.variants, now.variants, before))
            renderDraft();
    } catch (const jinja::Error& error) {
        throw InputError(feedstock.recipeFile,
                         "cannot be converted, since its Jinja cannot be read for all variants at once: " +
                             error.message(),
                         error.position().line);
    } catch (const RecipeFault& fault) {
        throw InputError(feedstock.recipeFile, "cannot be converted: " + fault.finding().title);
    }
    conversion.remarks += lostComments(conversion.metaText, conversion.text());
    for (const Finding& finding : std::as_const(now.findings)) {
        if (finding.rule == u"render.newer-key")
            addRemark(conversion.remarks, {0, finding.title + '.'});
    }
    std::ranges::stable_sort(conversion.remarks, {}, &Remark::line);
    std::ranges::copy_if(now.findings, std::back_inserter(conversion.errors),
                         [](const Finding& finding) { return finding.severity == Severity::Error; });

    QList<RenderedVariant> compared = old.variants;
    for (const RenderedVariant& variant : old.variants) {
        if (!variant.failed)
            continue;
        conversion.unrendered.append(variant.label);
        const auto isIt = [&](const RenderedVariant& each) {
            return each.config == variant.config && each.targetPlatform == variant.targetPlatform;
        };
        compared.removeIf(isIt);
        now.variants.removeIf(isIt);
    }
    conversion.differences = proveConversion(compared, now.variants);
    conversion.variantCount = conversion.differences.variantCount;
    for (const RenderedVariant& variant : std::as_const(compared))
        conversion.packageCount += static_cast<int>(variant.outputs.size());
    return conversion;
}

QString applyConversion(const Conversion& conversion)
{
    const QString& meta = conversion.metaFile;
    if (TextFile::read(meta).text() != conversion.metaText)
        throw InputError(meta, "has changed since the conversion was worked out, or is not saved");
    bool isCommitted = false;
    try {
        const auto repository = GitRepository::containing(QFileInfo(meta).path());
        isCommitted = repository && repository->filesAt("HEAD").bytes(meta) == FileSet().bytes(meta);
    } catch (const InputError&) {
        isCommitted = false; // There is no commit yet, or none with this file.
    }
    writeEdits(conversion.edits);
    QString kept = meta + ".orig";
    for (int number = 2; QFileInfo::exists(kept); ++number)
        kept = meta + ".orig-" + QString::number(number);
    if (QFile file(meta); isCommitted ? !file.remove() : !file.rename(kept))
        throw InputError(meta, "cannot be taken away, though recipe.yaml is written: " + file.errorString());
    return isCommitted ? QString() : kept;
}

} // namespace feedbench
