#pragma once

#include "models/recipe/model/feedstock.h"
#include "models/source/upstream/upstream.h"

#include <QMap>

namespace feedbench {

/// A requirement in conda's words.
struct DraftRequirement {
    QString spec;
    QString platforms; ///< A condition such as "unix"; empty for all.
    QString pythons;   ///< A constraint such as "<3.11"; empty for all.
};

/// What a project's own files say of its needs.
struct ProjectNeeds {
    Upstream upstream;
    QList<DraftRequirement> host;
    QList<DraftRequirement> run;
    QStringList gaps; ///< What could not be learnt, in sentences.
};

/// The answers from which a new recipe is written.
struct RecipeDraft {
    enum class Field {
        Url,
        Sha256,
        SourceFolder,
        Name,
        Version,
        Product,
        License,
        LicenseFile,
        Summary,
        Home,
        Maintainers,
        Folder
    };

    BuildSystem system = BuildSystem::Python;
    RecipeFormat format = RecipeFormat::RecipeYaml;
    bool hasLocalSource = false;
    /// The product is a module to import, a file that is installed, or the label of a Bazel program.
    QMap<Field, QString> fields;
    ProjectNeeds needs;

    QString operator[](Field field) const { return fields.value(field).trimmed(); }
    bool importsProduct() const;
    QStringList maintainers() const;
};

struct DraftProblem {
    RecipeDraft::Field field;
    QString message;
};

/// What keeps the draft from being written, at most one a field and in the fields' order.
QList<DraftProblem> problemsOf(const RecipeDraft& draft);

} // namespace feedbench
