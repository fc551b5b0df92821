#include "models/recipe/model/part_contents.h"

#include "models/recipe/model/key_names.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

/// The first of `keys` that the node has.
const RecipeNode& firstOf(const RecipeNode& node, std::initializer_list<QStringView> keys)
{
    const auto* const found = std::ranges::find_if(keys, [&](QStringView key) { return !node[key].isMissing(); });
    return node[found == keys.end() ? *keys.begin() : *found];
}

/// Each text below `node` with its path, unless that is or starts with one of `without`.
QList<PlacedText> flattened(const RecipeNode& node, const QStringList& without, const QString& section = {})
{
    QList<PlacedText> all;
    node.forEachText([&](const QString& path, const RecipeNode& value) {
        const auto covers = [&](const QString& left) { return path == left || path.startsWith(left + '/'); };
        if (std::ranges::any_of(without, covers))
            return;
        const QString name = section.isEmpty() ? path : recipeYamlPath(section + '/' + path).section(u'/', 1);
        all.append(PlacedText{name + ": " + value.text.trimmed(), value.line});
    });
    return all;
}

std::optional<RenderedSource> readSource(const RecipeNode& node)
{
    static const QRegularExpression checksum(R"(^(content_)?(md5|sha\d+)$)");
    const RecipeNode& location = firstOf(node, {u"url", u"path", u"git_url", u"git", u"hg_url", u"svn_url"});
    RenderedSource source{.locations = location.texts(),
                          .revision =
                              firstOf(node, {u"git_rev", u"git_tag", u"hg_tag", u"svn_rev", u"rev", u"tag"}).text,
                          .branch = firstOf(node, {u"git_branch", u"branch"}).text,
                          .fileName = firstOf(node, {u"fn", u"file_name"}).text,
                          .folder = firstOf(node, {u"folder", u"target_directory"}).text,
                          .hoists = node[u"no_hoist"].isMissing(),
                          .patches = node[u"patches"].placedTexts(),
                          .line = location.line};
    if (location.key != u"url")
        source.kind = location.key == u"path" ? RenderedSource::Kind::Path : RenderedSource::Kind::Repository;
    for (const RecipeNode& entry : node.children) {
        if (entry.key.contains(checksum))
            source.checksums.insert(entry.key, entry.text);
    }
    static const QStringList read =
        QString("git_rev git_tag hg_tag svn_rev rev tag git_branch branch fn file_name folder "
                "target_directory patches")
            .split(u' ');
    source.options = flattened(node, read + source.checksums.keys() + QStringList{location.key});
    return source.locations.isEmpty() ? std::nullopt : std::optional(source);
}

RenderedScript readScript(const RecipeNode& node)
{
    static const QRegularExpression fileName(R"(\A[\w./+-]+\.(sh|bash|bat|ps1|nu|py|pl|R)\z)");
    RenderedScript script{.file = node[u"file"].placedTexts().value(0),
                          .commands = (node.kind == RecipeNode::Kind::Map ? node[u"content"] : node).lines(),
                          .interpreter = node[u"interpreter"].text};
    if (script.commands.size() == 1 && script.commands.first().text.contains(fileName))
        script.file = script.commands.takeFirst();
    return script;
}

QList<Requirement> readSpecs(const RecipeNode& node)
{
    QList<Requirement> specs;
    for (const PlacedText& spec : node.placedTexts())
        specs.append(Requirement{spec.text, spec.line});
    return specs;
}

QList<RenderedTest> readMetaTest(const RecipeNode& test)
{
    if (test.children.isEmpty())
        return {};
    RenderedScript script = readScript(test[u"commands"]);
    if (!test[u"script"].isMissing())
        script.file = test[u"script"].placedTexts().value(0);
    return {RenderedTest{script, readSpecs(test[u"requires"]), flattened(test, {"commands", "script", "requires"})}};
}

RenderedTest readTest(const RecipeNode& test)
{
    static const QRegularExpression language("^(python/imports|perl/uses|r/libraries|ruby/requires):");
    RenderedTest read{readScript(test[u"script"]),
                      readSpecs(test[u"requirements"][u"run"]) + readSpecs(test[u"requirements"][u"build"]),
                      flattened(test, {"script", "requirements"}) + flattened(test[u"script"][u"env"], {})};
    for (PlacedText& check : read.checks)
        check.text.replace(language, "imports:")
            .replace("files/recipe:", "files:")
            .replace("files/source:", "source_files:");
    return read;
}

QMap<QString, QList<Requirement>> readRunExports(const RecipeNode& node)
{
    QMap<QString, QList<Requirement>> exports;
    if (node.kind != RecipeNode::Kind::Map) {
        exports.insert("weak", readSpecs(node));
    } else {
        for (const RecipeNode& entry : node.children)
            exports.insert(recipeYamlPath("run_exports/" + entry.key).section(u'/', 1), readSpecs(entry));
    }
    exports.removeIf([](decltype(exports)::iterator entry) { return entry->isEmpty(); });
    return exports;
}

} // namespace

QString RenderedScript::text() const
{
    QStringList lines;
    for (const PlacedText& command : commands)
        lines.append(command.text);
    return lines.join(u'\n');
}

PartContents PartContents::read(const RecipeNode& part, RecipeFormat format, const QString& scriptFile)
{
    const RecipeNode& build = part[u"build"];
    const RecipeNode& script = part[u"script"].isMissing() ? build[u"script"] : part[u"script"];
    const RecipeNode& about = part[u"about"];
    PartContents contents{.script = readScript(script),
                          .license = about[u"license"].placedTexts().value(0),
                          .licenseFiles = about[u"license_file"].placedTexts(),
                          .settings = flattened(build, {"number", "string", "skip", "script", "run_exports"}, "build"),
                          .about = flattened(about, {"license", "license_file"}, "about")};
    if (!scriptFile.isEmpty())
        contents.script = {.file = {scriptFile, script.line}, .interpreter = contents.script.interpreter};
    for (const RecipeNode& item : part[u"source"].items()) {
        if (const std::optional<RenderedSource> source = readSource(item))
            contents.sources.append(*source);
    }
    if (format == RecipeFormat::MetaYaml) {
        contents.runExports = readRunExports((build[u"run_exports"].isMissing() ? part : build)[u"run_exports"]);
        contents.tests = readMetaTest(part[u"test"]);
        contents.settings +=
            flattened(part, QString("package name version number string source build script run_exports "
                                    "requirements test about extra outputs")
                                .split(u' '));
        return contents;
    }
    contents.runExports = readRunExports(part[u"requirements"][u"run_exports"]);
    for (const RecipeNode& test : part[u"tests"].items())
        contents.tests.append(readTest(test));
    contents.settings += flattened(part[u"requirements"], {"build", "host", "run", "run_constraints", "run_exports"});
    if (script.kind == RecipeNode::Kind::Map)
        contents.settings += flattened(script, {"file", "content", "interpreter"}, "build/script");
    contents.settings += flattened(part, {"schema_version", "context", "package", "staging", "source", "build",
                                          "requirements", "tests", "about", "extra"});
    return contents;
}

} // namespace feedbench
