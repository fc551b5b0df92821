#include "models/recipe/render/meta/pass_outputs.h"

#include "models/recipe/model/pins.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/meta/build_string.h"
#include "models/recipe/render/meta/pending_pins.h"
#include "models/recipe/render/meta/template_context.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

using namespace Qt::StringLiterals;

void insertVariantVersions(PackageSpec& package, const VariantValues& variant)
{
    for (const auto& [section, specs] : package.requirements.asKeyValueRange()) {
        const bool pinsBareNames = section == u"build" || section == u"host";
        if (!pinsBareNames && section != u"run")
            continue;
        for (Requirement& requirement : specs) {
            const bool asksForVariant = requirement.spec.endsWith(u" x.x");
            if (!asksForVariant && (!pinsBareNames || requirement.spec.contains(' ')))
                continue;
            const QString name = withoutPinMarks(asksForVariant ? requirement.name() : requirement.spec);
            const QString pinned = pinnedByVariant(name, variant);
            if (hasSubpackagePin(requirement.spec))
                requirement.provisionalSpec = pinned;
            else if (!pinned.isEmpty())
                requirement.spec = pinned;
        }
    }
}

bool pinsNumpyMinor(const SelectedSource& source, const LineSpans& lines)
{
    static const QRegularExpression pin(R"(numpy\s*x\.x|pin_compatible\(['"]numpy.*max_pin=['"]x\.x['"])");
    return source.contains(lines, Phrase::MinorPin) && source.textOf(source.requirements(lines)).contains(pin);
}

/// Whether the packages stand in spite of the gaps that undefined names left in them.
bool gapsAreHarmless(const QList<PackageSpec>& packages, const QString& file)
{
    try {
        for (const PackageSpec& package : packages) {
            if (!package.isSkipped())
                validate(package, file);
        }
        return true;
    } catch (const RecipeFault&) {
        return false;
    }
}

/// conda-build renders past an undefined name, and stops on it only in the build.
void lowerErrors(QList<Finding>& findings)
{
    for (Finding& finding : findings) {
        if (finding.severity == Severity::Error)
            finding.severity = Severity::Warning;
    }
}

/// conda-build pairs outputs with the blocks of the unrendered text by position, and fails where those run out.
bool hasOwnText(const SelectedSource& source, const PackageSpec& package)
{
    if (package.isTopLevel)
        return true;
    const LineSpans own = source.output(package.outputIndex);
    const LineSpans before = source.output(package.outputIndex - 1);
    return !own.empty() && (before.empty() || before.front().start != own.front().start);
}

Finding unmatchedOutput(const PackageSpec& package, const QString& file)
{
    return renderFinding(
        "output-text", Severity::Warning, "conda-build will not find the text of this output", {file, package.line},
        "It needs an indented `- name:` line for each output in the recipe as it is written, before any loop or include is expanded.");
}

Finding unlistedOutput(const PackageSpec& package, const QString& file)
{
    return renderFinding("unlisted-output", Severity::Warning,
                         QString("The build also makes a `%1`, which is not listed").arg(package.type),
                         {file, package.line}, "The preview knows the names of conda packages only.");
}

Finding misreadVersion(const PackageSpec& package, const QString& file)
{
    return renderFinding(
        "number-version", Severity::Warning,
        QString("conda-build reads the version `%1` as a number").arg(package.version), {file, package.versionLine},
        "It drops zeros, so that an output's `1.10` is published as `1.1`. Put the version in quotes.");
}

bool spellsHash(const SelectedSource& source, const LineSpans& lines)
{
    static const QRegularExpression hash(R"(h\{\{\s*PKG_HASH\s*\}\})");
    return source.contains(lines, Phrase::String) &&
           (source.contains(lines, Phrase::Hash) || source.textOf(lines).contains(hash));
}

/// One output with what it inherits; or, for an index of -1, the top level.
RecipeNode partOf(const RecipeNode& root, int outputIndex, bool isTopLevel, bool isStage)
{
    const RecipeNode own = root[u"outputs"].children.value(outputIndex);
    RecipeNode part = isTopLevel ? root : RecipeNode();
    if (!isStage && !root[u"outputs"].isMissing())
        part.set({.key = "source"}); // The stage has it.
    for (const RecipeNode& entry : own.children)
        part.set(entry);
    for (const QStringView key : {u"about", u"build"}) {
        if (!isTopLevel && key == u"build")
            continue;
        RecipeNode merged = root[key];
        for (const RecipeNode& entry : own[key].children)
            merged.set(entry);
        merged.key = key.toString();
        part.set(merged);
    }
    if (isStage) { // These are for a package.
        RecipeNode build = part[u"build"];
        build.children.removeIf([](const RecipeNode& entry) {
            return !entry.key.startsWith(u"script") && entry.key != u"merge_build_host";
        });
        part = {.children = {root[u"source"], build}};
    }
    return part;
}

} // namespace

PassOutputs::PassOutputs(const RenderJob& job, const VariantSpace& space, const RecipeSource& source, RecipePass pass,
                         UsedKeys& usedKeys)
    : m_job(job), m_space(space), m_source(source), m_pass(std::move(pass))
{
    m_outputs.reserve(m_pass.packages.size());
    for (PackageSpec& package : m_pass.packages)
        describe(package, package.isTopLevel ? usedKeys.ofTopLevel(m_pass) : usedKeys.ofPackage(m_pass, package));
    for (RenderedOutput& output : m_outputs) {
        output.buildString = withoutPinMarks(output.buildString);
        output.predictedBuildString = fillInBuildString(output.predictedBuildString, m_outputs);
    }
    m_tree = Deferred<RecipeNode>([document = m_pass.document, outputs = m_outputs] {
        return document->tree([&](const QString& text) { return fillInPins(text, outputs); });
    });
    if (m_pass.top.isSkipped())
        return;
    m_findings = m_pass.findings;
    if (hasError(m_findings) && gapsAreHarmless(m_pass.packages, job.recipeFile()))
        lowerErrors(m_findings);
    for (qsizetype i = 0; i < m_outputs.size(); ++i) {
        PackageSpec& package = m_pass.packages[i];
        if (!package.isSkipped() && !isBuilt(package))
            m_findings.append(unlistedOutput(package, job.recipeFile()));
        if (!isBuilt(package))
            continue;
        if (package.versionIsMisread)
            m_findings.append(misreadVersion(package, job.recipeFile()));
        if (!hasOwnText(SelectedSource(m_source, m_pass.kept), package))
            m_findings.append(unmatchedOutput(package, job.recipeFile()));
        // A missing value leaves gaps, and it is already reported.
        if (m_pass.findings.isEmpty())
            validate(package, job.recipeFile());
        const auto take = [&](const QString& section) { return finished(package.requirements.take(section)); };
        m_outputs[i].requirements = {take(u"build"_s), take(u"host"_s), take(u"run"_s), take(u"run_constrained"_s)};
        m_outputs[i].stage = m_pass.document->outputs().isEmpty() ? QString() : m_pass.top.name;
        m_outputs[i].contents = contentsOf(package, m_outputs[i].script, false);
    }
}

bool PassOutputs::isBuilt(const PackageSpec& package) const
{
    return !m_pass.top.isSkipped() && !package.isSkipped() &&
           (package.type.isEmpty() || package.type.startsWith("conda"));
}

void PassOutputs::describe(PackageSpec& package, const UsedValues& used)
{
    insertVariantVersions(package, m_pass.variant);
    const SelectedSource source(m_source, m_pass.kept);
    const LineSpans own = source.output(package.outputIndex);
    const BuildStrings strings = buildStrings({
        .package = package,
        .space = m_space,
        .variant = m_pass.variant,
        .used = used,
        .pinsNumpyMinor = pinsNumpyMinor(source, package.isTopLevel ? source.outsideOutputs() : own),
        .spellsHash =
            package.build.contains(u"string"_s) && spellsHash(source, package.isTopLevel ? source.head() : own),
    });
    m_hashes.append(strings.predictedHash);
    m_outputs.append({.name = package.name,
                      .version = package.version,
                      .subdir = package.isNoarch() ? "noarch" : m_pass.variant.value(u"target_platform"_s),
                      .buildString = strings.unsolved,
                      .predictedBuildString = strings.predicted,
                      .variant = used.ofVariant,
                      .hashedKeys = strings.hashedKeys,
                      .script = isBuilt(package) ? scriptOf(package) : QString(),
                      .line = package.line,
                      .nameDoubts = strings.doubts});
    if (package.versionIsMisread)
        m_outputs.last().nameDoubts.append(
            QString("conda-build takes the unquoted version `%1` for a number, and drops zeros from it.")
                .arg(package.version));
}

std::optional<RenderedOutput> PassOutputs::stage(UsedKeys& usedKeys) const
{
    if (m_pass.document->outputs().isEmpty())
        return std::nullopt;
    PackageSpec top = m_pass.top;
    insertVariantVersions(top, m_pass.variant);
    const auto section = [&](const QString& name) {
        QList<Requirement> specs = top.requirements.value(name);
        for (Requirement& requirement : specs)
            requirement.spec = fillInPins(requirement.spec, m_outputs);
        return specs;
    };
    const QString script = scriptOf(top);
    return RenderedOutput{.name = top.name,
                          .version = top.version,
                          .variant = usedKeys.ofTopLevel(m_pass).ofVariant,
                          .requirements = {section(u"build"_s), section(u"host"_s)},
                          .script = script,
                          .line = top.line,
                          .contents = contentsOf(top, script, true)};
}

Deferred<PartContents> PassOutputs::contentsOf(const PackageSpec& package, const QString& script, bool isStage) const
{
    return Deferred<PartContents>([tree = m_tree, index = package.outputIndex, isTopLevel = package.isTopLevel, isStage,
                                   script, folder = m_job.request.feedstock.recipeFolder] {
        return PartContents::read(partOf(*tree, index, isTopLevel, isStage), RecipeFormat::MetaYaml,
                                  script.mid(folder.size() + 1));
    });
}

QMap<QString, int> PassOutputs::skippedOutputs() const
{
    QMap<QString, int> lines;
    for (const PackageSpec& package : m_pass.packages) {
        if (package.outputIndex >= 0 && !package.name.isEmpty() && (m_pass.top.isSkipped() || package.isSkipped()))
            lines.insert(package.name, (m_pass.top.isSkipped() ? m_pass.top : package).build.value(u"skip"_s).line);
    }
    return lines;
}

QString PassOutputs::scriptOf(const PackageSpec& package) const
{
    QString name = package.script;
    if (name.isEmpty() && package.isTopLevel && !package.isSet(u"script"_s))
        name = m_job.config.buildPlatform.startsWith("win") ? "bld.bat" : "build.sh";
    if (name.isEmpty())
        return {};
    const QString path = m_job.inRecipeFolder(name);
    return m_job.request.files.isFile(path) ? path : QString();
}

QList<Requirement> PassOutputs::finished(QList<Requirement> specs)
{
    for (Requirement& requirement : specs) {
        const bool pinsSibling = hasSubpackagePin(requirement.spec);
        if (hasSolvedPin(requirement.spec))
            requirement.pendingPin = requirement.spec;
        else if (!pinsSibling)
            continue;
        requirement.spec = fillInPins(requirement.spec, m_outputs);
        const QString name = requirement.name();
        if (pinsSibling && std::ranges::find(m_outputs, name, &RenderedOutput::name) == m_outputs.end()) {
            m_findings.append(renderFinding(
                "unknown-subpackage", Severity::Error, QString("`%1` is not an output of this recipe").arg(name),
                {m_job.recipeFile(), requirement.line},
                "`pin_subpackage` pins an output of the same recipe. For any other package use `pin_compatible`."));
            m_findings.last().subjects = {name};
        }
    }
    return specs;
}

QList<RenderedOutput> PassOutputs::outputs() const
{
    QList<RenderedOutput> built;
    for (qsizetype i = 0; i < m_outputs.size(); ++i) {
        if (isBuilt(m_pass.packages[i]))
            built.append(m_outputs[i]);
    }
    return built;
}

int PassOutputs::skipLine() const
{
    const auto skipped = std::ranges::find_if(m_pass.packages, &PackageSpec::isSkipped);
    if (!m_pass.top.isSkipped() && skipped == m_pass.packages.end())
        return 0;
    return (m_pass.top.isSkipped() ? m_pass.top : *skipped).build.value(u"skip"_s).line;
}

QString PassOutputs::hashAt(int sourceLine) const
{
    for (qsizetype i = 0; i < m_outputs.size(); ++i) {
        if (m_pass.packages[i].build.value(u"string"_s).line == sourceLine)
            return m_hashes[i];
    }
    return 'h' + hashPlaceholder.toString();
}

RenderedText PassOutputs::text() const
{
    const QString filled = fillInPins(m_pass.text.text, m_outputs);
    const QString placeholder = 'h' + hashPlaceholder.toString();
    RenderedText shown;
    shown.text.reserve(filled.size());
    int number = 0;
    for (const QStringView line : QStringView(filled).tokenize(u'\n')) {
        const int sourceLine = m_pass.text.sourceLine(++number);
        if (line.isEmpty()) {
            const bool wasBlank = sourceLine > 0 && m_source.text().lines()[sourceLine - 1].raw.trimmed().isEmpty();
            if (!wasBlank || shown.text.isEmpty() || shown.text.endsWith(u"\n\n"))
                continue;
        }
        if (line.contains(placeholder))
            shown.text += line.toString().replace(placeholder, hashAt(sourceLine));
        else
            shown.text += line;
        shown.text += u'\n';
        shown.sourceLines.append(sourceLine);
    }
    return shown;
}

} // namespace feedbench
