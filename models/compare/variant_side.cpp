#include "models/compare/variant_side.h"

#include "models/core/input_error.h"
#include "models/git/blob_ids.h"
#include "models/git/repository.h"
#include "models/packages/pasted_yaml.h"
#include "models/recipe/explain/explainer.h"
#include "models/recipe/model/workspace.h"
#include "models/recipe/render/render.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

QString folderOf(const QString& path)
{
    return normalPath(QFileInfo(path).isDir() ? path : QFileInfo(path).path());
}

FileSet filesAt(const QString& path, const QString& revision)
{
    if (revision.isEmpty())
        return {};
    if (const auto repository = GitRepository::containing(folderOf(path)))
        return repository->filesAt(revision);
    throw InputError(path, QString("is in no git repository, so it has no revision '%1'").arg(revision));
}

bool isChosen(const QString& name, const QString& choice)
{
    const QString pattern = QRegularExpression::escape(choice).replace("\\*", ".*");
    return choice.isEmpty() || QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(name).hasMatch();
}

/// `numbers` gets those of the lines that stay.
QString withoutLines(const QString& text, const QSet<int>& leftOut, QList<int>& numbers)
{
    QString kept;
    int number = 0;
    for (const QStringView line : QStringView(text).chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n')) {
        if (!leftOut.contains(++number)) {
            kept.append(line).append(u'\n');
            numbers.append(number);
        }
    }
    return kept;
}

/// Jinja leaves many.
QSet<int> blankLinesOf(const QString& text)
{
    QSet<int> blank;
    int number = 1;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        if (line.trimmed().isEmpty())
            blank.insert(number);
        ++number;
    }
    return blank;
}

/// The files of a recipe folder, each read once for all variants.
class RecipeFolder {
public:
    RecipeFolder(const RenderRequest& request, BlobIds ids)
        : m_files(request.files), m_folder(request.feedstock.recipeFolder), m_ids(std::move(ids))
    {
    }

    const BlobIds& ids() const { return m_ids; }

    /// Its id stands for what is no text. Nothing where there is no such file, or it cannot be read.
    std::optional<QString> read(const QString& name)
    {
        if (!m_texts.contains(name))
            m_texts.insert(name, m_files.isFile(m_folder.filePath(name)) ? textOf(name) : std::nullopt);
        return m_texts[name];
    }

    QStringList namesBelow(const QString& subfolder) const
    {
        const QString start = subfolder + '/';
        QStringList names;
        for (auto entry = m_ids.lowerBound(start); entry != m_ids.end() && entry.key().startsWith(start); ++entry)
            names.append(entry.key());
        return names;
    }

private:
    std::optional<QString> textOf(const QString& name) const
    {
        const QString idLine = "Content " + m_ids.value(name) + '\n';
        try {
            // All invalid bytes read alike.
            const QString text = m_files.read(m_folder.filePath(name));
            return text.contains(QChar::ReplacementCharacter) ? QString(text + idLine) : text;
        } catch (const InputError&) {
            return m_ids.value(name).isEmpty() ? std::nullopt : std::optional(idLine);
        }
    }

    FileSet m_files;
    QDir m_folder;
    BlobIds m_ids;
    QHash<QString, std::optional<QString>> m_texts;
};

RecipeFiles filesOf(const RenderRequest& request, const RenderedVariant& variant, const Explainer& explainer,
                    RecipeFolder& content, LineNumbers& numbers, const Cancellation& cancellation)
{
    if (variant.failed || variant.skipped)
        return {};
    const QDir folder(request.feedstock.recipeFolder);
    const bool isWindows = variant.buildPlatform.startsWith("win");
    QStringList scripts = isWindows ? QStringList{"bld.bat", "build.bat", "run_test.bat", "run_test.py"}
                                    : QStringList{"build.sh", "run_test.sh", "run_test.py"};
    // conda-build finds these by their names.
    for (const char* hook : {"pre-link", "post-link", "pre-unlink"})
        scripts.append(hook + QString(isWindows ? ".bat" : ".sh"));
    scripts << "run_test.pl" << "run_test.r" << "run_test.lua";
    if (variant.buildPlatform.startsWith("linux"))
        scripts.append("yum_requirements.txt");
    for (const RenderedOutput& output : variant.outputs) {
        if (!output.script.isEmpty())
            scripts.append(folder.relativeFilePath(output.script));
    }
    QStringList inNamedFolders;
    const auto read = [&](const QString& name) -> std::optional<QString> {
        inNamedFolders += content.namesBelow(name);
        const QString path = folder.filePath(name);
        const auto text = !isWindows && name.endsWith(".bat") ? std::nullopt : content.read(name);
        if (!text || !Explainer::explains(request.feedstock, path))
            return text;
        try {
            const auto seen = explainer.file(request, variant, path, cancellation);
            return seen ? withoutLines(*text, seen->trace.leftOut, numbers[name]) : text;
        } catch (const InputError&) {
            return text;
        }
    };
    const QString recipe = folder.relativeFilePath(request.feedstock.recipeFile);
    const QString rendered = withoutLines(variant.rendered.text, blankLinesOf(variant.rendered.text), numbers[recipe]);
    for (int& number : numbers[recipe])
        number = std::max(variant.rendered.sourceLine(number), 1);
    RecipeFiles files = withMentionedFiles({{recipe, rendered}}, scripts, read);
    for (const QString& name : std::as_const(inNamedFolders)) {
        if (const auto text = files.contains(name) ? std::nullopt : content.read(name))
            files.insert(name, *text);
    }
    return files;
}

QMap<QString, QString> configOf(const RenderRequest& request, const RenderedVariant& variant)
{
    const auto config = std::ranges::find(request.feedstock.configs, variant.config, &CiConfig::name);
    if (config == request.feedstock.configs.end() || variant.failed)
        return {};
    QMap<QString, QString> keys;
    const Yaml file = Yaml::parse(request.files.read(config->path), config->path);
    for (const YamlEntry& entry : file.entries())
        keys.insert(entry.key, flatText(entry.value));
    return keys;
}

QMap<QString, QString> unusedFiles(const Feedstock& feedstock, RecipeFolder& content, const QList<RecipeFiles>& used)
{
    const QString settings = QDir(feedstock.recipeFolder).relativeFilePath(feedstock.root + "/conda-forge.yml");
    QMap<QString, QString> unused;
    for (const QString& name : content.ids().keys() + QStringList{settings}) {
        if (std::ranges::any_of(used, [&](const RecipeFiles& it) { return it.contains(name); }))
            continue;
        // By its text, since git may check a file out with other line ends.
        if (const auto text = content.read(name); text || content.ids().contains(name))
            unused.insert(name, text ? QString::number(qHash(*text)) : QString());
    }
    return unused;
}

QList<RenderedVariant> renderChosen(RenderRequest request, const QString& choice, const Cancellation& cancellation)
{
    for (const CiConfig& config : std::as_const(request.feedstock.configs)) {
        if (isChosen(config.name, choice))
            request.configs.append(config.name);
    }
    const RenderResult result = Renderer().render(request, cancellation);
    QList<RenderedVariant> chosen;
    QStringList names;
    for (const RenderedVariant& variant : result.variants) {
        names.append(variant.name());
        if (isChosen(variant.config, choice) || isChosen(variant.label, choice))
            chosen.append(variant);
    }
    const auto error = std::ranges::find(result.findings, Severity::Error, &Finding::severity);
    if (error != result.findings.end() && std::ranges::all_of(chosen, &RenderedVariant::failed))
        throw InputError(error->location.file, "does not render: " + error->title, error->location.line);
    const QString& root = request.feedstock.root;
    if (chosen.isEmpty())
        throw InputError(root,
                         QString("has no variant '%1'; it has:\n  %2").arg(choice, names.mid(0, 50).join("\n  ")));
    if (chosen.size() > maxComparedVariants)
        throw InputError(root, QString("has more than the limit of %1 variants to compare").arg(maxComparedVariants));
    return chosen;
}

} // namespace

RenderRequest requestAt(const QString& path, const QString& revision)
{
    const FileSet files = filesAt(path, revision);
    const Feedstock feedstock = Feedstock::open(path, files);
    return {feedstock, withOutsideVariantFiles(files, feedstock)};
}

VariantSet readVariants(const QString& path, const QString& choice, const QString& revision,
                        const Cancellation& cancellation)
{
    const RenderRequest request = requestAt(path, revision);
    VariantSet set{request.feedstock.recipeFile, revision, renderChosen(request, choice, cancellation)};
    const QString& folder = request.feedstock.recipeFolder;
    RecipeFolder content(request,
                         revision.isEmpty() ? blobIdsBelow(folder) : blobIdsBelow(folder, folderOf(path), revision));
    const Explainer explainer;
    for (const RenderedVariant& variant : std::as_const(set.variants)) {
        set.files.append(filesOf(request, variant, explainer, content, set.lineNumbers.emplaceBack(), cancellation));
        set.configs.append(configOf(request, variant));
    }
    set.otherFiles = unusedFiles(request.feedstock, content, set.files);
    return set;
}

} // namespace feedbench
