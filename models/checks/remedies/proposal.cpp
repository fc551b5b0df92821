#include "models/checks/remedies/proposal.h"

#include "models/packages/match_spec.h"
#include "models/packages/version.h"
#include "models/recipe/written/build_scripts.h"
#include "models/recipe/written/outline_queries.h"
#include "models/shell/bazel_calls.h"
#include "models/shell/script_edits.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

QString systemOf(const RenderedVariant& variant)
{
    return variant.targetPlatform.section('-', 0, 0);
}

/// The test for the variants whose CUDA has the package. Before version 12 only the add-ons are packages of their own.
QString cudaCondition(const BuildPart& build, const QString& package)
{
    const bool isAddOn = QStringList{"cudnn", "nccl", "cutensor"}.contains(package);
    QStringList tests;
    for (const RenderedVariant& variant : build.variants()) {
        const QString version = variant.values.value("cuda_compiler_version");
        if (version == "None" || (!isAddOn && !version.isEmpty() && version.section('.', 0, 0).toInt() < 12))
            tests.append(QString(R"(cuda_compiler_version != "%1")").arg(version));
    }
    tests.removeDuplicates();
    return tests.join(" and ");
}

/// The selector with which every other list of the recipe keeps a package from Windows, if they do.
QString usualSelector(const BuildPart& build, const QString& package)
{
    QStringList selectors;
    forEachNode(build.recipe().root(), [&](const OutlineNode& node) {
        if (node.kind == OutlineNode::Kind::Item && requiredName(node) == package)
            selectors.append(node.selector);
    });
    const auto isUnix = [](const QString& selector) { return selector == "unix" || selector == "not win"; };
    return std::ranges::all_of(selectors, isUnix) ? selectors.value(0) : QString();
}

/// The test for the variants that need a package which this one lacks. Empty for all.
QString conditionFor(const BuildPart& build, Section section, const QString& package)
{
    static const QRegularExpression cuda(
        "^(cuda-|libcu(blas|fft|rand|solver|sparse|file)|libn(pp|v)|cudnn|nccl|cutensor)");
    static const QRegularExpression linuxOnly(
        "^(libuuid|libcap|libnuma|libaio|liburing|libudev|libgomp|libtirpc|libnsl|"
        "libxcrypt|libe?gl-devel|libglu|alsa-lib|elfutils|wayland|patchelf)$");
    static const QRegularExpression unixOnly("^(make|autoconf|automake|libtool|m4|bison|flex|patch|rsync|sed|gawk|"
                                             "coreutils|ncurses|readline|mpich|bazel-toolchain|xorg-.*)$");
    const auto anyVariant = [&](const auto& test) { return std::ranges::any_of(build.variants(), test); };
    const QString system = systemOf(build.variant());
    if (const QString test = cuda.match(package).hasMatch() ? cudaCondition(build, package) : QString();
        !test.isEmpty())
        return test;
    const bool listedForOthers = std::ranges::any_of(
        build.items(section), [&](const OutlineNode* item) { return requiredName(*item) == package; });
    for (const OutlineNode* item : build.items(section)) { // No variant gets it twice.
        const auto hasIt = [&](const RenderedVariant& each) {
            return systemOf(each) == system && appliesTo(*item, each);
        };
        if (requiredName(*item) == package && !item->selector.isEmpty() && anyVariant(hasIt))
            return QString("%1 and not (%2)").arg(system, item->selector);
    }
    const bool hasOtherSystems = anyVariant([&](const RenderedVariant& each) { return systemOf(each) != system; });
    if (listedForOthers || (hasOtherSystems && linuxOnly.match(package).hasMatch()))
        return system;
    const bool hasWindows = anyVariant([](const RenderedVariant& each) { return systemOf(each) == "win"; });
    if (system == "win" || !hasWindows)
        return {};
    return unixOnly.match(package).hasMatch() ? "unix" : usualSelector(build, package);
}

/// `constraint` with `bound`. Its clauses stay where they leave room beside the bound, and a tighter one replaces it.
QString withBound(const QString& constraint, const QString& bound)
{
    const auto versionOf = [](const QString& clause) { return boundsOf(clause).value(0); };
    const QStringList wanted = bound.split(u',');
    QStringList clauses = wanted;
    for (const QString& clause : QString(constraint).remove(u' ').split(u',', Qt::SkipEmptyParts)) {
        bool stays = clause.startsWith(u'<') || clause.startsWith(u'>') || clause.startsWith(u"!=");
        for (const QString& other : clause.startsWith(u"!=") ? QStringList() : wanted) {
            const auto order = compareVersions(versionOf(clause), versionOf(other));
            const bool isRange = other.startsWith(u'<') || other.startsWith(u'>');
            const bool isSameSide = clause[0] == other[0];
            const bool isLower = clause.startsWith(u'>');
            stays = stays && isRange && (isLower == isSameSide ? order > 0 : order < 0);
            if (stays && isSameSide)
                clauses.removeOne(other);
        }
        if (stays)
            clauses.insert(clause.startsWith(u'>') ? 0 : clauses.size(), clause);
    }
    clauses.removeDuplicates();
    return clauses.join(u',');
}

} // namespace

void Proposal::edit(const shell::Step& step, const TextEdit& edit)
{
    if (QList<TextEdit>& edits = textEdits[step.script->path]; !edits.contains(edit))
        edits.append(edit);
    editsInlineScript = editsInlineScript || step.script->path.endsWith(".yaml");
}

void Proposal::adopt(const QList<FileEdit>& edits)
{
    for (const FileEdit& each : edits)
        textEdits[each.path] += each.edits;
}

void Proposal::require(const BuildPart& build, Section section, const QString& spec)
{
    const QString package = spec.section(u' ', 0, 0);
    const QString bound = spec.section(u' ', 1).remove(u' ');
    if (!build.lists(section, package)) {
        const QString known = conditionFor(build, section, package);
        // A job that passed may only have left the missing import untested.
        const bool followsJobs = known.isEmpty() && section != Section::Run;
        addRequirement(build, section, spec, followsJobs ? build.faultCondition() : known);
        if (followsJobs)
            narrowedTo = build.faultCondition();
        return;
    }
    for (const OutlineNode* item : bound.isEmpty() ? Nodes() : build.items(section)) {
        const QString text = item->text();
        if (requiredName(*item).compare(package, Qt::CaseInsensitive) != 0 || !appliesTo(*item, build.variant()) ||
            text.contains(u"{{"))
            continue;
        const qsizetype end = text.indexOf(package, text.lastIndexOf(u"::") + 1, Qt::CaseInsensitive) + package.size();
        const QString merged = withBound(text.mid(end).trimmed(), bound);
        textEdits[build.feedstock().recipeFile].append({textRange(*item), text.left(end) + ' ' + merged});
    }
}

void Proposal::dropRequirement(const BuildPart& build, Section section, const QString& package)
{
    for (const OutlineNode* item : build.items(section)) {
        if (requiredName(*item) != package || !appliesTo(*item, build.variant()))
            continue;
        recipeEdits.append(
            [path = build.pathOf(section), text = item->text(), selector = item->selector](RecipeEditor& recipe) {
                const OutlineNode* list = path ? recipe.find(*path) : nullptr;
                for (const OutlineNode* each : list ? list->scalars() : Nodes()) {
                    if (each->text() == text && each->selector == selector) {
                        recipe.remove(*each);
                        return true;
                    }
                }
                return false;
            });
    }
}

void Proposal::addRequirement(const BuildPart& build, Section section, const QString& item, const QString& condition)
{
    recipeEdits.append([path = build.pathOf(section), item, condition](RecipeEditor& recipe) {
        return path && recipe.addItem(*path, item, condition);
    });
}

void Proposal::addBazelFlags(const BuildPart& build, const QStringList& flags)
{
    const QList<shell::BazelCall> calls = shell::bazelCalls(build.program());
    for (const shell::BazelCall& call : calls)
        edit(call.step, shell::insertAfter(*call.step.script, call.lastFlag, flags));
    if (calls.isEmpty()) // The line end first: the source's .bazelrc may lack its last one.
        prepare(build, QString(R"(printf '\n%s\n' "build %1" >> .bazelrc)").arg(flags.join(' ')));
}

void Proposal::prepare(const BuildPart& build, const QString& statement)
{
    if (const std::optional<shell::Step> step = build.firstBuildStep())
        edit(*step, shell::insertBefore(*step->script, step->command(), statement));
    else
        recipeEdits.append([](RecipeEditor&) { return false; });
}

QList<FileEdit> Proposal::fileEdits(const Feedstock& feedstock, const FileSet& files) const
{
    QMap<QString, FileEdit> edits;
    for (auto each = textEdits.cbegin(); each != textEdits.cend(); ++each)
        edits.insert(each.key(),
                     {each.key(), files.isFile(each.key()) ? files.read(each.key()) : QString(), each.value()});
    if (!recipeEdits.isEmpty()) {
        const QString& path = feedstock.recipeFile;
        const FileEdit before = edits.value(path, {path, files.read(path), {}});
        RecipeEditor recipe(before.edited(), feedstock.format);
        if (!std::ranges::all_of(recipeEdits, [&](const auto& change) { return change(recipe); }))
            return {};
        edits.insert(path, {path, before.original, {smallestEdit(before.original, recipe.text())}});
    }
    QList<FileEdit> changes = edits.values();
    changes.removeIf([](const FileEdit& edit) { return edit.edited() == edit.original; });
    return changes;
}

QString codeList(const QStringList& names)
{
    return '`' + names.join("` and `") + '`';
}

} // namespace feedbench
