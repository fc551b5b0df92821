#include "models/source/upstream/declared_source.h"

#include "models/core/cache_folder.h"
#include "models/core/input_error.h"
#include "models/source/earlier_recipe.h"
#include "models/source/patches/patched_source.h"

#include <QDataStream>
#include <QDateTime>
#include <QFileInfo>

namespace feedbench {
namespace {

constexpr auto cacheKind = "declared-1";

std::optional<SourceTree> declaringFiles(const Source& source, const Feedstock& feedstock,
                                         const Cancellation& cancellation)
{
    const QFileInfo copy(copyOnDisk(source, feedstock));
    if (!copy.exists() || copy.isDir())
        return copy.exists() ? std::optional(treeOf(source, copy.filePath(), {}, cancellation)) : std::nullopt;
    const Checksum checksum = source.checksums.value(0);
    const QStringList key{copy.filePath(),
                          QString::number(copy.size()),
                          copy.lastModified().toString(Qt::ISODateWithMs),
                          checksum.kind,
                          source.fileName,
                          source.hoists ? "hoisted" : "",
                          source.isUnpacked ? "unpacked" : ""};
    QFile kept(cacheEntryPath(cacheKind, key.join(u'\n')));
    QString digest;
    SourceFiles files;
    QDataStream stream(&kept);
    if (!kept.open(QIODevice::ReadOnly) || (stream >> digest >> files).status() != QDataStream::Ok) {
        digest =
            checksum.kind.isEmpty() ? QString() : digestsOf(copy.filePath(), {checksum.kind}, cancellation).first();
        const SourceTree tree = treeOf(source, copy.filePath(), {.keeps = Upstream::isDeclaredIn}, cancellation);
        for (const QString& path : tree.paths())
            files.insert(path, tree.bytes(path));
        QByteArray bytes;
        QDataStream writer(&bytes, QIODevice::WriteOnly);
        writer << digest << files;
        pruneCache(cacheKind);
        writeCacheEntry(kept.fileName(), bytes);
    }
    // A file that the recipe names by its path is the source, whatever the checksum says.
    return digest == checksum.value.toLower() || isLocalLocation(source.location()) ? std::optional(SourceTree(files))
                                                                                    : std::nullopt;
}

} // namespace

std::optional<DeclaredSource> DeclaredSource::onDisk(const QList<Source>& sources, const RenderRequest& recipe,
                                                     const Cancellation& cancellation)
{
    DeclaredSource declared;
    for (const Source& source : sources) {
        const std::optional<SourceTree> tree = declaringFiles(source, recipe.feedstock, cancellation);
        if (!tree && &source == &sources.first())
            return std::nullopt;
        declared.isWhole = declared.isWhole && tree;
        declared.tree.lay(tree.value_or(SourceTree()), source.folder);
    }
    const PatchedSource patched = PatchedSource::of(declared.tree, seriesOf(sources, recipe), recipe.feedstock.format);
    declared.tree = patched.tree;
    // What the packager's run of setup.py wrote down does not follow a patch.
    const auto isPatched = [&](const QString& path) {
        return Upstream::isDeclaredIn(path) && !patched.patchesOf(path).isEmpty();
    };
    if (std::ranges::any_of(patched.states.first().keys(), isPatched))
        declared.tree.take(declared.tree.paths().filter("PKG-INFO"), {});
    declared.upstream = Upstream::of(declared.tree);
    return declared;
}

QStringList upstreamChanges(const RenderRequest& recipe, const RecipeSources& earlier, const Cancellation& cancellation)
{
    try {
        const RecipeSources current = sourcesOf(recipe, {}, cancellation);
        if (current.layouts.isEmpty() || earlier.layouts.isEmpty())
            return {};
        const auto declaredBy = [&](Source source) {
            source.folder = ".";
            return Upstream::of(fetchSources({source}, recipe.feedstock, {}, cancellation).tree);
        };
        const SourceLayout& layout = current.layouts.first();
        const Upstream now = declaredBy(layout.sources.first());
        return now.system ? changesBetween(declaredBy(counterpartOf(layout, current, earlier).sources.first()), now)
                          : QStringList();
    } catch (const InputError& error) {
        return {"The two releases could not be compared: " + error.message()};
    }
}

} // namespace feedbench
