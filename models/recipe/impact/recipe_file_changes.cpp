#include "models/recipe/impact/recipe_file_changes.h"

#include "models/core/input_error.h"
#include "models/core/word_search.h"
#include "models/git/line_diff.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace feedbench {
namespace {

/// A bare recipe may stand at the top of a whole source tree.
constexpr qsizetype mostFiles = 2000;

QString digestOf(const std::optional<QByteArray>& bytes)
{
    return bytes ? QString::fromLatin1(QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex().first(12))
                 : QString();
}

QString lineCountsOf(const QString& before, const QString& after)
{
    int added = 0;
    int removed = 0;
    for (const LineChange& change : diffLines(before, after)) {
        added += change.newCount;
        removed += change.oldCount;
    }
    return QStringLiteral(u"+%1 −%2").arg(added).arg(removed);
}

/// Throws InputError.
std::optional<QString> read(const RenderRequest& side, const QString& name)
{
    const QString path = side.feedstock.recipeFolder + '/' + name;
    return side.files.isFile(path) ? std::optional(side.files.read(path)) : std::nullopt;
}

/// Nothing where it is the same on both sides, or differs only in its line ends. Throws InputError.
std::optional<Difference> differenceOf(const RenderRequest& before, const RenderRequest& after, const QString& name)
{
    const auto bytesOf = [&](const RenderRequest& side) {
        const QString path = side.feedstock.recipeFolder + '/' + name;
        return side.files.isFile(path) ? std::optional(side.files.bytes(path)) : std::nullopt;
    };
    const std::optional<QByteArray> old = bytesOf(before);
    const std::optional<QByteArray> now = bytesOf(after);
    if (old == now)
        return std::nullopt;
    Difference difference{name, digestOf(old), digestOf(now), 0, "?"};
    try {
        const std::optional<QString> oldText = read(before, name);
        const std::optional<QString> newText = read(after, name);
        difference.lineCounts = lineCountsOf(oldText.value_or(QString()), newText.value_or(QString()));
        return oldText == newText ? std::nullopt : std::optional(difference);
    } catch (const InputError&) {
        return difference; // It is no text.
    }
}

} // namespace

RecipeFileChanges::RecipeFileChanges(const RenderRequest& before, const RenderRequest& after,
                                     const Cancellation& cancellation)
    : m_after(after)
{
    QStringList names;
    QStringList folders{QString()};
    while (!folders.isEmpty() && names.size() < mostFiles) {
        const QString folder = folders.takeFirst();
        for (const RenderRequest* side : {&before, &after}) {
            const QString path = side->feedstock.recipeFolder + '/' + folder;
            for (const QString& name : side->files.fileNames(path))
                names.append(folder + name);
            for (const QString& name : side->files.folderNames(path))
                folders.append(folder + name + '/');
        }
        names.removeDuplicates();
        folders.removeDuplicates();
    }
    m_uncompared = folders;
    for (const RenderRequest* side : {&before, &after}) {
        const Feedstock& feedstock = side->feedstock;
        const QStringList rendered{feedstock.recipeFile, feedstock.root + "/conda-forge.yml"};
        for (const QString& path : feedstock.variantFiles(side->files) + rendered)
            names.removeAll(path.mid(feedstock.recipeFolder.size() + 1));
    }
    for (const QString& name : std::as_const(names)) {
        cancellation.throwIfCancelled();
        if (name.endsWith(u".sh") || name.endsWith(u".bat"))
            m_scripts.append(name);
        try {
            if (const std::optional<Difference> difference = differenceOf(before, after, name))
                m_changed.insert(name, *difference);
        } catch (const InputError&) {
            m_uncompared.append(name);
        }
    }
}

std::optional<Difference> RecipeFileChanges::take(const QString& name)
{
    const auto found = m_changed.constFind(QDir::cleanPath(name));
    if (found == m_changed.cend())
        return std::nullopt;
    m_taken.insert(found.key());
    return *found;
}

QString RecipeFileChanges::textOf(const QString& name)
{
    try {
        if (!m_texts.contains(name))
            m_texts.insert(name, read(m_after, name).value_or(QString()));
    } catch (const InputError&) {
        m_texts.insert(name, {}); // It is among those that are not compared.
    }
    return m_texts.value(name);
}

QList<Difference> RecipeFileChanges::takeNamedBy(const QString& text, const QStringList& files)
{
    if (m_changed.isEmpty())
        return {};
    const QString all = withNamedFiles(text + '\n' + files.join(u'\n'), m_scripts,
                                       [this](const QString& name) { return textOf(name); });
    const auto isNamed = [&](const QString& name) {
        return findWord(all, name.section(u'/', -1), {0, all.size()}).has_value();
    };
    static const QRegularExpression wholeFolder(
        R"(RECIPE_DIR["}% ]*[/\\]([\w./-]*[\w-])(?:[/\\]?["\s]|[/\\]["]?[.*]))");
    QStringList folders;
    for (const QRegularExpressionMatch& match : wholeFolder.globalMatch(all))
        folders.append(match.captured(1) + '/');
    QList<Difference> named;
    for (const QString& name : m_changed.keys()) {
        if (isNamed(name) || std::ranges::any_of(folders, [&](const QString& each) { return name.startsWith(each); }))
            named.append(*take(name));
    }
    return named;
}

QList<Difference> RecipeFileChanges::rest() const
{
    QList<Difference> all = m_changed.values();
    all.removeIf([&](const Difference& difference) { return m_taken.contains(difference.name); });
    return all;
}

} // namespace feedbench
