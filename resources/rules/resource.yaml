format: 1
rules:
  - id: out-of-memory
    kind: resource.out-of-memory
    rank: root
    general: true
    patterns:
      - 'Killed signal terminated program'
      - 'internal compiler error: Killed'
      - 'unable to execute command: Killed'
      - '(?:^\s*|\d+ |\] )Killed(?:: 9)?(?:$|  )'
      - 'failed:? \(Killed\)'
      - '\(Exit 137\)'
      - 'Error 137\b'
      - 'exit code:? \W?137\b'
      - 'exit status:? 137\b'
      - 'non-zero code: 137\b'
      - 'exited with status 137\b'
      - 'Exit code 137\b'
      - 'exited with code \W?137\b'
      - '\[code=137\]'
      - 'terminated with signal 9\b'
      - 'died with <Signals\.SIGKILL'
      - 'died due to signal 9'
      - 'signal: 9, SIGKILL'
      - 'Server terminated abruptly'
      - 'virtual memory exhausted'
      - 'out of memory allocating'
      - '(?:ERROR|[Ee]rror|FATAL|fatal)\b.{0,40} out of memory'
      - 'OutOfMemoryError'
      - '^\s*(?:[\w.]+_Array)?MemoryError\b'
      - 'Cannot allocate memory'
      - ': memory exhausted'
      - 'compiler is out of heap space'
      - 'JavaScript heap out of memory'
      - '(?:instance of \W|what\(\): +)std::bad_alloc'
      - 'Out of memory: Kill'
      - 'OOMKilled'
      - 'Java heap space'
      - 'fatal error C1060'
      - 'cc1(?:plus)?: out of memory'
      - 'failed with exit status -9\b'
      - 'paging file is too small'
      - 'Memory allocation failure'
      - 'oom.kill event'
      - 'unexpected EOF from Bazel server'
      - 'Bazel server (?:crashed|died)'
      - 'GC overhead limit exceeded'
      - 'memory allocation of \d+ bytes failed'
      - 'cannot allocate vector of size'
      - 'fatal error C1076'
      - 'error C3859'
      - 'std::bad_alloc$'
      - 'LLVM ERROR: (?:out of memory|Allocation failed)'
      - 'Command terminated by signal 9'
      - 'signal: killed'
      - 'terminated (?:by|due to) signal (?:SIGKILL|9\b)'
      - 'fatal error C1002'
      - 'error LNK1102'
      - '^Out of memory!'
      - 'insufficient memory for the Java Runtime'
      - 'State: OUT_OF_MEMORY'
      - 'Exceeded (?:job|step) memory limit'
      - 'Unable to allocate [\d.]+ [GT]iB'
      - 'died with status 0x(?:C0000017|C000012D)'
      - 'returncode:? -9\b'
      - 'return code:? (?:-9|137)\b'
      - '(?:environment|transaction|repodata\.json\)|metadata)\b.{0,30}Killed$'
    title: "The build ran out of memory"
    explanation: >-
      A process was killed or refused memory. That is nearly always too many compilers at once: large C++ and CUDA files
      take 2 to 8 GB each.
    fixes:
      - title: "Run fewer jobs at once"
        detail: >-
          Lower `CPU_COUNT`, `make -j`, `MAX_JOBS` or `CMAKE_BUILD_PARALLEL_LEVEL`. For Bazel, set `--jobs` and
          `--local_ram_resources` (`--local_resources=memory=` from 7 on).
      - title: "Give the machine or container more memory, or add swap"
        detail: "If Bazel's own server ran out, raise its heap with `--host_jvm_args=-Xmx`."
      - title: "Make the build lighter: no debug information or LTO, and fewer GPU architectures"
    example:
      - "go build alpha: compile: signal: killed"
      - "g++: fatal error: Killed signal terminated program cc1plus"
      - "Error: unexpected EOF from Bazel server."
      - "Solving environment: ...working... Killed"
    near_miss: "Killed 0 stale servers"

  - id: disk-full
    kind: resource.disk-full
    rank: root
    general: true
    patterns:
      - '[Nn]o space left on device'
      - 'Disk quota exceeded'
      - 'not enough space on the disk'
      - 'NoSpaceLeftError'
      - 'running out of disk space'
      - 'database or disk is full'
      - '\bENOSPC: '
      - '[Nn]ot enough (?:free )?(?:disk )?space (?:left|available|to|in|on)'
      - '[Ii]nsufficient (?:disk )?space\b'
      - 'fatal error C1085.*space'
      - '\[Errno 28\]'
      - 'invalid file or disk full'
    title: "The disk is full"
    explanation: "A write failed for lack of space. Errors about damaged or missing files around it follow from that."
    fixes:
      - title: "Free space, or build on a larger disk"
        detail: >-
          `conda build purge` and `conda clean --all` remove leftovers. `--croot`, `TMPDIR` and Bazel's
          `--output_user_root` move the work elsewhere.
      - title: "On conda-forge's CI, set `free_disk_space` in `conda-forge.yml` and re-render"
    example:
      - "a.cc:9:1: fatal error: error writing to /tmp/cc1.s: No space left on device"
    near_miss: "Space left on device: 40 GB"

  - id: timed-out
    kind: resource.timeout
    general: true
    patterns:
      - 'ran longer than the maximum time'
      - 'exceeded the maximum (?:execution time|time limit)'
      - 'No output has been received in the last'
      - 'Too long with no output'
      - 'execution took longer than'
      - 'CANCELLED .* DUE TO TIME LIMIT'
      - '(?:Build|Job|job|action|step|task)\b.* timed out'
      - '(?P<subject>//\S+) +TIMEOUT in '
      - '\*\*\*Timeout '
      - 'TimeoutExpired: '
      - 'Failed: Timeout >'
      - 'context deadline exceeded'
      - 'has exceeded the maximum'
      - '[Tt]imeout after \d+ (?:seconds|minutes)'
      - 'timed out after \d+ (?:minutes|hours)'
      - 'panic: test timed out after'
      - '\+\+\+ Timeout \+\+\+'
      - '^\s*\d+/\d+ .*?(?P<subject>\S+) + TIMEOUT  +\d'
      - 'has reached the maximum allowed (?:execution )?time'
      - 'exit code:? 124\b'
      - 'walltime \d+ exceeded limit'
      - 'Cancelling nested steps due to timeout'
      - '^\s*TIMEOUT: (?P<subject>//\S+)'
      - 'The test timed out'
      - '^\s+\d+ - (?P<subject>\S+) \(Timeout\)'
      - '-- Test timed out at '
    title: "The build hit a time limit"
    explanation: >-
      It was stopped from outside, because it took too long or printed nothing for too long. The lines before show what
      it was doing.
    fixes:
      - title: "Do less in each job"
        detail: >-
          Use all cores, build fewer GPU architectures, take dependencies from conda rather than building vendored ones,
          or cross-compile in place of emulating.
      - title: "Raise the timeout, or move to a larger runner"
        detail: "If it stalled, look for a test or prompt that waits for ever."
    example:
      - "TIMEOUT: //lib:reader_test (Summary)"
      - "##[error]The job running on agent 4 ran longer than the maximum time of 360 minutes."
      - "panic: test timed out after 10m0s"
    near_miss: "Setting the maximum time to 360 minutes"

  - id: job-cancelled
    kind: resource.timeout
    rank: vague
    patterns:
      - 'The operation was cancell?ed'
    title: "The CI job was cancelled, probably at its time limit"
    explanation: >-
      The job was stopped from outside. Hosted runners do that after six hours; a person, a newer push or another job's
      failure can too. The timestamps tell which.
    fixes:
      - title: "See what the last lines were waiting for"
        detail: >-
          A stalled solve ends sooner with the libmamba solver and tighter requirements. A long build needs fewer
          targets or a longer timeout.
    example: "##[error]The operation was canceled."
    near_miss: "The operation was completed."

  - id: runner-lost
    kind: resource.out-of-memory
    rank: vague
    patterns:
      - 'We stopped hearing from agent'
      - 'lost communication with the server'
      - 'runner has received a shutdown signal'
    title: "The CI machine stopped answering, probably for lack of memory"
    explanation: "A machine that runs out of memory often dies before it can say so."
    fixes:
      - title: "Run fewer jobs at once, or add swap"
        detail: "Lower `CPU_COUNT`. If it stops at another place each time and memory is ample, just retry."
    example: "##[error]We stopped hearing from agent 7."
    near_miss: "Listening for jobs on agent 7"
