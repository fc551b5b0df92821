format: 1
rules:
  - id: checksum-mismatch
    kind: source.checksum
    rank: root
    patterns:
      - '(?:SHA\d+|MD5|sha\d+|md5) mismatch(?: for \S+)?: (?:obtained )?\W(?P<actual_checksum>\w+)\W != (?:expected )?\W(?P<expected_checksum>\w+)'
      - 'Checksum was (?P<actual_checksum>[\w+/=-]+) but wanted (?P<expected_checksum>[\w+/=-]+)'
      - 'Checksum was (?P<actual_checksum>[\w+/=-]{32,})'
      - '(?:SHA\d+|MD5|[Hh]ash|[Cc]hecksum) mismatch'
      - '[Cc]hecksum (?:verification|validation) (?:for .* )?failed'
      - 'ChecksumMismatchError'
      - 'Checksum (?:did not|does not|doesn.t) match'
      - '[Cc]hecksum failed'
      - 'DO NOT MATCH THE HASHES'
      - 'does not match expected value'
      - 'computed checksums? did NOT match'
      - '(?i:sha256|md5|hash)(?:sum)? does not match'
      - ' HASH mismatch'
      - 'File does not have the expected hash'
      - 'checksum for \W\S+.* (?:changed between lock files|could not be verified)'
      - 'failed to verify the checksum of'
      - 'the listed checksum of .* has changed'
      - 'integrity checksum failed'
      - 'One or more files did not pass the validity check'
      - 'Missing checksum for (?P<subject>[^\s''’"`:,]+)'
      - 'could not be validated with checksum'
      - '(?:[Ii]nvalid|[Ii]ncorrect|[Ww]rong|[Bb]ad) checksum'
      - 'incorrect (?:SHA|sha|MD5|hash)'
    then:
      - '[Ee]xpected(?: sha256| hash| md5)?:? +\W?(?P<expected_checksum>[0-9a-f]{32,})'
      - '(?:[Aa]ctual|[Gg]ot|[Ff]ound|obtained)(?: sha256| hash| md5)?:? +\W?(?P<actual_checksum>[0-9a-f]{32,})'
    title: "A download does not have the expected checksum"
    explanation: >-
      The file differs from the one that the checksum was taken from. Either the version changed and the checksum did
      not, or the server now gives something else: a regenerated archive, an error page or a tampered file.
    fixes:
      - title: "Check the file, then update `sha256`"
        detail: >-
          Compare `{actual_checksum|the new checksum}` with the one that upstream publishes. Never take it on trust
          where the version has not changed.
      - title: "Delete the cached copy and download again"
        detail: "Prefer an uploaded release archive to one that the host generates on demand."
    example:
      - "RuntimeError: SHA256 mismatch: 'aa11' != 'bb22'"
      - "error: failed to verify the checksum of `alpha v1.0.0`"
    near_miss: "Checksum verified"

  - id: empty-download
    refines: checksum-mismatch
    when: {actual_checksum: '^(e3b0c442|d41d8cd9|da39a3ee)'}
    title: "The download is empty"
    explanation: "This is the checksum of an empty file, so nothing was downloaded."
    fixes:
      - title: "Check the URL, the network and any proxy, delete the cached file, and retry"
        detail: "Do not put this checksum in the recipe."
    example: "RuntimeError: SHA256 mismatch: 'e3b0c44298fc' != 'bb22'"
    near_miss: "RuntimeError: SHA256 mismatch: 'aa11' != 'bb22'"

  - id: patch-failed
    kind: source.patch
    general: true
    patterns:
      - 'Hunk #\d+ FAILED'
      - 'out of \d+ hunks? (?:FAILED|failed|ignored)'
      - 'can.t find file to patch'
      - 'error: patch failed: (?P<subject>[^\s:]+)'
      - 'patch does not apply'
      - 'Reversed \(or previously applied\) patch detected'
      - 'malformed patch at line'
      - 'error applying hunk #\d+'
      - '[Pp]atch application error'
      - '[Pp]atch parse error'
      - 'Only garbage was found in the patch input'
      - 'patch(?:\.exe)?: \*\*\*\* '
      - 'No file to patch'
      - 'corrupt patch at line'
      - 'patch unexpectedly ends'
      - 'Failed to parse patch'
      - 'Patch \S+ (?:does not apply|failed)'
      - 'Error applying patch (?:\S*//\S*:\b)?(?P<subject>[^\s:]+)?'
      - 'Cannot apply patch (?:\S*//\S*:\b)?(?P<subject>[^\s:]+)?'
      - '[Ff]ailed to apply patch:?(?: (?P<subject>\S+\.(?:patch|diff)))?'
      - 'Patch (?:could not be applied|failed at|file not found)'
      - 'no such patch: (?P<subject>\S+)'
      - 'Couldn.t apply patch(?: file (?P<subject>\S+\.(?:patch|diff)))?'
      - 'Can.t determine patch level(?: for patch (?P<subject>\S+))?'
      - 'CalledProcessError: Command .*\bpatch(?:\.exe)?\W, '
      - 'Command .*\bgit(?:\.exe)?\W, \W(?:am|apply)\W.* returned non-zero'
      - 'Command failed: \S*patch\b'
      - 'Hunk #\d+ failed at'
      - 'Ignoring previously applied \(or reversed\) patch'
      - 'I can.t seem to find a patch in there'
      - 'No valid patches in input'
      - 'Patch format detection failed'
      - 'error: \S+ does not (?:exist in|match) index'
      - 'sha1 information is lacking'
      - 'CONTENT_DOES_NOT_MATCH_TARGET'
      - 'could not apply patch'
      - 'Failed to (?:apply|find) (?:the )?patch(?:es)?\b'
      - '^\s*Command \W+\S*\bpatch(?:\.exe)?\W, .* returned non-zero'
      - 'Hunk #\d+ NOT MERGED'
      - 'Assertion failed: hunk, file '
      - 'Incorrect Chunk: '
      - 'in patch applied to '
      - 'Patch level (?:could not be determined|ambiguous.*fail)'
      - '(?P<subject>[\w.+-]+\.(?:patch|diff)): premature end of source file'
      - '(?P<subject>[\w.+-]+\.(?:patch|diff)): source file is different'
      - '(?P<subject>[\w.+-]+\.(?:patch|diff)): source/target file does not exist'
    title: "A patch does not apply: {subjects|see the lines above it}"
    explanation: >-
      The lines that the patch expects are not in the source. After a version bump, upstream has usually changed them or
      taken the fix in. A later "failed to download source" only follows from this.
    fixes:
      - title: "Add `m2-patch` to `build`, and give the patch the line ends (LF or CRLF) of the files that it changes"
        when: {text: 'Assertion failed: hunk|different line endings'}
      - title: "Drop the patch if upstream now has the change"
        detail: "Remove it from `source: patches`. Update it where only a part was taken in."
      - title: "Rebase the patch on the new source"
        detail: >-
          Apply it with `git am -3` in a checkout of the new version, and regenerate it with `git format-patch`. Check
          its line ends and its `-p` level too.
    example:
      - "Hunk #2 FAILED at 40."
      - "Hunk #1 failed at 12."
      - "Applying patch: /r/fix-q.patch\nHunk #1 FAILED at 3."
      - "p/q.patch: source file is different - a.c"
    near_miss: "Hunk #2 succeeded at 40 (offset 3 lines)."

  - id: download-failed
    kind: source.download
    general: true
    patterns:
      - 'Error downloading \[?(?P<subject>\w+://[^\s,\]]+)?'
      - 'Could not download (?P<subject>\w+://\S+)?'
      - 'Couldn.t (?:find file \S+ anywhere, and downloading|download)'
      - 'Failed to download (?:source from url|from|repo|file|\w+://)'
      - 'CondaHTTPError: '
      - 'HTTP \d\d\d [A-Z ]+ for url <?(?P<subject>[^\s>]+)'
      - 'HTTP Error [45]\d\d'
      - '[45]\d\d Client Error: .* for url'
      - 'HTTP status (?:client|server) error'
      - 'urlopen error '
      - 'curl: \(\d+\) '
      - 'fatal: unable to access \W(?P<subject>[^\s''’]+)'
      - 'fatal: (?:repository .* not found|[Rr]emote branch .* not found|couldn.t find remote ref|reference is not a tree|unable to connect)'
      - 'error: downloading \W(?P<subject>[^\s''’]+)\W failed'
      - 'Each download failed'
      - 'PKIX path (?:building|validation) failed'
      - 'UnknownHostException'
      - 'Could not resolve host'
      - 'CERTIFICATE_VERIFY_FAILED'
      - 'GET returned [45]\d\d'
      - 'ERROR [45]\d\d: [A-Z]'
      - 'error sending request for url'
      - 'Failed to fetch (?:source|\w+://)'
      - 'Max retries exceeded with url'
      - 'CondaSSLError'
      - 'Download error \(\d+\)'
      - 'Failed to clone (?:repository)?'
      - 'download is disabled'
      - 'Download from (?P<subject>\S+) failed'
      - 'whl_library \S+ failed: .*Timed out'
      - 'Read timed out\b'
      - 'Connection timed out\b'
      - 'Temporary failure in name resolution'
      - 'fatal: (?:early EOF|[Tt]he remote end hung up|could not read Username|clone of .* failed)'
      - 'error: RPC failed'
      - 'error: pathspec \W(?P<subject>[^\s''’]+)\W did not match'
      - 'Server does not allow request for unadvertised'
      - 'unable to resolve host address'
      - 'SSL certificate problem'
      - 'IncompleteRead\('
      - 'Unknown host: '
      - 'error running \Wgit (?:fetch|clone|reset)'
      - 'failed to get \W\S+ as a dependency of package'
      - 'error: (?:failed to (?:download|fetch|load source for dependency|query replaced source)|unable to update registry)'
      - 'dial tcp.*: (?:i/o timeout|no such host|connect: )'
      - ': unrecognized import path '
      - 'cannot open URL \W(?P<subject>[^\s'']+)'
      - 'Could not (?:transfer artifact|resolve (?:dependencies for project|all (?:files|artifacts)))'
      - 'getaddrinfo (?:ENOTFOUND|EAI_AGAIN|failed)'
      - 'Name or service not known'
      - 'Network is unreachable'
      - 'Failed to connect to \S+ port \d+'
      - 'Failed to establish a new connection'
      - 'cannot verify \S+ certificate'
      - 'Unable to establish SSL connection'
      - 'Server returned HTTP response code: [45]\d\d'
      - 'The requested URL returned error: [45]\d\d'
      - 'SSLHandshakeException'
      - 'Received fatal alert: '
      - 'RemoteDisconnected'
      - 'ChunkedEncodingError'
      - 'ContentTooShortError'
      - 'UnavailableInvalidChannel'
      - 'Host key verification failed'
      - 'Permission denied \(publickey'
      - 'fatal: (?:Could not read from remote|unable to look up|Authentication failed|Could not parse object|invalid reference|git upload-pack: not our ref|remote error)'
      - 'unauthenticated git protocol'
      - 'gzip: stdin: (?:not in gzip format|unexpected end of file)'
      - 'Input is not in the \.gz format'
      - 'Unrecognized archive format'
      - 'File is not a zip file'
      - 'file DOWNLOAD cannot compute hash on failed download'
      - '550 Failed to (?:change directory|open file)'
      - 'Error extracting \S+ to .*(?:Unexpected end|Truncated|not in the|Corrupt)'
      - 'Error cloning repository'
      - 'All mirrors are down'
      - 'connect timed out'
      - 'did not match Content-Length'
      - 'Failed to run git command'
      - 'Command failed: \Wgit (?:rev-parse|fetch|clone|checkout)'
      - 'Error accessing registry'
      - '[Ff]ailed to fetch (?:registry|artifact|repository|git)'
    unless:
      - 'Retrying|^E  |checksums\.json'
    title: "A download failed"
    explanation: >-
      {subjects|A source or dependency} could not be fetched. A 404 means that the address is wrong or the file has
      gone; time-outs and certificate errors point to the network or a proxy.
    fixes:
      - title: "Check the URL, and update it or add a mirror"
        detail: >-
          The file's name may have changed with the version, as in `-` to `_` or to lower case. For a Bazel repository,
          patch its `urls`, or supply the file with `--distdir` or `--override_repository`. Old releases move to an
          archive folder, and `https` may have replaced `ftp` or `git://`.
      - title: "Retry, and check the proxy and certificates"
        detail: "Bazel reads `HTTPS_PROXY`, but uses Java's certificate store, not `SSL_CERT_FILE`."
    example:
      - "ERROR: no such package '@a//': Error cloning repository: https://example.org/a.git"
      - "Error in download.file(u) : cannot open URL 'https://example.org/a.tgz'"
      - "error: failed to load source for dependency `alpha`"
      - "RuntimeError: Could not download https://example.org/x-1.0.tar.gz"
      - "error: RPC failed; curl 56 connection reset"
    near_miss: "Downloading https://example.org/x-1.0.tar.gz"

  - id: git-revision-not-found
    refines: download-failed
    when: {text: 'pathspec .* did not match|[Rr]emote branch .* not found|find remote ref|is not a tree|unadvertised|invalid reference|not our ref|Could not parse object|git rev-parse|valid hash for rev'}
    title: "The git repository has no such tag, branch or commit"
    explanation: "The repository was reached, but the revision that the build asks for is not in the clone."
    fixes:
      - title: "Set `git_rev` (`tag` or `rev` in recipe.yaml) to a name that exists"
        detail: >-
          `git ls-remote URL` lists them. Tags often start with `v`, and `master` may now be `main`. A commit may have
          gone with a rebase.
      - title: "Remove `git_depth`, and delete the cached clone"
        detail: "A shallow clone lacks older commits. A release archive with its `sha256` needs no clone."
    example: "fatal: Remote branch 2.0 not found in upstream origin"
    near_miss: "fatal: early EOF"
