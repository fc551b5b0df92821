#pragma once

#include <QString>

/// The keys and values of Finding::facts. A key is absent where the log does not say. Values come from the log:
/// validate them before they reach a recipe or a command.
namespace feedbench::fact {

using Name = QLatin1StringView;

/// The part of the build that failed.
inline constexpr Name phase{"phase"};
inline constexpr Name renderPhase{"render"};
inline constexpr Name solvePhase{"solve"};
inline constexpr Name sourcePhase{"source"};
inline constexpr Name buildPhase{"build"};
inline constexpr Name packagePhase{"package"};
inline constexpr Name testPhase{"test"};

/// The name of the package or output that was being built, packaged or tested.
inline constexpr Name output{"output"};
/// What the builder announced, one a line: "NAME-VERSION-BUILD", or a bare name while it renders.
inline constexpr Name builds{"builds"};
/// Where it announced nothing: the packages that the build folders in the log's paths are named after, one a line.
inline constexpr Name buildFolders{"build_folders"};
/// In a log of several builds: which of them, from 2. Only those with findings are counted.
inline constexpr Name laterBuild{"later_build"};
/// The name of the `.ci_support` config, and the subdir that was built for.
inline constexpr Name config{"config"};
inline constexpr Name targetPlatform{"target_platform"};
/// For a failed solve: "build", "host" or "test".
inline constexpr Name environment{"environment"};

/// The setting of the build: "conda-build", "rattler-build" or "easybuild"; the build systems that were seen, with
/// spaces between them; "linux", "osx" or "win"; "yes" where it is cross-compiled; and a project that has its own
/// advice.
inline constexpr Name builder{"builder"};
inline constexpr Name buildSystem{"build_system"};
inline constexpr Name system{"system"};
inline constexpr Name cross{"cross"};
inline constexpr Name project{"project"};
/// "yes" where the log shows one of conda's folders, though perhaps not which builder ran.
inline constexpr Name inConda{"in_conda"};

/// Whose file the error is in: "compiler", "sdk", "system", "dependency", "other-build" or "own". For a dependency or
/// another build, the name that its path shows.
inline constexpr Name owner{"owner"};
inline constexpr Name ownerName{"owner_name"};

/// How far the finding can be trusted as the cause.
inline constexpr Name certainty{"certainty"};
inline constexpr Name sure{"sure"};       ///< A specific rule matches beside the failure, and has no rival.
inline constexpr Name likely{"likely"};   ///< It has a rival, or the log does not show that it was fatal.
inline constexpr Name symptom{"symptom"}; ///< It says what failed, but not why.
inline constexpr Name unknown{"unknown"};
/// Present, as "yes", where the log seems to start below the cause.
inline constexpr Name isCut{"cut"};
/// What the tool itself suggests, in its words.
inline constexpr Name printedCure{"printed_cure"};
/// The last command that the script traced before a failure which no rule explains.
inline constexpr Name command{"command"};

/// Whether the failing Bazel action made a tool for the build (host or exec configuration) or the product.
inline constexpr Name bazelConfiguration{"bazel_configuration"};
inline constexpr Name toolConfiguration{"tool"};
inline constexpr Name targetConfiguration{"target"};
/// A label such as "//pkg:name".
inline constexpr Name bazelTarget{"bazel_target"};
/// The kind of the failed action, such as "CppLink", and the exit code of its command.
inline constexpr Name bazelMnemonic{"bazel_mnemonic"};
inline constexpr Name exitCode{"exit_code"};
/// Present, as "yes", where the failure happened under Bazel.
inline constexpr Name underBazel{"under_bazel"};
/// The value of TF_SYSTEM_LIBS in the failing action.
inline constexpr Name systemLibraries{"system_libs"};
/// The toolchain that replaced the one asked for with --crosstool_top.
inline constexpr Name overridingToolchain{"overriding_toolchain"};

/// The linker's path as printed, such as "/usr/bin/ld".
inline constexpr Name linker{"linker"};

inline constexpr Name expectedChecksum{"expected_checksum"};
inline constexpr Name actualChecksum{"actual_checksum"};

/// For overlinking: the shared library that is needed, the package that holds it, and the file that needs it.
inline constexpr Name library{"library"};
inline constexpr Name package{"package"};
inline constexpr Name file{"file"};

/// The pkg-config package that asked for a missing one.
inline constexpr Name neededBy{"needed_by"};

/// The path that a failed `test -f` looked for.
inline constexpr Name checkedFile{"checked_file"};

/// For a solver conflict: the recipe's own requirements that take part, as printed, one a line.
inline constexpr Name conflictingSpecs{"conflicting_specs"};
/// The package that no channel has.
inline constexpr Name missingPackage{"missing_package"};

/// Not from the log: with a subject appended, the package whose files have been seen to hold it.
inline constexpr Name confirmedProvider{"provider_of_"};
/// Not from the log: present where the log is known to be of the recipe as it now is.
inline constexpr Name isCurrent{"is_current"};
/// Not from the log: the names of the CI jobs that have this finding, one on each line.
inline constexpr Name jobs{"jobs"};
/// Not from the log: the configs whose CI jobs have this cause, and those whose jobs passed, one on each line.
inline constexpr Name failedConfigs{"failed_configs"};
inline constexpr Name passedConfigs{"passed_configs"};
/// Not from the log: the label of the recipe's variant that fits it best.
inline constexpr Name variant{"variant"};
/// Not from the log: why an edit of the recipe was withheld, as a sentence.
inline constexpr Name withheldEdit{"withheld_edit"};

} // namespace feedbench::fact

/// The ids of the rules that recipe fixes tell apart. The comment on each group gives its kind and its subjects.
namespace feedbench::rule {

using Id = QLatin1StringView;

// rules.unusable.
inline constexpr Id unusableRules{"unusable-rules"};

// build.unrecognised.
inline constexpr Id unrecognised{"unrecognised"};

// link.library-not-found: bare library names. Every cause has the `linker` and Bazel facts where the log gives them.
inline constexpr Id libraryNotFound{"library-not-found"};
inline constexpr Id libraryNotFoundInBazelTool{"library-not-found-in-bazel-tool"};
inline constexpr Id libraryNotFoundInBazelTarget{"library-not-found-in-bazel-target"};
inline constexpr Id libraryNotFoundAfterToolchainOverride{"library-not-found-after-toolchain-override"};
inline constexpr Id cudaDriverLibraryNotFound{"cuda-driver-library-not-found"};

// compile.header-not-found: headers as included.
inline constexpr Id headerNotFound{"header-not-found"};

// tool.not-found: bare tool names.
inline constexpr Id toolNotFound{"tool-not-found"};
inline constexpr Id ciccNotFound{"cicc-not-found"};

// bazel.undeclared-inclusion: the headers' paths as printed.
inline constexpr Id undeclaredCudaHeaders{"undeclared-cuda-headers"};
inline constexpr Id undeclaredPrefixHeaders{"undeclared-prefix-headers"};
inline constexpr Id undeclaredToolchainHeaders{"undeclared-toolchain-headers"};

// bazel.include-outside-execroot: the include path as printed.
inline constexpr Id includeOutsideExecroot{"include-outside-execroot"};

// configure.package-not-found: the name that was asked for.
inline constexpr Id cmakePackageNotFound{"cmake-package-not-found"};
inline constexpr Id pkgConfigPackageNotFound{"pkg-config-package-not-found"};

// configure.feature-missing: the packages that the configure step of a passing build did not find.
inline constexpr Id featureMissing{"feature-missing"};

// python.module-not-found: the module's dotted name.
inline constexpr Id moduleNotFound{"module-not-found"};

// package.overlinking: the shared library, then the package where the log names one.
inline constexpr Id overlinking{"overlinking"};

// package.file-missing: the path as printed.
inline constexpr Id licenseFileMissing{"license-file-missing"};

// python.incompatible-dependency: the distributions that are required.
inline constexpr Id pipCheckFailed{"pip-check-failed"};

// The CI machine went away.
inline constexpr Id runnerLost{"runner-lost"};

// source.checksum.
inline constexpr Id checksumMismatch{"checksum-mismatch"};
inline constexpr Id emptyDownload{"empty-download"};

// solve.conflict: package names.
inline constexpr Id solverConflict{"solver-conflict"};

// resource.out-of-memory.
inline constexpr Id outOfMemory{"out-of-memory"};

} // namespace feedbench::rule
