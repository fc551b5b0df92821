format: 1
rules:
  - id: undeclared-inclusion
    kind: bazel.undeclared-inclusion
    general: true
    patterns:
      - 'undeclared inclusion\(s\) in rule \W(?P<bazel_target>[^\s''’]+)'
      - 'absolute path inclusion\(s\) found in rule \W(?P<bazel_target>[^\s''’]+)'
      - 'is missing dependency declarations for the following files'
    then:
      - '^\s*[''‘](?P<subject>[^''’]+)[''’]\.?$'
      - 'is missing dependency declarations|includes the following non-builtin files'
    within: 3
    title: "`{bazel_target|A Bazel target}` includes headers that it does not declare"
    explanation: >-
      Bazel checks that every header the compiler read belongs to the target, to one of its dependencies or to the
      toolchain. These belong to none of them.
    fixes:
      - title: "Declare the headers"
        detail: "Add the library that owns them to the target's `deps`, or the files to its `hdrs`, with a patch."
      - title: "Run `bazel clean --expunge` after a change of toolchain or options"
        detail: >-
          A stale cache gives the same message. The compiler's own folders belong in `cxx_builtin_include_directories`.
    example: "ERROR: /w/BUILD:1:1: undeclared inclusion(s) in rule '//:a':\n  'lib/b.h'"
    near_miss: "INFO: no undeclared inclusions"

  - id: undeclared-cuda-headers
    refines: undeclared-inclusion
    when: {subject: '(_h_env|host_env|\$PREFIX)[^/]*/(targets/[^/]+/include/|include/(cuda|crt/|cublas))'}
    title: "CUDA's headers come from the host prefix, but Bazel's toolchain declares another copy"
    explanation: >-
      There are two CUDA include trees. The compiler read the one under `$PREFIX`, while the CUDA toolchain declares the
      one under `$BUILD_PREFIX`, and Bazel refuses headers that nothing declares.
    fixes:
      - title: "Make the two include trees one"
        detail: >-
          Keep all CUDA headers under `$BUILD_PREFIX/targets/<platform>/include`, point `TF_CUDA_PATHS` and `CUDA_HOME`
          there, and take the copy in `$PREFIX` off the include path. Only ceasing to copy headers does not help if
          `host` packages install them too.
      - title: "Declare both include trees"
        detail: "Add `$PREFIX/targets/<platform>/include` to the toolchain's `cxx_builtin_include_directories`."
    example: "undeclared inclusion(s) in rule '//:k':\n  '/b/_h_env/targets/x86_64-linux/include/cuda.h'"
    near_miss: "undeclared inclusion(s) in rule '//:k':\n  '/b/_h_env/include/png.h'"

  - id: undeclared-toolchain-headers
    refines: undeclared-inclusion
    when: {subject: '/lib(64)?/(gcc|clang)/|/sysroot/|/include/c\+\+/|\.sdk/|^/usr/include/|stdc-predef|/cuda[^/]*/(targets/.*)?include/|_build_env/'}
    title: "Bazel's toolchain does not declare the compiler's own headers"
    explanation: >-
      The listed files belong to the compiler or its sysroot. The toolchain's list of built-in folders was made for
      another compiler or version, or spells them another way (through a symbolic link, say).
    fixes:
      - title: "List those folders in the toolchain's `cxx_builtin_include_directories`"
        detail: >-
          `$CXX -E -xc++ -v /dev/null` prints them. In a feedstock, `bazel-toolchain` and `source gen-bazel-toolchain`
          write a matching toolchain.
      - title: "After a change of compiler, run `bazel clean --expunge`"
        detail: >-
          Bazel caches the detected toolchain, and a plain `bazel clean` keeps it. Use the Bazel version in
          `.bazelversion`, since versions differ in what they detect.
      - title: "Call the compiler by its real path"
        detail: "Set `CC` and `GCC_HOST_COMPILER_PATH` to the compiler itself, not to a symlink or a ccache wrapper."
    example: "undeclared inclusion(s) in rule '//:a':\n  '/opt/x/lib/gcc/x86_64-linux/12/include/stddef.h'"
    near_miss: "undeclared inclusion(s) in rule '//:a':\n  'lib/b.h'"

  - id: undeclared-system-copy
    refines: undeclared-inclusion
    when: {subject: '^/(usr/local|opt/homebrew|opt/local)/include/'}
    title: "A system copy of a header shadows the one that Bazel declares"
    explanation: "The compiler found `{subject}` before the vendored header of the same name."
    fixes:
      - title: "Keep the system copy out of the build"
        detail: "Uninstall or unlink it, take `/usr/local/include` out of `CPATH`, or build in a clean container."
    example: "undeclared inclusion(s) in rule '//:a':\n  '/usr/local/include/zlib.h'"
    near_miss: "undeclared inclusion(s) in rule '//:a':\n  'lib/b.h'"

  - id: undeclared-prefix-headers
    refines: undeclared-inclusion
    when: {subject: '^(/|\$PREFIX|[A-Z]:)'}
    title: "`{bazel_target|A Bazel target}` includes headers from a folder that the toolchain does not declare"
    explanation: >-
      The compiler read `{subject}` from outside the workspace. Bazel allows that only for the toolchain's built-in
      folders.
    fixes:
      - title: "Add the folder to the toolchain's `cxx_builtin_include_directories`"
        detail: "For a conda build that is `$PREFIX/include`. Run `bazel clean --expunge` afterwards."
      - title: "Keep the folder off the include path"
        detail: >-
          Look in `CPATH` and `CPLUS_INCLUDE_PATH`. If Bazel vendors the same library, remove its package from `host` or
          list it in `TF_SYSTEM_LIBS`.
    example: "undeclared inclusion(s) in rule '//:a':\n  '/b/_h_env/include/png.h'"
    near_miss: "undeclared inclusion(s) in rule '//:a':\n  'lib/b.h'"

  - id: include-outside-execroot
    kind: bazel.include-outside-execroot
    patterns:
      - '(?:[ ''‘](?P<subject>[^\s''‘’]+)[''’] )?references a path outside (?:of )?the exec'
    title: "Bazel refuses an include path outside its execution root: {subjects|see its message}"
    explanation: >-
      An `-I` or `-isystem` flag names a folder outside Bazel's execution root. Bazel cannot track such headers, so it
      rejects the flag. It usually comes from `--copt`, or from conda's `CFLAGS` copied into the toolchain.
    fixes:
      - title: "Give the folder through the environment in place of a flag"
        detail: >-
          Replace `--copt=-I...` by `--action_env=CPLUS_INCLUDE_PATH={subject|FOLDER}` (`C_INCLUDE_PATH` for C).
          `--copt=-isystem...` fails in the same way, and `CPATH` can lead to undeclared inclusions.
      - title: "Strip the flag from `CFLAGS`, `CPPFLAGS` and `CXXFLAGS`"
        detail: >-
          A compiler's activation script may have added it, as nvcc's does. Make the headers reachable inside the prefix
          instead.
      - title: "Declare the folder in the toolchain's `cxx_builtin_include_directories`"
    example: "The include path '/opt/x/include' references a path outside of the execution root."
    near_miss: "The include path '/opt/x/include' was added"

  - id: toolchain-overridden
    kind: bazel.toolchain
    rank: note
    patterns:
      - 'option \W(?P<subject>--[^\s''’]+)\W.* overrides the explicit option --crosstool_top=\S+ with --crosstool_top=(?P<overriding_toolchain>\S+)'
    title: "`{subject}` replaces the toolchain given with `--crosstool_top`"
    explanation: >-
      The build goes on with `{overriding_toolchain}`, which knows nothing of conda's compilers and folders.
    fixes:
      - title: "Put `--crosstool_top` after `{subject}`, or take the override out of `.bazelrc`"
    example: "WARNING: option '--config=gpu' was expanded and now overrides the explicit option --crosstool_top=//a with --crosstool_top=//b"
    near_miss: "WARNING: option '--config=gpu' was expanded and now overrides the explicit option --jobs=2 with --jobs=4"

  - id: bazel-toolchain
    kind: bazel.toolchain
    patterns:
      - 'does not contain a toolchain for (?:cpu|CPU) \W(?P<subject>[\w-]+)'
      - '[Nn]o matching toolchains found for types:? ?(?P<subject>[^\s,]*[\w])?'
      - 'No (?:default_)?toolchain found for cpu \W(?P<subject>[\w-]+)'
      - 'Unable to find a CC toolchain'
      - 'Auto-Configuration Error: '
      - 'Cannot find gcc or CC'
      - 'mandatory attribute \Wtoolchain_config'
      - 'cc_toolchain_suite \S+ does not contain'
      - 'Toolchain identifier \W(?P<subject>[\w-]+)\W .*was not found'
      - 'Invalid crosstool_top'
      - 'The crosstool_top you specified was resolved to'
      - 'Failed to find (?:the )?(?:Xcode|VC|Visual C)'
      - 'Unable to find a (?:C\+\+|Java) toolchain'
      - 'Xcode version must be specified'
      - 'is not a valid cc_toolchain_suite'
      - 'does not have mandatory providers: \W?(?:CcToolchain|ToolchainInfo)'
      - 'Bazel couldn.t find a valid Visual C\+\+'
      - 'Could not find (?:system javabase|JDK)'
      - 'Cannot find Java binary'
      - 'Inconsistent crosstool configuration'
      - '[Nn]o toolchain (?:found|corresponding) (?:for|to) '
      - 'Unable to resolve toolchains? '
      - 'Error while selecting cc_toolchain'
      - 'Could not (?:read|parse) the crosstool configuration'
      - 'Could not determine Xcode version'
      - 'No (?:suitable|matching) (?:C\+\+ )?toolchain'
      - 'toolchain \W\S+\W .*is not (?:registered|defined)'
      - 'invalid registered (?:toolchain|execution platform) \W(?P<subject>[^\s''’"`:,]+)'
      - 'Cannot find (?:ar|cpp|gcov|ld|nm|objdump|strip), either correct your path'
      - 'SDK "(?P<subject>[\w.+-]*[\w+])" cannot be located'
      - 'Could not find (?:a )?(?:VC|Visual Studio|MSVC) (?:tools|installation)'
      - 'The toolchain rule \W(?P<subject>[^\s''’"`:,]+)'
      - 'vc_installation_error\w*\.bat failed'
      - 'SET (?:INCLUDE|PATH)=msvc_not_found'
      - 'clang_installation_error\.bat failed'
      - '^\s*toolchains found for types:? ?(?P<subject>[^\s,]*\w)?'
    title: "Bazel has no usable toolchain for this build"
    explanation: >-
      Bazel does not simply run `$CC`: it needs a toolchain definition that matches the CPU and platform asked for. None
      matches, or detecting one failed.
    fixes:
      - title: "Generate a toolchain for conda's compilers"
        detail: >-
          Add `bazel-toolchain` to `build`, run `source gen-bazel-toolchain`, and pass
          `--crosstool_top=//bazel_toolchain:toolchain` with `--cpu=$TARGET_CPU`.
      - title: "On Bazel 7 and later, register it for platforms"
        detail: >-
          `--crosstool_top` and `--cpu` are ignored there: pass `--platforms`, `--host_platform` and
          `--extra_toolchains`, or on 7 `--noincompatible_enable_cc_toolchain_resolution`.
      - title: "For a detected toolchain, set its variables and run `bazel clean --expunge`"
        detail: >-
          `CC`, `JAVA_HOME` or `BAZEL_VC`. On macOS without Xcode, set `BAZEL_USE_CPP_ONLY_TOOLCHAIN=1`. Check too that
          Bazel is of the version in `.bazelversion`.
    example:
      - "ERROR: /w/BUILD:1:1: cc_toolchain_suite '//tc' does not contain a toolchain for cpu 'aarch64'"
      - "ERROR: Could not read the crosstool configuration file 'CROSSTOOL'"
      - "vc_installation_error_x64.bat failed: error executing command"
      - "toolchains found for types //tc:type."
    near_miss: "INFO: ToolchainResolution: selected toolchain //tc"

  - id: bazel-version-mismatch
    kind: bazel.version-mismatch
    patterns:
      - 'requires Bazel (?P<subject>\d[\w.]*)'
      - 'Please (?:upgrade|downgrade) your bazel installation to version (?P<subject>\d[\w.]*\w)'
      - 'Current Bazel version is .*expected at (?:least|most) (?P<subject>[\w.]*\w)'
      - 'Bazel version \S+ is (?:not compatible|too)'
      - 'Outdated bazel revision'
      - 'Bazel (?P<subject>\d[\w.]*\w) or (?:higher|later|newer|above) is required'
      - 'requires? (?:at least )?[Bb]azel version (?P<subject>\d[\w.]*\w)'
      - 'bazel version \S+ (?:is )?not supported'
      - 'Bazel compatibility check failed'
      - '[Bb]azel version (?:must be|should be|>=|is too)'
      - 'trying to build requires Bazel (?P<subject>\w[\w.]*)'
      - 'requires Bazel version (?P<subject>\d[\w.]*\w)'
      - '[Pp]lease (?:use|install|update to|upgrade to) [Bb]azel (?:version )?(?P<subject>\d[\w.]*\w)'
      - '[Bb]azel (?:version )?(?:>= ?)?(?P<subject>\d[\w.]*\w) is required'
      - 'This version of \S+ requires? Bazel'
      - 'requires at least Bazel (?P<subject>\d[\w.]*\w)'
      - 'Bazel binary for (?P<subject>\S+) not found'
    title: "The project needs another version of Bazel"
    explanation: >-
      Bazel changes incompatibly between versions, so projects check for the one that they were written for, often
      through `.bazelversion`.
    fixes:
      - title: "Pin `bazel` in `requirements: build` to {subject|the version that the project names}"
        detail: "Outside conda, Bazelisk fetches the right version."
      - title: "Delete or rewrite `.bazelversion` in the build script, where only the minor version differs"
    example:
      - "Please use Bazel 6.5.0 to build this project"
      - "ERROR: The project you're trying to build requires Bazel 6.1.0 (specified in /w/.bazelversion)"
      - "ERROR: The project you're trying to build requires Bazel last_green (specified in $USE_BAZEL_VERSION)"
    near_miss: "You have bazel 6.1.0 installed."

  - id: bazel-unknown-option
    kind: bazel.unknown-option
    patterns:
      - 'Unrecognized option: (?P<subject_whole>(?P<subject>-[^\s=]+)\S*)'
      - 'Unknown startup option: \W(?P<subject>-[^\s''=]+)'
      - 'Config value \W?(?P<subject>[\w.-]+)\W? is not defined in any'
      - 'While parsing option (?P<subject>-[^\s=:]+)'
      - 'Invalid options syntax: (?P<subject>\S+)'
      - 'Unknown Bazel startup option: \W(?P<subject>-[^\s''=]+)'
      - 'Unrecognized arguments?: (?P<subject>-[^\s=]+)'
      - 'Illegal use of \Wno\W prefix on non-boolean option: (?P<subject>\S+)'
      - 'Unexpected value after boolean option: (?P<subject>[^\s=]+)'
      - 'Unrecognized Starlark option: (?P<subject>[^\s=]+)'
    title: "Bazel does not know the option `{subject}`"
    explanation: >-
      Options come and go between Bazel versions. This one, from the command line or a `.bazelrc`, is not in the version
      that ran, or stands in the wrong place.
    fixes:
      - title: "Use the Bazel version in the project's `.bazelversion`"
        detail: "Pin `bazel` in `requirements: build`. Upgrade for a new option, and downgrade for a removed one."
      - title: "Remove the option from the script or `.bazelrc`"
        detail: >-
          Start-up options go before `build`, and all others after it. A `--config` must be defined in a `.bazelrc`;
          `./configure` may have to run first.
    example:
      - "ERROR: --experimental_x :: Unrecognized option: --experimental_x"
      - "Unknown Bazel startup option: '--fast=1'."
    near_miss: "WARNING: Option 'experimental_x' is deprecated"

  - id: bazel-analysis
    kind: bazel.analysis
    rank: vague
    general: true
    patterns:
      - 'no such package \W(?:@@\[unknown repo \W)?(?P<subject>[^\s''’]+)'
      - 'no such target \W(?P<subject>[^\s''’]+)'
      - 'no such attribute \W(?P<subject>\w+)'
      - 'target \W(?P<subject>[^\s''’]+)\W is not visible from'
      - '(?:ERROR|Error).* name \W(?P<subject>\w+)\W is not defined'
      - 'value has no field or method \W(?P<subject>\w+)'
      - 'does not contain symbol \W(?P<subject>\w+)'
      - 'Unable to find package for (?P<subject>\S+)'
      - 'No repository visible as \W(?P<subject>[^\s''’]+)'
      - '(?:annot|ailed to) load (?:Starlark extension )?\W(?P<subject>[^\s''’]+\.bzl)'
      - 'ERROR.*[Ee]rror loading package'
      - 'cycle in dependency graph'
      - 'ERROR: (?:circular symlinks|infinite symlink expansion) detected'
      - 'ERROR: .*missing input file \W(?P<subject>[^\s''’]+)'
      - '[Cc]onfigurable attribute .* doesn.t match this configuration'
      - 'Illegal ambiguous match'
      - 'is experimental and thus unavailable'
      - 'This rule has been removed from Bazel'
      - 'has been removed, add the following'
      - 'is deprecated and will be removed soon. It may be temporarily re-enabled'
      - 'ERROR: .*(?:BUILD|\.bazel|\.bzl|WORKSPACE):\d+:\d+: .*(?:does not have mandatory|is misplaced here|is duplicated in|keyword argument|mandatory attribute)'
      - 'ERROR: Skipping \W(?P<subject>[^\s’'']+)'
      - 'could not be resolved: Repository \W(?P<subject>[^\s’'']+)'
      - '^\s*Error in \w+: '
      - 'ERROR: .*(?:BUILD|\.bazel|\.bzl|WORKSPACE):\d+:\d+: (?:in \w+ |syntax error|Traceback|Label |The value|depset|type )'
      - 'command is only supported from within a workspace'
      - 'Every \.bzl file must have a corresponding package'
      - 'is not a valid (?:target|label|repository name)'
      - 'Encountered error while reading extension file \W(?P<subject>[^\s''’"`:,]+)'
      - 'Extension (?:file )?\W(?P<subject>[^\s''’"`:,]+)\W has errors'
      - 'contains an error and its package is in error'
      - 'The repository \W(?P<subject>[^\s''’"`:,]+)\W could not be resolved'
      - 'has no (?:field or method|method|attribute) \W(?P<subject>[\w.+-]*[\w+])\W.*Available attributes'
      - 'ERROR: .*(?:BUILD|\.bazel|\.bzl|WORKSPACE)(?::\d+)+: .*(?:invalid (?:label|escape)|expected value of type|[Cc]annot (?:load|redefine)|conflicts with existing|is not defined|has no |not visible|no such )'
      - 'is generated by these conflicting actions'
      - 'Cycle in the workspace file detected'
      - 'Visibility error:'
      - 'is incompatible and cannot be built'
      - 'module not found in registries: (?P<subject>[\w.+-]*[\w+])'
      - 'MODULE\.bazel\.lock is no longer up-to-date'
    unless:
      - 'NameError|Error in (library|loadNamespace|eval)'
    title: "Bazel cannot load or analyse the build: {subjects|see its message}"
    explanation: >-
      Bazel stopped while it read `BUILD` and `.bzl` files, before it compiled anything. Most often the Bazel version is
      not the one they were written for, a patch no longer fits, or an external repository was not set up.
    fixes:
      - title: "Use the Bazel version in the project's `.bazelversion`"
        detail: >-
          Bazel 8 ignores `WORKSPACE` unless given `--enable_workspace`; Bazel 7 may need `--noenable_bzlmod`; Bazel 9
          needs `load()` lines for rules such as `cc_library`. Bazelisk makes the upgrade or downgrade by itself.
      - title: "Check the patches and system-library stand-ins for the named target"
        detail: >-
          With `TF_SYSTEM_LIBS`, the files in `third_party/systemlibs` must define every target that the vendored
          library had.
      - title: "Run `./configure` again, after `bazel clean --expunge`"
    example: "ERROR: /w/BUILD:3:1: no such target '//lib:png': target 'png' not declared in package 'lib'"
    near_miss: "NameError: name 'cc' is not defined"

  - id: bazel-target-not-visible
    refines: bazel-analysis
    when: {text: 'is not visible from'}
    title: "The Bazel target {subjects|that is depended on} is private to its package"
    explanation: "A target can be used only by the packages that its `visibility` lists."
    fixes:
      - title: "Patch the target's `visibility` to include the package that uses it"
        detail: "Or depend on the public target that wraps it. Check too that Bazel has the version in `.bazelversion`."
      - title: "Build with `--check_visibility=false`"
    example: "ERROR: /w/BUILD:3:1: target '//lib:png' is not visible from target '//:app'"
    near_miss: "ERROR: /w/BUILD:3:1: no such target '//lib:png': target 'png' not declared in package 'lib'"

  - id: bazel-analysis-failed
    kind: bazel.analysis
    rank: vague
    patterns:
      - 'Analysis of target \W(?P<bazel_target>[^\s''’]+)\W.* failed'
      - 'Error computing the main repository mapping'
    title: "Bazel's analysis failed"
    explanation: "Bazel stopped before it compiled anything. The first `ERROR` line says why."
    fixes:
      - title: "Check that Bazel is of the version in `.bazelversion`, and that `./configure` has run"
    example: "ERROR: Analysis of target '//:a' failed; build aborted"
    near_miss: "INFO: Analyzed target //:a"

  - id: bazel-corrupt-installation
    kind: bazel.toolchain
    patterns:
      - 'FATAL: corrupt installation'
    title: "Bazel finds its own installation modified"
    explanation: >-
      Bazel dates its unpacked files far in the future, and takes any other date for damage. Packaging and copying
      change those dates.
    fixes:
      - title: "Remove the `install` folder that the message names, or date its files ten years ahead with `touch`"
    example: "FATAL: corrupt installation: file '/b/install/A-server.jar' is missing or modified."
    near_miss: "Extracting Bazel installation..."
