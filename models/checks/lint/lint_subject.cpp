#include "models/checks/lint/lint_subject.h"

#include "models/checks/lint/upstream/declared_build.h"
#include "models/core/input_error.h"
#include "models/recipe/written/build_scripts.h"
#include "models/recipe/written/outline_queries.h"

namespace feedbench {
namespace {

Yaml parsedOrNull(const QString& text)
{
    try {
        return Yaml::parse(text, {});
    } catch (const InputError&) {
        return {};
    }
}

NotChecked unreadable(const QString& name, const QString& cause)
{
    return {"unreadable", "the unreadable %1", {name}, cause};
}

/// Whether an output's lines reach the variant, and it is not skipped there.
bool isBuilt(const OutlineNode& node, const QString& text, const RenderedVariant& variant)
{
    const OutlineNode* name = node.child("staging") ? nullptr : outputNameOf(node);
    const qsizetype lastLine = node.line + QStringView(text).sliced(node.start, node.end - node.start).count('\n');
    return !name || std::ranges::any_of(variant.outputs, [&](const RenderedOutput& output) {
        return output.line == 0 || output.name == name->text() || (node.line <= output.line && output.line < lastLine);
    });
}

} // namespace

struct LintSubject::Declared {
    QMutex mutex;
    std::optional<QList<DeclaredBuild>> builds;
};

LintSubject::LintSubject(RenderRequest request, QList<RenderedVariant> variants, Cancellation cancellation,
                         KnownSources sources)
    : m_request(std::move(request)), m_variants(std::move(variants)), m_cancellation(std::move(cancellation)),
      m_sources(std::move(sources)), m_declared(std::make_shared<Declared>()),
      m_recipe(files().read(feedstock().recipeFile), feedstock().format)
{
    m_texts.insert(feedstock().recipeFile, m_recipe.text());
}

QList<const RenderedVariant*> LintSubject::builtVariants() const
{
    QList<const RenderedVariant*> built;
    for (const RenderedVariant& variant : m_variants) {
        if (!variant.skipped && !variant.failed)
            built.append(&variant);
    }
    return built;
}

const Yaml& LintSubject::forgeConfig() const
{
    if (!m_forgeConfig)
        m_forgeConfig = parsedOrNull(text(feedstock().root + "/conda-forge.yml"));
    return *m_forgeConfig;
}

const QList<BuildProgram>& LintSubject::programs() const
{
    if (m_programs)
        return *m_programs;
    QList<BuildProgram> programs;
    const QList<RecipePath> owners = QList<RecipePath>{RecipePath()} + m_recipe.outputs();
    for (const RenderedVariant* variant : builtVariants()) {
        m_cancellation.throwIfCancelled();
        const shell::Variables known = scriptVariables(*variant);
        for (const RecipePath& owner : owners) {
            if (!owner.isEmpty() && !isBuilt(*m_recipe.find(owner), m_recipe.text(), *variant))
                continue;
            try {
                const QList<shell::Script> scripts = buildScripts(feedstock(), files(), m_recipe, owner, *variant);
                if (!scripts.isEmpty()) {
                    programs.append(BuildProgram{
                        variant, owner, shell::Program::read(scripts, feedstock().recipeFolder, files(), known)});
                }
            } catch (const InputError& error) {
                passOver(unreadable(nameOf(error.file()), error.cause()));
            }
        }
    }
    return m_programs.emplace(std::move(programs));
}

const QStringList& LintSubject::recipeFiles() const
{
    if (m_recipeFiles)
        return *m_recipeFiles;
    // A bare recipe may stand at the top of a whole source tree.
    constexpr qsizetype mostFiles = 5000;
    QStringList paths;
    QStringList folders{feedstock().recipeFolder};
    while (!folders.isEmpty() && paths.size() < mostFiles) {
        const QString folder = folders.takeFirst();
        if (const QFileInfo info(folder); info.exists() && !(info.isReadable() && info.isExecutable())) {
            passOver(unreadable(nameOf(folder) + '/', "permission denied"));
            continue;
        }
        for (const QString& name : files().fileNames(folder))
            paths.append(folder + '/' + name);
        for (const QFileInfo& odd : QDir(folder).entryInfoList(QDir::System)) {
            if (!odd.isFile() && !odd.isDir())
                passOver(unreadable(nameOf(odd.filePath()), "a broken link, or no regular file"));
        }
        for (const QString& name : QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            folders.append(folder + '/' + name);
    }
    if (!folders.isEmpty())
        passOver({"too-many-files", QString("the recipe folder beyond its first %1 files").arg(mostFiles)});
    return m_recipeFiles.emplace(std::move(paths));
}

const QList<DeclaredBuild>& LintSubject::declaredBuilds() const
{
    const QMutexLocker lock(&m_declared->mutex);
    return m_declared->builds ? *m_declared->builds : m_declared->builds.emplace(declaredBuildsOf(*this));
}

const QStringList& LintSubject::sourceFolders() const
{
    if (!m_sourceFolders)
        m_sourceFolders = m_sources.folders ? m_sources.folders() : QStringList();
    return *m_sourceFolders;
}

QString LintSubject::fetchedBazelVersion(const QString& checksum) const
{
    return m_sources.bazelVersion ? m_sources.bazelVersion(checksum) : QString();
}

QString LintSubject::nameOf(const QString& path) const
{
    return QDir(feedstock().recipeFolder).relativeFilePath(path);
}

bool LintSubject::affordsFix(qsizetype characters) const
{
    constexpr qsizetype budget = 1'000'000;
    return std::exchange(m_spentOnFixes, m_spentOnFixes + characters) < budget;
}

QString LintSubject::text(const QString& path) const
{
    if (const auto known = m_texts.constFind(path); known != m_texts.cend())
        return *known;
    try {
        return m_texts[path] = files().isFile(path) ? files().read(path) : QString();
    } catch (const InputError& error) {
        passOver(unreadable(nameOf(path), error.cause()));
        return m_texts[path];
    }
}

Location LintSubject::locate(const QString& path, TextRange range) const
{
    const LineMap& lines = linesOf(path);
    return {path, lines.lineAt(range.start), lines.columnAt(range.start), lines.lineAt(range.end),
            lines.columnAt(range.end)};
}

Location LintSubject::locate(const OutlineNode& node) const
{
    const bool isScalar = node.valueRange.length() > 0 && node.blockStyle.isNull();
    return isScalar ? locate(feedstock().recipeFile, node.valueRange) : locateKey(node);
}

Location LintSubject::locateKey(const OutlineNode& node) const
{
    if (node.kind == OutlineNode::Kind::Root)
        return locateLine(1);
    return locate(feedstock().recipeFile, {node.start, node.start + std::max<qsizetype>(node.key.size(), 1)});
}

Location LintSubject::locateLine(int line, const QString& word) const
{
    const QString& path = feedstock().recipeFile;
    const TextRange range = linesOf(path).lineRange(line);
    const QStringView whole = QStringView(m_recipe.text()).sliced(range.start, range.length());
    const QStringView wanted = !word.isEmpty() && whole.contains(word) ? QStringView(word) : whole.trimmed();
    const qsizetype start = range.start + whole.indexOf(wanted);
    return locate(path, {start, start + wanted.size()});
}

Fix LintSubject::fix(const QString& title, const RecipeEditor& edited, Fix::Safety safety) const
{
    return fix(title, feedstock().recipeFile, {smallestEdit(m_recipe.text(), edited.text())}, safety);
}

Fix LintSubject::fix(const QString& title, const QString& path, const QList<TextEdit>& edits, Fix::Safety safety) const
{
    return {.title = title, .edits = {FileEdit{path, text(path), edits}}, .safety = safety};
}

const LineMap& LintSubject::linesOf(const QString& path) const
{
    const auto known = m_lines.find(path);
    return known != m_lines.end() ? known->second : m_lines.emplace(path, LineMap(text(path))).first->second;
}

} // namespace feedbench
