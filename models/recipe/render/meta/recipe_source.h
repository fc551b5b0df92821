#pragma once

#include "models/recipe/render/meta/key_mentions.h"
#include "models/recipe/written/selectors.h"

#include <algorithm>
#include <map>

namespace feedbench {

/// Lines of a recipe, half-open and counting from 0.
struct LineSpan {
    int start = 0;
    int end = 0;
};

using LineSpans = QList<LineSpan>;

/// What every pass searches the source for.
enum class Phrase { Package, Requirements, String, Hash, PinSubpackage, MinorPin };

/// A line that makes a variant key count as used.
struct KeyUse {
    int line = 0;            ///< From 0.
    int key = 0;             ///< Its place among the variant's keys.
    bool inSelector = false; ///< Then it counts even where the line is left out.
};

/// The text of a meta.yaml with all that can be known of it before a variant is chosen.
class RecipeSource {
public:
    explicit RecipeSource(const QString& text);

    const SelectableText& text() const { return m_text; }
    /// In the order of the lines. `keys` are those of a variant.
    std::vector<KeyUse> keyUses(const QStringList& keys) const;

private:
    friend class SelectedSource;

    SelectableText m_text;
    std::vector<std::pair<int, KeyMentions>> m_mentions; ///< By line, in order.
    std::map<Phrase, std::vector<int>> m_phraseLines;
    LineSpan m_outputs;
    std::vector<int> m_outputStarts;  ///< The lines of `- name:` and `- type:`.
    std::vector<int> m_sectionStarts; ///< The lines that start with a word.
};

/// A recipe's source as one variant's selectors leave it. conda-build answers several questions by searching this
/// text, and pairs it with the rendered outputs by position.
class SelectedSource {
public:
    SelectedSource(const RecipeSource& source, const std::vector<bool>& kept) : m_source(source), m_kept(kept) {}

    LineSpans everything() const;
    LineSpans outsideOutputs() const;
    /// What comes before the requirements, tests and outputs.
    LineSpans head() const;
    /// The block of the output at this place in the rendered list; nothing for -1.
    LineSpans output(int index) const;
    /// As output(), counting blocks that selectors remove as well.
    LineSpans unselectedOutput(int index) const;
    /// The first `requirements:` section inside `spans`.
    LineSpans requirements(const LineSpans& spans) const;

    bool contains(const LineSpans& spans, Phrase phrase) const;
    QString textOf(const LineSpans& spans) const;

    /// The keys of `variant` that count as used, by selectors and by the lines that are kept.
    KeyLines keysInSelectors(const LineSpans& spans, const VariantValues& variant) const;
    KeyLines keysInText(const LineSpans& spans, const VariantValues& variant) const;

    /// Visits those of `uses` inside `spans` that stand in selectors, or else those in the lines that are kept.
    template <typename Visit>
    void forEachUse(const std::vector<KeyUse>& uses, const LineSpans& spans, bool inSelector, Visit visit) const
    {
        for (const LineSpan& span : spans) {
            auto use = std::ranges::lower_bound(uses, span.start, {}, &KeyUse::line);
            for (; use != uses.end() && use->line < span.end; ++use) {
                if (use->inSelector == inSelector && (inSelector || m_kept[use->line]))
                    visit(*use);
            }
        }
    }

private:
    int find(LineSpan span, Phrase phrase) const;
    LineSpans block(const std::vector<int>& starts, int index) const;
    QStringView content(int line) const { return m_kept[line] ? m_source.m_text.lines()[line].content : QStringView(); }
    int lineCount() const { return static_cast<int>(m_kept.size()); }

    KeyLines firstUses(const LineSpans& spans, const VariantValues& variant, bool inSelector) const;

    const RecipeSource& m_source;
    const std::vector<bool>& m_kept;
};

} // namespace feedbench
