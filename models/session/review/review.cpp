#include "models/session/review/review.h"

#include "models/checks/lint/lint.h"
#include "models/core/in_english.h"
#include "models/core/input_error.h"
#include "models/forge/checkout.h"
#include "models/git/line_diff.h"
#include "models/git/repository.h"
#include "models/recipe/impact/baseline.h"
#include "models/recipe/model/workspace.h"
#include "models/session/review/review_checks.h"
#include "models/session/review/verdict.h"

#include <QDir>
#include <QRegularExpression>

#include <future>

namespace feedbench {

namespace {

QString textOf(const FileSet& files, const QString& path)
{
    return files.isFile(path) ? QString::fromUtf8(files.bytes(path)) : QString();
}

/// The lines of a diff that say what it adds and removes, and where.
QStringList changedLines(const QString& diff)
{
    static const QRegularExpression change(R"(^[+-](?!-? ?$|--$))");
    return diff.split(u'\n').filter(change);
}

void sortFiles(Review& review, const QStringList& names, const RenderRequest& request, const FileSet& old)
{
    static const QRegularExpression generated(
        R"(^(\.(ci_support|azure-pipelines|scripts|circleci|github)/|(README\.md|LICENSE\.txt|azure-pipelines\.yml|build-locally\.py|pixi\.toml|\.git(attributes|ignore)|\.travis\.yml|\.drone\.yml|\.cirun\.yml)$))");
    for (const QString& name : names) {
        const QString path = request.feedstock.root + '/' + name;
        const bool isPatch = name.endsWith(u".patch") || name.endsWith(u".diff");
        if (name.startsWith(u".ci_support/migrations/") && old.isFile(path) != request.files.isFile(path))
            review.setUp.append((old.isFile(path) ? "- migration " : "+ migration ") +
                                name.section(u'/', -1).remove(".yaml"));
        if (name == u"conda-forge.yml") {
            const QStringList lines =
                changedLines(unifiedDiff(textOf(old, path), textOf(request.files, path), name)).mid(2);
            for (const QString& line : lines) {
                if (!lines.contains(
                        QString((line.startsWith(u'+') ? '-' : '+') + line.mid(1)))) // A line that only moved.
                    review.setUp.append(line.first(1) + " conda-forge.yml: " + line.mid(1));
            }
        }
        const bool isHidden = (!request.feedstock.configs.isEmpty() && name.contains(generated)) ||
                              (isPatch && changedLines(textOf(old, path)) == changedLines(textOf(request.files, path)));
        (isHidden ? review.hiddenFiles : review.files).append(name);
    }
}

QList<Finding> newFindings(const QList<Finding>& before, QList<Finding> after)
{
    static const QRegularExpression number(R"(\d+)");
    const auto identityOf = [](const Finding& finding) -> QString {
        return finding.rule + QString(finding.title).remove(number);
    };
    QStringList known;
    std::ranges::transform(before, std::back_inserter(known), identityOf);
    after.removeIf([&](const Finding& finding) { return known.removeOne(identityOf(finding)); });
    return after;
}

/// Leaves out the patches whose headers alone changed.
void hideFiles(Impact& impact, const QStringList& hidden)
{
    QList<Change> kept;
    for (Change& change : impact.changes) {
        const auto isHidden = [&](const Difference& each) {
            return !each.lineCounts.isEmpty() &&
                   std::ranges::any_of(hidden, [&](const QString& name) { return name.endsWith('/' + each.name); });
        };
        if (change.differences.removeIf(isHidden) == 0 || !change.differences.isEmpty())
            kept.append(change);
    }
    impact.changes = kept;
}

/// A feedstock is its own.
QStringList changedRecipes(const QString& folder, const QString& base)
{
    if (!Workspace::isAt(folder))
        return {folder};
    QStringList recipes = Workspace::open(folder).recipes;
    const GitRepository repository = GitRepository::containing(folder).value();
    const QStringList files = repository.filesChangedSince(repository.mergeBase(base));
    recipes.removeIf([&](const QString& recipe) {
        const QString start = QDir(folder).relativeFilePath(recipe) + '/';
        return std::ranges::none_of(files, [&](const QString& name) { return name.startsWith(start); });
    });
    return recipes;
}

} // namespace

Review Review::of(const RenderRequest& request, const QString& revision, const Cancellation& cancellation)
{
    const InEnglish english;
    const QString& root = request.feedstock.root;
    const std::optional<GitRepository> repository = GitRepository::containing(root);
    if (!repository)
        throw InputError(root, "is in no git repository, so there is no change to review");
    Review review{.root = root};
    const QStringList usual{"upstream/HEAD", "upstream/main", "upstream/master", "origin/HEAD", "origin/main",
                            "origin/master", "main",          "master"};
    for (const QString& name : revision.isEmpty() ? usual : QStringList{revision}) {
        review.baseName = name;
        review.base = repository->mergeBase(name);
        if (!review.base.isEmpty())
            break;
    }
    if (review.base.isEmpty())
        throw InputError(root, revision.isEmpty()
                                   ? QString("has no main branch to compare with: name the base")
                                   : QString("has no revision '%1' that shares a commit with HEAD").arg(revision));
    const Baseline baseline{Baseline::Source::Revision, review.base};
    const std::optional<RenderRequest> earlier = requestFor(baseline, request);
    const Renderer renderer;
    const LintOptions quick{.withSlowChecks = false, .provesFixes = false};
    const RenderResult before = earlier ? renderer.render(*earlier, cancellation) : RenderResult();
    std::future<QList<Finding>> known = std::async(std::launch::async, [&] {
        return earlier ? lintRecipe(*earlier, quick, renderer, cancellation) : QList<Finding>();
    });
    const RenderResult after = renderer.render(request, cancellation);
    review.impact = impactAgainst(baseline, request, after, renderer, cancellation);
    review.commits = repository->commitsSince(review.base);
    sortFiles(review, repository->filesChangedSince(review.base), request, repository->filesAt(review.base));
    hideFiles(review.impact, review.hiddenFiles);
    // A rerender need not change a config.
    if (std::ranges::any_of(review.hiddenFiles, [](const QString& name) { return name.startsWith(u'.'); }))
        review.impact.awaitRerender.clear();
    review.verdict = verdictOf(review.impact, before.variants, after.variants);
    review.findings = reviewChecks(before.variants, after.variants, review.impact);
    for (Finding& finding : review.findings) {
        finding.location.file = request.feedstock.recipeFile;
        finding.subjects.removeAll(QString());
    }
    const QList<Finding> all = lintRecipe(request, quick, renderer, cancellation);
    review.findings += newFindings(known.get(), all);
    std::ranges::stable_sort(review.findings, {}, &Finding::severity);
    return review;
}

Review Review::of(const PullRequest& request, const QString& revision, const Cancellation& cancellation)
{
    const QString folder = temporaryCheckout(request, cancellation);
    const QString base = revision.isEmpty() ? baseOf(request) : revision;
    const QStringList recipes = changedRecipes(folder, base);
    if (recipes.isEmpty())
        throw InputError({}, "This pull request changes no recipe.");
    Review review = of(RenderRequest{Feedstock::open(recipes.first())}, base, cancellation);
    review.baseName = revision.isEmpty() ? request.base.name : revision;
    if (recipes.size() > 1)
        review.verdict.append(QString("Of the %1 recipes that change, only `%2` was reviewed.")
                                  .arg(recipes.size())
                                  .arg(QDir(folder).relativeFilePath(recipes.first())));
    return review;
}

} // namespace feedbench
