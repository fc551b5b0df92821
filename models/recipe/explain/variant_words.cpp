#include "models/recipe/explain/variant_words.h"

#include <QCoreApplication>

namespace feedbench {
namespace {

struct VariantWords {
    Q_DECLARE_TR_FUNCTIONS(VariantWords)
};

/// One way to tell variants apart.
struct Facet {
    QString prefix;
    QStringList values; ///< One for each variant.

    QStringList valuesIn(const QSet<qsizetype>& some) const
    {
        QStringList found;
        for (qsizetype index = 0; index < values.size(); ++index) {
            if (some.contains(index) && !found.contains(values[index]))
                found.append(values[index]);
        }
        return found;
    }

    /// The variants that have a value which one of `some` has.
    QSet<qsizetype> widen(const QSet<qsizetype>& some) const
    {
        const QStringList wanted = valuesIn(some);
        QSet<qsizetype> all;
        for (qsizetype index = 0; index < values.size(); ++index) {
            if (wanted.contains(values[index]))
                all.insert(index);
        }
        return all;
    }

    QString words(const QSet<qsizetype>& some) const { return prefix + valuesIn(some).join(VariantWords::tr(" or ")); }
};

/// The platform in three ways, then the keys that the variants are named after.
QList<Facet> facetsOf(const QList<RenderedVariant>& variants)
{
    QList<Facet> facets(3);
    QMap<QString, Facet> byKey;
    for (const RenderedVariant& variant : variants) {
        const bool isNative = variant.targetPlatform == variant.buildPlatform;
        facets[0].values.append(variant.targetPlatform.section('-', 0, 0));
        facets[1].values.append(isNative ? VariantWords::tr("native builds") : VariantWords::tr("cross builds"));
        facets[2].values.append(variant.targetPlatform);
        for (auto key = variant.values.keyBegin(); key != variant.values.keyEnd(); ++key) {
            if (variant.config.contains(*key) || variant.selection.contains(*key))
                byKey[*key].prefix = QString(*key).remove("_compiler_version") + ' ';
        }
    }
    for (const auto& [key, facet] : byKey.asKeyValueRange()) {
        for (const RenderedVariant& variant : variants)
            facet.values.append(variant.values.value(key, VariantWords::tr("unset")).remove(".* *_cpython"));
    }
    return facets + byKey.values();
}

QString firstLabels(const QList<RenderedVariant>& variants, const QSet<qsizetype>& some)
{
    constexpr qsizetype maxLabels = 3;
    QStringList labels;
    for (qsizetype index = 0; index < variants.size() && labels.size() < maxLabels; ++index) {
        if (some.contains(index))
            labels.append(variants[index].label);
    }
    const QString listed = labels.join("; ");
    return some.size() > maxLabels ? VariantWords::tr("%1 and %2 more").arg(listed).arg(some.size() - maxLabels)
                                   : listed;
}

} // namespace

QString variantWords(const QList<RenderedVariant>& variants, const QSet<qsizetype>& some)
{
    constexpr qsizetype maxValues = 5;
    QList<Facet> facets = facetsOf(variants);
    facets.removeIf([&](const Facet& facet) { return facet.valuesIn(some).size() > maxValues; });
    QList<QSet<qsizetype>> widened;
    for (const Facet& facet : std::as_const(facets)) {
        widened.append(facet.widen(some));
        if (widened.last() == some)
            return facet.words(some);
    }
    for (qsizetype first = 0; first < facets.size(); ++first) {
        for (qsizetype second = first + 1; second < facets.size(); ++second) {
            if ((widened[first] & widened[second]) == some)
                return VariantWords::tr("%1, with %2").arg(facets[first].words(some), facets[second].words(some));
        }
    }
    return firstLabels(variants, some);
}

} // namespace feedbench
