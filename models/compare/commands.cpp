#include "models/compare/commands.h"

#include "models/logs/clean_line.h"
#include "models/logs/log_reader.h"
#include "models/logs/redaction.h"

#include <QRegularExpression>
#include <QSet>

namespace feedbench {
namespace {

constexpr qsizetype mostOfAKind = 2000;
constexpr size_t longestCommand = 50'000;

QString steady(const QString& arguments)
{
    static const QRegularExpression temporary(R"(\b(tmp\.?|pip-[a-z-]+-)\w{6,}|\d{8}-\d{6}-\d{3})");
    // Without its quotes, a list of flags in one argument is compared flag by flag.
    return withNamedFolders(arguments).remove(u'\'').replace(temporary, "\\1*").trimmed();
}

std::optional<RanCommand> tracedIn(const QString& line)
{
    static const QRegularExpression traced(R"(^\+ (\S*/)?(?<name>[\w.+-]+( [a-z][a-z-]*(?= |$))?)( (?<rest>.*))?$)");
    // What only steers the shell, or sets a variable.
    static const QRegularExpression shell(
        R"(^(echo|printf|export|declare|local|readonly|unset|set|shopt|trap|source|\.|eval|test|true|false|for|case|read|shift|return|exit|break|continue|cd|pushd|popd|hash|type|command|alias|conda|__\w+|_tc_\w+)( |$))");
    const QRegularExpressionMatch match = traced.match(line);
    if (!match.hasMatch() || line.section(u' ', 1, 1).contains(u'=') || match.captured("name").contains(shell))
        return {};
    return RanCommand{match.captured("name"), steady(match.captured("rest"))};
}

std::optional<RanCommand> compilationIn(const QString& line)
{
    static const QRegularExpression compiler(R"((?:^|[\s/-])(cc|gcc|[cg]\+\+|clang(\+\+)?|nvcc|gfortran)\s+(?=-))");
    static const QRegularExpression source(R"((?<=\s)[^\s-]\S*\.(c|cc|cpp|cxx|cu|[fF](90)?)(?=[\s)]|$))");
    const QRegularExpressionMatch program = compiler.match(line);
    const QRegularExpressionMatch file = source.match(line, program.capturedEnd() - 1);
    if (!program.hasMatch() || !file.hasMatch())
        return {};
    return RanCommand{"compiling " + steady(file.captured()).remove("$SRC_DIR/"),
                      steady(line.mid(program.capturedEnd())), true};
}

/// Marks as paired each command of `after` and the first free one of `before` that has the same key.
template <typename Key>
void pairCommands(const QList<RanCommand>& before, const QList<RanCommand>& after, QMap<qsizetype, qsizetype>& pairs,
                  Key keyOf)
{
    const QSet<qsizetype> taken(pairs.cbegin(), pairs.cend());
    QHash<QString, QList<qsizetype>> free;
    for (qsizetype index = 0; index < before.size(); ++index) {
        if (!taken.contains(index))
            free[keyOf(before[index])].append(index);
    }
    for (qsizetype index = 0; index < after.size(); ++index) {
        if (QList<qsizetype>& partners = free[keyOf(after[index])]; !pairs.contains(index) && !partners.isEmpty())
            pairs.insert(index, partners.takeFirst());
    }
}

/// Those of the script without a partner, but for what the other build may not have reached.
QList<VariableChange> unpaired(const RanCommands& side, const QList<qsizetype>& paired, bool otherEndsEarly,
                               VariableChange::Kind kind)
{
    const QSet<qsizetype> known(paired.cbegin(), paired.cend());
    const qsizetype reached = paired.isEmpty() ? 0 : std::ranges::max(paired);
    QList<VariableChange> changes;
    for (qsizetype index = 0; index < (otherEndsEarly ? reached : side.all.size()); ++index) {
        if (const RanCommand& command = side.all[index]; !known.contains(index) && !command.isCompiler) {
            VariableChange& change = changes.emplaceBack(VariableChange{.name = command.name, .kind = kind});
            (kind == VariableChange::Kind::Added ? change.after : change.before) = redacted(command.arguments);
        }
    }
    return changes;
}

} // namespace

QList<RanCommand> commandsInLog(const QString& path, const Cancellation& cancellation)
{
    LogReader reader(path);
    QList<RanCommand> commands;
    qsizetype compilations = 0;
    for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
        cancellation.throwIfCancelled();
        while (!block.empty()) {
            const std::string_view line = takeLine(block);
            const bool mayBeTraced =
                commands.size() - compilations < mostOfAKind && line.substr(0, 100).find("+ ") != line.npos;
            const bool mayCompile = compilations < mostOfAKind && line.find(" -c ") != line.npos;
            if ((!mayBeTraced && !mayCompile) || line.size() > longestCommand)
                continue;
            const QString text = cleanLine(line).trimmed();
            if (const auto command = text.startsWith(u"+ ") ? tracedIn(text)
                                     : mayCompile           ? compilationIn(text)
                                                            : std::nullopt) {
                commands.append(*command);
                compilations += command->isCompiler ? 1 : 0;
            }
        }
    }
    return commands;
}

QList<VariableChange> diffCommands(const RanCommands& before, const RanCommands& after)
{
    QMap<qsizetype, qsizetype> pairs; // From after to before.
    pairCommands(before.all, after.all, pairs,
                 [](const RanCommand& each) { return QString(each.name + ' ' + each.arguments); });
    pairCommands(before.all, after.all, pairs, [](const RanCommand& each) { return each.name; });
    QList<VariableChange> changes;
    QSet<QString> ofCompilers;
    for (const auto& [newer, older] : pairs.asKeyValueRange()) {
        const RanCommand& command = after.all[newer];
        if (command == before.all[older])
            continue;
        for (VariableChange change :
             diffVariableValues({{"ARGS", before.all[older].arguments}}, {{"ARGS", command.arguments}})) {
            change.name = redacted(command.name);
            if (!command.isCompiler || !ofCompilers.contains(describeChange(change)))
                changes.append(change);
            ofCompilers.insert(describeChange(change));
        }
    }
    return changes + unpaired(after, pairs.keys(), before.endsEarly, VariableChange::Kind::Added) +
           unpaired(before, pairs.values(), after.endsEarly, VariableChange::Kind::Removed);
}

DiffTable commandsTable(const QList<VariableChange>& changes)
{
    DiffTable table{QT_TRANSLATE_NOOP("DiffTable", "Commands"),
                    {QT_TRANSLATE_NOOP("DiffTable", "Command"), QT_TRANSLATE_NOOP("DiffTable", "Change"),
                     QT_TRANSLATE_NOOP("DiffTable", "Arguments")}};
    for (const VariableChange& change : changes) {
        const QString whole = change.after.value_or(change.before.value_or(QString())).left(200);
        table.rows.append(
            {change.name, changeName(change.kind), change.before && change.after ? describeChange(change) : whole});
    }
    return table;
}

} // namespace feedbench
