build:
  number: 0
  skip: true  # [py<@oldest_py@]
  script: {{ PYTHON }} -m pip install . -vv --no-deps --no-build-isolation
  script_env:
    @pretends@- SETUPTOOLS_SCM_PRETEND_VERSION={{ version }}
  entry_points:
    - @entry_points@

requirements:
  build:
    - python                              # [build_platform != target_platform]
    - cross-python_{{ target_platform }}  # [build_platform != target_platform]
    - {{ compiler('@languages@') }}
    - {{ stdlib('c') }}
    - @tools@
  host:
    - python
    - pip
    - @host@
  run:
    - python
    - @run@

test:
  imports:
    - @product@
  commands:
    - pip check
  requires:
    - pip
