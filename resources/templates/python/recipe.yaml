build:
  number: 0
  noarch: python
  script: ${{ PYTHON }} -m pip install . -vv --no-deps --no-build-isolation
  @python_key@:
    @entry_points_key@:
      - @entry_points@

requirements:
  host:
    - python ${{ python_min }}.*
    - pip
    - @host@
  run:
    - python >=${{ python_min }}
    - @run@

tests:
  - python:
      imports:
        - @product@
      pip_check: true
      python_version:
        - ${{ python_min }}.*
        - "*"
