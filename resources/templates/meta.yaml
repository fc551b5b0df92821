{% set version = @version@ %}

package:
  name: @name@
  version: "{{ version }}"

source:
  url: @url@
  sha256: @sha256@
  path: @path@

@sections@

about:
  home: @home@
  summary: @summary@
  license: @license@
  license_file: @license_file@

extra:
  recipe-maintainers:
    - @maintainers@
