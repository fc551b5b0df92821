#pragma once

#include "models/recipe/render/meta/rendered_document.h"

namespace feedbench {

/// The top level of a rendered meta.yaml, or one of its outputs with what it inherits.
struct PackageSpec {
    struct Setting {
        Yaml value;
        int line = 0;
    };

    QString name;
    QString version;
    QString type;
    QString script; ///< An output's own `script`.
    int line = 0;
    int versionLine = 0;
    int outputIndex = -1;          ///< Its place among the recipe's outputs, if it has one.
    bool isTopLevel = true;        ///< Also for an output of the top level's name, which is merged with it.
    bool versionIsMisread = false; ///< An output's unquoted `1.10`, which conda-build finalizes as `1.1`.
    QMap<QString, Setting> build;
    QMap<QString, QList<Requirement>> requirements; ///< By section. Pins are still marks.

    Yaml setting(const QString& key) const { return build.value(key).value; }
    bool isSet(const QString& key) const;
    bool isSkipped() const { return isSet(QStringLiteral("skip")); }
    bool isNoarch() const { return isSet(QStringLiteral("noarch")) || isSet(QStringLiteral("noarch_python")); }
    QString buildNumber() const;
    /// Where the libraries and the interpreter come from: host, or build in a recipe that has no host.
    QList<Requirement> hostRequirements() const;
};

/// All throw RecipeFault at `file` for sections of the wrong shape.
PackageSpec readTopLevel(const RenderedDocument& document, const QString& file);
/// Lays recipe_append.yaml (`append`) or recipe_clobber.yaml over the top level.
void layOver(PackageSpec& top, const PackageSpec& overlay, bool append);
/// Every package that the recipe makes. `topPinsSubpackage` says that its requirements call `pin_subpackage`.
QList<PackageSpec> readPackages(const RenderedDocument& document, PackageSpec top, bool topPinsSubpackage,
                                const QString& file);
/// Refuses names, versions, build settings and requirements that conda-build refuses.
void validate(const PackageSpec& package, const QString& file);

} // namespace feedbench
