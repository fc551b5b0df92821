format: 1
rules:
  - id: module-not-found
    kind: python.module-not-found
    provider: module
    patterns:
      - 'No module named \W?(?P<subject>[\w.]*\w)'
      - 'Cannot import \W(?P<subject>[\w.]+)\W$'
      - 'DistributionNotFound: The \W(?P<subject>[\w.-]+)'
      - 'No package metadata was found for (?P<subject>[\w.-]+)'
      - 'BackendUnavailable: Cannot import \W(?P<subject>[\w.]*\w)'
      - 'ImportError: Missing optional dependency \W(?P<subject>[\w.+-]*[\w+])'
      - '(?:[Pp]lease|must|need to) install (?P<subject>[Cc]ython|[Nn]um[Pp]y|setuptools|pybind11)\b'
      - '(?P<subject>Cython|[Nn]um[Pp]y) is required (?:to|for) (?:build|compil|install)'
      - 'error: invalid command \W(?:bdist_(?P<subject>wheel))'
      - 'Could not import extension \S+ \(exception: No module named \W(?P<subject>[\w.+-]*[\w+])'
      - 'Could not find suitable distribution for Requirement\.parse\(\W(?P<subject>[\w.+-]*[\w+])'
      - 'Error importing plugin "(?P<subject>[\w.+-]*[\w+])'
      - 'Backend \W(?P<subject>[\w.+-]*[\w+])\W is not available'
      - 'PackageNotFoundError: (?P<subject>[a-z][\w.-]*)$'
      - '(?:Unable|[Ff]ailed) to \Wimport (?P<subject>[\w.]*\w)'
      - '(?:Import|Runtime)Error: (?:Unable to|Failed to|Could not) import (?:the )?(?:module )?\W?(?P<subject>[\w.]*\w)\W?(?:\.|$)'
    title: "Python cannot import {subjects}"
    explanation: >-
      The module is not installed in the environment that runs this step. Building uses the `host` requirements; tests
      use a new environment with only `run` and the test's own.
    fixes:
      - title: "Upgrade to a newer version that no longer bundles an old `six`"
        detail: "Old copies of `six` do not work from Python 3.12 on. Until then, pin `python <3.12`."
        when: {subject: 'six\.moves'}
      - title: "Add `setuptools <81` where the import fails, or patch its use out"
        detail: "Later versions of `setuptools` drop `pkg_resources`. `importlib.metadata` replaces most of it."
        when: {subject: '^pkg_resources\b'}
      - title: "Add `setuptools` where the import fails, or use a Python before 3.12"
        detail: "Python 3.12 removed `distutils`, and `setuptools` stands in for it."
        when: {subject: '^distutils\b'}
      - title: "Use a Python that still has `{subject}`, or patch its use out"
        detail: "It was part of Python itself. Python 3.12 removed `imp` and `asyncore`, and 3.13 `cgi`, `pipes` and more."
        when:
          subject: '^(imp|asyncore|asynchat|smtpd|cgi|cgitb|pipes|imghdr|sndhdr|telnetlib|nntplib|crypt|audioop|aifc|xdrlib|uu|lib2to3)\b'
      - title: "Add {providers|the package that provides {subjects|it}} to `requirements: host`"
        detail: >-
          With `--no-build-isolation`, pip installs nothing itself. When cross-compiling, list it in `build` too. If the
          error comes from a test or from using the package, it belongs in `run`.
        when_not: {phase: test, subject: &removed '^(imp|asyncore|asynchat|smtpd|cgi|cgitb|pipes|imghdr|sndhdr|telnetlib|nntplib|crypt|audioop|aifc|xdrlib|uu|lib2to3|pkg_resources|distutils)\b'}
      - title: "Add {providers|the package that provides {subjects|it}} to `requirements: run`"
        detail: "If only the tests need it, list it in the test's requirements."
        when: {phase: test}
        when_not: {subject: *removed}
      - title: "Pin the package to a version that still has `{subject}`, or patch its use out"
        detail: "Where the package itself is installed, this part of it was moved or removed in a newer version."
        when: {subject: '\.'}
      - title: "Check that the package's own modules were installed"
        detail: >-
          Install with `$PYTHON -m pip install .` (`use_pip = True` before EasyBuild 5), so that it lands in the right
          Python. Code for Python 2 needs a patch.
    example:
      - "error: invalid command 'bdist_wheel'"
      - "ModuleNotFoundError: No module named 'yaml'"
      - "ImportError: Missing optional dependency 'openpyxl'."
      - "RuntimeError: Unable to `import yaml`."
    near_miss: "  File \"a.py\", line 3, in <module>\n    fail(\"No module named 'yaml'\")"

  - id: setuptools-may-not-download
    kind: python.module-not-found
    patterns:
      - 'Setuptools downloading is disabled in conda build(?:.*/simple/(?P<subject>[\w.-]+))?'
    title: "`setup.py` tried to download {subjects|a requirement}"
    explanation: "A conda build forbids that: whatever `setup.py` needs must be installed by conda first."
    fixes:
      - title: "Install with `$PYTHON -m pip install . --no-deps --no-build-isolation`"
      - title: "Add {subjects|what `setup_requires` and `install_requires` name} to `requirements: host` and `run`"
    example: "RuntimeError: Setuptools downloading is disabled in conda build. Be sure to add all dependencies in the meta.yaml"
    near_miss: "Downloading setuptools"

  - id: pip-check-failed
    kind: python.incompatible-dependency
    general: true
    patterns:
      - '\S+ \d\S* has requirement (?P<subject>[\w.-]+).*, but you'
      - '\S+ \d\S* requires (?P<subject>[\w.-]+).*, (?:but you|which is not installed)'
      - '^\s*\S+ \d\S* is not supported on this platform'
      - 'VersionConflict: \((?P<subject>[\w.-]+)'
      - 'ResolutionImpossible'
      - 'because these package versions have conflicting dependencies'
      - 'requires a different Python'
      - 'ImportError: .*requires (?:version \S+ or newer of \W)?(?P<subject>[\w.-]+).*(?:found|installed|but)'
      - 'ImportError: (?P<subject>\w+) needs \w+ [\d.]+ or '
      - 'A (?P<subject>NumPy) version .* is required for this version'
      - '[Pp]ackage \W(?P<subject>[\w.-]+)\W requires a different Python'
      - '(?P<subject>[\w.-]+) \d\S* is installed but \S+ is required'
      - 'requires Python \W?[<>=!~].* but the running Python is'
      - '(?:RuntimeError|ImportError|Exception): (?P<subject>Python) (?:version )?(?:>= ?)?\d\S* (?:or \w+ )?(?:is )?required'
      - 'Cannot install on (?P<subject>Python) version'
      - 'configured Python interpreter version .* is newer than PyO3'
      - 'has inconsistent (?:version|name): '
      - 'ERROR Missing dependencies:'
      - 'Bad magic number in'
      - 'Error: (?P<subject>[\w.-]+) is version \d\S*, but '
      - 'Error: (?P<subject>[\w.-]+) version \d\S* is (?:newer than and )?incompatible with'
    title: "The installed packages do not meet the Python requirement on {subjects|a dependency}"
    explanation: >-
      A package's own metadata asks for a dependency, or a version of it, that the environment does not have. `pip
      check` compares the two.
    fixes:
      - title: "Make `requirements: run` match upstream's requirement on {subjects|it}"
        detail: "Add what is missing, and copy the bounds from `pyproject.toml` or `setup.py`, or pin to them."
      - title: "Patch an upstream bound that is needlessly tight"
        detail: "Removing `pip check` only hides the conflict from the build, not from users."
    example:
      - "alpha 1.0 has requirement beta<2, but you have beta 2.1."
      - "error: beta 2.1 is installed but beta<2 is required by {'alpha'}"
    near_miss: "Requirement already satisfied: beta<2"

  - id: python-api-mismatch
    kind: python.incompatible-dependency
    patterns:
      - 'module \W(?P<subject>\w+)[\w.]*\W has no attribute \W(?P<attribute>\w+)'
      - 'cannot import name \W(?P<attribute>\w+)\W?(?: from (?:partially initialized module )?\W(?P<subject>\w+))?'
      - '\W(?P<subject>np)\.(?P<attribute>\w+)\W was removed in the NumPy'
    title: "The installed {subjects|dependency} lacks `{attribute}`, which the code expects"
    explanation: >-
      The code was written for another version of this dependency, which has since removed or renamed the name, or has
      not got it yet.
    fixes:
      - title: "Pin `python` to an older version, or patch the code for the new one"
        detail: >-
          Python 3.10 moved the abstract classes to `collections.abc`, 3.11 removed `inspect.getargspec`, and 3.12
          `SafeConfigParser` (regenerate `versioneer.py`) and `ImpImporter`.
        when: {subject: '^(collections|configparser|inspect|pkgutil|time|platform|typing|ast|asyncio|importlib|fractions)$'}
      - title: "Pin `gast` to the version that this TensorFlow was released with"
        detail: "0.2.2 up to TensorFlow 2.1, 0.3.3 for 2.2 to 2.4, and 0.4.0 from 2.5."
        when: {subject: '^gast$'}
      - title: "Pin {subjects|the dependency} to a version that upstream supports"
        detail: >-
          Put the bound in `run`, and in `host` if the build uses it. Packages already published need a repodata patch.
      - title: "Upgrade or patch the code for the newer version"
    example: "AttributeError: module 'numpy' has no attribute 'float'"
    near_miss: "AttributeError: 'NoneType' object has no attribute 'float'"

  - id: numpy-abi-mismatch
    kind: python.incompatible-dependency
    patterns:
      - '(?P<subject>numpy)\.\w+ size changed, may indicate binary incompat'
      - 'compiled using (?P<subject>NumPy) 1\.x cannot be run in'
      - 'module compiled against A[PB]I version'
      - '(?P<subject>numpy)\._?core\.\w+ failed to import'
    title: "An extension was compiled against another NumPy than the one installed"
    explanation: >-
      Extensions built with NumPy 1 do not load under NumPy 2, nor under an older NumPy than they were built with.
    fixes:
      - title: "Rebuild with `numpy` in `host`, and let its run export set the bound"
      - title: "Pin `numpy <2`, or upgrade `numpy` if it is the older one"
    example: "ValueError: numpy.dtype size changed, may indicate binary incompatibility."
    near_miss: "numpy 2.1 is installed"

  - id: protobuf-runtime-mismatch
    kind: python.incompatible-dependency
    patterns:
      - 'Descriptors can ?not (?:not )?be created directly'
      - 'Detected (?:mismatched|incompatible) Protobuf Gencode'
    title: "Generated Python code does not match the installed `protobuf`"
    explanation: "The `_pb2.py` files were made by a `protoc` that this version of `protobuf` does not support."
    fixes:
      - title: "Regenerate them, or pin `protobuf` to match"
        detail: "Code from `protoc` before 3.19 needs `protobuf <3.21`, such as 3.20."
    example: "TypeError: Descriptors cannot be created directly."
    near_miss: "Descriptors were created"

  - id: setuptools-too-new
    kind: python.incompatible-dependency
    patterns:
      - 'error in \S+ setup command: '
      - 'configuration error: \W(?:project|tool\.setuptools)'
      - 'Multiple top-level (?:packages|modules) discovered'
      - 'InvalidVersion: Invalid version'
      - 'Invalid dash-separated key'
    title: "The installed `setuptools` rejects the project's `setup.py`"
    explanation: "Newer versions dropped `use_2to3` (58) and check versions and requirements strictly (66 and 67)."
    fixes:
      - title: "Pin `setuptools` in `requirements: host`"
        detail: "`<58` for `use_2to3`, and `<66` for loose version strings."
      - title: "Patch `setup.py`, or move to a newer upstream version"
    example:
      - "error in alpha setup command: use_2to3 is invalid."
      - "configuration error: `project.license` must be valid exactly by one definition"
    near_miss: "running setup command"

  - id: python-exception
    kind: python.error
    rank: vague
    general: true
    patterns:
      - '^\s*(?:\w+\.)*(?P<exception>[A-Z]\w*)Error: (?P<message>.+)'
    unless:
      - 'CalledProcessError|TESTS FAILED|^\s*(CMake|Fatal)'
      - '^\s*(?:Safety|Clobber)Error: '
    title: "Python stopped with `{exception}Error`: {message}"
    explanation: "No rule knows this exception. The last frame of its traceback shows whose code raised it."
    fixes:
      - title: "Convert the code from Python 2 with `2to3` or a patch, or build it for Python 2"
        when: {text: 'SyntaxError|TabError|name .(unicode|xrange|execfile|basestring|file|long). is not'}
      - title: "Check that the code in the last frame supports this Python and these dependency versions"
        detail: >-
          Pin `python`, `setuptools` or the dependency in `host`, patch the code, or upgrade to a newer release.
    example: "KeyError: 'CUDA_VERSION'"
    near_miss:
      - "except KeyError: pass"
      - "SafetyError: The package for q appears to be corrupted."

  - id: exception-while-rendering
    refines: python-exception
    kind: recipe.render-error
    when: {text: 'conda_build.(metadata|render|variants|jinja_context)\.py|meta\.yaml", line \d'}
    title: "conda-build stopped with `{exception}Error` while it read the recipe: {message}"
    explanation: "The recipe or its variant config has a shape that conda-build does not expect, such as an empty item."
    fixes:
      - title: "Run `feedbench render` on the recipe, and look for values that come out empty"
        detail: >-
          What comes from the source is undefined at first, and needs a default: `environ.get('GIT_DESCRIBE_TAG', '0')`.
    example:
      - "  File \"/c/conda_build/metadata.py\", line 9, in parse\nTypeError: 'NoneType' object is not iterable"
      - "  File \"/r/meta.yaml\", line 2, in top-level template code\nIndexError: list index out of range"
    near_miss: "  File \"/c/setup.py\", line 9, in parse\nTypeError: 'NoneType' object is not iterable"

  - id: exception-in-test
    refines: python-exception
    kind: test.failed
    when: {phase: test}
    title: "The package's test stopped with `{exception}Error`: {message}"
    example: "TEST START: a-1-0.conda\nKeyError: 'HOME'"
    near_miss: "KeyError: 'HOME'"
