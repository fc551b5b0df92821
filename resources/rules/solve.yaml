format: 1
rules:
  - id: solver-conflict
    kind: solve.conflict
    general: true
    structure: solver
    patterns:
      - 'Unsatisfiable dependencies for platform'
      - 'UnsatisfiableError'
      - 'Found conflicts! Looking for incompatible packages'
      - 'DependencyNeedsBuildingError'
      - 'Unsatisfiable package specifications'
      - 'Failed to resolve dependencies'
      - 'Hint: the following packages conflict with each other'
      - 'Encountered problems while solving'
      - 'Could not solve for environment specs'
      - 'The following packages? (?:are incompatible|could not be installed)'
      - 'specifications were found to be (?:incompatible|in conflict)'
      - 'Package \S+ conflicts for:'
      - 'Cannot solve the request because of'
      - 'nothing provides '
      - 'but none of the providers can be installed'
      - 'No candidates were found for'
      - 'does not exist \(perhaps a'
      - 'is not installable because '
      - 'cannot be installed because there are no viable options'
      - 'Cannot solve the request'
      - 'cannot install both '
      - 'is excluded by strict repo priority'
      - 'conflicts with the versions reported above'
      - 'SpecsConfigurationConflictError'
      - 'failed to select a version for '
      - 'ERESOLVE (?:unable to|could not) resolve'
      - 'version solving failed'
      - 'No solution found when resolving'
      - 'has constraint .* conflicting with '
      - 'which conflicts with any installable versions'
      - 'packages conflict with each other'
      - 'for which no candidates were found'
      - 'which is missing on the system'
    title: "The requirements conflict: {subjects|see the solver's report}"
    explanation: >-
      No set of packages meets all of `{conflicting_specs|the requirements}` at once. Either a pin in the recipe is too
      tight, or two dependencies were built against different versions of a shared library.
    fixes:
      - title: "Loosen or remove the pin on {subjects|the package in conflict}"
        detail: >-
          Leave `host` requirements unversioned where the global pinning covers them. Retrying or changing the solver
          does not help. Where no version exists for this Python or platform, skip that variant.
      - title: "Re-render the feedstock, and check for a pending migration"
        detail: >-
          A dependency that has not been rebuilt for the current pins must be rebuilt first. Wrong metadata in a
          published package needs a repodata patch.
      - title: "Take all packages from one channel, with strict priority"
        detail: "Mixing `defaults` and `conda-forge` causes such conflicts."
    example:
      - "- package a-1-0 has constraint b <2 conflicting with b-2.1-0"
      - "error: failed to select a version for `alpha`."
      - |
        Could not solve for environment specs
        ├─ alpha 1.0 is installable and it requires
        │  └─ gamma <2 , which can be installed;
        └─ gamma 2.1 is not installable because it conflicts with any installable versions previously reported.
    near_miss: "Solving environment: ...working... done"

  - id: solver-package-missing
    refines: solver-conflict
    kind: solve.package-not-found
    when: {missing_package: '.'}
    when_not: {has_conflict: 'yes'}
    title: "No channel has the required `{missing_package}`"
    explanation: >-
      The package, or the version asked for, does not exist for this platform in the channels searched. A name that
      starts with `__` stands for the machine itself: its glibc, macOS or CUDA driver.
    fixes: &find-package
      - title: "Declare what the machine offers"
        detail: >-
          Set `CONDA_OVERRIDE_CUDA` or `CONDA_OVERRIDE_GLIBC`, or build on a newer image (`os_version` in
          `conda-forge.yml`).
        when: {missing_package: '^__'}
      - title: "Check the name, the version and the channel"
        detail: >-
          The conda name may differ from PyPI's, often by a `python-` or `py` in front. `conda search -c conda-forge NAME
          --subdir PLATFORM` lists what exists.
      - title: "Build the package for this platform and Python first, or skip the variant"
    example: "Encountered problems while solving:\n  - nothing provides requested alpha 9.*"
    near_miss: "Encountered problems while solving:\n  - package a-1-0 requires b <2, but none of the providers can be installed"

  - id: packages-not-found
    kind: solve.package-not-found
    general: true
    patterns:
      - 'PackagesNotFoundError'
      - 'PackageNotFoundError: Packages? not found'
      - 'ResolvePackageNotFound'
      - 'NoPackagesFoundError'
      - 'No packages found in current'
      - 'Packages? missing in current \S+ channels'
      - 'packages are not available from current channels'
      - 'No matching distribution found for (?P<subject>[\w.-]+)'
      - 'Could not find a version that satisfies the requirement (?P<subject>[\w.-]+)'
      - 'Missing dependencies: (?P<subject>[\w.+-]+)/'
      - '(?:Dependenc(?:y|ies)) missing in current \S+ channels'
      - 'Could not find a version that matches (?P<subject>[\w.-]+)'
      - 'package \W(?P<subject>[\w.]+)\W is not available (?:for|\()'
      - 'No match found for: (?P<subject>[\w.+-]+)'
      - 'No matching version found for (?P<subject>[\w.+-]*[\w+])'
      - 'Unable to locate package (?P<subject>[\w.+-]*[\w+])'
      - 'No match for argument: (?P<subject>[\w.+-]*[\w+])'
      - 'Missing modules for dependencies .*?: (?P<subject>[\w.+-]*[\w+])/'
      - 'Irresolvable dependencies encountered: (?P<subject>[\w.+-]*[\w+])/'
      - '[Ff]ailed to determine minimal toolchain for dep'
      - 'No packages found matching:? (?P<subject>[\w.+-]*[\w+])'
      - 'Could not find some dependencies for \S+ (?P<subject>[\w.+-]*[\w+])'
    then:
      - '^\s*- (?:[\w-]+::)?(?P<subject>[\w.+-]+)(?:[\s=<>\[!~].*)?$'
    within: 2
    title: "No channel has {subjects|a required package}"
    explanation: "The package, or the version asked for, does not exist for this platform in the channels searched."
    fixes: *find-package
    example:
      - "npm ERR! notarget No matching version found for alpha@9"
      - "PackagesNotFoundError: The following packages are not available from current channels:\n\n  - alpha=9"
      - "Error: Dependency missing in current osx-64 channels:\n  - alpha 2*"
    near_miss: "The following packages will be downloaded:"

  - id: pip-requirement-not-found
    refines: packages-not-found
    when: {text: 'matching distribution|satisfies the requirement'}
    title: "pip cannot find {subjects}"
    explanation: >-
      pip tried to fetch a requirement. A conda build gives it no index, so everything that it needs must be installed
      by conda first.
    fixes:
      - title: "Add {subjects} to `requirements: host`, and install with `--no-deps --no-build-isolation`"
      - title: "Outside a conda build, check that the version exists for this Python and platform"
    example: "ERROR: No matching distribution found for alpha>=9"
    near_miss: "PackagesNotFoundError: The following packages are not available from current channels:"

  - id: easyconfig-not-found
    refines: packages-not-found
    when: {text: 'Missing dependencies: \S+/|Missing modules for dependencies|Irresolvable dependencies|minimal toolchain'}
    title: "EasyBuild has no module or easyconfig for {subjects|a dependency}"
    explanation: >-
      A dependency must be installed as a module, or have an easyconfig of that exact version and toolchain on the robot
      search path.
    fixes:
      - title: "Run `eb` with `--robot`, and add the easyconfig's folder to `--robot-paths`"
        detail: "Its file must be called `NAME-VERSION-TOOLCHAIN.eb`."
      - title: "Depend on a version that exists for this toolchain, or write its easyconfig"
        detail: "`eb --search NAME` lists them, and a newer EasyBuild has more."
    example: "ERROR: Missing dependencies: alpha/1.0-GCC-13.2.0 (no easyconfig file or existing module found)"
    near_miss: "ERROR: No matching distribution found for alpha"

  - id: easybuild-dependency-variants
    kind: solve.conflict
    patterns:
      - 'found \d+ variants of \W(?P<subject>[\w.+-]+)\W dependency'
      - 'Conflict found for dependencies of \S+: (?P<subject>[\w.+]+)'
    then:
      - '^\* version: '
    title: "One toolchain generation uses several versions of {subjects}"
    explanation: >-
      EasyBuild allows one version of a dependency in each toolchain generation, so that modules can be loaded together.
    fixes:
      - title: "Move the easyconfig to the version of `{subject}` that the others use"
    example: "found 2 variants of 'alpha' dependency in easyconfigs using '2023a' toolchain generation"
    near_miss: "found 2 easyconfigs"
