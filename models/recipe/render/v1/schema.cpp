#include "models/recipe/render/v1/schema.h"

#include <QHash>

#include <algorithm>

namespace feedbench::v1 {
namespace {

/// Each word is `key=form|form`. A form is a content, `[content]` for a list, `{section}` for a mapping, `[{section}]`,
/// `empty`, `required` or `since0.NN`.
const QHash<QString, QString>& descriptions()
{
    static const QString top = "schema_version=schema context={context} source={source}|[{source}] build={build} "
                               "tests=[{test}] about={about} extra={anything} ";
    static const QString source = " patches=[path] target_directory=text ";
    static const QString file = " sha256=sha256 md5=md5 file_name=text ";
    static const QString filter = "filter=[text]|{include_exclude}";
    static const QString script = "script=command|[command]|{script} ";
    static const QString environments =
        "build=[pinned]|empty host=[pinned]|empty ignore_run_exports={ignore_run_exports} ";
    static const QHash<QString, QString> all{
        {"recipe.package", top + "package={package}|required requirements={requirements}"},
        {"recipe.outputs", top + "recipe={recipe_name} version=version outputs=[{output}]|required"},
        {"context", "*=variable|[variable]"},
        {"anything", "*=anything|[anything]|{anything}|[{anything}]"},
        {"package", "name=name|required version=version|required"},
        {"recipe_name", "name=text version=version"},
        {"output_name", "name=name|required version=version"},
        {"staging_name", "name=text|required"},
        {"output.package",
         "package={output_name} inherit=text|{inherit}|empty source={source}|[{source}] build={build} "
         "requirements={requirements} tests=[{test}] about={about}"},
        {"output.staging", "staging={staging_name} source={source}|[{source}] build={staging_build} "
                           "requirements={staging_requirements}"},
        {"inherit", "from=text|required run_exports=text"},
        {"staging_build", script + "steps=[{anything}]|since0.72"},
        {"staging_requirements", environments},
        {"source.git", "git=text rev=text tag=text branch=text depth=integer lfs=flag submodules=flag "
                       "expected_commit=text" +
                           source + filter + "|since0.64"},
        {"source.url", "url=url|[url] attestation={attestation}" + file + source + filter + "|since0.64"},
        {"source.path", "path=text use_gitignore=flag" + file + source + filter},
        {"attestation", "bundle_url=url publishers=text|[text]"},
        {"include_exclude", "include=[text] exclude=[text]"},
        {"build", script + "number=count string=string skip=skip|[skip] noarch=noarch python={python} "
                           "always_copy_files=[text] always_include_files=[text] merge_build_and_host_envs=flag "
                           "files=[text]|{include_exclude} dynamic_linking={dynamic_linking} variant={variant} "
                           "prefix_detection={prefix_detection} post_process=[{post_process}] "
                           "flags=[text]|since0.64 steps=[{anything}]|since0.72"},
        {"script", "interpreter=text env={env} secrets=[text] content=command|[command] file=text cwd=text"},
        {"env", "*=text"},
        {"python", "entry_points=[entry] skip_pyc_compilation=[text] use_python_app_entrypoint=flag "
                   "version_independent=flag site_packages_path=text"},
        {"dynamic_linking", "rpaths=[text] binary_relocation=flag|[text] missing_dso_allowlist=[text] "
                            "rpath_allowlist=[text] overdepending_behavior=behavior overlinking_behavior=behavior"},
        {"variant", "use_keys=[used] ignore_keys=[text] down_prioritize_variant=integer"},
        {"prefix_detection", "force_file_type={force_file_type} ignore=flag|[text] ignore_binary_files=flag"},
        {"force_file_type", "text=[text] binary=[text]"},
        {"post_process", "files=[text]|required regex=text|required replacement=text|required"},
        {"requirements", environments + "run=[spec]|empty run_constraints=[spec]|empty "
                                        "run_exports=[spec]|{run_exports} extras={anything}|since0.64"},
        {"run_exports", "weak=[spec]|empty strong=[spec]|empty noarch=[spec]|empty weak_constraints=[spec]|empty "
                        "strong_constraints=[spec]|empty"},
        {"ignore_run_exports", "by_name=[package]|empty from_package=[package]|empty"},
        {"test.python", "python={python_test}"},
        {"test.perl", "perl={perl_test}"},
        {"test.r", "r={r_test}"},
        {"test.ruby", "ruby={ruby_test}"},
        {"test.script", script + "requirements={test_requirements} files={test_files}"},
        {"test.downstream", "downstream=text"},
        {"test.package_contents", "package_contents={package_contents}"},
        {"python_test", "imports=text|[text] pip_check=flag python_version=text|[text]"},
        {"perl_test", "uses=[text]"},
        {"r_test", "libraries=[text]"},
        {"ruby_test", "requires=[text]"},
        {"test_requirements", "run=[spec] build=[spec]"},
        {"test_files", "source=[text] recipe=[text]"},
        {"package_contents", "files=[text]|{exists} site_packages=[text]|{exists} bin=[text]|{exists} "
                             "lib=[text]|{exists} include=[text]|{exists} strict=text"},
        {"exists", "exists=[text] not_exists=[text]"},
        {"about", "homepage=url repository=url documentation=url license=license license_file=path|[path] "
                  "license_family=text summary=text description=text"},
    };
    return all;
}

Content contentNamed(const QString& name)
{
    using enum Content;
    static const QHash<QString, Content> contents{
        {"text", Text},           {"anything", Anything}, {"variable", Variable},
        {"name", Name},           {"version", Version},   {"count", Count},
        {"integer", Integer},     {"flag", Flag},         {"url", Url},
        {"sha256", Sha256},       {"md5", Md5},           {"noarch", Noarch},
        {"license", License},     {"behavior", Behavior}, {"schema", SchemaVersion},
        {"path", Path},           {"spec", Spec},         {"pinned", PinnedSpec},
        {"package", PackageName}, {"used", UsedKey},      {"skip", Skip},
        {"command", Command},     {"entry", EntryPoint},  {"string", BuildString}};
    return contents.value(name);
}

Field readField(const QString& word)
{
    Field field{.key = word.section(u'=', 0, 0)};
    for (const QString& form : word.section(u'=', 1).split(u'|')) {
        if (form.startsWith(u"[{"))
            field.itemMap = form.sliced(2).chopped(2);
        else if (form.startsWith(u'['))
            field.items = contentNamed(form.sliced(1).chopped(1));
        else if (form.startsWith(u'{'))
            field.map = form.sliced(1).chopped(1);
        else if (form.startsWith(u"since"))
            field.since = form.sliced(5);
        else if (form == u"empty" || form == u"required")
            (form == u"empty" ? field.mayBeEmpty : field.isRequired) = true;
        else
            field.text = contentNamed(form);
    }
    return field;
}

} // namespace

const Field* Section::find(const QString& key) const
{
    const auto found =
        std::ranges::find_if(fields, [&](const Field& field) { return field.key == key || field.key == u"*"; });
    return found == fields.end() ? nullptr : &*found;
}

QStringList Section::keys() const
{
    QStringList all;
    for (const Field& field : fields)
        all.append(field.key);
    return all;
}

QStringList kindsOf(const QString& name)
{
    static const QHash<QString, QStringList> kinds{
        {"recipe", {"outputs", "package"}},
        {"output", {"staging", "package"}},
        {"source", {"git", "url", "path"}},
        {"test", {"python", "perl", "r", "ruby", "script", "downstream", "package_contents"}}};
    return kinds.value(name);
}

const Section* findSection(const QString& name, const Yaml& map)
{
    static const QHash<QString, Section> sections = [] {
        QHash<QString, Section> all;
        for (const auto& [key, description] : descriptions().asKeyValueRange()) {
            Section& section = all[key];
            for (const QString& word : description.split(u' ', Qt::SkipEmptyParts))
                section.fields.append(readField(word));
            section.ignoresOtherKeys = key.startsWith(u"test.") && key != u"test.script" && key != u"test.downstream";
        }
        return all;
    }();
    const QStringList kinds = kindsOf(name);
    const auto kind = std::ranges::find_if(kinds, [&](const QString& key) { return map.contains(key); });
    const QString fallback = name == u"recipe" ? "recipe.package" : name;
    const auto found = sections.constFind(kind == kinds.end() ? fallback : QString(name + '.' + *kind));
    return found == sections.cend() ? nullptr : &*found;
}

} // namespace feedbench::v1
