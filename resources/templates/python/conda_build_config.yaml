# For local builds. On conda-forge the global pinning sets this, so leave the file out there.
python_min:
  - "@python_min@"
