build:
  number: 0
  @generic@noarch: generic
  @compiled@skip: true  # [win]
  rpaths:
    - lib/R/lib/
    - lib/

requirements:
  build:
    - {{ compiler('@languages@') }}
    @compiled@- {{ stdlib('c') }}
    - @tools@
  host:
    - r-base
    - @linked@
  run:
    - r-base
    - @run@

test:
  commands:
    - Rscript -e "library('@product@')"
