format: 1
rules:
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
      - 'bad character \S+ in package (?:name|version) dependency'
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
      - 'The \S+ field should be a dict'
      - 'Error: (?:build|test)/\w+ (?:paths must|should be|must be) '
      - 'Invalid value for noarch'
      - 'Error: Multiple git_revs'
      - 'Fully-rendered version can.t start'
      - 'is a disallowed character in features'
      - 'Dictionaries are not supported as values in requirements'
      - 'Error: unknown section: '
      - 'Build number was invalid value'
      - 'Error: \S+ cannot depend on itself'
      - 'Error: Invalid package specification'
      - '\Wzip_keys\W expect list of'
      - 'can.t fully render recipe'
      - 'Could not render recipe'
      - 'x\.x specified, but \w+ not in'
      - 'Conflicting exact pins'
      - 'Could not run load_setup_py_data'
      - 'Couldn.t extract raw recipe text'
      - '(?:No|More than one) meta files \('
      - 'Error: Empty \w+ hash provided'
      - 'Please specify script_interpreter'
      - 'Error cound not match entry point'
    then:
      - '\W(?P<subject>\w+)\W is undefined'
      - 'missing field \W?(?P<field>\w+)'
      - '(?:invalid|unknown) (?:field|method)\b'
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
      - title: "Take the forbidden character out of the name, version or build string"
        detail: >-
          A dash separates these three in a file name, so a version or build string cannot hold one: use
          `{{ version | replace('-', '_') }}`. Names are in lower case, and none of the three may hold a space.
        when: {text: '[Bb]ad character.* in (package|build)/'}
      - title: "Put one space between the package's name and its version, and none inside the version"
        detail: "As in `alpha >=1.2,<2`. A Jinja value that comes out empty leaves a bare operator."
        when: {text: 'package (name|version) dependency|Invalid\w*Spec|[Ii]nvalid (package |version )?spec|Malformed version|parse match ?spec'}
      - title: "Give every key of a `zip_keys` group the same number of values"
        detail: >-
          A config that overrides one key of a group must override all of them. Count the values for each platform, after
          selectors have removed theirs.
        when: {text: 'zip_key|zip field|zipped key'}
      - title: "Name an output of this recipe in `pin_subpackage`, and a `host` requirement in `pin_compatible`"
        when: {text: 'pin_subpackage|pin_compatible|subpackage version info|apply pin'}
      - title: "Rename or move the key to one that the schema has at this place"
        detail: "The message lists the valid keys. A key that is indented wrongly lands in the wrong section."
        when: {text: 'invalid field|unknown (key|section|field)'}
      - title: "Use a filter, as in `version | split('.')`, in place of the method"
        detail: "The Jinja of recipe.yaml lacks most of Python's methods."
        when: {text: 'unknown method'}
      - title: "Keep either `build: script` or the script file, not both"
        when: {text: 'and a build/script section'}
      - title: "Correct the indentation, and quote any value that holds `: ` or starts with `*`, `{`, `%` or `@`"
        detail: "YAML allows no tabs. A list item needs a space after its dash, and a key one after its colon."
        when: {text: 'yaml\.\w+\.\w+Error|mapping values|cannot start any token|should be a (dict|list)|[Dd]ictionar'}
      - title: "Run `feedbench render` on the recipe to see the line at fault"
        detail: >-
          Look for wrong indentation, an unquoted `:`, and `zip_keys` lists of different lengths. Re-render after
          changing variants.
    example:
      - "RuntimeError: The about field should be a dict, not list in file /r/meta.yaml."
      - "RuntimeError: build/has_prefix_files should be a list of paths"
      - "RuntimeError: alpha cannot depend on itself"
      - "Error: bad character '<' in package name dependency 'alpha<2'"
      - "Error: Failed to render jinja template in /r/meta.yaml:\n'cuda' is undefined"
      - "ValueError: variant config in c.yaml is ambiguous because it does not fully implement all zipped keys"
      - "Error:   × Could not apply pin. The following subpackage is not available:"
    near_miss: "Rendering the recipe"

  - id: interpreter-in-wrong-environment
    kind: recipe.render-error
    patterns:
      - 'Empty package; (?P<subject>\S+) (?:dep )?present in build'
    title: "The package is empty, because the build used the `{subject}` of `requirements: build`"
    explanation: >-
      An interpreter installs into its own environment, and only what is new in the `host` environment is packaged.
    fixes:
      - title: "List `{subject}` in `requirements: host`, and call that one"
        detail: "For Python, install with `$PYTHON -m pip install .`."
    example: "CondaBuildException: Empty package; python dep present in build but not host requirements."
    near_miss: "WARNING: Empty package"

  - id: easyconfig-invalid
    kind: recipe.render-error
    general: true
    patterns:
      - 'Failed to process easyconfig \S+ (?P<message>.+)'
      - 'Parsing easyconfig file failed: (?P<message>.+)'
      - 'No software-specific easyblock \S+ found'
      - '\d+ unknown easyconfig parameters'
      - 'mandatory parameters not provided'
    title: "EasyBuild cannot read the easyconfig: {message|see its message}"
    explanation: "The easyconfig is at fault, or needs an easyblock or toolchain that this EasyBuild does not have."
    fixes:
      - title: "Set `easyblock`, pass the new one with `--include-easyblocks`, or upgrade EasyBuild"
        when: {text: 'easyblock'}
      - title: "Correct the easyconfig, and check it with `eb --check-contrib`"
        detail: "`eb -a` lists the parameters. Variables of its own must start with `local_`."
    example: "ERROR: Failed to process easyconfig /e/alpha-1.0.eb: Toolchain beta not found"
    near_miss: "== processing EasyBuild easyconfig /e/alpha-1.0.eb"
