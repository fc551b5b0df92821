#include "app/cli/render_explanation.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace feedbench::cli {
namespace {

/// Such as "3, 7-9".
QString rangesText(const QList<int>& lines)
{
    QStringList ranges;
    for (qsizetype first = 0; first < lines.size();) {
        qsizetype last = first;
        while (lines.value(last + 1) == lines[last] + 1)
            ++last;
        ranges.append(first == last ? QString::number(lines[first])
                                    : QString("%1-%2").arg(lines[first]).arg(lines[last]));
        first = last + 1;
    }
    return ranges.join(", ");
}

QJsonValue placeJson(const Location& location)
{
    return location.file.isEmpty() ? QJsonValue() : QJsonObject{{"file", location.file}, {"line", location.line}};
}

QJsonObject keyJson(const KeyReason& reason)
{
    using Origin = KeyReason::Origin;
    return {{"key", reason.key},
            {"values", QJsonArray::fromStringList(reason.values)},
            {"used_by", QJsonArray::fromStringList(reason.usedBy)},
            {"counts_at", placeJson(reason.countsAt)},
            {"origin", reason.origin == Origin::File       ? "file"
                       : reason.origin == Origin::Override ? "set"
                                                           : "default"},
            {"value_at", placeJson(reason.valueAt)},
            {"zipped_with", QJsonArray::fromStringList(reason.zippedWith)},
            {"zip_at", placeJson(reason.zipAt)},
            {"in_hash", !reason.hashedBy.isEmpty()},
            {"hashed_by", QJsonArray::fromStringList(reason.hashedBy)}};
}

} // namespace

QString RenderExplanation::text(const RenderedVariant& variant) const
{
    const QString& root = m_request.feedstock.root;
    QString text;
    QStringList unused;
    for (const KeyReason& reason : keys(variant)) {
        if (reason.usedBy.isEmpty()) {
            unused.append(reason.key);
            continue;
        }
        text += "  " + reason.key + " = " + reason.values.join(", ") + '\n';
        for (const KeyReason::Statement& statement : reason.statements(root))
            text += "    " + statement.text + '\n';
    }
    if (!unused.isEmpty() && !variant.outputs.isEmpty())
        text += "  Keys that count for no package: " + unused.join(", ") + '\n';
    const QMap<QString, QList<int>> leftOut = leftOutLines(variant);
    for (const auto& [path, lines] : leftOut.asKeyValueRange())
        text += "  Lines left out of " + QDir(root).relativeFilePath(path) + ": " + rangesText(lines) + '\n';
    return text;
}

void RenderExplanation::addTo(QJsonObject& entry, const RenderedVariant& variant) const
{
    QJsonArray reasons;
    for (const KeyReason& reason : keys(variant))
        reasons.append(keyJson(reason));
    entry.insert("keys", reasons);

    QJsonArray files;
    const QMap<QString, QList<int>> leftOut = leftOutLines(variant);
    for (const auto& [path, lines] : leftOut.asKeyValueRange()) {
        QJsonArray numbers;
        for (const int line : lines)
            numbers.append(line);
        files.append(QJsonObject{{"file", path}, {"lines", numbers}});
    }
    entry.insert("left_out", files);
}

QList<KeyReason> RenderExplanation::keys(const RenderedVariant& variant) const
{
    return variant.failed ? QList<KeyReason>() : m_explainer.keys(m_request, variant).value_or(QList<KeyReason>());
}

/// Of the recipe and of the scripts that its outputs name.
QMap<QString, QList<int>> RenderExplanation::leftOutLines(const RenderedVariant& variant) const
{
    QSet<QString> paths{m_request.feedstock.recipeFile};
    for (const RenderedOutput& output : variant.outputs)
        paths.insert(output.script);
    QMap<QString, QList<int>> all;
    for (const QString& path : std::as_const(paths)) {
        if (variant.failed || !Explainer::explains(m_request.feedstock, path))
            continue;
        if (const auto file = m_explainer.file(m_request, variant, path); file && !file->trace.leftOut.isEmpty())
            std::ranges::sort(*all.insert(path, file->trace.leftOut.values()));
    }
    return all;
}

} // namespace feedbench::cli
