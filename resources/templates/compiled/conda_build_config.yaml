# For local builds. On conda-forge the global pinning sets these, so leave them out there.
c_stdlib:
  - sysroot                   # [linux]
  - macosx_deployment_target  # [osx]
  - vs                        # [win]
c_stdlib_version:             # [unix]
  - "2.17"                    # [linux]
  - "11.0"                    # [osx]
@gnu_languages@_compiler_version:  # [linux]@newline@  - 14  # [linux]
@for_python@python:
  @for_python@- "@python@"
@for_r@r_base:
  @for_r@- "4.5"
