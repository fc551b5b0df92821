#include "models/recipe/assist/structure.h"

#include "models/core/line_map.h"
#include "models/recipe/written/jinja_tags.h"
#include "models/recipe/written/outline.h"
#include "models/recipe/written/outline_queries.h"

#include <QRegularExpression>

namespace feedbench::assist {
namespace {

/// Pairs the words that open and close blocks.
class BlockStack {
public:
    explicit BlockStack(Folds& folds) : m_folds(folds) {}

    void open(const QString& closer, int line) { m_open.append(std::pair(closer, line)); }

    /// A word that closes nothing is passed over.
    bool close(const QString& closer, int line)
    {
        if (m_open.isEmpty() || m_open.last().first != closer)
            return false;
        if (const int first = m_open.takeLast().second; line - 1 > first)
            m_folds.insert(first, line - 1);
        return true;
    }

    /// `else` ends one branch and starts the next.
    void turn(const QString& closer, int line)
    {
        if (close(closer, line))
            open(closer, line);
    }

private:
    Folds& m_folds;
    QList<std::pair<QString, int>> m_open;
};

Folds foldsByIndentation(const QStringList& lines, bool isYaml)
{
    struct Head {
        int line;
        qsizetype depth;
        int lastRemark = 0; ///< The last comment or Jinja statement that is indented below it.
    };
    Folds folds;
    QList<Head> heads;
    int lastFilled = 0;
    const auto closeDownTo = [&](qsizetype depth) {
        while (!heads.isEmpty() && heads.last().depth >= depth) {
            if (const Head head = heads.takeLast(); lastFilled > head.line)
                folds.insert(head.line, std::max(lastFilled, head.lastRemark));
        }
    };
    for (int line = 1; line <= lines.size(); ++line) {
        const QString& text = lines[line - 1];
        const QString content = text.trimmed();
        if (content.isEmpty())
            continue;
        // A YAML list may stand in the column of its key, so an item counts as half a step deeper.
        const bool isItem = isYaml && (content == "-" || content.startsWith("- "));
        const qsizetype depth = 2 * text.indexOf(content.front()) + (isItem ? 1 : 0);
        // Comments and Jinja statements stand at any column, so they end no block.
        if (content.startsWith(u'#') || content.startsWith("{%") || content.startsWith("{#")) {
            for (Head& head : heads)
                head.lastRemark = head.depth < depth ? line : head.lastRemark;
            continue;
        }
        closeDownTo(depth);
        heads.append(Head{line, depth});
        lastFilled = line;
    }
    closeDownTo(0);
    return folds;
}

void addJinjaBlocks(const QStringList& lines, Folds& folds)
{
    static const QStringList ofBlocks = QString("if for macro raw elif else endif endfor endmacro endraw").split(u' ');
    BlockStack blocks(folds);
    for (int line = 1; line <= lines.size(); ++line) {
        for (const JinjaTag& tag : jinjaTags(lines[line - 1])) {
            const QString word = tag.keyword();
            if (!ofBlocks.contains(word))
                continue;
            if (word.startsWith("end"))
                blocks.close(word, line);
            else if (word.startsWith("el"))
                blocks.turn("endif", line);
            else
                blocks.open("end" + word, line);
        }
    }
}

void addShellBlocks(const QStringList& lines, Folds& folds)
{
    static const QRegularExpression inert(R"("([^"\\]|\\.)*+"|'[^']*'|(^|\s)#.*)");
    static const QRegularExpression heredoc(R"(^[^#]*?(?<!<)<<-?\s*["'\\]?(?<end>[A-Za-z_]\w*))");
    static const QRegularExpression keyword(
        R"((^|[;&|]|\b(then|do|else)\s)\s*(?<word>(if|elif|else|fi|case|esac|for|while|until|done)(?![^\s;)])|\}))"
        R"(|(?<brace>(?<!\$)\{(?=\s|$)))");
    static const QHash<QString, QString> closers{{"if", "fi"},      {"case", "esac"},  {"for", "done"},
                                                 {"while", "done"}, {"until", "done"}, {"{", "}"}};
    BlockStack blocks(folds);
    QString heredocEnd;
    for (int line = 1; line <= lines.size(); ++line) {
        const QString& text = lines[line - 1];
        if (!heredocEnd.isEmpty()) {
            if (text.trimmed() == heredocEnd)
                blocks.close(std::exchange(heredocEnd, {}), line);
            continue;
        }
        for (const QRegularExpressionMatch& match : keyword.globalMatch(QString(text).remove(inert))) {
            const QString word = match.captured("word") + match.captured("brace");
            if (closers.contains(word))
                blocks.open(closers[word], line);
            else if (word.startsWith("el"))
                blocks.turn("fi", line);
            else
                blocks.close(word, line);
        }
        heredocEnd = heredoc.match(text).captured("end");
        if (!heredocEnd.isEmpty())
            blocks.open(heredocEnd, line);
    }
}

class YamlSymbols {
public:
    YamlSymbols(const QString& text, const QList<RenderedOutput>& outputs) : m_lines(text), m_outputs(outputs)
    {
        addChildren(OutlineNode::parse(text), {});
    }

    QList<Symbol> take() { return std::move(m_symbols); }

private:
    int lastLine(const OutlineNode& node) const { return std::max(node.line, m_lines.lineAt(node.end - 1)); }

    void addChildren(const OutlineNode& parent, const QStringList& path)
    {
        for (const OutlineNode& node : parent.children) {
            const QString name = nameOf(node, path);
            if (name.isEmpty()) {
                addChildren(node, path);
                continue;
            }
            m_symbols.append(Symbol{path + QStringList{name}, node.line, lastLine(node)});
            addChildren(node, path + QStringList{name});
        }
    }

    /// Empty for what is no symbol: plain values, conditions, and items other than outputs.
    QString nameOf(const OutlineNode& node, const QStringList& path) const
    {
        if (node.kind == OutlineNode::Kind::Entry && (node.key == "if" || node.key == "then" || node.key == "else"))
            return {};
        if (node.kind == OutlineNode::Kind::Entry)
            return path.isEmpty() || !node.children.empty() || !node.blockStyle.isNull() ? node.key : QString();
        const OutlineNode* name = path == QStringList{"outputs"} ? outputNameOf(node) : nullptr;
        if (!name)
            return {};
        return name->text().contains("{{") ? renderedName(node, name->text()) : name->text();
    }

    /// An item in a Jinja loop has several names, and so keeps the written one.
    QString renderedName(const OutlineNode& item, const QString& written) const
    {
        QStringList names;
        for (const RenderedOutput& output : m_outputs) {
            if (output.line >= item.line && output.line <= lastLine(item) && !names.contains(output.name))
                names.append(output.name);
        }
        return names.size() == 1 ? names.first() : written;
    }

    LineMap m_lines;
    const QList<RenderedOutput>& m_outputs;
    QList<Symbol> m_symbols;
};

QList<Symbol> shellSymbols(const QString& text)
{
    const shell::Script script = shell::Script::parse({}, text);
    const Folds folds = findFolds(text, Language::Shell);
    const LineMap lines(text);
    QList<Symbol> symbols;
    for (const shell::Scope& scope : script.scopes) {
        if (scope.kind != shell::Scope::Kind::Function)
            continue;
        const int brace = lines.lineAt(scope.range.start);
        symbols.append(
            Symbol{{scope.name}, lines.lineAt(functionStart(script, scope)), folds.value(brace, brace - 1) + 1});
    }
    return symbols;
}

QList<Symbol> batchSymbols(const QString& text)
{
    static const QRegularExpression label(R"(^:(?<name>\w+))", QRegularExpression::MultilineOption);
    const LineMap lines(text);
    QList<Symbol> symbols;
    for (const QRegularExpressionMatch& match : label.globalMatch(text)) {
        const int line = lines.lineAt(match.capturedStart());
        if (!symbols.isEmpty())
            symbols.last().lastLine = line - 1;
        symbols.append(Symbol{{match.captured("name")}, line, lines.lineCount()});
    }
    return symbols;
}

} // namespace

QList<Symbol> findSymbols(const QString& text, Language language, const QList<RenderedOutput>& outputs)
{
    if (isYaml(language))
        return YamlSymbols(text, outputs).take();
    if (language == Language::Shell)
        return shellSymbols(text);
    return language == Language::Batch ? batchSymbols(text) : QList<Symbol>();
}

qsizetype functionStart(const shell::Script& script, const shell::Scope& function)
{
    const qsizetype name = script.text.lastIndexOf(function.name, function.range.start);
    return name < 0 ? function.range.start : name;
}

Folds findFolds(const QString& text, Language language)
{
    if (language == Language::Flat)
        return {};
    const QStringList lines = text.split(u'\n');
    Folds folds = foldsByIndentation(lines, isYaml(language));
    if (language == Language::MetaYaml)
        addJinjaBlocks(lines, folds);
    else if (language == Language::Shell)
        addShellBlocks(lines, folds);
    return folds;
}

} // namespace feedbench::assist
