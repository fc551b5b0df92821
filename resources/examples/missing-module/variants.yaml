channel_sources:
  - conda-forge
python_min:
  - "3.12"
