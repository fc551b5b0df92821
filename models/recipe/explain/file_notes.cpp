#include "models/recipe/explain/file_notes.h"

#include "models/recipe/explain/variant_words.h"

#include <QRegularExpression>

#include <algorithm>

namespace feedbench {
namespace {

/// The names that may be meant at a column: a package's, with its dashes as in a key, and a plain variable's.
QStringList namesAt(const QString& text, int column)
{
    static const QRegularExpression dashed(R"(\w[\w-]*)");
    static const QRegularExpression plain(R"(\w+)");
    QStringList names;
    for (const QRegularExpression& pattern : {dashed, plain}) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            if (match.capturedStart() < column && column <= match.capturedEnd())
                names.append(match.captured().replace('-', '_'));
        }
    }
    names.removeDuplicates();
    return names;
}

QString shortened(const QString& text)
{
    constexpr qsizetype longest = 100;
    return text.size() > longest ? text.first(longest) + u'…' : text;
}

} // namespace

FileNotes::FileNotes(const Explainer& explainer, const RenderRequest& request, const QList<RenderedVariant>& variants,
                     const QString& path, const Cancellation& cancellation)
{
    for (const RenderedVariant& variant : variants) {
        if (auto file = explainer.file(request, variant, path, cancellation)) {
            m_variants.append(variant);
            m_files.append(std::move(*file));
        }
    }
}

QString FileNotes::at(Trace::Place place, const QString& lineText, const QString& chosen) const
{
    if (m_files.isEmpty())
        return {};
    const auto hasExpression = [&](const FileExplanation& file) { return file.trace.expressionAt(place) != nullptr; };
    const auto found = std::ranges::find_if(m_files, hasExpression);
    const QString source = found == m_files.end() ? QString() : found->trace.expressionAt(place)->source.simplified();
    QStringList lines;
    if (!source.isEmpty()) {
        const auto valuesOf = [&](const FileExplanation& file) {
            return hasExpression(file) ? file.trace.expressionAt(place)->values : QStringList();
        };
        lines += valueLines(shortened(source), valuesOf, chosen);
    }
    for (const QString& name : namesAt(lineText, place.second)) {
        if (name != source)
            lines += valueLines(name, [&](const FileExplanation& file) { return file.values.value(name); }, chosen);
    }
    lines.append(scopeOf(place.first, chosen));
    return lines.join('\n');
}

/// The chosen variant's values, and below them those that other variants have instead.
QStringList FileNotes::valueLines(const QString& name, const ValuesOf& valuesOf, const QString& chosen) const
{
    constexpr qsizetype maxOthers = 4;
    QMap<QString, QSet<qsizetype>> holders;
    QString own;
    for (qsizetype index = 0; index < m_files.size(); ++index) {
        QStringList values = valuesOf(m_files[index]);
        std::ranges::replace(values, QString(), QString("\"\""));
        const QString text = shortened(values.join(", "));
        if (m_variants[index].label == chosen)
            own = text;
        holders[text].insert(index);
    }
    holders.remove({});
    if (holders.isEmpty())
        return {};
    holders.remove(own);
    const QString sign = name.contains('=') ? " → " : " = ";
    QStringList lines{own.isEmpty() ? tr("%1 has no value in this variant").arg(name) : name + sign + own};
    for (const QString& text : holders.keys().mid(0, maxOthers))
        lines.append("  • " + tr("%1 in %2").arg(text, variantWords(m_variants, holders[text])));
    if (holders.size() > maxOthers)
        lines.append("  • " + tr("and %1 more").arg(holders.size() - maxOthers));
    return lines;
}

QString FileNotes::scopeOf(int line, const QString& chosen) const
{
    QSet<qsizetype> keeping;
    bool chosenLeavesOut = false;
    for (qsizetype index = 0; index < m_files.size(); ++index) {
        if (!m_files[index].trace.leftOut.contains(line))
            keeping.insert(index);
        else if (m_variants[index].label == chosen)
            chosenLeavesOut = true;
    }
    if (keeping.isEmpty())
        return tr("This line applies to no variant.");
    if (keeping.size() == m_variants.size())
        return tr("This line applies to every variant.");
    const QString scope = tr("This line applies to %1 of %2 variants: %3.")
                              .arg(keeping.size())
                              .arg(m_variants.size())
                              .arg(variantWords(m_variants, keeping));
    return chosenLeavesOut ? scope + '\n' + tr("It is left out of %1.").arg(chosen) : scope;
}

} // namespace feedbench
