#include "models/checks/lint/conventions/conventions.h"
#include "models/checks/lint/conventions/written.h"

#include <QRegularExpression>

namespace feedbench::conventions {
namespace {

Nodes sourcesOf(const LintSubject& subject)
{
    Nodes sections = nodesAt(subject.recipe().root(), {"cache", "source"});
    for (const Part& part : partsOf(subject))
        sections += nodesAt(*part.node, {"source"});
    Nodes sources;
    for (const OutlineNode* section : std::as_const(sections))
        sources += mapsOf(*section);
    return sources;
}

Nodes urlsOf(const LintSubject& subject)
{
    Nodes urls;
    for (const OutlineNode* source : sourcesOf(subject))
        urls += scalarsAt(*source, {"url"});
    return urls;
}

QList<Fault> missingChecksums(const LintSubject& subject)
{
    static const QStringList checksums = words("sha256 sha1 md5 sha224 sha384 sha512");
    QList<Fault> faults;
    for (const OutlineNode* source : sourcesOf(subject)) {
        const OutlineNode* url = source->child("url");
        if (url && std::ranges::all_of(checksums, [&](const QString& key) { return lacks(*source, {key}); }))
            faults.append(Fault{subject.locateKey(*url), "This download has no checksum"});
    }
    return faults;
}

QList<Fault> wheels(const LintSubject& subject)
{
    const OutlineNode* noarch = subject.recipe().root().find({"build", "noarch"});
    QList<Fault> faults;
    for (const OutlineNode* url : urlsOf(subject)) {
        if (!url->text().endsWith(".whl"))
            continue;
        const bool isPure = url->text().endsWith("-none-any.whl");
        const bool isTolerated = isPure && noarch && noarch->text() == u"python";
        faults.append(Fault{.location = subject.locate(*url),
                            .title = isPure ? "The source is a wheel" : "The source is a compiled wheel",
                            .severity = isTolerated ? Severity::Hint : Severity::Warning});
    }
    return faults;
}

QList<Fault> oldAddresses(const LintSubject& subject)
{
    // The Python package index is told by the layout of its paths.
    static const QRegularExpression old(R"(^["']?https://\w+\.(?<domain>io)/packages/(source/|py\d|cp\d|\w\w/|\$?\{))");
    QList<Fault> faults;
    for (const OutlineNode* url : urlsOf(subject)) {
        const QRegularExpressionMatch match = old.match(url->value);
        if (!match.hasMatch())
            continue;
        const qsizetype start = url->valueRange.start;
        const TextRange domain{start + match.capturedStart("domain"), start + match.capturedEnd("domain")};
        faults.append(Fault{subject.locate(subject.feedstock().recipeFile, {start, domain.end}),
                            "This is the Python package index's old address",
                            {replacing(subject, "Change `.io` to `.org`", domain, "org")}});
    }
    return faults;
}

QList<Fault> setupPy(const LintSubject& subject)
{
    static const QRegularExpression command(
        R"(\bpython (?<call>setup\.py install\b( +--(single-version-externally-managed|record[= ][\w./]+))*))");
    const QString& text = subject.recipe().text();
    QList<Fault> faults;
    for (const Part& part : partsOf(subject)) {
        for (const OutlineNode* script : nodesAt(*part.node, {"build", "script"})) {
            const QString lines = text.sliced(script->start, script->end - script->start);
            for (const QRegularExpressionMatch& match : command.globalMatch(lines)) {
                const TextRange call{script->start + match.capturedStart("call"), script->start + match.capturedEnd()};
                const auto usePip = [&](RecipeEditor& copy) {
                    const TextEdit edit{call, "-m pip install . -vv --no-deps --no-build-isolation"};
                    copy = RecipeEditor(applyEdits(text, {edit}), subject.feedstock().format);
                    const RecipePath host = part.path + RecipePath{"requirements", "host"};
                    return requirementOn(scalarsAt(*part.node, {"requirements", "host"}), "pip") ||
                           copy.addItem(host, "pip");
                };
                faults.append(Fault{subject.locate(subject.feedstock().recipeFile, call),
                                    "The package is installed with `setup.py install`",
                                    editing(subject, "Install with pip", usePip)});
            }
        }
    }
    return faults;
}

QList<Fault> bldBat(const LintSubject& subject)
{
    if (subject.isMetaYaml() || !subject.files().isFile(subject.feedstock().recipeFolder + "/bld.bat") ||
        subject.recipe().text().contains("bld.bat"))
        return {};
    return {Fault{subject.locateKey(nearestTo(subject.recipe().root(), {"build"})),
                  "rattler-build will not run `bld.bat`",
                  {Fix{.title = "Rename the file to `build.bat`"}},
                  {"bld.bat"}}};
}

} // namespace

QList<Check> sourceChecks()
{
    const QString kind = "lint.source";
    return {
        {"source-checksum", kind, Severity::Warning, "A `url` without a checksum",
         "Without one, nobody notices when the file behind the address changes. Add `sha256:` beside `url:`, with "
         "what `sha256sum` prints for the file.",
         missingChecksums},
        {"wheel-source", kind, Severity::Warning, "A wheel as the source",
         "conda-forge builds from source, so that a package uses the channel's own compilers and libraries. Point "
         "`url` at the source archive. A pure Python wheel is tolerated in a `noarch: python` package.",
         wheels},
        {"source-address", kind, Severity::Hint, "A download from the Python package index's old address",
         "The old address only redirects to the one that ends in `.org`.", oldAddresses},
        {"setup-py-install", kind, Severity::Hint, "`python setup.py install` as the build script",
         "setuptools has deprecated that command. pip runs the same build, and writes the metadata that other tools "
         "look for.",
         setupPy},
        {"bld-bat", kind, Severity::Hint, "A `bld.bat` beside a recipe.yaml",
         "`bld.bat` is conda-build's name for the Windows script. rattler-build looks for `build.bat`.", bldBat},
    };
}

} // namespace feedbench::conventions
