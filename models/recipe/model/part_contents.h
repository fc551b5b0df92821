#pragma once

#include "models/recipe/model/feedstock.h"
#include "models/recipe/model/recipe_node.h"
#include "models/recipe/model/requirement.h"

#include <QMap>

namespace feedbench {

/// One entry of `source`.
struct RenderedSource {
    enum class Kind { Url, Path, Repository };

    Kind kind = Kind::Url;
    QStringList locations; ///< Mirrors, in order. Never empty.
    QString revision;      ///< Of a repository: a tag or a commit.
    QString branch;
    QString fileName; ///< Empty where the URL gives it.
    QString folder;
    bool hoists = true;
    QList<PlacedText> patches;
    QMap<QString, QString> checksums; ///< By kind, such as "sha256" or "content_sha256".
    QList<PlacedText> options;        ///< All else, each like "lfs: true".
    int line = 0;

    bool operator==(const RenderedSource&) const = default;
};

/// Commands that stand in the recipe, or the name of a file.
struct RenderedScript {
    PlacedText file;
    QList<PlacedText> commands; ///< One for each line.
    QString interpreter;        ///< Empty for the platform's shell.

    QString text() const;
    bool operator==(const RenderedScript&) const = default;
};

struct RenderedTest {
    RenderedScript script;
    QList<Requirement> requirements;
    QList<PlacedText> checks; ///< All else, each like "imports: numpy".

    bool operator==(const RenderedTest&) const = default;
};

/// What a build has besides its name and its requirements, the same for both formats.
struct PartContents {
    QList<RenderedSource> sources;
    RenderedScript script;
    QMap<QString, QList<Requirement>> runExports; ///< By strength, as recipe.yaml spells it.
    QList<RenderedTest> tests;
    PlacedText license;
    QList<PlacedText> licenseFiles;
    QList<PlacedText> settings; ///< The rest of `build` and `requirements`, each like "noarch: python".
    QList<PlacedText> about;    ///< The rest of `about`, likewise.

    /// `part` is the top level or an output, with what it inherits. `scriptFile` is the name of the file that builds
    /// it, where that exists.
    static PartContents read(const RecipeNode& part, RecipeFormat format, const QString& scriptFile);

    bool operator==(const PartContents&) const = default;
};

} // namespace feedbench
