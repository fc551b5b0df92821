build:
  number: 0
  noarch: python
  script: {{ PYTHON }} -m pip install . -vv --no-deps --no-build-isolation
  script_env:
    @pretends@- SETUPTOOLS_SCM_PRETEND_VERSION={{ version }}
  entry_points:
    - @entry_points@

requirements:
  host:
    - python {{ python_min }}
    - pip
    - @host@
  run:
    - python >={{ python_min }}@python_limit@
    - @run@

test:
  imports:
    - @product@
  commands:
    - pip check
  requires:
    - pip
    - python {{ python_min }}
