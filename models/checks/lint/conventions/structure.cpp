#include "models/checks/lint/conventions/conventions.h"
#include "models/checks/lint/conventions/own_variables.h"
#include "models/checks/lint/conventions/written.h"
#include "models/core/spelling.h"
#include "models/packages/version.h"
#include "models/recipe/model/conda_build_version.h"
#include "models/recipe/model/key_names.h"

#include <QRegularExpression>

namespace feedbench::conventions {
namespace {

using Kind = OutlineNode::Kind;

QStringList sectionsOf(const LintSubject& subject)
{
    if (subject.isMetaYaml())
        return words("package source build requirements test app outputs about extra");
    if (subject.recipe().root().child("outputs"))
        return words("schema_version context recipe source build outputs about extra");
    return words("schema_version context package source build requirements tests about extra");
}

/// The keys of meta.yaml that conda-build 26.3 or 26.7 reads, by section: its `FIELDS`, and some that those leave out.
const QMap<QString, QStringList>& knownKeys()
{
    static const QMap<QString, QStringList> keys{
        {"package", words("name version")},
        {"source", words("url fn folder patches no_hoist path path_via_symlink md5 sha1 sha224 sha256 sha384 sha512 "
                         "content_sha256 content_sha384 content_sha512 content_hash_skip git_url git_rev git_tag "
                         "git_branch git_depth hg_url hg_tag svn_url svn_rev svn_ignore_externals svn_username "
                         "svn_password")},
        {"build",
         words(
             "number string skip script script_env noarch noarch_python entry_points python_version_independent "
             "python_site_packages_path run_exports ignore_run_exports ignore_run_exports_from force_use_keys "
             "force_ignore_keys features track_features requires_features provides_features binary_relocation "
             "rpaths rpaths_patcher has_prefix_files binary_has_prefix_files ignore_prefix_files "
             "detect_binary_files_with_prefix always_include_files no_link skip_compile_pyc preserve_egg_dir "
             "disable_pip osx_is_app msvc_compiler pin_depends include_recipe preferred_env merge_build_host "
             "preferred_env_executable_paths pre-link post-link pre-unlink missing_dso_whitelist error_overlinking "
             "error_overdepending overlinking_ignore_patterns missing_dso_allowlist runpath_whitelist runpath_allowlist "
             "activate_in_script ignore_verify_codes no_move_top_level_workdir_loops")},
        {"requirements", words("build host run run_constrained conflicts")},
        {"test", words("requires commands imports files source_files downstreams")},
        {"app", words("entry icon summary type cli_opts own_environment")},
        {"outputs",
         words("name version number script script_interpreter files build requirements run_exports "
               "entry_points test about extra type target string noarch noarch_python python_version_independent "
               "features track_features")},
        {"about", words("home dev_url doc_url doc_source_url summary description license license_family license_file "
                        "license_url identifiers tags keywords prelink_message readme recipe_log_file")},
        {"extra", words("recipe-maintainers feedstock-name")},
    };
    return keys;
}

/// What meta.yaml calls a key of recipe.yaml.
QString counterpartOf(const QString& section, const QString& key)
{
    return metaYamlPath(section.isEmpty() ? key : section + '/' + key).section(u'/', -1);
}

Fault strayKey(const LintSubject& subject, const OutlineNode& node, const QString& title, const QStringList& known,
               const QString& section = {})
{
    Fault fault{.location = subject.locateKey(node), .title = title, .subjects = {node.key}};
    const QString counterpart = counterpartOf(section, node.key);
    const QString meant = known.contains(counterpart) ? counterpart : closestWord(node.key, known);
    if (!meant.isEmpty() && QStringView(subject.recipe().text()).sliced(node.start).startsWith(node.key)) {
        fault.fixes = {replacing(subject, QString("Rename it to `%1`").arg(meant), keyRange(node), meant)};
    }
    return fault;
}

bool isLiteralKey(const OutlineNode& node)
{
    return node.kind == Kind::Entry && node.key != u"<<" && !node.key.contains('{');
}

QList<Fault> unknownSections(const LintSubject& subject)
{
    const QStringList known = sectionsOf(subject);
    QList<Fault> faults;
    for (const OutlineNode& node : subject.recipe().root().children) {
        if (isLiteralKey(node) && !known.contains(node.key))
            faults.append(strayKey(subject, node, QString("`%1` is no section of this recipe").arg(node.key), known));
    }
    return faults;
}

QList<Fault> sectionOrder(const LintSubject& subject)
{
    return misorderedKeys(subject, subject.recipe().root(), sectionsOf(subject));
}

QList<Fault> unknownKeysIn(const LintSubject& subject, const OutlineNode& section, const QStringList& known)
{
    QList<Fault> faults;
    for (const OutlineNode* map : mapsOf(section)) {
        for (const OutlineNode& node : map->children) {
            if (!isLiteralKey(node) || known.contains(node.key))
                continue;
            faults.append(strayKey(subject, node, QString("`%1` has no key `%2`").arg(section.key, node.key), known,
                                   section.key));
            for (const auto& [other, keys] : knownKeys().asKeyValueRange()) {
                if (other != u"outputs" && keys.contains(node.key))
                    faults.last().detail = QString("It is a key of `%1`.").arg(other);
            }
        }
    }
    return faults;
}

QList<Fault> unknownKeys(const LintSubject& subject)
{
    static const QStringList ofOutputs = words("build requirements test about");
    QList<Fault> faults;
    for (const Part& part : subject.isMetaYaml() ? partsOf(subject) : QList<Part>()) {
        for (const OutlineNode& section : part.node->children) {
            QStringList known = knownKeys().value(section.key);
            if (!part.isTop() && section.key == u"test")
                known.append("script");
            if (part.isTop() ? !known.isEmpty() : ofOutputs.contains(section.key))
                faults += unknownKeysIn(subject, section, known);
        }
    }
    return faults;
}

QList<Fault> newerKeys(const LintSubject& subject)
{
    QList<Fault> faults;
    for (const Part& part : subject.isMetaYaml() ? partsOf(subject) : QList<Part>()) {
        for (const QString& key : words("missing_dso_allowlist runpath_allowlist")) {
            const OutlineNode* node = part.node->find({"build", key});
            const QString older = QString(key).replace("allowlist", "whitelist");
            if (!node || part.node->find({"build", older}) || condaBuildIsAtLeast("26.5"))
                continue;
            faults.append(Fault{.location = subject.locateKey(*node),
                                .title = QString("conda-build %1 does not read `%2`").arg(condaBuildVersion(), key),
                                .subjects = {key},
                                .detail = QString("It came with 26.5. Before that it is called `%1`.").arg(older)});
        }
    }
    return faults;
}

QList<Fault> sectionTypes(const LintSubject& subject)
{
    if (!subject.isMetaYaml())
        return {};
    QList<Fault> faults;
    for (const OutlineNode& node : subject.recipe().root().children) {
        if (!knownKeys().contains(node.key) || isSupplied(node))
            continue;
        const bool isList = node.isFlowList() || (!node.children.empty() && node.children.front().kind == Kind::Item);
        const bool isMap = !isList && !node.children.empty();
        const bool wantsList = node.key == u"outputs";
        if (wantsList ? isList : isMap || (isList && node.key == u"source"))
            continue;
        Fault fault{.location = subject.locateKey(node), .subjects = {node.key}};
        if (node.children.empty() && node.value.isEmpty()) {
            if (!recipeLacks(subject, {node.key}))
                continue;
            fault.title = QString("`%1` is empty").arg(node.key);
            fault.fixes = removing(subject, node);
        } else {
            fault.title = QString("`%1` must hold %2").arg(node.key, wantsList ? "a list" : "keys with values");
        }
        faults.append(fault);
    }
    return faults;
}

QList<Fault> schemaVersion(const LintSubject& subject)
{
    const OutlineNode* node = subject.recipe().root().child("schema_version");
    if (subject.isMetaYaml() || !node || node->text() == u"1")
        return {};
    return {Fault{subject.locate(*node), "The schema version must be 1", settingValue(subject, *node, "1")}};
}

QList<Fault> packageName(const LintSubject& subject)
{
    static const QRegularExpression forbidden("[^a-z0-9_.-]+");
    const Part top = partsOf(subject).first();
    const OutlineNode* node = nameOf(top);
    if (recipeLacks(subject, {"package", "name"}) && recipeLacks(subject, {"recipe", "name"}))
        return {Fault{subject.locateKey(nearestTo(*top.node, {"package", "name"})), "The recipe has no name"}};
    const std::optional<QString> name = OwnVariables(subject).valueOf(node);
    if (!name || !name->contains(forbidden))
        return {};
    // The variable behind it may spell a URL too, so it is left alone.
    const QString valid = name->toLower().replace(forbidden, "-");
    return {Fault{subject.locate(*node),
                  QString("`%1` is not a valid package name").arg(*name),
                  {writing(subject, node->valueRange, valid)},
                  {*name}}};
}

QList<Fault> packageVersion(const LintSubject& subject)
{
    const OutlineNode& root = subject.recipe().root();
    const QStringList path{root.child("recipe") ? "recipe" : "package", "version"};
    if (recipeLacks(subject, path))
        return {Fault{subject.locateKey(nearestTo(root, path)), "The recipe has no version"}};
    const OutlineNode* node = root.find(path);
    const std::optional<QString> version = OwnVariables(subject).valueOf(node);
    if (!version || Version::parse(*version))
        return {};
    return {Fault{subject.locate(*node), QString("`%1` is not a version to conda").arg(*version), {}, {*version}}};
}

QList<Fault> buildNumber(const LintSubject& subject)
{
    const QStringList path{"build", "number"};
    if (!recipeLacks(subject, path))
        return {};
    const OutlineNode& root = subject.recipe().root();
    // Outputs may have numbers of their own, which a number at the top could reach.
    const Fix::Safety safety = root.child("outputs") ? Fix::Safety::Review : Fix::Safety::Safe;
    const auto add = [&](RecipeEditor& copy) { return copy.setValue(path, "0"); };
    return {Fault{subject.locateKey(nearestTo(root, path)), "The recipe has no build number",
                  editing(subject, "Add `number: 0`", add, safety)}};
}

bool hasTests(const LintSubject& subject, const Part& part)
{
    if (!subject.isMetaYaml())
        return !lacks(*part.node, {"tests"});
    const auto runs = [&](const char* key) { return !lacks(*part.node, {"test", key}); };
    const auto exists = [&](const QString& name) {
        return subject.files().isFile(subject.feedstock().recipeFolder + '/' + name);
    };
    if (part.isTop() && std::ranges::any_of(words("run_test.py run_test.sh run_test.bat run_test.pl"), exists))
        return true;
    return runs("commands") || runs("imports") || (!part.isTop() && runs("script"));
}

QList<Fault> missingTests(const LintSubject& subject)
{
    const QList<Part> parts = partsOf(subject);
    if (hasTests(subject, parts.first()))
        return {};
    const QString key = subject.isMetaYaml() ? "test" : "tests";
    const OwnVariables variables(subject);
    QList<Fault> untested;
    for (const Part& output : parts.sliced(1)) {
        if (hasTests(subject, output) || output.node->child("staging"))
            continue;
        const OutlineNode* node = nameOf(output);
        const QString name = variables.valueOf(node).value_or(node ? node->text() : QString());
        untested.append(Fault{.location = subject.locate(node ? *node : *output.node),
                              .title = QString("The output `%1` has no tests").arg(name),
                              .subjects = {name},
                              .severity = Severity::Hint});
    }
    if (untested.size() < parts.size() - 1)
        return untested;
    const OutlineNode& root = *parts.first().node;
    if (!root.child(key) && !recipeLacks(subject, {key}))
        return {};
    const OutlineNode* place = root.child(key) ? root.child(key) : nameOf(parts.first());
    return {Fault{subject.locateKey(place ? *place : root), "The recipe has no tests"}};
}

QList<Fault> unquotedNumbers(const LintSubject& subject)
{
    static const QRegularExpression decimal(R"(^[-+]?(\d+\.\d*|\.\d+|\d+(\.\d*)?[eE][-+]?\d+)$)");
    static const QRegularExpression survivesAsNumber(R"(^(0|[1-9]\d{0,8})\.(0|\d{0,3}[1-9])$)");
    static const QRegularExpression computed(R"(^(?:[\d.]|\{\{(?!\s*\w+\()[^{}]*\}\})+$)");
    const OutlineNode* outputs = subject.recipe().root().child("outputs");
    const OwnVariables variables(subject);
    QList<Fault> faults;
    forEachNode(subject.recipe().root(), [&](const OutlineNode& node) {
        if (node.value.isEmpty() || !node.blockStyle.isNull())
            return;
        const bool isComputed = subject.isMetaYaml() && node.value.contains(computed);
        const QString value = isComputed ? variables.expand(node.value).value_or(QString()) : node.value;
        if (!value.contains(decimal))
            return;
        // conda-build keeps numbers as text anyway, except under `outputs`. rattler-build computes with them.
        const bool isInOutput = outputs && outputs->start < node.start && node.start < outputs->end;
        const bool isSafe = subject.isMetaYaml() && (!isInOutput || value.contains(survivesAsNumber));
        const QChar quote = node.value.contains('"') ? u'\'' : u'"';
        const Fix::Safety safety = isSafe ? Fix::Safety::Safe : Fix::Safety::Review;
        faults.append(
            Fault{subject.locate(node),
                  QString("Without quotes, YAML reads `%1` as a number").arg(value),
                  {replacing(subject, "Put it in quotes", node.valueRange, quote + node.value + quote, safety)},
                  {value}});
    });
    return faults;
}

} // namespace

QList<Check> structureChecks()
{
    const QString kind = "lint.structure";
    return {
        {"unknown-section", kind, Severity::Warning, "A top-level key that the recipe format does not have",
         "Nothing reads such a section. It is usually misspelt, or has lost its indentation. In a recipe.yaml with "
         "`outputs`, the name stands under `recipe`, and requirements and tests inside each output.",
         unknownSections},
        {"section-order", kind, Severity::Warning, "Top-level sections out of their usual order",
         "conda-forge keeps all recipes in one order, so that reviewers and bots find their way.", sectionOrder},
        {"unknown-key", kind, Severity::Warning, "A key of meta.yaml that its section does not have",
         "conda-build passes over a key that it does not know, so what you wrote there has no effect. Check its "
         "spelling and its indentation.",
         unknownKeys},
        {"newer-key", kind, Severity::Hint, "A key of meta.yaml that the installed conda-build is too old to read",
         "A build on this machine passes over the key, though one with a newer conda-build, as in CI, reads it.",
         newerKeys},
        {"section-type", kind, Severity::Warning, "A section of meta.yaml that is empty or has the wrong shape",
         "`outputs` is a list, whose items start with a dash. `source` is one source or a list of them. All other "
         "sections hold `key: value` lines.",
         sectionTypes},
        {"schema-version", kind, Severity::Warning, "A `schema_version` other than 1",
         "recipe.yaml has only one version of its format so far.", schemaVersion},
        {"package-name", kind, Severity::Warning, "A missing name, or one with forbidden characters",
         "A package's name is made of lower-case letters, digits, `-`, `_` and `.`.", packageName},
        {"package-version", kind, Severity::Warning, "A missing version, or one that conda cannot order",
         "A version is made of letters and digits with single dots or underscores between them, such as `1.4.0rc1`.",
         packageVersion},
        {"build-number", kind, Severity::Warning, "No `build: number:`",
         "The build number tells builds of one version apart. It starts at 0, and conda-forge's bots need the line "
         "in order to raise it for a rebuild.",
         buildNumber},
        {"no-tests", kind, Severity::Warning, "A recipe or an output without tests",
         "Tests run on the installed package, and are what keeps a broken one from being published. Import its "
         "Python module, run its program with `--help`, or check that its files exist.",
         missingTests},
        {"unquoted-number", kind, Severity::Warning, "A value such as `1.2` without quotes",
         "A tool that reads it as a number drops its final zeros, so that a later 1.20 turns into 1.2. Quotes keep "
         "it as text.",
         unquotedNumbers},
    };
}

} // namespace feedbench::conventions
