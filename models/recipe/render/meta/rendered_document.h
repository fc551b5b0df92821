#pragma once

#include "models/core/memo.h"
#include "models/core/yaml.h"
#include "models/recipe/model/render_result.h"

namespace feedbench {

/// The YAML of a rendered recipe. Each section and each output is parsed by itself and remembered by its text, so
/// an edit, or the step to the next variant, pays only for the parts that it changes.
class RenderedDocument {
public:
    struct Part {
        Yaml value;
        int linesBefore = 0;
        int keyLine = 0; ///< Of a section, in the part.
    };

    /// With `onlySections`, others may be left unread. Throws RecipeFault at `file`.
    RenderedDocument(RenderedText text, const QString& file, Memo<Yaml>& memo, const QStringList& onlySections = {});

    /// All of it, with the lines of the recipe file. `fill` finishes each text.
    RecipeNode tree(const std::function<QString(const QString&)>& fill) const;
    Part section(const QString& key) const { return m_sections.value(key); }
    const QList<Part>& outputs() const { return m_outputs; }
    /// The line of the recipe file for a line inside `part`.
    int sourceLine(const Part& part, int line) const;

private:
    struct Chunk {
        QStringView text;
        int linesBefore = 0;
    };

    template <typename StartsChunk>
    static QList<Chunk> cut(const Chunk& whole, StartsChunk startsChunk);
    void readChunks(const QStringList& onlySections);
    bool readOutputs(const Chunk& section);
    void readSections(const Chunk& chunk);
    RecipeNode nodeOf(const Part& part, const Yaml& value, int line,
                      const std::function<QString(const QString&)>& fill) const;
    Yaml parse(const Chunk& chunk) const;

    RenderedText m_text;
    Memo<Yaml>* m_memo; ///< Only for the constructor.
    QHash<QString, Part> m_sections;
    QList<Part> m_outputs;
};

} // namespace feedbench
