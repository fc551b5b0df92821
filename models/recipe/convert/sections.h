#pragma once

#include "models/recipe/convert/texts.h"
#include "models/recipe/model/feedstock.h"

namespace feedbench::convert {

/// Rewrites the sections of the top level or of one output for recipe.yaml.
class SectionConverter {
public:
    SectionConverter(const Feedstock& feedstock, FileSet files, const TextConverter& texts, QList<Remark>& remarks);

    /// Each section in its order. `isTopLevel` says that build.sh and run_test.py belong to it.
    Draft convert(const Draft& part, bool isTopLevel);
    /// Reports a part of meta.yaml that is not carried over.
    void lose(const Draft& entry, const QString& reason);
    /// Whether the recipe folder has a file of this name.
    bool hasFile(const QString& name) const;
    /// A `script` that runs whichever of the two the recipe folder has, each on its own system.
    Draft scriptFiles(const QString& onUnix, const QString& onWindows) const;

private:
    void addSection(Draft& made, const QList<Draft>& entries, bool isTopLevel);
    void put(Draft& made, const QString& path, QList<Draft> entries);
    bool putSpecial(Draft& made, const QString& path, QList<Draft>& entries);
    void putScript(Draft& made, Draft part, bool isTopLevel);
    Draft sources(const QList<Draft>& entries);
    void addSource(const Draft& source, Draft& list);
    Draft tests(Draft test, bool isTopLevel, const QString& name);
    Draft listOf(const QString& key, const QList<Draft>& entries, Place place = Place::Elsewhere) const;
    Draft requirements(const QString& key, const QList<Draft>& entries) const;

    const Feedstock& m_feedstock;
    FileSet m_files;
    const TextConverter& m_texts;
    QList<Remark>& m_remarks;
};

/// Adds a condition under which a part, which is recipe.yaml's, is skipped.
void addSkip(Draft& part, const Code& condition, const Draft& origin = {});

} // namespace feedbench::convert
