# The words of recipe.yaml. docs/reference/editor.md describes the form of these files.
keys:
  root:
    schema_version: The version of the recipe format, which is 1.
    context > context: Variables for `${{ }}` expressions. Each may use those above it.
    package > package: The name and version of the only package.
    recipe > package: The name and default version of a recipe with `outputs`.
    source > source: Where the code comes from. A list unpacks several sources.
    build > build: How the package is built, and what is done to its files afterwards.
    requirements > requirements: The packages needed to build it and to run it.
    tests > test: A list of checks, each in a fresh environment with the built package.
    outputs > output: The packages that this recipe makes.
    cache > staged: A build that runs once and whose files all outputs share. Replaced by `staging` outputs.
    about > about: Home page, licence and description.
    extra > extra: Free-form data. conda-forge reads the maintainers here.
  context: {}
  condition:
    if: Keeps what stands under `then` only where this expression holds.
    then: What to keep where the condition holds.
    else: What to keep where it does not.
  package:
    name: In lower case, without spaces.
    version: Without dashes. Quote it, or YAML reads 1.10 as 1.1.
  source:
    url: An archive to download. A list gives mirrors of one file.
    sha256: The SHA-256 of the download.
    md5: The MD5 of the download. Prefer `sha256`.
    patches > files: Patch files in the recipe folder, applied in this order.
    target_directory: The subfolder of the work folder to unpack into.
    file_name: The name to save the file under. It is then not unpacked.
    attestation: How to verify who published the download. Experimental.
    git: A git repository to clone.
    rev: The commit to check out.
    tag: The tag to check out.
    branch: The branch to check out.
    depth: How many commits to fetch.
    lfs > boolean: Also fetches the files kept in Git LFS.
    path: A local file or folder to copy, from the recipe folder.
    use_gitignore > boolean: Whether files that git ignores are left out of the copy.
    filter > globs: Patterns of the local files to copy.
  build:
    number: Raise it to rebuild one version; back to 0 for a new version.
    skip: Conditions, such as `win`. Nothing is built where one holds.
    script > script script-keys: Commands, or a file of the recipe folder. By default build.sh or build.bat.
    noarch > noarch: Makes one package for all platforms.
    string: Replaces the generated build string. Include `hash` to keep variants apart.
    python > python: Settings for Python packages.
    files > globs: Patterns of the new files in `$PREFIX` that belong to this package.
    variant > variant: Which variant keys count, and how the solver ranks this build.
    dynamic_linking > linking: Library search paths and the linking checks.
    prefix_detection > prefix: In which files the prefix is replaced on install.
    merge_build_and_host_envs > boolean: Installs build and host requirements into one environment.
    always_include_files: Files to package even if a host requirement installed them.
    always_copy_files > globs: Files that are copied into environments, never hard-linked.
    post_process > replacement: Replacements to make in the packaged files.
  replacement:
    files: Patterns of the files to change.
    regex: The pattern to look for.
    replacement: What to put in its place.
  script-keys:
    file > files: The script, as a file of the recipe folder. Without an extension, .sh or .bat is added.
    content > script: The script's commands.
    interpreter > interpreters: The program that runs the script.
    env: Variables to set for the script.
    secrets: Variables to pass on from outside, hidden in the log.
    cwd: The folder to run the script in.
  globs:
    include: Patterns of files to take.
    exclude: Patterns of files to leave out.
  python:
    entry_points: Commands to create, as `name = module:function`.
    version_independent > boolean: One build serves all later Pythons, as with the abi3 interface.
    skip_pyc_compilation > globs: Patterns of Python files that get no .pyc.
    use_python_app_entrypoint > boolean: Entry points use python.app on macOS.
    site_packages_path: Where an interpreter's package keeps site-packages.
  variant:
    use_keys > variant-keys: Variant keys that count as used though nothing names them.
    ignore_keys > variant-keys: Variant keys that never count as used.
    down_prioritize_variant: The higher this number, the later the solver chooses this build.
  linking:
    rpaths: Folders of the prefix that binaries search for libraries; `lib/` by default.
    binary_relocation > boolean: Whether, or in which files, library search paths are made relative.
    missing_dso_allowlist: Patterns of libraries that may be linked though no requirement has them.
    rpath_allowlist: Search paths outside the prefix that may stay in binaries.
    overlinking_behavior > behaviours: What happens where a linked library's package is no run requirement.
    overdepending_behavior > behaviours: What happens where a library in run is never linked.
  prefix:
    force_file_type > file-types: Overrides the guess whether a file is text or binary.
    ignore > boolean: Files in which the prefix is left alone; `true` for all.
    ignore_binary_files > boolean: Leaves the prefix alone in all binary files.
  file-types:
    text: Patterns of files to treat as text.
    binary: Patterns of files to treat as binary.
  requirements:
    build > packages: Tools that run on the build machine, such as compilers. Installed in `$BUILD_PREFIX`.
    host > packages: Libraries and interpreters for the target platform. Installed in `$PREFIX`.
    run > packages: Installed together with the package.
    run_constraints > packages: Not installed, but bound to these versions if something else installs them.
    run_exports > packages exports: Run requirements for whatever has this package in host.
    ignore_run_exports > ignored: Run exports of build and host packages to drop.
  exports:
    weak > packages: Added to run where this package is in host.
    strong > packages: Added to host and run, even where this package is in build.
    noarch > packages: Added to the run requirements of noarch packages.
    weak_constraints > packages: Added to run_constraints where this package is in host.
    strong_constraints > packages: Added to run_constraints, even where this package is in build.
  ignored:
    by_name > packages: By the name of the exported package.
    from_package > packages: By the package that exports them.
  test:
    script > script script-keys: Commands that must succeed.
    python > python-test: Imports Python modules and runs `pip check`.
    package_contents > contents: Checks the package's files without installing it.
    requirements > test-requirements: More packages for a script test.
    files > test-files: Files to copy to a script test.
    downstream > packages: A package whose own tests must pass with this build.
    perl > perl-test: Loads Perl modules.
    r > r-test: Loads R libraries.
  python-test:
    imports: Modules that must import.
    pip_check > boolean: Whether `pip check` must pass; it must by default.
    python_version: The version, or the list of versions, to test with.
  perl-test:
    uses: Modules that must load.
  r-test:
    libraries: Libraries that must load.
  test-requirements:
    run > packages: Installed beside the package under test.
    build > packages: Tools for the build machine, such as an emulator.
  test-files:
    source: Files of the work folder.
    recipe > files: Files of the recipe folder.
  contents:
    files > existence: Patterns of files, from the prefix.
    include > existence: Headers, from the platform's include folder.
    lib > existence: Libraries by bare name; prefix and extension follow the platform.
    bin > existence: Programs by bare name.
    site_packages > existence: Python modules by their import name.
    strict > boolean: Fails on any file that no pattern matches.
  existence:
    exists: Patterns that must match.
    not_exists: Patterns that must not match.
  output:
    package > package: This output's name and version.
    staging > staging: Makes this a build whose files other outputs inherit, and no package.
    inherit > inherit: The staging output to start from.
    source > source: This output's sources.
    build > build: This output's build settings, over those of the top level.
    requirements > requirements: This output's requirements.
    tests > test: This output's tests.
    about > about: This output's licence and description, over those of the top level.
    extra > extra: Free-form data.
  staging:
    name: The name that other outputs inherit it by.
  inherit:
    from: The name of the staging output.
    run_exports > boolean: Whether the run exports of its requirements apply here too.
  staged:
    source > source: The sources of the shared build.
    build > build: The script of the shared build.
    requirements > requirements: The requirements of the shared build.
  about:
    homepage: The project's web page.
    license > licences: An SPDX expression, such as `MIT` or `Apache-2.0 AND BSD-3-Clause`.
    license_file > files: Licence texts to package, from the source or the recipe folder.
    license_family > families: The broad kind of licence.
    summary: What it is, in one line.
    description: What it is, at more length.
    repository: The source repository.
    documentation: The documentation.
  extra:
    recipe-maintainers: The GitHub users and teams who look after the feedstock.
    feedstock-name: The feedstock's name, where it differs from the package's.
values:
  behaviours:
    ignore: The build goes on.
    error: The build fails.
  interpreters:
    bash: The default on Linux and macOS.
    cmd: The default on Windows.
    python: Needs python in build.
    perl: Needs perl in build.
    nushell: Needs nushell in build.
    rscript: Needs r-base in build.
  selectors:
    host_platform: The subdir of the host environment, which is a real platform even for noarch.
  functions:
    compiler(language) > languages: The variant's compiler package for the target platform. Belongs in build.
    stdlib(language) > languages: The variant's system library, which sets the oldest supported OS. Goes with `compiler`.
    pin_subpackage(name, lower_bound='x.x.x.x.x.x', upper_bound='x', exact=False) > outputs: Requires another output of this recipe, at the version being built.
    pin_compatible(name, lower_bound='x.x.x.x.x.x', upper_bound='x', exact=False) > packages: Requires a range around the version that was installed in host.
    match(value, spec): Whether a variant's version fits a spec, as in `match(python, "<3.11")`.
    cdt(name): A repackaged system library of the Linux distribution that builds run on.
    is_linux(platform) > platforms: Whether a subdir is a Linux one.
    is_osx(platform) > platforms: Whether a subdir is a macOS one.
    is_win(platform) > platforms: Whether a subdir is a Windows one.
    is_unix(platform) > platforms: Whether a subdir is a Unix one.
    env: The environment of rattler-build, as in `env.get("CI", default="")`.
    hash: The variant's hash, for `build.string`.
  members:
    get(name, default=None): The value of an environment variable. Fails if it is unset and has no default.
    exists(name): Whether an environment variable is set.
  filters:
    version_to_buildstring: The first two numbers of a version without the dot, so 3.12.1 gives 312.
    split(separator): The parts of a text between separators.
    bool: The value as true or false.
    slice(count): The items in so many lists.
    batch(size): The items in lists of this size.
