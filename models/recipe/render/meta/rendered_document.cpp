#include "models/recipe/render/meta/rendered_document.h"

#include "models/core/input_error.h"
#include "models/recipe/model/recipe_fault.h"
#include "models/recipe/render/meta/pending_pins.h"

#include <algorithm>

namespace feedbench {
namespace {

bool startsWithLetter(QStringView line)
{
    return !line.isEmpty() && line[0].isLetter();
}

qsizetype indentOf(QStringView line)
{
    return std::ranges::find_if(line, [](QChar c) { return c != u' '; }) - line.begin();
}

} // namespace

RenderedDocument::RenderedDocument(RenderedText text, const QString& file, Memo<Yaml>& memo,
                                   const QStringList& onlySections)
    : m_text(std::move(text)), m_memo(&memo)
{
    try {
        readChunks(onlySections);
        return;
    } catch (const InputError&) {
        // An alias or a quoted text may span chunks. Only the whole can tell that from a fault.
        m_sections.clear();
        m_outputs.clear();
    }
    try {
        readSections({m_text.text});
    } catch (const InputError& error) {
        const int line = static_cast<int>(std::min<qint64>(error.line(), m_text.sourceLines.size()));
        const QString rendered = withoutPinMarks(m_text.text.section('\n', line - 1, line - 1).trimmed().left(200));
        throw RecipeFault("yaml", error.cause(), {file, m_text.sourceLine(line)},
                          rendered.isEmpty() ? QString()
                                             : QString("After selectors and Jinja the line reads `%1`.").arg(rendered));
    }
}

int RenderedDocument::sourceLine(const Part& part, int line) const
{
    return line > 0 ? m_text.sourceLine(part.linesBefore + line) : 0;
}

RecipeNode RenderedDocument::tree(const std::function<QString(const QString&)>& fill) const
{
    RecipeNode root{.kind = RecipeNode::Kind::Map};
    for (const auto& [key, part] : m_sections.asKeyValueRange()) {
        RecipeNode section = key == u"outputs" ? RecipeNode() : nodeOf(part, part.value, part.keyLine, fill);
        section.key = key;
        if (!section.isMissing())
            root.children.append(section);
    }
    RecipeNode outputs{.kind = RecipeNode::Kind::List, .key = "outputs"};
    for (const Part& part : m_outputs)
        outputs.children.append(nodeOf(part, part.value, part.value.line(), fill));
    if (!m_outputs.isEmpty())
        root.children.append(outputs);
    std::ranges::sort(root.children, {}, &RecipeNode::key);
    return root;
}

RecipeNode RenderedDocument::nodeOf(const Part& part, const Yaml& value, int line,
                                    const std::function<QString(const QString&)>& fill) const
{
    RecipeNode node{.line = sourceLine(part, line)};
    if (value.isScalar()) {
        node.kind = RecipeNode::Kind::Text;
        node.text = fill(value.text());
        node.isQuoted = value.style() != Yaml::Style::Plain;
        for (int i = 0; value.style() == Yaml::Style::Block && i <= value.text().count(u'\n'); ++i)
            node.textLines.append(sourceLine(part, value.line() + 1 + i));
    } else if (!value.isNull()) {
        node.kind = value.isList() ? RecipeNode::Kind::List : RecipeNode::Kind::Map;
    }
    for (const Yaml& item : value.items())
        node.children.append(nodeOf(part, item, item.line(), fill));
    for (const YamlEntry& entry : value.entries()) {
        node.children.append(nodeOf(part, entry.value, entry.line, fill));
        node.children.last().key = entry.key;
    }
    return node;
}

/// `startsChunk` gets the text from the start of each line on.
template <typename StartsChunk>
QList<RenderedDocument::Chunk> RenderedDocument::cut(const Chunk& whole, StartsChunk startsChunk)
{
    QList<Chunk> chunks{whole};
    int number = whole.linesBefore;
    for (qsizetype at = whole.text.indexOf(u'\n'); at >= 0; at = whole.text.indexOf(u'\n', at + 1)) {
        ++number;
        if (const QStringView rest = whole.text.sliced(at + 1); startsChunk(rest)) {
            chunks.last().text.chop(rest.size());
            chunks.append({rest, number});
        }
    }
    return chunks;
}

void RenderedDocument::readChunks(const QStringList& onlySections)
{
    for (const Chunk& chunk : cut({m_text.text}, startsWithLetter)) {
        const QStringView key = chunk.text.left(chunk.text.indexOf(u':'));
        if (chunk.text.trimmed().isEmpty() ||
            (!onlySections.isEmpty() && startsWithLetter(chunk.text) && !onlySections.contains(key.trimmed()))) {
            continue;
        }
        if (key != u"outputs" || !readOutputs(chunk))
            readSections(chunk);
    }
}

bool RenderedDocument::readOutputs(const Chunk& section)
{
    qsizetype itemIndent = -1;
    const QList<Chunk> chunks = cut(section, [&](QStringView line) {
        const qsizetype indent = indentOf(line);
        if ((itemIndent >= 0 && indent != itemIndent) || !line.sliced(indent).startsWith(u"- "))
            return false;
        itemIndent = indent;
        return true;
    });
    if (chunks.first().text.trimmed() != u"outputs:")
        return false;
    m_outputs.clear();
    for (const Chunk& chunk : chunks.sliced(1)) {
        const Yaml list = parse(chunk);
        for (const Yaml& item : list.items())
            m_outputs.append({item, chunk.linesBefore});
    }
    return true;
}

void RenderedDocument::readSections(const Chunk& chunk)
{
    const Yaml root = parse(chunk);
    if (!root.isMap() && !root.isNull())
        throw InputError({}, "a recipe must be a mapping of sections, such as `package:`", root.line());
    for (const YamlEntry& entry : root.entries()) {
        m_sections.insert(entry.key, {entry.value, chunk.linesBefore, entry.line});
        if (entry.key != u"outputs")
            continue;
        if (!entry.value.isList() && !entry.value.isNull())
            throw InputError({}, "`outputs` must be a list, each output starting with `- name:`", entry.line);
        m_outputs.clear();
        for (const Yaml& item : entry.value.items())
            m_outputs.append({item, chunk.linesBefore});
    }
}

Yaml RenderedDocument::parse(const Chunk& chunk) const
{
    const QString text = chunk.text.toString();
    return *m_memo->get(text, [&] { return Yaml::parse(text, {}); });
}

} // namespace feedbench
