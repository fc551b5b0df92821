#include "models/checks/lint/conventions/conventions.h"
#include "models/checks/lint/conventions/forge_settings.h"
#include "models/checks/lint/conventions/written.h"
#include "models/packages/version.h"
#include "models/recipe/written/conditions.h"

namespace feedbench::conventions {
namespace {

/// The oldest macOS that conda-forge builds for.
constexpr auto oldestMacOs = "11.0";

QString forgeFile(const LintSubject& subject)
{
    return subject.feedstock().root + "/conda-forge.yml";
}

QStringList variantFilesOf(const LintSubject& subject)
{
    return subject.feedstock().variantFiles(subject.files());
}

QList<Fault> duplicateKeys(const LintSubject& subject)
{
    QList<Fault> faults;
    const auto search = [&](const QString& path, const OutlineNode& root) {
        const auto check = [&](const OutlineNode& parent) {
            QHash<QString, int> lines;
            for (const OutlineNode& node : parent.children) {
                if (node.kind != OutlineNode::Kind::Entry)
                    continue;
                if (lines.contains(node.key)) {
                    faults.append(Fault{subject.locate(path, keyRange(node)),
                                        QString("`%1` is already set on line %2").arg(node.key).arg(lines[node.key]),
                                        {},
                                        {node.key}});
                }
                lines.insert(node.key, node.line);
            }
        };
        check(root);
        forEachNode(root, check);
    };
    search(forgeFile(subject), OutlineNode::parse(subject.text(forgeFile(subject))));
    if (!subject.isMetaYaml())
        search(subject.feedstock().recipeFile, subject.recipe().root());
    return faults;
}

QList<Fault> variantFiles(const LintSubject& subject)
{
    const QStringList paths = variantFilesOf(subject);
    QList<Fault> faults;
    if (paths.size() > 1) {
        faults.append(Fault{subject.locate(paths.first(), subject.linesOf(paths.first()).lineRange(1)),
                            "There is both a variants.yaml and a conda_build_config.yaml"});
    }
    for (const QString& path : isOnCondaForge(subject) ? paths : QStringList()) {
        if (subject.text(path).trimmed().isEmpty())
            faults.append(Fault{{path, 1}, QString("%1 is empty").arg(path.section('/', -1))});
    }
    return faults;
}

bool holdsOn(const QString& platform, const QString& test, RecipeFormat dialect)
{
    return test.isEmpty() || ConditionContext{platform, {}, dialect}.decide(test).value_or(false);
}

/// The values of a variant key that its selectors and `if`s leave on a platform.
Nodes valuesOn(const QString& platform, const OutlineNode& node)
{
    if (!holdsOn(platform, node.selector, RecipeFormat::MetaYaml))
        return {};
    if (const OutlineNode* test = node.child("if")) {
        const OutlineNode* branch =
            node.child(holdsOn(platform, test->text(), RecipeFormat::RecipeYaml) ? "then" : "else");
        return branch ? valuesOn(platform, *branch) : Nodes();
    }
    Nodes values = node.children.empty() ? node.scalars() : Nodes();
    for (const OutlineNode& child : node.children)
        values += valuesOn(platform, child);
    return values;
}

QList<Fault> macOsFaults(const LintSubject& subject, const QString& path, const OutlineNode& root,
                         const QString& platform)
{
    const auto valuesOf = [&](const OutlineNode* key) { return key ? valuesOn(platform, *key) : Nodes(); };
    const auto allValuesOf = [&](const QString& name) {
        Nodes values;
        for (const OutlineNode* key : nodesAt(root, {name}))
            values += valuesOf(key);
        return values;
    };
    QList<Fault> faults;
    const auto requireAtLeast = [&](const OutlineNode& node, const QString& least, const QString& title) {
        if (!Version::parse(node.text()) || std::is_gteq(compareVersions(node.text(), least)))
            return;
        const TextEdit edit{node.valueRange, '"' + least + '"'};
        faults.append(Fault{subject.locate(path, node.valueRange),
                            title.arg(node.text(), least),
                            {subject.fix("Raise it to " + least, path, {edit}, Fix::Safety::Review)}});
    };
    for (const OutlineNode* key : nodesAt(root, {"MACOSX_DEPLOYMENT_TARGET"})) {
        if (valuesOf(key).isEmpty())
            continue;
        Fault fault{subject.locate(path, keyRange(*key)), "`c_stdlib_version` has replaced `MACOSX_DEPLOYMENT_TARGET`"};
        if (!root.child("c_stdlib_version") && valuesOn("linux-64", *key).isEmpty()) {
            fault.fixes = {subject.fix("Rename it to `c_stdlib_version`", path,
                                       {TextEdit{keyRange(*key), "c_stdlib_version"}}, Fix::Safety::Review)};
        }
        faults.append(fault);
    }
    const Nodes targets = allValuesOf("c_stdlib_version");
    for (const OutlineNode* target : targets)
        requireAtLeast(*target, oldestMacOs, "On macOS, `c_stdlib_version` %1 is below conda-forge's %2");
    for (const OutlineNode* sdk : allValuesOf("MACOSX_SDK_VERSION")) {
        requireAtLeast(*sdk, targets.isEmpty() ? oldestMacOs : targets.first()->text(),
                       "The SDK %1 is older than macOS %2, which the package is built for");
    }
    return faults;
}

QList<Fault> macOsVersions(const LintSubject& subject)
{
    QList<Fault> faults;
    for (const QString& path : isOnCondaForge(subject) ? variantFilesOf(subject) : QStringList()) {
        const OutlineNode root = OutlineNode::parse(subject.text(path));
        faults += macOsFaults(subject, path, root, "osx-64") + macOsFaults(subject, path, root, "osx-arm64");
    }
    return faults;
}

QList<Fault> notRerendered(const LintSubject& subject)
{
    const Feedstock& feedstock = subject.feedstock();
    if (!feedstock.configs.isEmpty() || feedstock.root == feedstock.recipeFolder || !isOnCondaForge(subject))
        return {};
    return {Fault{{forgeFile(subject), 1}, "The feedstock has no configs in .ci_support"}};
}

QList<Fault> customWorkflows(const LintSubject& subject)
{
    const QString folder = subject.feedstock().root + "/.github/workflows";
    QList<Fault> faults;
    for (const QString& name : isOnCondaForge(subject) ? subject.files().fileNames(folder) : QStringList()) {
        if (name != u"conda-build.yml" && (name.endsWith(".yml") || name.endsWith(".yaml")))
            faults.append(Fault{{folder + '/' + name, 1}, QString("`%1` is not conda-forge's workflow").arg(name)});
    }
    return faults;
}

QList<Fault> oldImages(const LintSubject& subject)
{
    static const QStringList old = words("cos7 alma8 ubi8");
    if (isSkipped(subject, "hint_os_version"))
        return {};
    const QString path = forgeFile(subject);
    QList<Fault> faults;
    for (const YamlEntry& entry : subject.forgeConfig()["os_version"].entries()) {
        const QString& image = entry.value.text();
        const qsizetype line = subject.linesOf(path).lineRange(entry.line).start;
        const qsizetype start = subject.text(path).indexOf(image, line + entry.column);
        if (!old.contains(image) || start < 0)
            continue;
        const TextRange range{start, start + image.size()};
        faults.append(Fault{subject.locate(path, range),
                            QString("%1 is built in the old image `%2`").arg(entry.key, image),
                            {subject.fix("Use `alma9`", path, {TextEdit{range, "alma9"}}, Fix::Safety::Review)},
                            {image}});
    }
    return faults;
}

} // namespace

QList<Check> feedstockFileChecks()
{
    const QString kind = "lint.feedstock";
    return {
        {"forge-setting", kind, Severity::Warning, "An unknown, retired or ill-formed setting in conda-forge.yml",
         "conda-smithy writes the feedstock's CI from this file, and a setting that it does not understand has no "
         "effect or stops the rerender.",
         invalidForgeSettings},
        {"duplicate-key", kind, Severity::Warning, "A key set twice in conda-forge.yml or recipe.yaml",
         "YAML allows a key once in each map. Some tools refuse the file, and others drop one of the two without a "
         "word. Merge them.",
         duplicateKeys},
        {"variant-files", kind, Severity::Warning, "Two variant files, or an empty one",
         "A recipe has at most one file of variants: conda_build_config.yaml, or variants.yaml beside a recipe.yaml. "
         "Delete one that is not needed.",
         variantFiles},
        {"macos-versions", kind, Severity::Warning, "macOS versions in the variant file that do not fit together",
         "On macOS, `c_stdlib_version` is the oldest system that the package runs on. `MACOSX_SDK_VERSION` follows "
         "it, and is set only to compile against something newer. A value that is meant for Linux needs `# [linux]`.",
         macOsVersions},
        {"not-rerendered", kind, Severity::Warning, "A feedstock without `.ci_support`",
         "CI runs one job for each file there, so nothing will be built. Rerender the feedstock; if that writes none, "
         "`skip` holds on every platform.",
         notRerendered},
        {"custom-workflow", kind, Severity::Warning, "A GitHub Actions workflow of the feedstock's own",
         "conda-forge allows only conda-build.yml, which it writes itself. A rerender removes those that it wrote "
         "in the past.",
         customWorkflows},
        {"old-image", kind, Severity::Hint, "An old Linux image under `os_version`",
         "The image does not decide which glibc the package needs; `c_stdlib_version` does. An old one is of use "
         "only for repackaging binaries.",
         oldImages},
    };
}

} // namespace feedbench::conventions
