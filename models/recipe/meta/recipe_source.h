#pragma once

#include "models/recipe/meta/key_mentions.h"
#include "models/recipe/selectors.h"

namespace feedbench {

/// Lines of a recipe, half-open and counting from 0.
struct LineSpan {
    int start = 0;
    int end = 0;
};

using LineSpans = QList<LineSpan>;

/// The text of a meta.yaml with all that can be known of it before a variant is chosen.
class RecipeSource {
public:
    explicit RecipeSource(const QString& text);

    const SelectableText& text() const { return m_text; }

private:
    friend class SelectedSource;

    SelectableText m_text;
    std::vector<std::pair<int, KeyMentions>> m_mentions; ///< By line, in order.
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

    bool contains(const LineSpans& spans, QStringView text) const;
    QString textOf(const LineSpans& spans) const;

    /// The keys of `variant` that count as used, by selectors and by the lines that are kept.
    KeyLines keysInSelectors(const LineSpans& spans, const VariantValues& variant) const;
    KeyLines keysInText(const LineSpans& spans, const VariantValues& variant) const;

private:
    LineSpans block(const std::vector<int>& starts, int index) const;
    QStringView content(int line) const { return m_kept[line] ? m_source.m_text.lines()[line].content : QStringView(); }
    int lineCount() const { return static_cast<int>(m_kept.size()); }

    template <typename Visit>
    void forEachMention(const LineSpans& spans, Visit visit) const;

    const RecipeSource& m_source;
    const std::vector<bool>& m_kept;
};

} // namespace feedbench
