#include "models/recipe/render/v1/rendered_text.h"

#include "models/jinja/value.h"

namespace feedbench::v1 {
namespace {

bool needsQuotes(const QString& text)
{
    if (text.isEmpty() || text.back().isSpace() || text.endsWith(u':') || text.contains(u": ") || text.contains(u" #"))
        return true;
    return !text[0].isLetterOrNumber() && !QStringView(u"_./$").contains(text[0]);
}

class Writer {
public:
    RenderedText take() { return std::move(m_text); }

    /// `lead` is the margin, with the dash of a list's item in it.
    void write(const RecipeNode& node, QString lead)
    {
        const qsizetype indent = lead.size() + (node.key.isEmpty() ? 0 : 2);
        if (!node.key.isEmpty())
            lead += node.key + ": ";
        if (node.kind == RecipeNode::Kind::Text) {
            writeText(node, lead, indent);
            return;
        }
        if (!node.key.isEmpty() || node.children.isEmpty()) {
            add(node.children.isEmpty() ? QString(lead + (node.kind == RecipeNode::Kind::List ? "[]" : "{}"))
                                        : lead.chopped(1),
                node.line);
            lead = QString(indent, u' ');
        }
        for (const RecipeNode& child : node.children) {
            write(child, node.kind == RecipeNode::Kind::List ? QString(lead + "- ") : lead);
            lead.fill(u' ');
        }
    }

    void addGap() { add({}, 0); }

private:
    void add(const QString& text, int line)
    {
        m_text.text.append(text).append(u'\n');
        m_text.sourceLines.append(line);
    }

    void writeText(const RecipeNode& node, const QString& lead, qsizetype indent)
    {
        if (!node.text.contains(u'\n') && node.textLines.isEmpty()) {
            const bool looksLikeNumber = node.isQuoted && !node.text.isEmpty() && node.text[0].isDigit();
            add(lead + (looksLikeNumber || needsQuotes(node.text) ? jinja::toJson(node.text) : node.text), node.line);
            return;
        }
        add(lead + '|', node.line);
        for (const PlacedText& line : node.lines())
            add(line.text.isEmpty() ? line.text : QString(indent, u' ') + line.text, line.line);
    }

    RenderedText m_text;
};

} // namespace

RenderedText textOf(const RecipeNode& root)
{
    Writer writer;
    for (const RecipeNode& section : root.children) {
        if (&section != &root.children.constFirst())
            writer.addGap();
        writer.write(section, {});
    }
    return writer.take();
}

} // namespace feedbench::v1
