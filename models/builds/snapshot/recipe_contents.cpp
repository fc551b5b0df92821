#include "models/builds/snapshot/recipe_contents.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "models/core/wildcard.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace feedbench {
namespace {

constexpr qint64 namedBytes = 50'000'000;
constexpr qint64 unnamedBytes = 5'000'000;
constexpr qint64 blockBytes = 4096;

const QStringList repositoryFolders{".git", ".hg", ".svn"};

QFileInfoList entriesOf(const QString& folder)
{
    return QDir(folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                                      QDir::Name);
}

struct Tree {
    QFileInfoList entries;
    qint64 bytes = 0;
};

/// Nothing where the tree is larger than `mostBytes`, holds a repository, or cannot be read whole.
std::optional<Tree> listTree(const QFileInfo& top, qint64 mostBytes)
{
    Tree tree{{top}};
    for (qsizetype index = 0; index < tree.entries.size(); ++index) {
        const QFileInfo entry = tree.entries[index];
        tree.bytes += std::max(blockBytes, entry.size());
        if (tree.bytes > mostBytes || repositoryFolders.contains(entry.fileName()))
            return std::nullopt;
        if (entry.isSymLink())
            continue;
        if (!entry.isReadable() || !(entry.isFile() || entry.isDir()))
            return std::nullopt;
        if (entry.isDir())
            tree.entries += entriesOf(entry.filePath());
    }
    return tree;
}

/// Names and wildcards.
class NameSet {
public:
    void add(const QString& path)
    {
        const QString name = QDir::cleanPath(path).section(u'/', 0, 0);
        if (!name.contains(u'*'))
            m_names.insert(name);
        else if (std::ranges::any_of(name, [](QChar character) { return character.isLetter(); }))
            m_wildcards.insert(name);
    }

    bool contains(const QString& name) const
    {
        return m_names.contains(name) ||
               std::ranges::any_of(m_wildcards, [&](const QString& wildcard) { return globMatches(wildcard, name); });
    }

private:
    QSet<QString> m_names;
    QSet<QString> m_wildcards;
};

/// Which entries of the recipe folder the texts that were read so far name.
class Mentions {
public:
    explicit Mentions(const QString& recipeFile)
    {
        static const QString foundByTheTools =
            "conda_build_config.yaml variants.yaml recipe_append.yaml recipe_clobber.yaml recipe_log.* build.sh "
            "build.bat bld.bat run_test.* *pre-link.* *post-link.* *pre-unlink.* yum_requirements.txt *.patch *.diff";
        for (const QString& name : foundByTheTools.split(u' '))
            m_words.add(name);
        m_paths.add(QFileInfo(recipeFile).fileName());
    }

    void read(const QString& text, bool isRecipe)
    {
        static const QRegularExpression comment(R"((?:^|\s)#\s.*)");
        static const QRegularExpression variable(R"(\$?\{\{[^{}\n]*\}\}|\$\{\w+\}|\$\w+)");
        static const QRegularExpression word(R"([\w.*+@/-]+)");
        static const QRegularExpression value(R"(^\s*(?!(?:- )?name:)(?:- |\w+: )+\s*["']?([^"'\n]*[^"'\s]))",
                                              QRegularExpression::MultilineOption);
        static const QRegularExpression inFolder(QString(recipeDirPattern) + R"((?:[/\\]["']?([\w.*+@-]+)(?![$%{]))?)");
        static const QRegularExpression ownPath(R"(__file__|BASH_SOURCE|dirname +(?:-- )?"?\$\{?0|\$\{0%|%~dp0)");
        static const QRegularExpression leadingFolders(R"(^(?:\.\.|\*|)/(?:\.\./)*)");

        const QString code = QString(text).remove(comment);
        // Any word of a script that looks beside itself may be a neighbour's name.
        const bool looksBeside = code.contains(ownPath);
        for (const QRegularExpressionMatch& match : inFolder.globalMatch(code)) {
            m_paths.add(match.captured(1));
            m_usesWholeFolder = m_usesWholeFolder || QStringList{"", ".", "*"}.contains(match.captured(1));
        }
        const QString wildcards = QString(code).replace(variable, "*");
        for (const QString& spelling : {code, wildcards}) {
            for (const QRegularExpressionMatch& match : word.globalMatch(spelling)) {
                (isRecipe && match.captured().contains(u'/') ? m_paths : m_words).add(match.captured());
                if (looksBeside)
                    m_paths.add(match.captured().remove(leadingFolders));
            }
        }
        for (const QRegularExpressionMatch& match : value.globalMatch(isRecipe ? wildcards : QString()))
            m_paths.add(match.captured(1));
    }

    /// A word such as "build" or ".env" in a script is not enough for a folder or a hidden file.
    bool names(const QFileInfo& entry) const
    {
        if (m_paths.contains(entry.fileName()))
            return true;
        if (entry.isHidden())
            return m_usesWholeFolder && m_words.contains(entry.fileName());
        // rattler-build adds the suffix to a script's name, and Python to a module's.
        const bool isScript = entry.suffix() == "sh" || entry.suffix() == "py";
        return m_usesWholeFolder || (!entry.isDir() && m_words.contains(entry.fileName())) ||
               (isScript && (entry.suffix() == "sh" ? m_paths : m_words).contains(entry.completeBaseName()));
    }

    /// As in `cd $RECIPE_DIR`.
    bool usesWholeFolder() const { return m_usesWholeFolder; }

private:
    NameSet m_paths;
    NameSet m_words;
    bool m_usesWholeFolder = false;
};

QString textOf(const QFileInfo& entry)
{
    try {
        return entry.isFile() ? QString::fromUtf8(readBytes(entry.filePath(), maxRecipeBytes)) : QString();
    } catch (const InputError&) {
        return {};
    }
}

/// Also of a makefile, a patch or a script without a suffix, where it may lead to the recipe's other files.
QString namingText(const QFileInfo& entry)
{
    if (QString script = scriptText(entry); !script.isEmpty())
        return script;
    const QString text = entry.isSymLink() ? QString() : textOf(entry);
    return text.startsWith("#!") || text.contains("RECIPE_DIR") ? text : QString();
}

bool isProjectRoot(const QString& folder)
{
    return std::ranges::any_of(repositoryFolders + QStringList{".ci_support", "conda-forge.yml"},
                               [&](const QString& name) { return QFileInfo::exists(folder + '/' + name); });
}

/// Smallest first, so that one stray download costs no other file its place.
void takeSmallEntries(QFileInfoList& others, RecipeContents& contents)
{
    std::multimap<qint64, QFileInfoList> bySize;
    for (const QFileInfo& entry : std::as_const(others)) {
        if (const auto tree = entry.isHidden() ? std::nullopt : listTree(entry, unnamedBytes))
            bySize.emplace(tree->bytes, tree->entries);
    }
    QSet<QString> taken;
    qint64 bytes = 0;
    for (const auto& [size, entries] : bySize) {
        bytes += size;
        if (bytes > unnamedBytes)
            break;
        contents.entries += entries;
        taken.insert(entries.first().fileName());
    }
    others.removeIf([&](const QFileInfo& entry) { return taken.contains(entry.fileName()); });
}

} // namespace

QString scriptText(const QFileInfo& entry)
{
    static const QStringList suffixes{"yaml", "yml", "sh", "bash", "bat", "py", "pl", "nu"};
    return suffixes.contains(entry.suffix()) ? textOf(entry) : QString();
}

RecipeContents chooseRecipeContents(const Feedstock& feedstock)
{
    RecipeContents contents;
    Mentions mentions(feedstock.recipeFile);
    QFileInfoList others = entriesOf(feedstock.recipeFolder);
    qint64 room = namedBytes;
    while (true) {
        const auto named = std::ranges::stable_partition(others, [&](const auto& one) { return !mentions.names(one); });
        const QFileInfoList found(named.begin(), named.end());
        if (found.isEmpty())
            break;
        others.resize(others.size() - found.size());
        for (const QFileInfo& top : found) {
            contents.used.insert(top.fileName());
            const std::optional<Tree> tree = listTree(top, room);
            if (!tree) {
                contents.leftOut.append(top.fileName());
                continue;
            }
            room -= tree->bytes;
            contents.entries += tree->entries;
            for (const QFileInfo& entry : tree->entries)
                mentions.read(namingText(entry), entry.filePath() == feedstock.recipeFile);
        }
    }
    if (!isProjectRoot(feedstock.recipeFolder))
        takeSmallEntries(others, contents);
    for (const QFileInfo& entry : std::as_const(others)) {
        contents.leftOut.append(entry.fileName());
        if (mentions.usesWholeFolder())
            contents.used.insert(entry.fileName());
    }
    return contents;
}

} // namespace feedbench
