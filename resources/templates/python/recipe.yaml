build:
  number: 0
  noarch: python
  @plain@script: ${{ PYTHON }} -m pip install . -vv --no-deps --no-build-isolation
  @pretends@script:
    @pretends@content: ${{ PYTHON }} -m pip install . -vv --no-deps --no-build-isolation
    @pretends@env:
      @pretends@SETUPTOOLS_SCM_PRETEND_VERSION: ${{ version }}
  python:
    entry_points:
      - @entry_points@

requirements:
  host:
    - python ${{ python_min }}.*
    - pip
    - @host@
  run:
    - python >=${{ python_min }}@python_limit@
    - @run@

tests:
  @imports@- python:
      imports:
        - @product@
      @imports@pip_check: true
      python_version:
        @imports@- ${{ python_min }}.*
        @imports@- "*"
