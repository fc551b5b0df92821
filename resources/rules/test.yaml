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
      - '(?P<subject>//\S+) +FAILED in '
      - '^=+ .*\d+ failed.* in \d'
      - '^=+ FAILURES ='
      - '^FAILED \((?:failures|errors)='
      - 'test result: FAILED'
      - '--- FAIL: (?P<subject>\S+)'
      - 'TESTS FAILED'
      - 'Tests failed for '
      - 'failed to run test'
      - '\b[1-9]\d* tests? failed \(?out of'
      - 'Sanity check failed'
    then:
      - '^(?:E  |[-+?] \S)'
      - '^\s+\d+ - (?P<subject>\S+) \(\w'
    within: 2
    title: "A test failed: {subjects|see its output}"
    explanation: >-
      The software was built, but a test did not give the expected result, and the log shows no import or loader error
      behind it.
    fixes:
      - title: "The result depends on whether oneDNN (MKL) is active"
        detail: >-
          TensorFlow turns its oneDNN operations on by processor, so such a test fails only on some machines. Run it
          with `TF_ENABLE_ONEDNN_OPTS=0`, or backport upstream's fix.
        when: {text: '_Mkl|oneDNN'}
      - title: "Run the failing test alone, and look for an upstream report"
        detail: >-
          For a failed `test -f`, the file is missing from the package. Small numeric differences come from the
          processor or the BLAS.
      - title: "Skip that one test if it needs a network, a GPU or exact timing"
    example:
      - "FAILED tests/test_io.py::test_read - assert 1 == 2"
      - "3/9 Test #3: reader ......***Failed    0.01 sec"
    near_miss: "100% tests passed, 0 tests failed out of 9"
