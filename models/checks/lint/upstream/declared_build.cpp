#include "models/checks/lint/upstream/declared_build.h"

#include "models/core/input_error.h"
#include "models/packages/match_spec.h"
#include "models/recipe/written/outline_queries.h"
#include "models/source/upstream/conda_specs.h"

#include <QDir>

namespace feedbench {
namespace {

bool lists(const QList<Requirement>& requirements, const QString& name)
{
    return std::ranges::count(requirements, name, &Requirement::name) > 0;
}

void chooseMain(DeclaredBuild& build)
{
    const Upstream& upstream = build.upstream();
    const auto fitness = [&](const RenderedOutput& output) {
        const bool installs = lists(output.requirements.host, "pip") || !upstream.isPython();
        return std::tuple(upstream.system && standsFor(output.name, upstream.name, *upstream.system), installs,
                          output.requirements.host.size());
    };
    build.main = std::ranges::max(build.variant.outputs, {}, fitness);
    const auto differs = [&](const RenderedOutput& output) { return output.name != build.main.name; };
    build.hasMain = std::ranges::none_of(build.variant.outputs, differs) || std::get<0>(fitness(build.main));
    // A Python package may lie in the source of a library, or the other way round.
    if (upstream.isPython())
        build.hasMain = build.hasMain && lists(build.main.requirements.host + build.main.requirements.build, "python");
}

} // namespace

QString DeclaredBuild::python() const
{
    for (const Requirement& each : main.requirements.host) {
        const QString version = each.spec == u"python" ? main.variant.value("python")
                                                       : MatchSpec::parse(each.spec).value_or(MatchSpec()).version;
        if (each.name() == u"python" && !version.isEmpty())
            return version[0].isDigit() ? version.section(u' ', 0, 0).section(u'.', 0, 1).remove(u'*') : QString();
    }
    return {};
}

QList<Requirement> DeclaredBuild::requirements(Section section) const
{
    QList<Requirement> all;
    for (const RenderedOutput& part : QList{main} + parts)
        all += section == Section::Build  ? part.requirements.build
               : section == Section::Host ? part.requirements.host
                                          : part.requirements.run;
    return all;
}

RecipePath DeclaredBuild::pathOf(const LintSubject& subject, const RecipePath& below) const
{
    const RecipeEditor& recipe = subject.recipe();
    const int line = main.requirements.host.value(0).line;
    for (const RecipePath& output : recipe.outputs()) {
        if (const OutlineNode* node = recipe.find(output);
            node && spansLine(*node, recipe.text(), line > 0 ? line : main.line))
            return output + below;
    }
    return below;
}

Location DeclaredBuild::locate(const LintSubject& subject, const RecipePath& below) const
{
    for (RecipePath path = pathOf(subject, below); !path.isEmpty(); path.removeLast()) {
        if (const OutlineNode* node = subject.recipe().find(path))
            return subject.locateKey(*node);
    }
    return subject.locateLine(main.line);
}

QList<DeclaredBuild> declaredBuildsOf(const LintSubject& subject)
{
    QList<DeclaredBuild> builds;
    QList<std::pair<QList<Source>, std::shared_ptr<const DeclaredSource>>> known;
    for (const RenderedVariant* variant : subject.builtVariants()) {
        DeclaredBuild build{*variant, variant->stagesAndOutputs()};
        QList<Source> sources;
        bool isShared = true;
        for (const RenderedOutput& part : std::as_const(build.parts)) {
            QList<Source> own;
            for (const RenderedSource& source : part.contents->sources)
                own.append(sourceOf(source, subject.feedstock().format));
            isShared = isShared && (own.isEmpty() || sources.isEmpty() || own == sources);
            sources = sources.isEmpty() ? own : sources;
            const RenderedScript& script = part.contents->script;
            build.scripts +=
                script.text() + '\n' +
                (script.file.text.isEmpty()
                     ? QString()
                     : subject.text(normalPath(QDir(subject.feedstock().recipeFolder).filePath(script.file.text))));
        }
        if (sources.isEmpty() || !isShared || variant->outputs.isEmpty())
            continue;
        const auto sourcesOfEntry = [](const auto& entry) { return entry.first; };
        if (std::ranges::find(known, sources, sourcesOfEntry) == known.end()) {
            known.emplaceBack(sources, nullptr);
            try {
                if (const std::optional<DeclaredSource> found =
                        DeclaredSource::onDisk(sources, subject.request(), subject.cancellation()))
                    known.last().second = std::make_shared<DeclaredSource>(*found);
            } catch (const InputError& error) {
                subject.passOver({.id = "source", .wording = "what the source declares", .cause = error.message()});
            }
        }
        build.source = std::ranges::find(known, sources, sourcesOfEntry)->second;
        if (!build.source)
            continue;
        for (const QString& cause : build.upstream().unreadable)
            subject.passOver({.id = "source", .wording = "a part of what the source declares", .cause = cause});
        chooseMain(build);
        builds.append(build);
    }
    return builds;
}

const OutlineNode* plainScalarAt(const RecipeEditor& recipe, int line)
{
    Nodes found;
    forEachNode(recipe.root(), [&](const OutlineNode& node) {
        if (node.line == line && node.children.empty() && !node.value.isEmpty())
            found.append(&node);
    });
    return found.size() == 1 && !found.first()->value.contains("{{") ? found.first() : nullptr;
}

} // namespace feedbench
