# Lines that tell how a build is going. They decide which errors were fatal and which were tolerated.
format: 1
signals:
  - means: suspect
    patterns:
      - '(^|[\s\]])error: '
      - 'ERROR:'
      - '\bERROR '
      - 'Error: '
      - 'Exception: '
      - 'fatal: '
      - 'FATAL:'
      - ': error [A-Z]+\d+'
      - 'No such file or directory'
      - 'Permission denied'
      - 'Segmentation fault'
      - '^=+ FAILURES ='
      - 'nvcc fatal '
      - '^\s*Error in '
      - '\bFatal error'
      - 'npm ERR! '
      - 'panicked at '

  - means: step-failed
    patterns:
      - ': \*\*\* \[.*\] '
      - ': \*\*\* .* Stop\.'
      - '^\s*FAILED: '
      - 'ninja: build stopped'
      - 'NMAKE : fatal error'
      - 'collect2(\.exe)?: .*ld (returned|terminated)'
      - 'linker command failed'
      - 'Build did NOT complete successfully'
      - 'Target \S+ failed to build'
      - 'ERROR: .* failed:? \((Exit|Killed|Segmentation|Aborted)'
      - 'Configuring incomplete, errors occurred'
      - 'An error occurred during the fetch of repository'
      - 'exited with exit ?code [1-9]\d* and output'
      - 'ERROR: Shell command failed!'
      - 'CMake Generate step failed'
      - 'A full log can be found at'
      - 'CalledProcessError: '
      - 'error: command .* failed with exit'
      - 'subprocess-exited-with-error'
      - 'metadata-generation-failed'
      - 'did not run successfully'
      - 'Command errored out with exit status'
      - 'Failed building wheel for'
      - 'error: could not compile '
      - 'ERROR: (compilation|configuration|lazy loading) failed for package'
      - 'Not all tests were successful'
      - 'Errors while running CTest'
      - '^FAILED \((failures|errors)='
      - '^=+ .*\d+ failed.* in \d'
      - 'Failed to get package records, max retries'
      - 'error: failed to run custom build command'
      - 'ERROR: Failed to build installable wheels'
      - '^Execution halted'
      - 'npm ERR! code'
      - 'scons: building terminated because of errors'
      - 'gyp ERR! not ok'
      - 'npm error code '
      - '^BUILD FAILED'
      - '\] BUILD FAILURE'
      - '^Build FAILED\.'
      - 'error: failed to compile '
      - 'Compilation failed in require'
      - 'BEGIN failed--compilation aborted'
      - 'error: Setup script exited with'
      - 'error MSB\d+: .*exited with code'
      - 'jom: .* Error \d'
      - 'error: script failed with exit code'
      - 'An error occurred while (?:configuring|building) with CMake'
      - 'ERROR: loading failed'

  - means: build-failed
    patterns:
      - 'CalledProcessError: .*(conda_build\.(sh|bat)|conda_test_runner|build_steps\.sh)'
      - 'BuildScriptException: '
      - 'conda_build\.exceptions\.\w+(:|$)'
      - 'conda_build_exceptions\.\w+:'
      - 'TESTS FAILED'
      - '^Error: +× '
      - 'Script failed with status '
      - '##\[error\](Bash|Cmd\.exe|Process|The process|The job|The operation|PowerShell)'
      - 'Process completed with exit code [1-9]'
      - 'FAILED: Installation ended unsuccessfully'
      - 'ERROR: (Build|Installation) of \S+\.eb failed'

  - means: error-ignored
    patterns:
      - 'Error \d+ \(ignored\)'
      - 'optional C extension could not be compiled'
      - 'building extension .* failed.*(optional|skipping)'
      - 'extension could not be compiled'
      - '[Ff]alling back to (the )?pure.[Pp]ython'

  - means: retry
    patterns:
      - 'INFO: Analyzed '
      - 'INFO: Analysed '
      - 'INFO: Invocation ID'
      - 'INFO: Options provided by the client'
      - 'Starting local Bazel server'

  - means: step-passed
    patterns:
      - '-- Build files have been written to'
      - '-- Configuring done'
      - 'config\.status: creating '
      - 'Build targets in project: '
      - 'INFO Running method \w+ part of step'
      - '^\s*Successfully built '
      - '^\s*Successfully installed '
      - 'Executing transaction: .*done'

  - means: source-ready
    patterns:
      - '^source tree in: '

  - means: stage-passed
    patterns:
      - 'Build completed successfully'
      - '^Resource usage statistics from building '
      - '^number of files: '
      - '^TEST START: '
      - '╭─ Running build script'
      - '╭─ Packaging new files'

  - means: build-passed
    patterns:
      - '^TEST END: '
      - '^Nothing to test for: '
      - 'The inputs making up the hashes for the built packages'
      - 'all tests passed!'
      - '╭─ Build summary'
      - 'COMPLETED: Installation ended successfully'
