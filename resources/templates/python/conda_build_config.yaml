# For local builds. On conda-forge the global pinning sets this, so keep it only if the project needs a newer Python.
python_min:
  - "@python_min@"
