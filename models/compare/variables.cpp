#include "models/compare/variables.h"

#include "models/compare/value_change.h"
#include "models/logs/build_paths.h"
#include "models/logs/redaction.h"

#include <QCoreApplication>
#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace feedbench {
namespace {

struct VariableWords {
    Q_DECLARE_TR_FUNCTIONS(VariableChange)
};

using VariableKind = VariableChange::Kind;
using Values = QMap<QString, QString>;

constexpr QLatin1StringView hidden("[REDACTED]");

/// The shell's own bookkeeping, which differs from one command to the next.
bool isVolatile(const QString& name)
{
    static const QRegularExpression names(
        R"(\A(?:_|SHLVL|OLDPWD|PPID|S?RANDOM|SECONDS|LINENO|PIPESTATUS|BASHPID|EPOCH(?:SECONDS|REALTIME))\z)");
    return names.match(name).hasMatch();
}

std::optional<QString> valueOf(const QString& name, const Values& values)
{
    return values.contains(name) ? std::optional(withNamedFolders(values[name], values).trimmed()) : std::nullopt;
}

std::optional<QString> shown(const QString& name, const std::optional<QString>& value)
{
    if (!value || value->isEmpty())
        return value;
    return redacted(name + "=x").contains(hidden) ? QString(hidden) : redacted(*value);
}

/// What matches one item of a variable with these values, or null where it is no list.
const QRegularExpression* itemPattern(const QString& name, const QString& values)
{
    static const QRegularExpression flagsName(R"((?:FLAGS|ARGS|OPTS|OPTIONS)(?:_USED|_FOR_BUILD)?\z)");
    static const QRegularExpression pathsName(R"((?i)(?:PATHS?|DIRS|PRELOAD)\z)");
    static const QRegularExpression severalPaths(R"(\A[/$~]\S*[:;,][/$~])");
    static const QRegularExpression flag(
        R"((?:(?:-(?:isystem|iquote|idirafter|isysroot|include|Xlinker|Xcompiler|arch|target|framework|gencode|ccbin|)"
        R"([ILDU])|--sysroot)\s++)?(?:"[^"]*+"|'[^']*+'|\S)++)");
    static const QRegularExpression windowsPath("[^;\n]+");
    static const QRegularExpression path("(?:://|[^:,\n])++");
    static const QRegularExpression word("[^,;\n]+");
    static const QRegularExpression words(R"(\A[\w.+\n-]*+[,;][\w.+,;\n-]*+\z)");
    if (flagsName.match(name).hasMatch() || values.startsWith(u'-'))
        return &flag;
    if (pathsName.match(name).hasMatch() || severalPaths.match(values).hasMatch())
        return values.contains(u';') || values.contains(":\\") ? &windowsPath : &path;
    return words.match(values).hasMatch() ? &word : nullptr;
}

QStringList itemsOf(const QString& value, const QRegularExpression& pattern)
{
    QStringList items;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(value))
        items.append(match.captured().simplified());
    return items;
}

/// Takes out of `items` those that `others` lacks, or has fewer of.
QStringList takeSurplus(QStringList& items, const QStringList& others)
{
    QHash<QString, qsizetype> left;
    for (const QString& item : others)
        ++left[item];
    QStringList surplus;
    for (const QString& item : std::exchange(items, {}))
        (left[item]-- > 0 ? items : surplus).append(item);
    return surplus;
}

/// False where the values differ only in spacing.
bool compareItems(VariableChange& change, const QString& oldValue, const QString& newValue)
{
    const QRegularExpression* pattern = itemPattern(change.name, oldValue + '\n' + newValue);
    if (!pattern)
        return true;
    QStringList before = itemsOf(oldValue, *pattern);
    QStringList after = itemsOf(newValue, *pattern);
    if (before == after) // An empty item of a search path means the current folder, so separators count.
        return oldValue.simplified() != newValue.simplified();
    if (before.size() <= 1 && after.size() <= 1)
        return true;
    change.removedItems = takeSurplus(before, after);
    change.addedItems = takeSurplus(after, before);
    change.isReordered = before != after;
    if (change.addedItems.isEmpty() && change.removedItems.isEmpty())
        change.kind = VariableKind::Reordered;
    return true;
}

std::optional<VariableChange> changeOf(const QString& name, const Values& before, const Values& after)
{
    const auto oldValue = valueOf(name, before);
    const auto newValue = valueOf(name, after);
    if (oldValue == newValue)
        return std::nullopt;
    VariableChange change{.name = name, .before = shown(name, oldValue), .after = shown(name, newValue)};
    if (!change.before || !change.after) {
        change.kind = change.after ? VariableKind::Added : VariableKind::Removed;
        return change;
    }
    // Values that look alike differ in a secret, or only in whose home folder they name.
    const bool differs = change.before == change.after ? change.after->contains(hidden)
                                                       : compareItems(change, *change.before, *change.after);
    return differs ? std::optional(change) : std::nullopt;
}

QString brief(const QString& text)
{
    constexpr qsizetype longest = 120;
    const QString line = text.simplified();
    if (line.isEmpty())
        return "(empty)";
    return line.size() > longest ? line.left(longest) + "…" : line;
}

QJsonValue valueJson(const std::optional<QString>& value)
{
    return value ? QJsonValue(*value) : QJsonValue(QJsonValue::Null);
}

} // namespace

QString withNamedFolders(const QString& value, const Values& values)
{
    static const QRegularExpression buildFolder(R"((?<![^\s:;,="'])(-[A-Za-z]+)?/[^\s:;,="']*_\d{10,}\b)");
    static const QRegularExpression host(R"(\$BUILD_DIR/(?:_h_env|host_env)\b)");
    static const QRegularExpression build(R"(\$BUILD_DIR/build_env\b)");
    QStringList lines = value.split(u'\n');
    for (QString& line : lines)
        line = withShortBuildPaths(line);
    QString text = lines.join(u'\n');
    if (values.contains("SRC_DIR")) { // Outside a build, PREFIX is a choice such as /usr/local.
        for (const char* name : {"RECIPE_DIR", "SRC_DIR", "BUILD_PREFIX", "PREFIX"}) {
            if (const QString folder = values.value(name); folder.count(u'/') > 1 && text.contains(folder)) {
                const QRegularExpression whole(QRegularExpression::escape(folder) + R"((?![\w.-]))");
                text.replace(whole, QString("$") + name);
            }
        }
    }
    return text.replace(buildFolder, "\\1$BUILD_DIR").replace(host, "$PREFIX").replace(build, "$BUILD_PREFIX");
}

QList<VariableChange> diffVariableValues(const Values& before, const Values& after)
{
    Values all = before;
    all.insert(after);
    QList<VariableChange> changes;
    for (const QString& name : all.keys()) {
        if (const auto change = isVolatile(name) ? std::nullopt : changeOf(name, before, after))
            changes.append(*change);
    }
    return changes;
}

QList<VariableChange> diffVariables(const Variables& before, const Variables& after)
{
    if (before.isEmpty() || after.isEmpty())
        return {};
    const bool haveActions = !before.action.isEmpty() && !after.action.isEmpty();
    const bool haveShells = !before.shell.isEmpty() && !after.shell.isEmpty();
    QList<VariableChange> changes;
    if (haveShells) {
        changes = diffVariableValues(before.shell, after.shell);
        if (before.isComplete != after.isComplete)
            changes.removeIf([&](const VariableChange& it) { return before.isComplete ? !it.after : !it.before; });
    } else if (!haveActions && (before.shell.isEmpty() ? after : before).isComplete) {
        // What of a shell reaches an action.
        changes = before.shell.isEmpty() ? diffVariableValues(before.action, after.shell)
                                         : diffVariableValues(before.shell, after.action);
    }
    for (VariableChange& change :
         haveActions ? diffVariableValues(before.action, after.action) : QList<VariableChange>()) {
        change.isOfAction = true;
        changes.append(change);
    }
    return changes;
}

Omissions uncomparedVariables(const Variables& before, const Variables& after)
{
    Omissions omissions;
    const auto addOf = [&](const Variables& side, const Variables& other, Omission::Owner owner) {
        const bool standsForShell = side.shell.isEmpty() && other.action.isEmpty() && other.isComplete;
        const bool meetsAction = other.shell.isEmpty() && side.action.isEmpty() && side.isComplete;
        if (other.shell.isEmpty() ? !meetsAction : side.isComplete && !other.isComplete)
            omissions.add(Omission::Kind::Variables, owner, namesOnlyIn(side.shell, other.shell));
        if (other.action.isEmpty() && !standsForShell)
            omissions.add(Omission::Kind::Variables, owner, side.action.keys());
        omissions.add(Omission::Kind::Lines, owner, side.unreadLines);
    };
    addOf(before, after, Omission::Owner::Before);
    addOf(after, before, Omission::Owner::After);
    for (const ValueChange& change : diffValues(before.shell, after.shell)) {
        if (isVolatile(change.name))
            omissions.add(Omission::Kind::ShellState, Omission::Owner::Both, {change.name});
        else if (!changeOf(change.name, before.shell, after.shell))
            omissions.add(Omission::Kind::Folders, Omission::Owner::Both, {change.name});
    }
    return omissions;
}

QString changeName(VariableKind kind)
{
    static const QStringList names{"added", "removed", "changed", "reordered"};
    return names[static_cast<int>(kind)];
}

QString describeChange(const VariableChange& change)
{
    if (change.isHidden)
        return VariableWords::tr("value not shown");
    if (!change.before || !change.after)
        return change.after ? VariableWords::tr("set to %1").arg(brief(*change.after))
                            : VariableWords::tr("was %1").arg(brief(change.before.value_or(QString())));
    QStringList parts;
    if (!change.addedItems.isEmpty())
        parts.append(VariableWords::tr("adds %1").arg(brief(change.addedItems.join(u' '))));
    if (!change.removedItems.isEmpty())
        parts.append(VariableWords::tr("drops %1").arg(brief(change.removedItems.join(u' '))));
    if (change.isReordered)
        parts.append(VariableWords::tr("in another order"));
    if (!parts.isEmpty())
        return parts.join("; ");
    return change.before == change.after ? VariableWords::tr("differs in a redacted part")
                                         : brief(*change.before) + " → " + brief(*change.after);
}

QJsonArray variablesJson(const QList<VariableChange>& changes)
{
    QJsonArray array;
    for (const VariableChange& change : changes) {
        array.append(QJsonObject{
            {"name", change.name},
            {"change", changeName(change.kind)},
            {"scope", change.isOfAction ? "bazel" : "shell"},
            {"before", valueJson(change.before)},
            {"after", valueJson(change.after)},
            {"added", QJsonArray::fromStringList(change.addedItems)},
            {"removed", QJsonArray::fromStringList(change.removedItems)},
            {"reordered", change.isReordered},
            {"hidden", change.isHidden},
        });
    }
    return array;
}

} // namespace feedbench
