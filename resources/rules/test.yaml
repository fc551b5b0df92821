format: 1
rules:
  - id: test-failed
    kind: test.failed
    rank: vague
    general: true
    patterns:
      - '^(?:E +|\s*)AssertionError\b'
      - '^\s*FAILED (?P<subject>\S+::\S+)'
      - '^\s*ERROR: (?P<subject>test\w+) \('
      - '^\s*FAIL: (?P<subject>[\w/.:-]+)'
      - '\[  FAILED  \] (?P<subject>[\w/]+\.[\w/]+)'
      - 'Test +#\d+: (?P<subject>\S+) \.*\*\*\*Failed'
      - 'The following tests FAILED'
      - '(?P<subject>//\S+) +(?:\(\S* ?cached\) )?FAILED in '
      - '^=+ .*\d+ failed.* in \d'
      - '^FAILED \((?:failures|errors)='
      - 'test result: FAILED'
      - '--- FAIL: (?P<subject>\S+)'
      - 'TESTS FAILED'
      - '(?:warning: )?Tests failed for '
      - 'failed to run test'
      - '\b[1-9]\d* tests? failed \(?out of'
      - 'Sanity check failed'
      - 'Failed \d+/\d+ test programs'
      - '^Result: FAIL'
      - '\d+ test failures?, \d+ test errors?'
      - 'Failed tests \(suites'
      - 'Too many failed tests'
      - '^\s*#   Failed test\b'
      - 'Looks like you failed \d+ test'
      - 'ERROR TEST FAILED: '
      - 'At least \d+ (?:\w+ )?tests failed'
      - ': \*\*FAILED\*\*'
      - 'Error: Test failures'
      - 'Test +#\d+: (?P<subject>\S+) \.*\*\*\*Exception'
      - 'Test +#\d+: (?P<subject>\S+) \.*(?:Subprocess|Child) aborted'
      - '^\s*\d+/\d+ .*?(?P<subject>\S+) + FAIL  +\d'
      - '^E +Failed: '
      - '^E +assert '
      - '^E +[\w.]+Error: '
      - '^ERROR (?P<subject>\S+\.py\S*)'
      - 'build failed .*=> ERROR'
      - '[Tt]est step failed'
      - 'Ran \d+ tests? .* [1-9]\d* failed'
      - '^\s*not ok \d+ - [^#]*$'
      - '\[ FAIL [1-9]\d* \| WARN'
      - '^\s*test (?P<subject>\S+) \.\.\. FAILED'
      - 'error: test failed, to rerun'
      - 'Tests run: \d+, Failures: [1-9]'
      - 'Some tests did not pass'
      - '\*\*\* [1-9]\d* failures? (?:is|are|were) detected'
      - '^test cases: .*\| +[1-9]\d* failed'
      - '\*\*\*Test Failed\*\*\*'
      - 'errors? during collection'
      - 'Fatal Python error: (?:Segmentation fault|Aborted|Illegal instruction)'
      - 'Dubious, test returned'
      - 'Running the tests in \S+ failed'
      - 'Test +#\d+: (?P<subject>\S+) \.*\*\*\*Not Run'
      - 'Executed \d+ out of \d+ tests?: .*\d+ fails? (?:locally|remotely)'
      - '^\s*FAILED (?P<subject>\S+\.py)\b'
      - '(?:: |^\s*)[1-9]\d* tests? failed(?:$|[.,:(]| \()'
      - '^\s*[1-9]\d* failed, \d+ passed'
      - '^\s*(?P<subject>\S+::\S+) FAILED\b'
      - '_ ERROR (?:at setup of|at teardown of|collecting) (?P<subject>\S+)'
      - '\.(?:cc|cpp|cu):\d+: Failure$'
      - 'sanity check command .* exited with code [1-9]'
      - 'result for command .*: FAILED'
      - 'Mismatched elements: '
      - '^\s*Unexpected Failures *: +[1-9]'
      - '^\s*(?:Failing|Failed) Tests \([1-9]'
      - '^# FAIL: +[1-9]'
      - '# of unexpected failures\s+[1-9]'
      - '\b[1-9]\d* (?:tests? )?failed unexpectedly'
      - '\b[1-9]\d* of \d+ tests? failed'
      - '\d+ examples?, [1-9]\d* failures?'
      - '^\s*Tests: +[1-9]\d* failed'
      - '^\s+\d+ - (?P<subject>\S+) \(Failed\)'
      - '^\s+\d+ - (?P<subject>\S+) \(SEGFAULT\)'
    then:
      - '^(?:E  |[-+?] \S)'
      - '^\s+\d+ - (?P<subject>\S+) \(\w'
    within: 2
    title: "A test failed: {subjects|see its output}"
    explanation: >-
      The software was built, but a test did not give the expected result, and the log shows no import or loader error
      behind it.
    fixes:
      - title: "Check whether the result depends on oneDNN (MKL)"
        detail: >-
          TensorFlow turns its oneDNN operations on by processor, so such a test fails only on some machines. Run it
          with `TF_ENABLE_ONEDNN_OPTS=0`, or backport upstream's fix.
        when: {text: '_Mkl|oneDNN'}
      - title: "Run the failing test alone, and look for an upstream report"
        detail: >-
          Small numeric differences come from the processor or the BLAS: relax the tolerance, or patch in upstream's
          fix. If it passed before, pin the dependency whose version changed, or upgrade to a newer release.
      - title: "Skip that one test if it needs a network, a GPU or exact timing"
        detail: "Tests that compare text may also depend on the locale and time zone: try `LC_ALL=C` and `TZ=UTC`."
    example:
      - "//io:read_test   (2/4 cached) FAILED in 2 out of 4 in 1.5s"
      - "Failed Tests (2):"
      - "# FAIL:  3"
      - "#   Failed test 'reads a row'"
      - "3 of 12 tests failed"
      - "test_io.py::test_read FAILED   [ 10%]"
      - "WARNING: Tests failed for a-1-0.conda - moving package"
      - "test io::reads ... FAILED"
      - "[ FAIL 2 | WARN 0 | SKIP 1 | PASS 40 ]"
      - "E   Failed: DID NOT RAISE <class 'KeyError'>"
      - "Failed 2/9 test programs. 3/40 subtests failed."
      - "4/7 Test #4: reader ....***Exception: SegFault  0.1 sec"
      - "FAILED tests/test_io.py::test_read - assert 1 == 2"
      - "3/9 Test #3: reader ......***Failed    0.01 sec"
    near_miss:
      - "100% tests passed, 0 tests failed out of 9"
      - "# FAIL:  0"

  - id: tested-file-missing
    refines: test-failed
    kind: package.file-missing
    when: {checked_file: '.'}
    title: "The package lacks `{checked_file}`, which its test looks for"
    explanation: >-
      The last command of the test checks that this file exists. The build did not install it, or gave it another name
      or folder.
    fixes:
      - title: "Compare the path with the package's files, and correct the test or the install step"
        detail: >-
          Look for `lib64` in place of `lib` (`-DCMAKE_INSTALL_LIBDIR=lib`), a static library in place of a shared one
          (`-DBUILD_SHARED_LIBS=ON`), `${SHLIB_EXT}`, and a version in the name.
    example: "+ test -f /b/_test_env/lib/libq.so\nTESTS FAILED: q-1-0.conda"
    near_miss: "+ test -f /b/_test_env/lib/libq.so\n+ q --help\nTESTS FAILED: q-1-0.conda"

  - id: mpi-lacks-slots
    kind: test.failed
    patterns:
      - 'There are not enough slots available in the system'
    title: "Open MPI refuses to start more processes than the machine has cores"
    explanation: "A test asks for a fixed number of processes, and build machines often have only two cores."
    fixes:
      - title: "Allow oversubscription"
        detail: >-
          Pass `--oversubscribe` to `mpiexec`, or export `OMPI_MCA_rmaps_base_oversubscribe=1` (from Open MPI 5,
          `PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe`).
      - title: "Run the test with at most `$CPU_COUNT` processes"
    example: "There are not enough slots available in the system to satisfy the 4"
    near_miss: "There are 4 slots available"
