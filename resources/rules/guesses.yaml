# General cues, which count only where no other rule explains a failure.
format: 1
rules:
  - id: guessed-download
    kind: source.download
    rank: guess
    patterns:
      - '(?i:fail\w*|unable|error|could ?n.?.?t|can ?not)\b.{0,30} download'
      - 'ownload\w*\b.{0,80} (?:failed|error|aborted)'
      - 'onnection (?:refused|reset|closed|aborted|failed|error)'
    unless: &probes
      - '^\s*(-- |[Cc]hecking |Looking for |Program |Run-time dependency )|\.\.\. |\b0 \w+ failed'
      - '(?i)optional|skipping|disabl|ignor|falling back|will not be|using .* instead'
    title: "A download seems to have failed"
    explanation: "The line speaks of a transfer that did not work."
    fixes:
      - title: "Check the URL, and update it or add a mirror"
      - title: "Retry, and check the network, proxy and certificates"
    example: "error: unable to download the model"
    near_miss: "unable to download the model"

  - id: guessed-checksum
    kind: source.checksum
    rank: guess
    patterns:
      - 'hecksum\b.*(?i:wrong|invalid|differ|expected|incorrect|fail|match)'
      - 'sha256(?:sum)?\b.*(?i:wrong|invalid|differ|expected|incorrect|fail|match)'
      - 'SHA256.*(?i:wrong|invalid|differ|expected|incorrect|fail|match)'
    unless: *probes
    title: "A download seems not to have the expected checksum"
    explanation: "The line speaks of a checksum that differs from the one recorded."
    fixes:
      - title: "Check the file against upstream's checksum, then update `sha256`"
      - title: "Delete the cached copy and download again"
    example: "error: the checksum of a.tgz is wrong"
    near_miss: "the checksum of a.tgz is wrong"

  - id: guessed-patch
    kind: source.patch
    rank: guess
    patterns:
      - '(?i:fail\w*|unable|error|could ?n.?.?t|can ?not)\b.{0,20} patch(?:es|ing)?\b'
      - ' patch(?:es|ing)?\b.{0,60} (?:failed|rejected)'
    unless: *probes
    title: "A patch seems not to apply"
    explanation: "The line speaks of a patch that could not be applied."
    fixes:
      - title: "Rebase the patch on the new source, or drop it if upstream has the change"
    example: "error: unable to patch the sources"
    near_miss: "unable to patch the sources"

  - id: guessed-memory
    kind: resource.out-of-memory
    rank: guess
    patterns:
      - '(?i:out of|not enough|insufficient|allocate) memory'
      - '\bSIGKILL'
    unless: *probes
    title: "The build seems to have run out of memory"
    explanation: "The line speaks of memory that was refused or used up."
    fixes:
      - title: "Run fewer jobs at once, by lowering `CPU_COUNT`"
      - title: "Give the machine more memory, or add swap"
    example: "error: not enough memory for the index"
    near_miss: "not enough memory for the index"

  - id: guessed-timeout
    kind: resource.timeout
    rank: guess
    patterns:
      - 'imed out\b'
      - 'ime limit (?:exceeded|reached)'
    unless: *probes
    title: "The build seems to have hit a time limit"
    explanation: "The line speaks of something that took too long."
    fixes:
      - title: "Raise the timeout, or do less in each job"
    example: "error: the documentation run timed out"
    near_miss: "the documentation run timed out"

  - id: guessed-unloadable-library
    kind: runtime.library-not-found
    rank: guess
    provider: library
    patterns:
      - '(?i:failed|unable) to load\b.*?(?P<subject>[\w+-]+\.(?:so|dll|dylib)(?:\.\d+)*)'
      - '(?i:not|n.t) load .*?(?P<subject>[\w+-]+\.(?:so|dll|dylib)(?:\.\d+)*)'
      - '(?P<subject>[\w+-]+\.(?:so(?:\.\d+)+|dll))\W?(?: is| was)? not found'
    unless: *probes
    title: "{subjects} seems not to load"
    explanation: "The line speaks of a shared library that is missing at run time."
    fixes:
      - title: "Add {providers|the package that holds {subjects|the library}} to `host` and `run`"
    example: "error: failed to load libpng.so.16"
    near_miss: "failed to load libpng.so.16"

  - id: guessed-missing-cuda
    kind: cuda.toolkit-not-found
    rank: guess
    patterns:
      - '(?i:not|n.t|unable to|failed to) find .{0,20}\b(?i:cuda|cudnn|nccl)'
      - '\b(?i:cuda|cudnn|nccl)\b.{0,20} not found'
    unless: *probes
    title: "The build seems not to find CUDA"
    explanation: "The line speaks of a part of the CUDA toolkit that is missing."
    fixes:
      - title: "Add `{{ compiler('cuda') }}` to `build`, and set `CUDA_HOME` or `CUDACXX`"
    example: "error: cannot find a usable CUDA"
    near_miss: "Using CUDA"

  - id: guessed-missing-header
    kind: compile.header-not-found
    rank: guess
    provider: header
    patterns:
      - '(?i:not|n.t|unable to|failed to) find .{0,20}?(?P<subject>[\w/+-]+\.(?:h|hpp))\b'
      - '(?P<subject>[\w/+-]+\.(?:h|hpp))\W?(?: is| was)? not found'
    unless: *probes
    title: "The build seems to lack the header {subjects}"
    explanation: "The line speaks of a header that is in none of the folders searched."
    fixes:
      - title: "Add {providers|the package that holds {subjects|the header}} to `requirements: host`"
      - title: "Pass `$CPPFLAGS`, or `-I$PREFIX/include`, on to the compiler"
    example: "error: cannot find png.h"
    near_miss: "cannot find png.h"

  - id: guessed-bad-recipe
    kind: recipe.render-error
    rank: guess
    patterns:
      - '(?i:error|invalid).* meta\.yaml'
      - '(?i:error|invalid).*conda_build_config\.yaml'
      - '(?i:error|invalid).* recipe\.yaml'
      - '(?i:error|invalid).* requirements/(?:build|host|run)'
    unless: *probes
    title: "The recipe seems to be at fault"
    explanation: "The line speaks of the recipe or its variant config."
    fixes:
      - title: "Run `feedbench render` on the recipe to see the line at fault"
    example: "error: invalid entry in meta.yaml"
    near_miss: "entry in meta.yaml"

  - id: guessed-python-requirement
    kind: python.incompatible-dependency
    rank: guess
    patterns:
      - '(?:Import|Runtime|Value|Assertion)Error: .*\brequires? (?:at least )?\W?(?P<subject>[A-Za-z][\w.-]*?)\W?(?: version| v)? ?(?:[<>=]=? ?)?\d+\.\d'
      - '(?:Import|Runtime|Value|Assertion)Error: \W?(?P<subject>[A-Za-z][\w.-]*?)\W?(?: version)? ?[<>=]=? ?\d\S* is required'
      - '(?:Import|Runtime|Value|Assertion)Error: .*\b(?i:version)\b.* (?:incompatible|not compatible) with'
    unless: ['(?i)optional|skipping|\b(cuda|gcc|cmake|macos|glibc)\b']
    title: "The installed {subjects|dependency} seems to be of the wrong version"
    explanation: "Python code checked the version of a package that it uses, and refused the one installed."
    fixes:
      - title: "Bound {subjects|the dependency} in `requirements: run`, and in `host`, as the message asks"
    example:
      - "RuntimeError: this feature requires alpha >= 2.1"
      - "ValueError: beta>=0.9 is required for a normal run"
    near_miss: "this feature requires alpha >= 2.1"

  - id: guessed-missing-tool
    kind: tool.not-found
    rank: guess
    provider: tool
    patterns:
      - '(?i:not|n.t|unable to|failed to) (?:find|locate) (?:the |a |an )?\W?(?P<subject>[\w.+-]*[\w+])\W? executable'
      - '(?P<subject>[\w.+-]*[\w+])\W? executable (?:was |is |could )?not (?:be )?found'
      - ' executable \W?(?P<subject>[\w.+-]*[\w+])\W? (?:was |is |could )?not (?:be )?found'
      - '(?P<subject>[\w.+-]*[\w+])\W? (?:program|command|binary|compiler)(?: was| is)? not found'
      - '(?P<subject>[\w.+-]*[\w+])\W? (?:was |is )?not found (?:in|on) (?:the |your )?\W?(?:PATH|path)'
      - ' find \W?(?P<subject>[\w.+-]*[\w+])\W? (?:program|command|binary|compiler|(?:in|on) (?:the |your )?\W?PATH)'
    unless: *probes
    title: "The build seems to lack the program {subjects}"
    explanation: "The line speaks of a program that could not be found."
    fixes:
      - title: "Add {providers|the package that holds {subjects|it}} to `requirements: build`"
        detail: "If it is listed, check that its folder is on `PATH`."
    example: "error: could not locate the ragel executable"
    near_miss: "could not locate the ragel executable"

  - id: guessed-missing-file
    kind: package.file-missing
    rank: guess
    patterns:
      - '(?P<subject>[\w$.+-]*/[\w/.+-]+|[\w-]+\.[a-z]\w*)\W? does not exist'
      - '(?P<subject>[^\s:''"‘’]+)\W?: No such file or directory'
      - 'No such file or directory: \W?(?P<subject>[^\s''’"`:,]+)'
      - '(?P<subject>[\w$.+-]*/[\w/.+-]+)\W?(?: was)? not found'
      - 'The system cannot find the (?:path|file) specified'
    unless: *probes
    title: "The build seems to lack the file {subjects}"
    explanation: >-
      The line speaks of a file that is not there. A new version may have moved it, or an earlier step did not make it.
    fixes:
      - title: "Look in the kept work folder for where the file is now, and correct the path"
    example: "error: data/table.csv does not exist"
    near_miss: "data/table.csv does not exist"

  - id: guessed-missing-dependency
    kind: configure.package-not-found
    rank: guess
    provider: pkg-config
    patterns:
      - '(?i:not|n.t|unable to|failed to) find (?:the |a |an |any |required |library |package |suitable |valid )*\W?(?P<subject>[\w.+-]*[\w+])'
      - '(?i:not|n.t|unable to|failed to) locate (?:the |a |an |any |required |library |package )*\W?(?P<subject>[\w.+-]*[\w+])'
      - '(?i:not|n.t|unable to|failed to) detect (?:the |a |an |any |required |library |package )*\W?(?P<subject>[\w.+-]*[\w+])'
      - '(?P<subject>[\w.+-]*[\w+])\W?(?: (?:library|libraries|headers?|package|development|files|installation|was|were|is|are))* not found'
      - '(?P<subject>[\w.+-]*[\w+])\W?(?: (?:library|libraries|headers?|package|development|files))* (?:could|can) ?not be found'
      - '(?P<subject>[\w.+-]*[\w+])\W?(?: (?:library|package))? (?:is|are) not installed'
      - '(?P<subject>[\w.+-]*[\w+])\W?(?: (?:library|package|[<>=]* ?\d\S*|or \w+))* is required'
      - '(?P<subject>[\w.+-]*[\w+])\W? must be installed'
      - 'lease install (?:the )?\W?(?P<subject>[\w.+-]*[\w+])'
      - 'issing (?:required )?(?:dependency|library|package):? \W?(?P<subject>[\w.+-]*[\w+])'
    unless: *probes
    title: "The build seems to lack {subjects}"
    explanation: >-
      The line speaks of something required that is not in the `host` environment, or lies where the project does not
      look.
    fixes:
      - title: "Add {providers|the package that provides {subjects|it}} to `requirements: host`"
        detail: "A program that runs during the build belongs in `build`."
      - title: "Tell the project to look in `$PREFIX`"
        detail: "Many read a variable or an option such as `NAME_DIR` or `--with-NAME`."
    example: "RuntimeError: Could not find the png library"
    near_miss: "Could not find the png library"

  - id: guessed-missing-build-tool
    refines: guessed-missing-dependency
    kind: tool.not-found
    provider: tool
    when: {subject: '(?i)^(ninja|cmake|g?make|meson|bazel|swig|bison|yacc|flex|m4|[ny]asm|gperf|git|patch|patchelf|pkg-?config|protoc|cargo|rustc|gcc|g\+\+|gfortran|auto(conf|make|reconf)|libtool(ize)?|doxygen|pandoc|makeinfo|npm|unzip|rsync|curl-config|wget)$'}
    title: "The build seems to lack the program {subjects}"
    explanation: "The line speaks of a build tool that could not be found."
    fixes:
      - title: "Add {providers|the package that holds {subjects|it}} to `requirements: build`"
        detail: "If it is listed, check that its folder is on `PATH`."
    example: "RuntimeError: SWIG must be installed to generate the bindings"
    near_miss: "RuntimeError: Could not find the png library"

  - id: guessed-failed-test
    kind: test.failed
    rank: guess
    patterns:
      - '\b(?i:tests?|checks?|testsuite) failed'
      - 'ssertion\b.* failed'
    unless: *probes
    title: "A test seems to have failed"
    explanation: "The line speaks of a check whose result was not the expected one."
    fixes:
      - title: "Run the failing test alone, and look for an upstream report"
    example: "error: 2 checks failed"
    near_miss: "2 checks failed"

  - id: guessed-wrong-version
    kind: configure.error
    rank: guess
    patterns:
      - ' too old\b'
      - 'nsupported (?:\w+ )?(?:version|compiler|platform)'
      - 'ersion\b.{0,40} (?:is )?not supported'
    unless: *probes
    title: "A tool or dependency seems to be of the wrong version"
    explanation: "The line speaks of a version that the project does not support."
    fixes:
      - title: "Pin it to a version that upstream supports, or upgrade the project"
    example: "error: this compiler is too old"
    near_miss: "this compiler is too old"
