#pragma once

#include "models/packages/providers.h"
#include "models/source/source_tree.h"

#include <optional>

namespace feedbench {

enum class BuildSystem { Python, CompiledPython, CMake, Meson, Autotools, Rust, Go, R, Bazel };

/// "python", "compiled-python", "cmake" and so on, in the order above.
const QStringList& buildSystemNames();

/// Something that a build of C or C++ requires, whatever its options.
struct RequiredLibrary {
    Need need = Need::PkgConfigPackage;
    QString name;

    bool operator==(const RequiredLibrary&) const = default;
};

/// What a project's own files declare. What they do not say, or only compute, is empty.
struct Upstream {
    std::optional<BuildSystem> system;
    QStringList read;       ///< The files that the answers come from.
    QStringList unreadable; ///< Each with its cause.

    QString name;
    QString version;
    QString summary;
    QString home;
    QString license;              ///< An SPDX expression.
    bool isLicenseStated = false; ///< Otherwise it is told from the wording of the licence file.
    QStringList licenseFiles;

    QStringList buildRequires; ///< As PEP 508 writes them, like the next. For R, those of `LinkingTo`.
    std::optional<QStringList> runRequires;
    QString runRequiresFile;
    QString requiresPython;
    QStringList entryPoints; ///< Like "name = module:function".
    QStringList imports;

    QStringList languages; ///< The arguments of `compiler()`.
    QStringList tools;     ///< conda's packages that the build runs.
    QString toolVersion;   ///< The least of CMake, Meson, Rust, Go or R; the very one of Bazel.
    QList<RequiredLibrary> libraries;
    QStringList installs; ///< Some files that it installs, from the prefix.
    QStringList targets;  ///< Go's main packages, or the label of a Bazel program.
    QStringList options;  ///< For the step that configures.

    /// Runs none of the project's code. Without `system`, its files decide.
    static Upstream of(const SourceTree& tree, std::optional<BuildSystem> system = {});

    /// Whether of() may read a file for anything but a version or the names of what is installed. The path may have
    /// one more folder in front.
    static bool isDeclaredIn(const QString& path);

    bool isPython() const { return system == BuildSystem::Python || system == BuildSystem::CompiledPython; }
};

/// What has changed between two releases, in sentences.
QStringList changesBetween(const Upstream& before, const Upstream& after);

} // namespace feedbench
