#pragma once

#include "models/recipe/model/feedstock.h"

#include <QMap>

namespace feedbench {

enum class BuildSystem { Python, CMake, Bazel };

/// What a project's own files say of its needs. Requirements are conda's match specs.
struct ProjectNeeds {
    QStringList host{"setuptools"}; ///< A Python project's build backend.
    QStringList run;
    QStringList entryPoints;
    QString lowestPython;
    QStringList languages{"c", "cxx"};
    QString bazelVersion;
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
    /// The product is a module to import, a file that CMake installs, or the label of a Bazel program.
    QMap<Field, QString> fields;
    ProjectNeeds needs;

    QString operator[](Field field) const { return fields.value(field).trimmed(); }
    /// The Product field, or else a guess from the name.
    QString product() const;
    QStringList maintainers() const;
};

struct DraftProblem {
    RecipeDraft::Field field;
    QString message;
};

/// What keeps the draft from being written, at most one a field and in the fields' order.
QList<DraftProblem> problemsOf(const RecipeDraft& draft);

} // namespace feedbench
