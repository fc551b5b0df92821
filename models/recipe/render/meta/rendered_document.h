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
    };

    /// With `onlySections`, others may be left unread. Throws RecipeFault at `file`.
    RenderedDocument(RenderedText text, const QString& file, Memo<Yaml>& memo, const QStringList& onlySections = {});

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
    Yaml parse(const Chunk& chunk) const;

    RenderedText m_text;
    Memo<Yaml>& m_memo;
    QHash<QString, Part> m_sections;
    QList<Part> m_outputs;
};

} // namespace feedbench
