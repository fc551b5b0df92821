build:
  number: 0
  skip: @skip@

requirements:
  build:
    - ${{ compiler('@languages@') }}
    - ${{ stdlib('c') }}
    - @tools@
  host:
    - @host@

tests:
  - script:
      - test -e ${PREFIX}/@installed@
