# This recipe fails on purpose: the code imports a module that no requirement provides.
package:
  name: greeter
  version: "1.0"

source:
  path: src

build:
  number: 0
  noarch: python
  script: python -m pip install . --no-deps --no-build-isolation -vv

requirements:
  host:
    - python ${{ python_min }}.*
    - pip
    - setuptools
  run:
    - python >=${{ python_min }}

tests:
  - python:
      imports:
        - greeter
      python_version: ${{ python_min }}.*

about:
  homepage: https://example.org/greeter
  summary: Greets in the language of a settings file
  license: BSD-3-Clause
  license_file: LICENSE

extra:
  recipe-maintainers:
    - feedbench
