format: 1
rules:
  - id: libdevice-not-found
    kind: cuda.libdevice-not-found
    patterns:
      - 'find libdevice'
      - 'libdevice not found'
      - 'libdevice is required by .* not found'
      - 'libdevice[\w.]*\W? (?:file |library )?(?:not found|does not exist|is missing|: No such file)'
      - 'Missing libdevice file'
      - 'libdevice[\w.]*\.bc\W.*(?:No such file|[Cc]ould not open|not found)'
      - 'Path to libdevice library not specified'
      - '[Cc]ould not (?:load|open|locate) \S*libdevice'
      - 'libNVVM cannot be found'
    title: "CUDA's `libdevice` cannot be found"
    explanation: >-
      XLA and Clang compile GPU code with `nvvm/libdevice/libdevice.10.bc` from the CUDA toolkit. Conda's `cudatoolkit`,
      up to version 11, keeps that file in `lib/`, where they do not look.
    fixes:
      - title: "Install `cuda-nvcc`"
        detail: "It brings both `nvvm/libdevice` and `ptxas`. A package that compiles at run time needs it in `run`."
      - title: "Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=$CONDA_PREFIX`"
        detail: >-
          That folder must hold `nvvm/libdevice/libdevice.10.bc`; copy the file there from `lib/` if need be. Setting
          `CUDA_DIR` does nothing. For Clang, use `--cuda-path`.
    example:
      - "InternalError: libdevice not found at ./libdevice.10.bc"
      - "libdevice.10.bc: error: could not open the file"
    near_miss: "Found libdevice at /opt/cuda/nvvm/libdevice"

  - id: ptxas-failed
    kind: cuda.ptxas
    patterns:
      - 'ptxas exited with non-zero'
      - 'Couldn.t (?:invoke|find|get) (?:a suitable version of )?\S*ptxas'
      - 'Failed to launch ptxas'
      - '\bptxas (?:fatal|error) *:'
      - '\bptxas .*; (?:fatal|error) *:'
      - 'ptxas (?:too old|does not support|returned an error)'
      - 'You are using ptxas [\d.]+, which is older'
      - 'No PTX compilation provider is available'
      - 'PTX was compiled with an unsupported toolchain'
      - 'Unsupported \.version'
      - '/ptxas(?:\.exe)? not found'
      - 'Cannot find ptxas'
      - 'nvcc error +: \W?ptxas\W? died'
      - 'Internal Triton PTX codegen error'
      - 'CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
      - 'ptxas\W? failed with error code'
      - 'PTX JIT compilation failed'
      - '\Wptxas\W failed'
      - 'error +: (?:Feature|Instruction|Modifier) .* requires PTX ISA'
    unless:
      - 'is not defined for option|[Oo]ut of memory|Memory allocation|We fallback to the NVIDIA driver'
    title: "`ptxas`, CUDA's assembler, is missing or failed"
    explanation: >-
      `ptxas` turns GPU code into machine code. Conda's `cudatoolkit`, up to version 11, does not have it, and one found
      elsewhere on `PATH` may be too old: "Unsupported .version" means that.
    fixes:
      - title: "Install `cuda-nvcc`, of the CUDA version in use or newer"
        detail: "Check with `which -a ptxas` that no older one comes first on `PATH`."
      - title: "For XLA, set `XLA_FLAGS=--xla_gpu_cuda_data_dir` to the folder that holds `bin/ptxas`"
      - title: "Drop the oldest GPU architectures, where an instruction or a resource limit is rejected"
    example:
      - "ptxas k.ptx, line 5; fatal   : Unsupported .version 8.0; current version is '7.8'"
      - "NotFoundError: /opt/cuda/bin/ptxas not found"
      - "error   : Instruction 'q' requires PTX ISA .version 7.0 or later"
    near_miss: "ptxas info    : Used 32 registers"

  - id: unsupported-gpu-architecture
    kind: cuda.unsupported-arch
    patterns:
      - 'Unsupported gpu architecture \W(?P<subject>\w+)'
      - 'unsupported CUDA gpu architecture: (?P<subject>\w+)'
      - 'Value \W(?P<subject>(?:sm|compute)_\w+)\W is not defined for option'
      - 'Unknown CUDA arch \(?(?P<subject>[\w.+]+)'
      - 'Unknown CUDA Architecture Name (?P<subject>[\w.+]+)'
      - 'GPU arch (?P<subject>\w+) is supported by CUDA versions'
      - 'no kernel image is available for execution'
      - 'Unsupported (?:CUDA|GPU|cuda) (?:gpu )?architecture:? \W?(?P<subject>\w+)'
      - 'Invalid compute capability:? (?P<subject>[\w.]+)'
      - 'SM version specified by \.target is higher'
      - 'CUDA capability (?P<subject>sm_\d+) is not compatible'
      - 'Unsupported gpu architecture (?P<subject>\w+)'
      - 'CUDA_ERROR_NO_BINARY_FOR_GPU'
      - 'CUDA_ARCHITECTURES is empty for target'
      - '\W(?P<subject>sm_\w+)\W is not a recognized processor'
      - '[Uu]nsupported CUDA architecture'
      - 'nvcc fatal +: Unknown arch name \W?(?P<subject>[\w.+-]*[\w+])'
      - 'are only supported for (?P<subject>sm_\d+) and up'
    unless:
      - '[Ff]all ?back to the (NVIDIA )?driver'
    title: "This CUDA version does not support the GPU architecture {subjects|in use}"
    explanation: >-
      Each CUDA version knows a range of GPU generations. CUDA 11 dropped 3.0, CUDA 12 dropped 3.5 and 3.7, and CUDA 13
      all below 7.5. 8.0 needs CUDA 11.0, 8.6 needs 11.1, 8.9 and 9.0 need 11.8, and 10.0 and 12.0 need 12.8.
    fixes:
      - title: "Use a newer `ptxas`, from `cuda-nvcc`"
        detail: >-
          Triton and JAX bundle their own; `TRITON_PTXAS_PATH` or `XLA_FLAGS=--xla_gpu_cuda_data_dir` selects another.
        when: {text: 'ptxas'}
      - title: "Choose the architectures by `cuda_compiler_version`"
        detail: >-
          Set `CMAKE_CUDA_ARCHITECTURES` (`CUDAARCHS`), `TORCH_CUDA_ARCH_LIST`, `TF_CUDA_COMPUTE_CAPABILITIES` or the
          `-gencode` flags, and remove the unsupported one.
      - title: "Build with a CUDA version that supports it"
        detail: "Upgrade for a new GPU. `nvcc --list-gpu-arch` lists what the nvcc on `PATH` knows."
    example:
      - "nvcc fatal   : Unsupported gpu architecture 'compute_35'"
      - "  CUDA_ARCHITECTURES is empty for target \"k\"."
    near_miss: "nvcc warning : The 'compute_35' architecture is deprecated"

  - id: unsupported-host-compiler
    kind: cuda.unsupported-host-compiler
    patterns:
      - 'unsupported GNU version'
      - 'unsupported clang version'
      - 'Unsupported host compiler'
      - 'unsupported (?:ICC|Intel ICC) (?:configuration|version)'
      - 'unsupported Microsoft(?: Visual|$)'
      - 'Host compiler targets unsupported OS'
      - 'of the host compiler .* is not supported'
      - 'is greater than the maximum required version by CUDA'
      - 'Error: The current installed version of \S*(?:cc|[cg]\+\+|clang)'
      - 'Unexpected compiler version, expected CUDA'
      - 'gcc versions? (?:later|greater) than \S+ (?:are|is) not supported'
      - '(?:gcc|GCC) \S+ and up are not supported'
      - 'clang version must be less than '
      - 'is less than the minimum required version by CUDA'
      - 'CUDA \S+ is not compatible with (?:GCC|gcc)'
      - 'libc\+\+ is not supported on x86'
      - 'cannot find a supported version of Microsoft Visual'
    title: "nvcc does not support this version of the C++ compiler"
    explanation: >-
      Each CUDA version accepts host compilers only up to a limit: GCC 11 for CUDA 11.4 to 11.8, GCC 12 for 12.0 to
      12.3, GCC 13 for 12.4 to 12.6, and GCC 14 for 12.8.
    fixes:
      - title: "Use an older compiler for the CUDA variant, or a newer CUDA"
        detail: >-
          Set `c_compiler_version` and `cxx_compiler_version` (outside a recipe, install an older `gxx_linux-64`), and
          hand it to nvcc with `-ccbin $CXX` or `CUDAHOSTCXX`.
      - title: "As a last resort, pass `-allow-unsupported-compiler` to nvcc"
        detail: "It only skips the check; the newer compiler's headers often fail next."
    example: "host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 11 are not supported!"
    near_miss: "-- The CXX compiler identification is GNU 11.4.0"

  - id: cuda-toolkit-not-found
    kind: cuda.toolkit-not-found
    patterns:
      - 'Could not find any (?P<subject>(?:lib)?(?:cu|nccl|nv|Nv)\S+)'
      - 'CUDA_HOME environment variable is not set'
      - 'Could NOT find CUDA(?:Toolkit)?\b'
      - 'Could not find \W?nvcc'
      - 'Failed to find nvcc'
      - 'Could not find (?:the )?CUDA [Tt]oolkit'
      - 'CUDA_TOOLKIT_ROOT_DIR not found or specified'
      - 'Failed to detect a default CUDA architecture'
      - 'CUDA_HOME (?:does not exist|is not set|not set)'
      - 'Could not find (?:cudnn|cuDNN|libcudart)'
      - 'No CUDA toolkit (?:was )?found'
      - 'Inconsistent CUDA toolkit path'
      - 'Specify CUDA_TOOLKIT_ROOT_DIR'
      - 'No CMAKE_CUDA_COMPILER could be found'
      - 'cannot find CUDA installation'
      - 'Cannot find (?:cuda|CUDA|cudnn)\b'
      - 'No CUDA toolset found'
      - 'Invalid path to (?:CUDA|cuDNN)'
      - 'nvcc binary could not be located'
      - 'Unable to find (?:cuda|CUDA|cudart)'
      - 'CUDA cannot be found'
      - 'Cuda Configuration Error'
      - 'Couldn.t find CUDA library root'
      - 'CUDA_PATH (?:environment variable )?(?:is not set|not set|is not defined)'
      - 'CUDA (?:Toolkit|toolkit|SDK|installation|compiler)(?: was| is)? not found'
      - 'Unable to (?:locate|detect) (?:the )?CUDA'
      - 'Failed to auto-detect CUDA root'
      - 'Could not find (?:a )?(?:suitable )?CUDA (?:compiler|installation|runtime|root)'
      - 'CMAKE_CUDA_COMPILER not set'
      - 'The CUDA \w+ path could not be located'
      - 'The detected CUDA version .* mismatches'
      - '\*\*\* CUDA\w* (?:variable )?(?:is )?not (?:defined|set)'
    unless:
      - '^\s*-- '
    title: "The build cannot find the CUDA toolkit"
    explanation: >-
      The build looks for CUDA in one folder, such as `/usr/local/cuda`. Conda's `cudatoolkit` has no compiler or
      headers, and CUDA 12 is split into many packages, with headers and libraries under `targets/<platform>`.
    fixes:
      - title: "Add `{{ compiler('cuda') }}` to `build`, and the libraries' `-dev` packages to `host`"
        detail: "That is `cuda-nvcc`, with `cuda-cudart-dev`, `libcublas-dev`, `cudnn` or `nccl` as needed."
      - title: "Tell the build where CUDA is"
        detail: >-
          Set `CUDA_HOME`, `CUDAToolkit_ROOT`, `CUDACXX` or `TF_CUDA_PATHS`, and pass `$CMAKE_ARGS` to CMake. Put the
          folder that holds `nvcc` on `PATH`.
    example:
      - "OSError: CUDA_HOME environment variable is not set."
      - "RuntimeError: CUDA toolkit not found"
      - "Makefile:3: *** CUDA_HOME is not set.  Stop."
    near_miss: "-- Could NOT find CUDA (missing: CUDA_TOOLKIT_ROOT_DIR)"
