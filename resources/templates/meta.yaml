# TODO: @gaps@
{% set version = @version@ %}
{% set python_min = "@own_python_min@" %}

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
  license_file:
    - @license_files@

extra:
  recipe-maintainers:
    - @maintainers@
