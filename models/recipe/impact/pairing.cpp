#include "models/recipe/impact/pairing.h"

#include "models/recipe/written/selectors.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

constexpr int unrelated = -1;
/// Likeness is measured for every two leftovers. Past this many, they count as removed and added.
constexpr qsizetype mostComparisons = 250'000;

int sharedValues(const VariantValues& a, const VariantValues& b)
{
    int shared = 0;
    for (const auto& [key, value] : a.asKeyValueRange())
        shared += b.contains(key) && b.value(key) == value ? 1 : 0;
    return shared;
}

/// A build for one python never stands in for a build for another.
bool pythonsDiffer(const VariantValues& a, const VariantValues& b)
{
    return a.contains("python") && b.contains("python") &&
           majorMinor(a.value("python")) != majorMinor(b.value("python"));
}

template <typename Item, typename Likeness>
void pairLeftovers(QList<Pair<Item>>& pairs, QList<const Item*>& leftovers, Likeness likeness)
{
    struct Candidate {
        int score;
        Pair<Item>* pair;
        const Item** before;
    };
    if (leftovers.size() * std::ranges::count(pairs, nullptr, &Pair<Item>::before) > mostComparisons)
        return;
    QList<Candidate> candidates;
    for (Pair<Item>& pair : pairs) {
        if (pair.before)
            continue;
        for (const Item*& before : leftovers) {
            if (const int score = likeness(*before, *pair.after); score != unrelated)
                candidates.append({score, &pair, &before});
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
    for (const Candidate& candidate : std::as_const(candidates)) {
        if (!candidate.pair->before && *candidate.before)
            candidate.pair->before = std::exchange(*candidate.before, nullptr);
    }
    leftovers.removeAll(nullptr);
}

template <typename Item, typename Identity, typename Likeness>
QList<Pair<Item>> pairBy(const QList<Item>& before, const QList<Item>& after, Identity identity, Likeness likeness)
{
    QMultiHash<QStringList, const Item*> waiting;
    for (auto item = before.crbegin(); item != before.crend(); ++item)
        waiting.insert(identity(*item), &*item);
    QList<Pair<Item>> pairs;
    for (const Item& item : after)
        pairs.append(Pair<Item>{waiting.take(identity(item)), &item});

    QList<const Item*> leftovers = waiting.values();
    std::ranges::sort(leftovers);
    pairLeftovers(pairs, leftovers, likeness);
    for (const Item* item : std::as_const(leftovers))
        pairs.append(Pair<Item>{item, nullptr});
    return pairs;
}

bool isForOnePython(const RenderedVariant& variant)
{
    return variant.selection.contains("python") || variant.config.contains("python");
}

/// The keys in which variants of one platform differ, without those that only say where and with what they build.
QSet<QString> distinguishingKeys(const QList<RenderedVariant>& variants)
{
    static const QRegularExpression tooling(
        "^(docker_image|cdt_name|github_actions_labels|zip_keys|pin_run_as_build|channel_sources)$|_compiler$");
    QSet<QString> keys;
    QHash<QString, VariantValues> seen; // By platform.
    for (const RenderedVariant& variant : variants) {
        VariantValues& others = seen[variant.targetPlatform];
        for (const auto& [key, value] : variant.values.asKeyValueRange()) {
            if (others.value(key, value) != value && !key.contains(tooling))
                keys.insert(key);
        }
        others.insert(variant.values);
    }
    return keys;
}

/// A version may move on from one side to the other. A word, such as `None` or `openmpi`, names a flavour.
bool flavoursDiffer(const VariantValues& a, const VariantValues& b, const QSet<QString>& keys)
{
    const auto isVersion = [](const QString& value) { return !value.isEmpty() && value.front().isDigit(); };
    return cudaGeneration(a).isEmpty() != cudaGeneration(b).isEmpty() ||
           std::ranges::any_of(keys, [&](const QString& key) {
               return a.contains(key) && b.contains(key) && a[key] != b[key] &&
                      (key == u"microarch_level" || !isVersion(a[key]) || !isVersion(b[key]));
           });
}

} // namespace

QString cudaGeneration(const VariantValues& values)
{
    const QString version = values.value("cuda_compiler_version");
    return version == u"None" ? QString() : version.section(u'.', 0, 0);
}

QList<Pair<RenderedVariant>> pairUp(const QList<RenderedVariant>& before, const QList<RenderedVariant>& after)
{
    const QSet<QString> keys = distinguishingKeys(before) + distinguishingKeys(after);
    return pairBy(
        before, after, [](const RenderedVariant& variant) { return QStringList(variant.name()); },
        [&keys](const RenderedVariant& a, const RenderedVariant& b) {
            const bool otherPython = (isForOnePython(a) || isForOnePython(b)) && pythonsDiffer(a.values, b.values);
            if (a.targetPlatform != b.targetPlatform || otherPython || flavoursDiffer(a.values, b.values, keys))
                return unrelated;
            const bool isSameCuda = cudaGeneration(a.values) == cudaGeneration(b.values);
            return sharedValues(a.values, b.values) + (isSameCuda ? static_cast<int>(a.values.size()) : 0);
        });
}

QList<Pair<RenderedOutput>> pairUp(const QList<RenderedOutput>& before, const QList<RenderedOutput>& after)
{
    return pairBy(
        before, after,
        [](const RenderedOutput& output) {
            return QStringList(output.name) + output.variant.keys() + output.variant.values();
        },
        [&](const RenderedOutput& a, const RenderedOutput& b) {
            if (a.name != b.name)
                return unrelated;
            const bool isOnlyOne = std::ranges::count(before, a.name, &RenderedOutput::name) == 1 &&
                                   std::ranges::count(after, a.name, &RenderedOutput::name) == 1;
            return !isOnlyOne && pythonsDiffer(a.variant, b.variant) ? unrelated : sharedValues(a.variant, b.variant);
        });
}

} // namespace feedbench
