#include "models/source/source_check.h"

#include "models/core/feedstock_boundary.h"
#include "models/core/input_error.h"
#include "models/core/line_map.h"
#include "models/core/text_file.h"
#include "models/network/download.h"
#include "models/recipe/explain/variant_words.h"
#include "models/source/patches/patched_source.h"
#include "models/source/source_cache.h"
#include "models/source/source_tree.h"

#include <QCoreApplication>
#include <QDir>

namespace feedbench {
namespace {

struct CheckWords {
    Q_DECLARE_TR_FUNCTIONS(SourceCheck)
};

using State = CheckedSource::State;
using Verdict = PatchOutcome::Verdict;

constexpr qint64 maxPatchedBytes = 200'000'000;

QString below(const QString& folder, const QString& path)
{
    return QDir::cleanPath(folder + '/' + path);
}

bool isInside(const QString& path, const QString& folder)
{
    return folder == "." || (path + '/').startsWith(folder + '/');
}

class SourceChecker {
public:
    SourceChecker(const SourceCheckRequest& request, RecipeSources sources, const Cancellation& cancellation)
        : m_request(request), m_feedstock(request.recipe.feedstock), m_sources(std::move(sources)),
          m_cancellation(cancellation)
    {
    }

    SourceReport run()
    {
        m_report.notes = m_sources.notes;
        for (const SourceLayout& layout : std::as_const(m_sources.layouts))
            noteNeeds(layout.sources);
        for (const QString& location : std::as_const(m_order)) {
            Need& need = m_needs[location];
            if (need.isPatched || !m_request.onlyPatched)
                m_report.sources.append(obtain(need));
        }
        for (const SourceLayout& layout : std::as_const(m_sources.layouts))
            patch(layout);
        nameVariants();
        writeChecksums();
        m_report.fetchedOnlyKnownFiles = fetchedOnlyKnownFiles();
        return m_report;
    }

private:
    /// What all variants together ask of one location.
    struct Need {
        Source source;
        QList<Checksum> checksums;
        QSet<QString> wanted{".bazelversion"};
        bool isPatched = false;
        std::optional<SourceFiles> files;
        QMap<QString, QString> digests;
    };

    void noteNeeds(const QList<Source>& sources)
    {
        for (qsizetype index = 0; index < sources.size(); ++index) {
            const Source& source = sources[index];
            if (!m_needs.contains(source.location())) {
                m_order.append(source.location());
                m_needs.insert(source.location(), {source});
            }
            m_needs[source.location()].checksums += source.checksums;
            if (source.patches.isEmpty())
                continue;
            QStringList paths;
            for (const QString& name : source.patches)
                paths += candidatePaths(readPatch(name), source.folder);
            // A patch may also touch what earlier sources have put into its folder.
            for (const Source& earlier : sources.first(index + 1)) {
                Need& need = m_needs[earlier.location()];
                need.isPatched = need.isPatched || &earlier == &source;
                for (const QString& path : std::as_const(paths)) {
                    if (isInside(path, earlier.folder)) {
                        need.wanted.insert(earlier.folder == "." ? path : path.mid(earlier.folder.size() + 1));
                        need.isPatched = true;
                    }
                }
            }
        }
    }

    PatchFile readPatch(const QString& name)
    {
        if (!m_patches.contains(name)) {
            const SeriesPatch patch = SeriesPatch::read(name, {}, m_request.recipe);
            m_patches[name] = patch.file;
            if (patch.fault)
                m_unreadable[name] = *patch.fault;
        }
        return m_patches[name];
    }

    CheckedSource obtain(Need& need)
    {
        const Source& source = need.source;
        CheckedSource checked{source.location()};
        if (source.kind == Source::Kind::Repository) {
            checked.state = State::Repository;
            try {
                if (m_request.onlyPatched)
                    need.files = fetchSources({Source{source.kind, source.locations, source.revision, source.branch,
                                                      source.fileName, false, true, "."}},
                                              m_feedstock, m_request.onProgress, m_cancellation)
                                     .tree.pick(need.wanted.values());
            } catch (const InputError& error) {
                checked.detail = error.cause();
            }
            return checked;
        }
        if (source.kind == Source::Kind::Url && m_request.unchanged.contains(source.location())) {
            checked.state = State::Unchanged;
            return checked;
        }
        QStringList failures;
        for (const QString& mirror : source.locations) {
            try {
                checked.state = obtainFrom(mirror, need);
                checked.digests = need.digests;
                checked.detail = failures.isEmpty()
                                     ? QString()
                                     : CheckWords::tr("from %1, after %2").arg(mirror, failures.join("; "));
                for (const QString& key : source.locations + need.digests.values())
                    keepBazelVersion(key, QString::fromUtf8(need.files->value(".bazelversion")));
                checked.bazelVersion = fetchedBazelVersion(source.location());
                return checked;
            } catch (const InputError& error) {
                const bool namesItself = !error.file().isEmpty() && !source.locations.contains(error.file());
                failures.append((source.locations.size() > 1 ? mirror + ": " : QString()) +
                                (namesItself ? error.message() : error.cause()));
                need.digests.clear();
                need.files.reset();
            }
        }
        return {source.location(), State::Failed, failures.join("; ")};
    }

    State obtainFrom(const QString& mirror, Need& need) const
    {
        const QString& name = need.source.fileName;
        const bool isLocal = isLocalLocation(mirror);
        const bool decodes = m_feedstock.format == RecipeFormat::MetaYaml;
        const QString path = copyPathOf(mirror, m_feedstock);
        if (isLocal && QFileInfo(path).isDir()) {
            need.files.emplace();
            for (const QString& file : std::as_const(need.wanted)) {
                if (!QFileInfo(below(path, file)).isFile())
                    continue;
                refuseLinkOutOfFeedstock(below(path, file));
                need.files->insert(file, readBytes(below(path, file), maxPatchedBytes));
            }
            return State::Local;
        }
        QSet<QString> kinds{"sha256"};
        for (const Checksum& checksum : std::as_const(need.checksums))
            kinds.insert(checksum.kind);
        const auto hash = [&] {
            report({name, true});
            need.digests = digestsOf(path, kinds, m_cancellation);
        };
        const auto agrees = [&](const Checksum& checksum) { return need.digests[checksum.kind] == checksum.value; };
        if (isLocal || QFileInfo::exists(path))
            hash();
        const bool isKept = !need.digests.isEmpty() && (m_request.fresh.contains(need.source.location()) ||
                                                        std::ranges::any_of(need.checksums, agrees));
        if (!isLocal && !isKept) {
            report({name});
            download({mirror, path, m_request.patience,
                      [&](qint64 received, qint64 total) { report({name, false, received, total}); }, decodes},
                     m_cancellation);
            hash();
        }
        const auto isWanted = [&](const QString& file) {
            return need.wanted.contains(file) || need.wanted.contains(file.section(u'/', 1));
        };
        need.files = treeOf(need.source, path, {.keeps = isWanted}, m_cancellation).pick(need.wanted.values());
        return isLocal ? State::Local : State::Fetched;
    }

    void report(const FetchProgress& progress) const
    {
        if (m_request.onProgress)
            m_request.onProgress(progress);
    }

    void patch(const SourceLayout& layout)
    {
        SourceFiles work;
        QList<Source> absent;
        for (const Source& source : layout.sources) {
            const std::optional<SourceFiles>& files = m_needs[source.location()].files;
            if (files) {
                for (const auto& [path, content] : files->asKeyValueRange())
                    work.insert(below(source.folder, path), content);
            } else {
                absent.append(source);
            }
            if (source.patches.isEmpty())
                continue;
            QList<PatchFile> patches;
            for (const QString& name : source.patches)
                patches.append(readPatch(name));
            QList<PatchOutcome> outcomes =
                files ? tryPatches(patches, work, source.folder, m_feedstock.format, m_cancellation)
                      : QList<PatchOutcome>(patches.size(), {.verdict = Verdict::NotChecked});
            for (qsizetype index = 0; index < outcomes.size(); ++index) {
                PatchOutcome& outcome = outcomes[index];
                if (m_unreadable.contains(source.patches[index]))
                    outcome = {{}, Verdict::Fails, {m_unreadable[source.patches[index]]}};
                else if (outcome.verdict == Verdict::Fails && mayTouch(patches[index], source.folder, work, absent))
                    outcome = {
                        {}, Verdict::NotChecked, {PatchOutcome::Remark{"may touch a source that is not at hand"}}};
                outcome.patch = source.patches[index];
            }
            addSeries({.location = source.location(), .outcomes = outcomes}, layout.variants);
        }
    }

    /// Whether a file that the patch changes is missing, and could belong to one of the `absent` sources.
    static bool mayTouch(const PatchFile& patch, const QString& folder, const SourceFiles& work,
                         const QList<Source>& absent)
    {
        return std::ranges::any_of(patch.files, [&](const FilePatch& file) {
            bool mayBeAbsent = false;
            // The longest spelling comes first: `other/f` in an absent folder is likelier than an `f` that is there.
            for (const QString& path : candidatePaths({{file}}, folder)) {
                if (work.contains(path))
                    return false;
                for (const Source& other : absent) {
                    if (isInside(path, other.folder) && !isInside(folder, other.folder))
                        return true;
                    mayBeAbsent = mayBeAbsent || isInside(path, other.folder);
                }
            }
            return mayBeAbsent;
        });
    }

    void addSeries(const PatchSeries& series, const QSet<qsizetype>& variants)
    {
        const auto known = std::ranges::find_if(m_report.series, [&](const PatchSeries& other) {
            return other.location == series.location && other.outcomes == series.outcomes;
        });
        if (known != m_report.series.end()) {
            m_variantsOfSeries[known - m_report.series.begin()].unite(variants);
            return;
        }
        m_report.series.append(series);
        m_variantsOfSeries.append(variants);
    }

    void nameVariants()
    {
        const QList<RenderedVariant>& all = m_sources.variants;
        for (qsizetype index = 0; index < m_report.series.size(); ++index) {
            PatchSeries& series = m_report.series[index];
            const QSet<qsizetype>& some = m_variantsOfSeries[index];
            const bool isAll = some.size() == std::ranges::count(all, false, &RenderedVariant::skipped);
            series.variants = isAll ? CheckWords::tr("all variants") : variantWords(all, some);
            for (qsizetype variant = 0; variant < all.size(); ++variant) {
                if (some.contains(variant))
                    series.labels.append(all[variant].label);
            }
        }
    }

    bool fetchedOnlyKnownFiles() const
    {
        bool hasFetched = false;
        for (const CheckedSource& source : m_report.sources) {
            if (source.state == State::Unchanged)
                continue;
            const auto agrees = [&](const Checksum& checksum) {
                return source.digests.value(checksum.kind) == checksum.value;
            };
            if (source.digests.isEmpty() || std::ranges::none_of(m_needs.value(source.location).checksums, agrees))
                return false;
            hasFetched = true;
        }
        return hasFetched;
    }

    void writeChecksums()
    {
        const QString text = m_request.recipe.files.read(m_feedstock.recipeFile);
        QMap<qsizetype, TextEdit> edits;
        QSet<qsizetype> contested;
        for (const CheckedSource& source : std::as_const(m_report.sources)) {
            const QList<Checksum>& checksums = m_needs[source.location].checksums;
            if (checksums.isEmpty() && source.state == State::Fetched)
                m_report.notes.append(CheckWords::tr("%1 has no checksum. Add `sha256: %2`.")
                                          .arg(source.location, source.digests["sha256"]));
            if (m_needs[source.location].source.hasContentHash && !source.digests.isEmpty())
                m_report.notes.append(
                    CheckWords::tr("The checksum of the unpacked files of %1 is not checked or written.")
                        .arg(source.location));
            for (const Checksum& checksum : checksums) {
                const QString digest = source.digests.value(checksum.kind, checksum.value);
                if (source.state == State::Failed)
                    continue;
                if (checksum.place) {
                    const qsizetype start = checksum.place->start;
                    if (edits.contains(start) && edits[start].replacement != digest)
                        contested.insert(start);
                    edits[start] = {*checksum.place, digest};
                } else if (digest != checksum.value) {
                    m_report.leavesWrongChecksums = true;
                    m_report.notes.append(CheckWords::tr("The recipe does not spell out the %1 of %2. Set it to `%3`.")
                                              .arg(checksum.kind, source.location, digest));
                }
            }
        }
        FileEdit file{m_feedstock.recipeFile, text};
        for (const auto& [start, edit] : edits.asKeyValueRange()) {
            if (contested.contains(start))
                m_report.notes.append(
                    CheckWords::tr("The checksum on line %1 stands for several different files, and is left "
                                   "alone. Give each its own.")
                        .arg(LineMap(text).lineAt(start)));
            else if (text.sliced(start, edit.range.length()) != edit.replacement)
                file.edits.append(edit);
        }
        m_report.leavesWrongChecksums = m_report.leavesWrongChecksums || !contested.isEmpty();
        m_report.notes.removeDuplicates();
        m_report.checksums = {.title = "Write the checksums", .safety = Fix::Safety::ExplicitChoice};
        if (!file.edits.isEmpty())
            m_report.checksums.edits = {file};
    }

    const SourceCheckRequest& m_request;
    const Feedstock& m_feedstock;
    RecipeSources m_sources;
    const Cancellation& m_cancellation;
    QStringList m_order;
    QHash<QString, Need> m_needs;
    QHash<QString, PatchFile> m_patches;
    QHash<QString, PatchOutcome::Remark> m_unreadable;
    QList<QSet<qsizetype>> m_variantsOfSeries;
    SourceReport m_report;
};

} // namespace

QString stateName(State state)
{
    static const QStringList names{"fetched", "local", "unchanged", "repository", "failed"};
    return names[static_cast<int>(state)];
}

bool SourceReport::lacksSource() const
{
    return std::ranges::count(sources, State::Failed, &CheckedSource::state) > 0;
}

bool SourceReport::hasFailure() const
{
    const auto stopsBuild = [](const PatchOutcome& outcome) {
        return outcome.verdict == Verdict::Fails || outcome.verdict == Verdict::Upstream;
    };
    return lacksSource() || leavesWrongChecksums || std::ranges::any_of(series, [&](const PatchSeries& each) {
               return std::ranges::any_of(each.outcomes, stopsBuild);
           });
}

QStringList SourceReport::upstreamPatches() const
{
    QStringList upstream;
    QSet<QString> needed;
    for (const PatchSeries& each : series) {
        for (const PatchOutcome& outcome : each.outcomes) {
            if (outcome.verdict == Verdict::Upstream)
                upstream.append(outcome.patch);
            else
                needed.insert(outcome.patch);
        }
    }
    upstream.removeDuplicates();
    upstream.removeIf([&](const QString& patch) { return needed.contains(patch); });
    return upstream;
}

SourceReport checkSources(const SourceCheckRequest& request, const Renderer& renderer, const Cancellation& cancellation)
{
    pruneSourceCache();
    return SourceChecker(request, sourcesOf(request.recipe, renderer, cancellation), cancellation).run();
}

} // namespace feedbench
