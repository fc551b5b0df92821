format: 1
rules:
  - id: overlinking
    kind: package.overlinking
    patterns:
      - 'ERROR \([^,]+,(?P<file>[^)]+)\): Needed DSO (?P<library>(?P<subject>\S+)) found in \W*(?:[^\s:]*::)?(?P<package>(?P<subject_package>[\w.+-]+?))(?:[=''"\]]|-\d[^-]*-|$)'
      - 'ERROR \([^,]+,(?P<file>[^)]+)\): (?:Needed DSO )?(?P<library>(?P<subject>\S+)) not found in '
      - 'ERROR \([^,]+,(?P<file>[^)]+)\): \.\. but .* not in reqs/run'
      - '[Oo]verlinking against:? \W?(?P<library>(?P<subject>[^\s''"]+))\W?(?: \(?(?:for|file:) \W?(?P<file>[^\s''")]+))?'
      - 'OverLinkingError'
      - 'ERROR \([^,]+,(?P<file>[^)]+)\): (?P<library>(?P<subject>\S+)) found in build prefix'
      - 'overlinking check failed'
    general: true
    provider: library
    title: "The package links {library|a library} without depending on its package"
    explanation: >-
      `{file|A binary}` needs a shared library that none of the `run` requirements provides, so it would fail to load
      for users. Normally the library's package in `host` adds that requirement through its run export.
    fixes:
      - title: "Let `{package}` reach `requirements: run`"
        detail: >-
          Remove it from `ignore_run_exports` or `ignore_run_exports_from` if it is there. Otherwise list its package
          directly in this output's `host`, or add it to `run`.
      - title: "Add {providers|the library's package} to this output's `host`"
        detail: >-
          For libgcc, libstdc++ or libgomp, the output needs the compiler in `build`; for libc, `{{ stdlib('c') }}`.
      - title: "For a library that the system must provide, list it in `build: missing_dso_whitelist`"
        detail: >-
          That suits drivers such as `libcuda.so.1`. For any other library it only hides the fault. rattler-build calls
          it `missing_dso_allowlist`.
    example: "  ERROR (a,bin/a): Needed DSO lib/libpng16.so.16 found in ['conda-forge::libpng']"
    near_miss: "   INFO (a,bin/a): Needed DSO lib/libpng16.so.16 found in conda-forge::libpng"

  - id: overdepending
    kind: package.overlinking
    patterns:
      - 'ERROR \([^)]+\): .* package (?:\S*::)?(?P<subject>[\w.+-]+)\S* in requirements/run but it is not used'
      - 'OverDependingError'
      - '[Oo]verdepending against:? \W?(?P<subject>[\w.+-]*[\w+])'
    title: "The package depends on {subjects|a library}, which nothing in it links"
    explanation: "A `host` package exported a run requirement that no binary uses."
    fixes:
      - title: "Remove it from `host`, or list it in `ignore_run_exports`"
    example: "  ERROR (a): dso library package conda-forge::libpng in requirements/run but it is not used (i.e. it is overdepending"
    near_miss: "WARNING (a): dso library package conda-forge::libpng in requirements/run but it is not used (i.e. it is overdepending"

  - id: unportable-rpath
    kind: package.overlinking
    general: true
    patterns:
      - 'ERROR \([^,]+,(?P<file>[^)]+)\): runpaths .* found in'
      - 'RunPathError'
    title: "A binary's library search path is not portable"
    explanation: >-
      Conda relocates only `RPATH` entries inside the prefix. A `RUNPATH` yields to `LD_LIBRARY_PATH`, and other folders
      do not exist for users.
    fixes:
      - title: "Link with conda's `$LDFLAGS`, which hold `-Wl,--disable-new-dtags`"
        detail: "For a prebuilt file, use `patchelf --force-rpath`, or list it in `build: runpath_whitelist`."
    example: "ERROR (a,bin/a): runpaths ['/opt/lib'] found in /p/bin/a"
    near_miss: "WARNING (a,bin/a): no runpaths"

  - id: license-file-missing
    kind: package.file-missing
    patterns:
      - 'License file given in about/license_file \((?P<subject>[^)]+)\)'
      - 'No license files were copied'
      - '[Ll]icense files? (?:were |was )?not found:? ?(?P<subject>[^\s,]+)?'
      - 'license_file .*does not exist'
    title: "The licence file {subjects|named in the recipe} does not exist"
    explanation: >-
      `about: license_file` is looked for in the source and in the recipe's folder. Upstream has renamed it, or leaves
      it out of the archive.
    fixes:
      - title: "Set `license_file` to the file's present name"
        detail: "If the archive has none, put a copy beside the recipe."
    example: "ValueError: License file given in about/license_file (/w/COPYING) does not exist in source root dir or in recipe root dir"
    near_miss: "Packaged license file/s."

  - id: installed-file-missing
    kind: package.file-missing
    patterns:
      - 'no file found at \W?(?P<subject>[^\s''’]+)'
      - 'no \(non-empty\) directory found at \W?(?P<subject>[^\s''’]+)'
      - 'Package content test failed'
      - 'no file of \(\W(?P<subject>[^\s''’]+)'
      - 'no \(non-empty\) directory of \(\W(?P<subject>[^\s''’]+)'
      - 'No files? (?:were |was )?(?:found|copied) (?:for|in) (?:output|package) '
      - '>> (?:file|\(non-empty\) directory) \W(?P<subject>[^\s''’"`:,]+)\W.* found: FAILED'
      - 'file INSTALL cannot find(?: "(?P<subject>[^"]+))?'
      - '(?:WARNING|ERROR) Sanity check: did not find (?:file|non-empty directory) (?P<subject>\S+)'
    then:
      - '^\s*"(?P<subject>[^"]+)"'
    within: 1
    title: "The installation lacks {subjects|an expected file}"
    explanation: >-
      A check of the installed files did not find it. This version no longer builds it by default, or puts it elsewhere.
    fixes:
      - title: "Enable the option that builds the file, or correct the expected path"
        detail: >-
          Static libraries often need `--enable-static`, and `lib` may be `lib64`. The paths are in `sanity_check_paths` for EasyBuild, and
          `package_contents` for rattler-build.
    example:
      - "CMake Error at cmake_install.cmake:4 (file):\n  file INSTALL cannot find \"/w/a\""
      - "Sanity check failed: no file found at 'bin/q' in /sw/q"
      - "  >> file 'bin/q' found: FAILED"
      - "== 2020-01-02 03:04:05,678 main.EB_q WARNING Sanity check: did not find file bin/q in /sw/q\nERROR: Build of q.eb failed"
    near_miss: "Sanity check for q successful"

  - id: build-input-missing
    kind: package.file-missing
    rank: vague
    patterns:
      - '\*\*\* No rule to make target \W?(?P<subject>[^\s''’,]+)'
      - 'No targets specified and no makefile found'
      - 'error: \W(?P<subject>[^\s''’]+)\W, needed by .* missing and no known rule'
      - 'is not installable\. Neither '
      - 'does not appear to contain CMakeLists\.txt'
      - 'could not find \W(?P<subject>Cargo\.toml)\W in'
      - '(?P<subject>go\.mod) file not found in'
      - 'does not appear to be a Python project'
      - 'error: package directory \W(?P<subject>[^\s''’"`:,]+)\W does not exist'
      - 'can.t open file \W(?P<subject>[^\s''’"`:,]+)\W: \[Errno 2\]'
      - 'Can.t open perl script "(?P<subject>[^\s''’"`:,]+)'
      - 'error: can.t copy \W(?P<subject>[^\s''’"`:,]+)\W: doesn.t exist'
      - 'doesn.t match any files'
    title: "The build tool cannot find {subjects|the project's build files}"
    explanation: >-
      The script runs in the wrong folder, an earlier step did not make the file, or this version has moved it.
    fixes:
      - title: "Check the folder and the names against this version's source"
        detail: >-
          An archive with several top folders is not flattened, and a tag's archive lacks git submodules. A Makefile may
          need `./configure` or `cmake` first.
    example:
      - "error: could not find `Cargo.toml` in `/w` or any parent directory"
      - "make: *** No rule to make target 'install'.  Stop."
      - "ERROR: The folder does not appear to contain CMakeLists.txt"
    near_miss: "make: Nothing to be done for 'install'."

  - id: file-missing
    kind: package.file-missing
    rank: weak
    patterns:
      - '\b(?:cp|mv|install): cannot stat \W?(?P<subject>[^''’]+)'
      - '\b(?:cp|mv|install|cd|chmod): (?:cannot \w+ (?:regular file )?)?[''‘]?(?P<subject>[^\s''’]+)[''’]?: No such file or directory'
      - 'Glob (?P<subject>\S+) did not match in root_dir'
      - 'Did not find (?P<subject>\S+) .*source_files'
      - 'No match for .*glob:? (?P<subject>\S+)'
      - 'FileNotFoundError: .*No such file or directory: \W?(?P<subject>[^''"]*[./][^''"]*)'
      - '\b(?:sed|ln|tar|pushd|chmod|patchelf|mkdir): (?:can.t read |cannot [\w ]+ |failed to [\w ]+ |line \d+: )?[''‘]?(?P<subject>[^\s''’:]+)[''’]?: (?:Cannot \w+: )?No such file or directory'
      - '\bcd: can.t cd to (?P<subject>[^\s''’"`:,]+)'
      - '\b(?:cp|mv|install|chmod): cannot \w+ (?:\w+ )*[''‘](?P<subject>[^''’]+)[''’](?: to \S+)?: No such file or directory'
      - '\b(?:cp|mv): (?:rename )?(?P<subject>\S+) to \S+ No such file or directory'
      - 'File not found - (?P<subject>[^\s''’"`:,]+)'
      - 'error: \[Errno 2\] No such file or directory: \W(?P<subject>[^''"]*[./][^''"]*)'
    title: "{subjects|A file} is not where the build expects it"
    explanation: >-
      A step copies, installs or reads a file that does not exist. A new version may have moved it, or an earlier step
      did not produce it.
    fixes:
      - title: "Look in the kept work folder for where the file is now, and correct the path"
        detail: >-
          Check `lib` against `lib64`, and whether the source archive holds the file at all. A missing destination needs
          `mkdir -p`, as `$PREFIX/bin` does.
    example:
      - "cp: cannot stat 'out/app': No such file or directory"
      - "sed: can't read src/Makefile: No such file or directory"
    near_miss: "cp -r out/app bin"

  - id: render-error
    kind: recipe.render-error
    general: true
    patterns:
      - 'Failed to render jinja template'
      - 'jinja2\.exceptions\.\w+: (?:\W(?P<subject>\w+)\W is undefined)?'
      - 'UnableToParse'
      - 'Unable to parse meta\.yaml'
      - 'Invalid selector in meta\.yaml'
      - 'yaml\.scanner\.ScannerError'
      - 'yaml\.parser\.ParserError'
      - 'yaml\.constructor\.\w+Error'
      - 'Failed to parse recipe'
      - 'Failed to render recipe'
      - 'failed to render Jinja'
      - 'Undefined Jinja2 variables remain'
      - 'Variant configuration errors'
      - 'zip_key.* (?:same length|same order|mismatch)'
      - 'Bad character.* in (?:package|build)/'
      - 'InvalidVersionSpec: '
      - 'InvalidMatchSpec: '
      - 'CondaValueError: (?:Malformed version|invalid package spec)'
      - 'Received dictionary as spec'
      - 'does not match zip field'
      - 'Could not get compatibility information for'
      - 'zip_key entry '
      - 'Jinja template error'
      - 'Undefined variable\(s\)'
      - 'Failed to (?:parse|evaluate) (?:the )?(?:YAML|yaml|variant|expression|selector)'
      - 'Error parsing (?:meta\.yaml|recipe)'
      - 'in section \S+: unknown key'
      - 'No valid recipes found'
      - 'Could not apply pin_subpackage'
      - 'Didn.t find subpackage version info'
      - 'Found a build\.sh script and a build/script section'
      - 'package/(?:name|version) (?:missing|must)'
      - 'TemplateSyntaxError'
      - 'Circular dependencies in recipe'
      - 'RecipeError: '
      - 'yaml\.composer\.ComposerError'
      - 'yaml\.reader\.ReaderError'
      - 'ruamel\.yaml\.\w+\.\w+Error'
      - 'mapping values are not allowed (?:here|in this)'
      - 'found character .* that cannot start any token'
      - 'Failed to (?:load|read) (?:the )?(?:recipe|variant)'
      - 'Invalid(?:Spec|Version|MatchSpec)Error: '
      - 'Invalid (?:version )?spec(?:ification)?(?:, unable to parse|:) '
      - 'No meta\.yaml or meta\.yml'
      - '(?:Error|found): [Mm]ore than one meta\.yaml'
      - 'outputs? .*must have a name'
      - 'pin_compatible.* (?:could not|not found)'
      - 'Could not apply pin_compatible'
      - 'The \W?\w+\W? section (?:should|was expected to) be a '
      - 'Found a cycle in the outputs'
      - 'Cycle detected in (?:recipe )?outputs'
      - 'failed to parse (?:match ?spec|version|selector|YAML)'
      - 'variant config in .* is ambiguous'
      - 'build/number must be'
      - '× Parsing: '
      - 'Error (?:evaluating|in) (?:the )?selector'
      - 'license_family \S+ (?:is )?not allowed'
      - 'bad character \S+ in (?:package|build)/'
      - '× invalid field '
      - 'Incompatible component merge'
      - 'Error in recipe: '
      - 'Could not apply pin\b'
    then:
      - '\W(?P<subject>\w+)\W is undefined'
      - 'missing field \W?(?P<field>\w+)'
    title: "The recipe cannot be rendered"
    explanation: >-
      Before anything is built, selectors and Jinja are evaluated and the result is read as YAML. One of those steps
      failed.
    fixes:
      - title: "Give the recipe the field `{field}`"
      - title: "Add `python` to `requirements: host`"
        detail: "`PYTHON`, `PY_VER` and `SP_DIR` are defined only where Python is in the output's `host`."
        when: {subject: '^(PYTHON|PY_VER|SP_DIR)$'}
      - title: "Define `{subject}`"
        detail: >-
          Use `{% set %}` or `conda_build_config.yaml`, and check that no selector removes the definition on this
          platform.
      - title: "Run `feedbench render` on the recipe to see the line at fault"
        detail: >-
          Look for wrong indentation, an unquoted `:`, and `zip_keys` lists of different lengths. Re-render after
          changing variants.
    example:
      - "Error: Failed to render jinja template in /r/meta.yaml:\n'cuda' is undefined"
      - "ValueError: variant config in c.yaml is ambiguous because it does not fully implement all zipped keys"
      - "Error:   × Could not apply pin. The following subpackage is not available:"
    near_miss: "Rendering the recipe"
