build:
  number: 0
  skip: match(python, "<@oldest@")
  @plain@script: ${{ PYTHON }} -m pip install . -vv --no-deps --no-build-isolation
  @pretends@script:
    @pretends@content: ${{ PYTHON }} -m pip install . -vv --no-deps --no-build-isolation
    @pretends@env:
      @pretends@SETUPTOOLS_SCM_PRETEND_VERSION: ${{ version }}
  python:
    entry_points:
      - @entry_points@

requirements:
  build:
    - if: build_platform != target_platform
      then:
        - python
        - cross-python_${{ target_platform }}
    - ${{ compiler('@languages@') }}
    - ${{ stdlib('c') }}
    - @tools@
  host:
    - python
    - pip
    - @host@
  run:
    - python
    - @run@

tests:
  @imports@- python:
      imports:
        - @product@
      @imports@pip_check: true
