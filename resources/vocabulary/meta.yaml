# The words of meta.yaml. docs/reference/editor.md describes the form of these files.
keys:
  root:
    package > package: The name and version of what is built.
    source > source: Where the code comes from. A list unpacks several sources.
    build > build: How the package is built, and what is done to its files afterwards.
    requirements > requirements: The packages needed to build it and to run it.
    test > test: Checks that run in a fresh environment with the built package.
    outputs > output: The packages to make from this one build.
    about > about: Home page, licence and description.
    extra > extra: Free-form data. conda-forge reads the maintainers here.
    app > app: Lists the package as an application in Navigator.
  package:
    name: In lower case, without spaces.
    version: Without dashes. Quote it, or YAML reads 1.10 as 1.1.
  source:
    url: An archive to download. A list gives mirrors of one file.
    sha256: The SHA-256 of the download.
    patches > files: Patch files in the recipe folder, applied in this order.
    folder: The subfolder of the work folder to unpack into.
    fn: The name to save the download under, where the URL has no useful one.
    path: A local folder to copy, from the recipe folder.
    path_via_symlink: Links to the local folder instead of copying it.
    no_hoist > boolean: Keeps an archive's single top folder instead of moving its content up.
    git_url: A git repository to clone.
    git_rev: The commit, tag or branch to check out.
    git_tag: The tag to check out; another spelling of `git_rev`.
    git_branch: The branch to check out; another spelling of `git_rev`.
    git_depth: How many commits to fetch; -1 fetches all.
    md5: The MD5 of the download. Prefer `sha256`.
    sha1: The SHA-1 of the download. Prefer `sha256`.
    sha224: The SHA-224 of the download.
    sha384: The SHA-384 of the download.
    sha512: The SHA-512 of the download.
    content_sha256: The SHA-256 of the unpacked files, which survives repacking.
    content_sha384: The SHA-384 of the unpacked files.
    content_sha512: The SHA-512 of the unpacked files.
    content_hash_skip: Paths to leave out of the content hashes.
    hg_url: A Mercurial repository to clone.
    hg_tag: The Mercurial tag to check out.
    svn_url: A Subversion repository to check out.
    svn_rev: The Subversion revision.
    svn_ignore_externals > boolean: Leaves Subversion externals out.
    svn_username: The user name for Subversion.
    svn_password: The password for Subversion.
  build:
    number: Raise it to rebuild one version; back to 0 for a new version.
    skip > boolean: Builds nothing for the variants that the line's selector picks.
    script > script: Commands to run instead of build.sh or bld.bat.
    noarch > noarch: Makes one package for all platforms.
    string: Replaces the generated build string. Include `PKG_HASH` to keep variants apart.
    entry_points: Python commands to create, as `name = module:function`.
    script_env: Variables to pass to the script, as `NAME` or `NAME=value`.
    run_exports > packages exports: Run requirements for whatever has this package in host.
    ignore_run_exports > packages: Run exports to drop, by the name of the exported package.
    ignore_run_exports_from > packages: Run exports to drop, by the package that exports them.
    missing_dso_whitelist: Patterns of libraries that may be linked though no requirement has them.
    missing_dso_allowlist: The name of `missing_dso_whitelist` from conda-build 26.5 on.
    runpath_whitelist: Patterns of files that may keep a RUNPATH.
    runpath_allowlist: The name of `runpath_whitelist` from conda-build 26.5 on.
    error_overlinking > boolean: Fails where a linked library's package is no run requirement.
    error_overdepending > boolean: Fails where a library in run is never linked.
    overlinking_ignore_patterns: Files that the linking checks pass over.
    force_use_keys > variant-keys: Variant keys that count as used though nothing names them.
    force_ignore_keys > variant-keys: Variant keys that never count as used.
    merge_build_host > boolean: Installs build and host requirements into one environment.
    activate_in_script > boolean: In an output, activates the environments before its script.
    python_version_independent > boolean: One build serves all later Pythons, as with the abi3 interface.
    python_site_packages_path: Where an interpreter's package keeps site-packages.
    always_include_files: Files to package even if a host requirement installed them.
    skip_compile_pyc: Patterns of Python files that get no .pyc.
    binary_relocation > boolean: Whether, or in which files, library search paths are made relative.
    rpaths: Folders of the prefix that binaries search for libraries; `lib/` by default.
    rpaths_patcher > patchers: The tool that rewrites search paths on Linux.
    detect_binary_files_with_prefix > boolean: Looks for the build prefix in binary files, to replace it on install.
    has_prefix_files: Text files in which the prefix is replaced on install.
    binary_has_prefix_files: Binary files in which the prefix is replaced on install.
    ignore_prefix_files: Files in which the prefix is left alone; `true` for all.
    no_link: Files that are copied into environments, never hard-linked.
    track_features: Makes the solver choose this build last.
    features: Obsolete. Features that must be tracked for this build to be chosen.
    requires_features: Obsolete. Features that this build needs.
    provides_features: Obsolete. Features that this build gives.
    include_recipe > boolean: Whether the package holds a copy of its recipe.
    pin_depends > pinning: Records, or requires, the exact builds of all run requirements.
    preserve_egg_dir > boolean: Keeps a Python egg as a folder.
    osx_is_app > boolean: Entry points use python.app on macOS.
    disable_pip > boolean: Keeps pip out of the host environment.
    noarch_python > boolean: "Obsolete. Use `noarch: python`."
    msvc_compiler: Obsolete. The version of Visual C++ to activate.
    preferred_env: Obsolete. The private environment to install into.
    preferred_env_executable_paths: Obsolete. Programs to expose from that environment.
    pre-link > files: A script to run before the package is installed.
    post-link > files: A script to run after the package is installed.
    pre-unlink > files: A script to run before the package is removed.
  exports:
    weak > packages: Added to run where this package is in host.
    strong > packages: Added to host and run, even where this package is in build.
    noarch > packages: Added to the run requirements of noarch packages.
    weak_constrains > packages: Added to run_constrained where this package is in host.
    strong_constrains > packages: Added to run_constrained, even where this package is in build.
  requirements:
    build > packages: Tools that run on the build machine, such as compilers. Installed in `$BUILD_PREFIX`.
    host > packages: Libraries and interpreters for the target platform. Installed in `$PREFIX`.
    run > packages: Installed together with the package.
    run_constrained > packages: Not installed, but bound to these versions if something else installs them.
    conflicts > packages: Obsolete. Use `run_constrained`.
  test:
    imports: Python modules that must import.
    commands > script: Commands that must succeed.
    requires > packages: More packages for the test environment.
    files > files: Files of the recipe folder to copy to the test.
    source_files: Files of the source to copy to the test.
    downstreams > packages: Packages whose own tests must pass with this build.
  output-test:
    script > script: A file of the recipe folder to run as the test.
  output:
    name: The package's name.
    version: Its version, where it differs from the recipe's.
    script > script: The file of the recipe folder that installs this output's files.
    script_interpreter: The program that runs `script`, where its extension does not tell.
    files > file-sets: Patterns of the files in `$PREFIX` that belong to this output.
    build > build: This output's build settings.
    requirements > requirements packages: This output's requirements. Those of the top level are not inherited.
    test > test output-test: This output's tests.
    about > about: This output's licence and description.
    run_exports > packages exports: Run requirements for whatever has this output in host.
    entry_points: Python commands to create, as `name = module:function`.
    number: This output's build number.
    type > output-types: The kind of archive to make.
    target: The subdir to build this output for.
    extra > extra: Free-form data.
  file-sets:
    include: Patterns of files to package.
    exclude: Patterns of files to leave out.
  about:
    home: The project's web page.
    license > licences: An SPDX expression, such as `MIT` or `Apache-2.0 AND BSD-3-Clause`.
    license_file > files: Licence texts to package, from the source or the recipe folder.
    license_family > families: The broad kind of licence.
    license_url: Where the licence is published.
    summary: What it is, in one line.
    description: What it is, at more length.
    dev_url: The source repository.
    doc_url: The documentation.
    doc_source_url: The documentation's source.
    readme: A file of the source to package as the read-me.
    prelink_message > files: A file whose text is shown before installing.
    identifiers: Identifiers such as DOIs.
    tags: Words to file the package under.
    keywords: Words to find the package by.
  extra:
    recipe-maintainers: The GitHub users and teams who look after the feedstock.
    feedstock-name: The feedstock's name, where it differs from the package's.
  app:
    entry: The command that starts the application.
    icon > files: An image in the recipe folder.
    summary: One line for the launcher.
    type: The kind of application, such as `web` or `desk`.
    cli_opts: Options that the launcher offers.
    own_environment > boolean: Installs the application in an environment of its own.
values:
  patchers:
    patchelf: The default.
    LIEF: Rewrites binaries with the LIEF library.
  pinning:
    record: Writes the exact builds into the package's info folder.
    strict: Makes the exact builds its run requirements.
  output-types:
    conda: A conda package.
    conda_v2: A conda package in the .conda format.
    wheel: A Python wheel.
  selectors:
    linux64: The target is a Linux subdir that ends in -64.
    linux32: The target is 32-bit Linux.
    win64: The target is Windows on x86-64.
    win32: The target is 32-bit Windows.
    arm: The target is 32-bit ARM Linux.
    py: Python's version as a number, such as 312. Compare it, as in `py<311`.
    py3k: Python is version 3.
    py2k: Python is version 2.
    np: NumPy's version as a number, such as 126.
    environ: The environment of conda-build, as in `environ.get("CI")`.
    os: Python's `os` module, as in `os.environ.get("CI")`.
  functions:
    compiler(language) > languages: The variant's compiler package for the target platform. Belongs in build.
    stdlib(language) > languages: The variant's system library, which sets the oldest supported OS. Goes with `compiler`.
    pin_subpackage(name, min_pin='x.x.x.x.x.x', max_pin='x', exact=False) > outputs: Requires another output of this recipe, at the version being built.
    pin_compatible(name, lower_bound=None, upper_bound=None, min_pin='x.x.x.x.x.x', max_pin='x', exact=False) > packages: Requires a range around the version that was installed in host.
    cdt(name): A repackaged system library of the Linux distribution that builds run on.
    resolved_packages(env): The exact packages of the `build` or `host` environment.
    load_setup_py_data(setup_file='setup.py', from_recipe_dir=False, recipe_dir=None): The arguments of the source's `setup()` call. Runs that file.
    load_file_regex(load_file, regex_pattern, from_recipe_dir=False): The first match of a pattern in a file of the source.
    load_file_data(filename, fmt=None, from_recipe_dir=False): The content of a JSON, TOML or YAML file of the source.
    load_str_data(string, fmt): A text read as JSON, TOML or YAML.
    ccache(method): The package that sets ccache up by this method.
    range(stop): The numbers from 0 up to, but without, `stop`.
    namespace(): An object whose attributes can be set inside a loop.
  members:
    get(key, default): The value under a key, or the default.
    split(separator): The parts of a text between separators.
    replace(old, new): The text with each `old` replaced.
    startswith(prefix): Whether the text starts so.
    endswith(suffix): Whether the text ends so.
    join(items): The items with this text between them.
    format(values): The text with its `{}` filled in.
    lower(): The text in lower case.
    upper(): The text in upper case.
    strip(): The text without white space at its ends.
    items(): The keys and values of a mapping, in pairs.
  filters:
    string: The value as text.
    float: The value as a decimal number.
    format(values): The text with its `%s` filled in.
    map(filter): Each item put through a filter.
    select(test): The items that pass a test.
    reject(test): The items that fail a test.
    indent(width): The text with its later lines indented.
  statements:
    set: Gives a name to a value, as in `{% set version = "1.0" %}`.
    if: Keeps the lines up to `endif` only where a condition holds.
    elif: Another condition of an `if`.
    else: What to keep where no condition holds.
    endif: Ends an `if`.
    for: Repeats the lines up to `endfor` for each item.
    endfor: Ends a `for`.
    macro: Defines a function that gives text.
    endmacro: Ends a `macro`.
    include: Inserts another file of the recipe folder.
    import: Makes another file's macros and variables available.
    raw: Leaves the text up to `endraw` as it is.
    endraw: Ends a `raw`.
