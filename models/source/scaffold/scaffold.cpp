#include "models/source/scaffold/scaffold.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/packages/version.h"
#include "models/recipe/form/scalars.h"
#include "models/recipe/written/recipe_editor.h"
#include "models/source/upstream/conda_specs.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

using Field = RecipeDraft::Field;
using Values = QHash<QString, QStringList>;

constexpr const char* condaForgePythonMin = "3.10";

/// A line with `@key@` comes once for each of the key's values, and so not at all without one.
QString fill(const QString& templateName, const Values& values)
{
    static const QRegularExpression placeholder(R"(@(\w+)@)");
    QStringList lines;
    for (const QString& line : TextFile::read(":/templates/" + templateName).text().split(u'\n')) {
        QStringList made{QString()};
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(line)) {
            const QString between = line.sliced(copied, match.capturedStart() - copied);
            for (const QString& start : std::exchange(made, {})) {
                for (const QString& value : values.value(match.captured(1)))
                    made.append(start + between + value);
            }
            copied = match.capturedEnd();
        }
        for (const QString& start : made)
            lines.append(start + line.sliced(copied));
    }
    return lines.join(u'\n');
}

/// A key goes where nothing is left below it.
QString withoutEmptyKeys(QString text)
{
    static const QRegularExpression empty(R"((?m)^( *)(- )?[\w-]+:\n(?!\1 ))");
    while (text.contains(empty))
        text.remove(empty);
    return text.replace(QRegularExpression("\n{3,}"), "\n\n").trimmed() + '\n';
}

QStringList scalars(QStringList values, const RecipeDraft& draft)
{
    for (QString& value : values)
        value = writeScalar(value, {.format = draft.format, .isText = true});
    return values;
}

/// So that a later version needs only one edit.
QString withVersionVariable(const RecipeDraft& draft)
{
    const QString url = draft[Field::Url];
    const qsizetype pathStart = url.indexOf(u'/', url.indexOf("//") + 2);
    if (pathStart < 0 || draft[Field::Version].isEmpty())
        return url;
    const QRegularExpression version(R"((?<!\d|\d\.|[a-uw-zA-UW-Z%]))" +
                                     QRegularExpression::escape(draft[Field::Version]) + R"((?![a-zA-Z\d]|\.\d))");
    return url.left(pathStart) + url.mid(pathStart).replace(version, draft.format == RecipeFormat::MetaYaml
                                                                         ? "{{ version }}"
                                                                         : "${{ version }}");
}

/// The builders take a relative path from where the recipe really lies, so links must be resolved first.
QString resolved(const QString& path)
{
    const QFileInfo file(QDir::cleanPath(path));
    if (file.exists() || file.isRelative())
        return file.canonicalFilePath();
    return resolved(file.path()) + '/' + file.fileName();
}

QStringList unconditional(const QList<DraftRequirement>& requirements)
{
    QStringList specs;
    for (const DraftRequirement& each : requirements)
        specs += each.platforms.isEmpty() && each.pythons.isEmpty() ? QStringList{each.spec} : QStringList();
    specs.removeDuplicates();
    return specs;
}

QString withConditionalRequirements(const QString& text, const RecipeDraft& draft)
{
    RecipeEditor editor(text, draft.format);
    for (const auto& [section, requirements] : {std::pair("host", draft.needs.host), {"run", draft.needs.run}}) {
        for (const DraftRequirement& each : requirements) {
            QStringList tests{each.platforms};
            for (const QString& clause : each.pythons.split(u',', Qt::SkipEmptyParts))
                tests.append(draft.format == RecipeFormat::MetaYaml ? "py" + QString(clause).remove(u'.')
                                                                    : QString("match(python, \"%1\")").arg(clause));
            tests.removeAll(QString());
            if (!tests.isEmpty())
                editor.addItem({"requirements", section}, each.spec, tests.join(" and "));
        }
    }
    return editor.text();
}

/// The field's value, and the other ones of its kind where it is the first of them.
QStringList withOthers(const QString& value, const QStringList& known)
{
    return value.isEmpty() ? QStringList() : value == known.value(0) ? known.mid(0, 6) : QStringList{value};
}

/// A program that is linked with other projects' code must carry their licences.
bool bundlesLicenses(const Upstream& upstream)
{
    return upstream.tools.contains("cargo-bundle-licenses") || upstream.tools.contains("go-licenses");
}

Values commonValues(const RecipeDraft& draft)
{
    const Upstream& upstream = draft.needs.upstream;
    Values values{
        {"name", {draft[Field::Name]}},
        {"home", {draft[Field::Home]}},
        {"summary", {draft[Field::Summary]}},
        {"license", {draft[Field::License]}},
        {"maintainers", draft.maintainers()},
        {"host", unconditional(draft.needs.host)},
        {"run", unconditional(draft.needs.run)},
        {"entry_points", upstream.entryPoints},
        {"license_files",
         withOthers(draft[Field::LicenseFile], upstream.licenseFiles).filter(QRegularExpression(R"(^[\w./ +-]+$)"))}};
    if (upstream.system == draft.system && bundlesLicenses(upstream))
        values["license_files"].append(draft.system == BuildSystem::Rust ? "THIRDPARTY.yml" : "library_licenses/");
    if (draft.hasLocalSource) {
        const QString path =
            QDir(resolved(draft[Field::Folder])).relativeFilePath(resolved(draft[Field::SourceFolder]));
        values["path"] = QStringList(QDir::cleanPath(path));
    } else {
        values["url"] = QStringList(withVersionVariable(draft));
        values["sha256"] = QStringList(draft[Field::Sha256].toLower());
    }
    for (QStringList& list : values) {
        list.removeAll(QString());
        list = scalars(list, draft);
    }
    if (values["license_files"].size() == 1)
        values["license_file"] = values.take("license_files");
    values["version"] = QStringList(writeLiteral(draft[Field::Version], {}));
    for (const QString& gap : gapsOf(draft)) // Jinja and selectors would act even in a comment.
        values["gaps"].append(gap.simplified().remove(QRegularExpression(R"([{}#\[\]\p{Cc}])")));
    return values;
}

/// What the templates of one build system need besides.
Values ownValues(const RecipeDraft& draft)
{
    using enum BuildSystem;
    // For a source that has not been read, or was read as another kind.
    const Upstream upstream =
        draft.needs.upstream.system == draft.system ? draft.needs.upstream : Upstream::of({}, draft.system);
    const QString product = draft[Field::Product];
    Values values{
        {"languages", upstream.languages.isEmpty() && draft.system != R ? QStringList{"c", "cxx"} : upstream.languages},
        {"tools", upstream.tools},
        {"skip", {draft.system == Bazel ? "not linux" : "win"}},
        {"options", {upstream.options.isEmpty() ? QString() : ' ' + upstream.options.join(u' ')}},
        {"python_min", {pythonMinOf(upstream)}},
        {"product", withOthers(product, {})},
        {"installed", withOthers(product, upstream.installs)}};
    if (!product.isEmpty())
        values.insert("imports", {QString()});
    const bool isCompiled = !values["languages"].isEmpty();
    values.insert(isCompiled ? "compiled" : "generic", {QString()});
    if (pythonMinOf(upstream) != condaForgePythonMin)
        values.insert(draft.system == Python ? Values{{"own_python_min", {pythonMinOf(upstream)}}}
                                             : Values{{"oldest", {pythonMinOf(upstream)}},
                                                      {"oldest_py", {pythonMinOf(upstream).remove(u'.')}}});
    // These take the version from git, or else from PKG-INFO.
    if (!upstream.buildRequires.filter(QRegularExpression("^(?i)(setuptools.scm|hatch.vcs|flit.scm)")).isEmpty() &&
        !upstream.read.contains("PKG-INFO"))
        values.insert("pretends", {QString()});
    else
        values.insert("plain", {QString()});
    if (draft.system == Autotools && upstream.tools.contains("autoconf"))
        values.insert("reconfigures", {QString()});
    // Without conda-forge's pins, a local build would take the newest of each.
    values.insert({{"gnu_languages", values["languages"].filter(QRegularExpression("^(c|cxx|fortran)$"))},
                   {"newline", {"\n"}},
                   {"python", {std::max(pythonMinOf(upstream), QString("3.13"))}}});
    if (draft.system == CompiledPython || draft.system == R)
        values.insert(draft.system == R ? "for_r" : "for_python", {QString()});
    const QString limit = QRegularExpression(R"(<=?\s*3\.\d+)").match(upstream.requiresPython).captured().remove(u' ');
    values.insert("python_limit", {limit.isEmpty() ? QString() : ',' + limit});
    if (bundlesLicenses(upstream))
        values.insert("bundles", {QString()});
    if (draft.system == Go)
        values.insert("targets", {upstream.targets.isEmpty() ? QString("./...") : upstream.targets.join(u' ')});
    if (draft.system == R)
        values["linked"] = scalars(unconditional(draft.needs.host + draft.needs.run), draft);
    if (draft.system == Bazel)
        values.insert(
            {{"product", {product.isEmpty() ? "//..." : product}},
             {"output", product.isEmpty() ? QStringList()
                                          : QStringList{product.mid(2).split(u':', Qt::SkipEmptyParts).join(u'/')}},
             {"installed", product.isEmpty() ? QStringList() : QStringList{"bin/" + product.section(u':', -1)}}});
    return values;
}

/// There conda-forge's pinning applies, and a variant file of its own would only be in the way.
bool isInStagedRecipes(const RecipeDraft& draft)
{
    const QString recipes = QFileInfo(QDir::cleanPath(draft[Field::Folder])).path();
    return recipes.endsWith("/recipes") && QFileInfo::exists(recipes + "/../conda-forge.yml");
}

} // namespace

QString pythonMinOf(const Upstream& upstream)
{
    const QString oldest = oldestPython(upstream.requiresPython);
    return std::is_gt(compareVersions(oldest.isEmpty() ? "0" : oldest, condaForgePythonMin)) ? oldest
                                                                                             : condaForgePythonMin;
}

QStringList gapsOf(const RecipeDraft& draft)
{
    QStringList gaps = draft.needs.gaps;
    const std::optional<BuildSystem> read = draft.needs.upstream.system;
    if (!read)
        gaps.append("Add the requirements. No build files of the source were read.");
    else if (read == BuildSystem::CMake || read == BuildSystem::Meson || read == BuildSystem::Autotools)
        gaps.append("Check host for optional libraries, which are not read. If this is a library, add run_exports.");
    else if (read == BuildSystem::Rust && draft[Field::Product].isEmpty())
        gaps.append("The crate shows no program, and cargo installs only programs.");
    const QString test = draft.importsProduct()               ? "a module for the test to import"
                         : draft.system == BuildSystem::Bazel ? "the program to install, and a test"
                                                              : "a test";
    for (const auto& [field, what] : {std::pair(Field::Product, test),
                                      {Field::License, "the licence"},
                                      {Field::LicenseFile, "the licence file"},
                                      {Field::Summary, "a summary"},
                                      {Field::Home, "the home page"},
                                      {Field::Maintainers, "the maintainers"}}) {
        if (draft[field].isEmpty())
            gaps.append("Add " + what + '.');
    }
    if (read == BuildSystem::CompiledPython &&
        draft.needs.upstream.requiresPython.contains(QRegularExpression(R"(<=?\s*3)")))
        gaps.append("Skip the Pythons that are too new. Upstream requires " + draft.needs.upstream.requiresPython +
                    '.');
    if (draft[Field::Url].startsWith("file:") && !draft.hasLocalSource)
        gaps.append("Before you submit it, give the archive's public URL.");
    return gaps;
}

QList<RecipeFile> recipeFiles(const RecipeDraft& draft)
{
    const QString system = buildSystemNames()[static_cast<int>(draft.system)];
    const QString recipe = draft.format == RecipeFormat::MetaYaml ? "meta.yaml" : "recipe.yaml";
    Values values = commonValues(draft);
    values.insert(ownValues(draft));
    values["sections"] =
        QStringList(fill((draft.importsProduct() ? system : "compiled") + '/' + recipe, values).trimmed());

    QList<RecipeFile> files{{recipe, withConditionalRequirements(withoutEmptyKeys(fill(recipe, values)), draft)}};
    if (QFileInfo::exists(":/templates/" + system + "/build.sh"))
        files.append(RecipeFile{"build.sh", fill(system + "/build.sh", values)});
    const bool isPython = draft.system == BuildSystem::Python;
    if (!isInStagedRecipes(draft) && (isPython ? !values.contains("own_python_min") : values.contains("compiled")))
        files.append(RecipeFile{"conda_build_config.yaml",
                                fill(QString(isPython ? "python" : "compiled") + "/conda_build_config.yaml", values)});
    return files;
}

QString createRecipe(const RecipeDraft& draft)
{
    if (const QList<DraftProblem> problems = problemsOf(draft); !problems.isEmpty())
        throw InputError({}, problems.first().message);
    const QDir folder(normalPath(draft[Field::Folder]));
    if (!QDir().mkpath(folder.path()))
        throw InputError(folder.path(), "this folder cannot be created");
    QStringList written;
    for (const RecipeFile& content : recipeFiles(draft)) {
        QFile file(folder.filePath(content.name));
        if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            written.append(file.fileName());
        if (!file.isOpen() || file.write(content.text.toUtf8()) < 0 || !file.flush()) {
            for (const QString& path : written)
                QFile::remove(path);
            throw InputError(file.fileName(), "cannot be written: " + file.errorString());
        }
    }
    return written.first();
}

} // namespace feedbench
