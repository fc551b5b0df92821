build:
  number: 0
  @generic@noarch: generic
  @compiled@skip: win
  dynamic_linking:
    rpaths:
      - lib/R/lib/
      - lib/

requirements:
  build:
    - ${{ compiler('@languages@') }}
    @compiled@- ${{ stdlib('c') }}
    - @tools@
  host:
    - r-base
    - @linked@
  run:
    - r-base
    - @run@

tests:
  - script:
      - Rscript -e "library('@product@')"
