# The tools that Feedbench drives, and the peers that `./dev bench` measures it against.
name: feedbench-tools
channels:
  - conda-forge
dependencies:
  - conda-build=26.3
  - rattler-build=0.63
  - conda-smithy
  - conda-forge-pinning
  - conda-package-handling
  - ccache
  - ripgrep
  - git
  - ruff
  - mypy
