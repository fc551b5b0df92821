build:
  number: 0
  skip: true  # [@skip@]

requirements:
  build:
    - {{ compiler('@languages@') }}
    - {{ stdlib('c') }}
    - @tools@
  host:
    - @host@

test:
  commands:
    - test -e ${PREFIX}/@installed@
