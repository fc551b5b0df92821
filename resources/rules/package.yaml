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
      - 'Did not find any source_files for test with pattern (?:%s\W+)?(?P<subject>[^\s'']+)'
      - 'Did not find .*source_files'
      - 'Error: Failed to copy (?P<subject>\S+) to '
      - 'No match for .*glob:? (?P<subject>\S+)'
      - 'FileNotFoundError: .*No such file or directory: \W?(?P<subject>[^''"]*[./][^''"]*)'
      - '\b(?:sed|ln|tar|pushd|chmod|patchelf|mkdir): (?:can.t read |cannot [\w ]+ |failed to [\w ]+ |line \d+: )?[''‘]?(?P<subject>[^\s''’:]+)[''’]?: (?:Cannot \w+: )?No such file or directory'
      - '\bcd: can.t cd to (?P<subject>[^\s''’"`:,]+)'
      - '\b(?:cp|mv|install|chmod): cannot \w+ (?:\w+ )*[''‘](?P<subject>[^''’]+)[''’](?: to \S+)?: No such file or directory'
      - '\b(?:cp|mv): (?:rename )?(?P<subject>\S+) to \S+ No such file or directory'
      - 'about/readme\W file \((?P<subject>[^)]+)\) doesn.t exist'
      - 'test script specified as (?P<subject>\S+) does not exist'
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
      - "OSError: Failed to copy /r/data.csv to /b/test_tmp/data.csv.  Error was: exit status 1"
    near_miss: "cp -r out/app bin"
