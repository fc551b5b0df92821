#include "models/checks/lint/suppression.h"

namespace feedbench {
namespace {

struct Directive {
    bool isEverywhere = false;
    QStringList ids;
    qsizetype position = 0;
};

QList<Directive> directivesOf(const QString& text)
{
    static const QRegularExpression comment(
        R"((?:#|::|\b(?i:rem))[ \t]*feedbench:[ \t]*ignore(?<everywhere>-everywhere)?[ \t]*=[ \t]*)"
        R"((?<ids>[\w.-]+(?:[ \t]*,[ \t]*[\w.-]+)*))");
    static const QRegularExpression comma(R"(\s*,\s*)");
    QList<Directive> directives;
    if (!text.contains("feedbench:"))
        return directives;
    for (const QRegularExpressionMatch& match : comment.globalMatch(text)) {
        directives.append(Directive{match.capturedLength("everywhere") > 0, match.captured("ids").split(comma),
                                    match.capturedStart()});
    }
    return directives;
}

QStringView lineText(const QString& text, const LineMap& lines, int line)
{
    const TextRange range = lines.lineRange(line);
    return QStringView(text).sliced(range.start, range.length());
}

bool isYaml(const QString& path)
{
    return path.endsWith(".yaml") || path.endsWith(".yml");
}

void addNodes(const OutlineNode& parent, QList<TextRange>& ranges)
{
    for (const OutlineNode& node : parent.children) {
        if (node.kind != OutlineNode::Kind::FlowItem) {
            ranges.append(TextRange{node.start, std::max(node.start, node.end - 1)});
            addNodes(node, ranges);
        }
    }
}

/// What one comment can stand above: keys and items, or commands with their here-documents.
QList<TextRange> statementsOf(const QString& path, const QString& text)
{
    QList<TextRange> ranges;
    if (isYaml(path)) {
        addNodes(OutlineNode::parse(text), ranges);
    } else if (path.endsWith(".sh")) {
        for (const shell::Command& command : shell::Script::parse(path, text).commands) {
            TextRange range{std::min(command.statementStart, command.range.start), command.range.end};
            for (const shell::Redirection& redirection : command.redirections)
                range.end = std::max(range.end, redirection.body.range.end);
            ranges.append(range);
        }
    }
    return ranges;
}

/// The line above which a comment covers `line` and changes nothing; 0 where there is none.
int lineToCommentAbove(const QString& path, const QString& text, int line)
{
    const LineMap lines(text);
    int above = line;
    // In YAML the innermost node will do. In a script, only the outermost command is sure to start its line.
    for (const TextRange& range : statementsOf(path, text)) {
        const int first = lines.lineAt(range.start);
        if (first <= line && line <= lines.lineAt(range.end))
            above = isYaml(path) ? first : std::min(above, first);
    }
    const QStringView before = QStringView(text).first(lines.lineRange(above).start);
    const QStringView own = lineText(text, lines, above).trimmed();
    const bool isInsideJinja = before.lastIndexOf(u"{%") > before.lastIndexOf(u"%}");
    const bool joinsLines = own.startsWith(u"{%-") || own.startsWith(u"{{-") || before.endsWith(u"\\\n");
    return (isYaml(path) && isInsideJinja) || joinsLines || own.startsWith(u"#!") ? 0 : above;
}

} // namespace

Suppressions::Suppressions(const LintSubject& subject) : m_subject(subject)
{
    for (const Directive& directive : directivesOf(subject.recipe().text())) {
        if (directive.isEverywhere)
            m_everywhere += directive.ids;
    }
}

bool Suppressions::covers(const QString& id, const Location& location)
{
    if (!m_suppressed.contains(location.file))
        m_suppressed.insert(location.file, suppressedIn(location.file));
    return coversEverywhere(id) || m_suppressed[location.file].value(location.line).contains(id);
}

Suppressions::IdsByLine Suppressions::suppressedIn(const QString& path) const
{
    const QString text = m_subject.text(path);
    const QList<Directive> directives = directivesOf(text);
    if (directives.isEmpty())
        return {};
    const LineMap lines(text);
    QHash<int, int> lastLines; // Of the longest statement that starts on a line.
    for (const TextRange& range : statementsOf(path, text)) {
        int& last = lastLines[lines.lineAt(range.start)];
        last = std::max(last, lines.lineAt(range.end));
    }
    IdsByLine ids;
    for (const Directive& directive : directives) {
        const int first = lines.lineAt(directive.position);
        int last = first;
        if (lineText(text, lines, first).first(lines.columnAt(directive.position) - 1).trimmed().isEmpty()) {
            ++last;
            while (last < lines.lineCount() && lineText(text, lines, last).trimmed().startsWith(u"# feedbench:"))
                ++last;
            last = std::max(last, lastLines.value(last));
        }
        for (int line = first; line <= last; ++line) {
            ids[line] += directive.ids;
            ids[line].removeDuplicates();
        }
    }
    return ids;
}

QList<Fix> suppressionFixes(const LintSubject& subject, const Finding& finding)
{
    const auto comment = [&](const QString& title, const QString& path, qsizetype position, const QString& line) {
        return subject.fix(title, path, {TextEdit{{position, position}, line + '\n'}}, Fix::Safety::ExplicitChoice);
    };
    QList<Fix> fixes;
    const QString& path = finding.location.file;
    // A rerender would drop a comment from the files outside the recipe folder.
    if (path.startsWith(subject.feedstock().recipeFolder + '/') && (isYaml(path) || path.endsWith(".sh")) &&
        finding.location.line > 0) {
        const QString text = subject.text(path);
        if (const int line = lineToCommentAbove(path, text, static_cast<int>(finding.location.line))) {
            const LineMap lines(text);
            const QStringView own = lineText(text, lines, line);
            const QString indent = own.first(own.indexOf(own.trimmed())).toString();
            fixes.append(comment("Ignore this here", path, lines.lineRange(line).start,
                                 indent + "# feedbench: ignore=" + finding.rule));
        }
    }
    // At the end, since the first line may name a schema, and Jinja there may swallow line ends.
    const QString& recipe = subject.recipe().text();
    const QString start = recipe.endsWith('\n') || recipe.isEmpty() ? "" : "\n";
    fixes.append(comment(QString("Ignore `%1` in this feedstock").arg(finding.rule), subject.feedstock().recipeFile,
                         recipe.size(), start + "# feedbench: ignore-everywhere=" + finding.rule));
    return fixes;
}

} // namespace feedbench
