build:
  number: 0
  skip: true  # [@skip@]

requirements:
  build:
    - {{ compiler('@languages@') }}
    - {{ stdlib('c') }}
    - @tools@

test:
  commands:
    - test -e ${PREFIX}/@installed@
