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
      - title: "Add {providers|the package that holds it} to `requirements: build`"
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
      - title: "Add {providers|the package that provides it} to `requirements: host`"
        detail: "A program that runs during the build belongs in `build`."
      - title: "Tell the project to look in `$PREFIX`"
        detail: "Many read a variable or an option such as `NAME_DIR` or `--with-NAME`."
    example: "RuntimeError: Could not find the png library"
    near_miss: "Could not find the png library"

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
