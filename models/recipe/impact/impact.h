#pragma once

#include "models/recipe/model/render_result.h"

namespace feedbench {

/// A requirement, a cause of a new file name, a setting, a line or a file, on both sides. A side that lacks it is null.
struct Difference {
    QString name;
    QString before;
    QString after;
    int line = 0; ///< In the recipe as it is now; 0 where unknown.
    /// For a file of the recipe folder: its sides are checksums, and this counts its lines, as in "+3 −1", or is "?".
    QString lineCounts;

    bool operator==(const Difference&) const = default;
};

/// One package, one stage or one whole variant that a change touches.
struct Place {
    QString config;
    QString label;
    QString package;
    QString before; ///< "subdir/file name"; the config's name for a renamed config.
    QString after;
    int line = 0;
    bool isStage = false;

    bool operator==(const Place&) const = default;
};

/// One change, with every place where it is the same.
struct Change {
    /// In the order of showing.
    enum class Kind {
        ConfigFails,
        ConfigMended,
        ConfigRemoved,
        ConfigAdded,
        ConfigRenamed,
        ConfigSkipped,
        ConfigUnskipped,
        PackageRemoved,
        PackageAdded,
        Requirements,
        Contents,
        PackageRenamed,
    };

    Kind kind = Kind::Requirements;
    /// Of requirements: "build", "host", "run", "run_constrained", "run_exports" or "test". Of contents: "source",
    /// "patches", "script", "settings", "tests", "license", "about" or "files".
    QString section;
    QList<Difference> differences;
    QList<Place> places;

    /// Each once, in the order of the places.
    QStringList packages() const;
    QStringList labels() const;
    bool operator==(const Change&) const = default;
};

struct Impact {
    /// Of packages. Each counts once.
    struct Counts {
        int added = 0;
        int removed = 0;
        int renamed = 0;
        int changed = 0; ///< Other requirements or contents under the same file name.
        int unchanged = 0;

        bool operator==(const Counts&) const = default;
    };

    QList<Change> changes;
    Counts counts;
    QList<Difference> versions;  ///< Each pair once, with the first package that has it.
    int followedPins = 0;        ///< Left out of `changes`, since they only follow a sibling.
    QStringList uncomparedFiles; ///< Of the recipe folder.
    QStringList awaitRerender;   ///< Changed files that shape the configs, which are still the same.
    bool hasPathSource = false;  ///< Its files are not compared.
    int variantCount = 0;        ///< Of both sides together.
    QStringList unknownKeys;     ///< Overridden, though no variant file has them and no package uses them.
    QStringList unusedKeys;      ///< Overridden and in a variant file, though no package uses them.
    bool isSolved = false;       ///< Final dependencies were compared, in place of the written ones.
    int unsolvedPackages = 0;    ///< Then: those whose final dependencies are not known on both sides.
    QStringList newConflicts;    ///< Then: the titles of the conflicts that only the later side has.
    QString onlyPlatform;        ///< Without configs, the one platform that was rendered.

    bool operator==(const Impact&) const = default;
};

struct RequirementSection {
    QString name; ///< As a recipe spells it.
    QList<Requirement> specs;
};

QList<RequirementSection> sectionsOf(const Requirements& all);

class RecipeFileChanges;

/// Without `files`, the contents of scripts and patches are not compared.
Impact impactOf(const QList<RenderedVariant>& before, const QList<RenderedVariant>& after,
                RecipeFileChanges* files = nullptr);

} // namespace feedbench
