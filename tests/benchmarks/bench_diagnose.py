"""Diagnosing huge logs whole, against ripgrep counting the lines that look like errors."""

import json
import random
import subprocess
import sys
from pathlib import Path

from measure import CHECKOUT, Bench, Cost, measure, report

SHARED_LOGS = CHECKOUT.parent / "shared/logs"
MOST_MEGABYTES = 250
MOST_TIMES_RG = 3
LINK_FAILURE = """\
ERROR: /w/tools/BUILD:3:10: Linking tools/gen [for tool] failed: (Exit 1): gcc failed: error executing command
/usr/bin/ld: cannot find -lz
collect2: error: ld returned 1 exit status
"""


def healthy_output(rng: random.Random) -> str:
    source = f"lib/part_{rng.randrange(99)}/error_table_{rng.randrange(9999)}.cc"
    flags = " ".join(f"-isystem external/dep_{rng.randrange(99)}/include" for _ in range(40))
    progress = f"[{rng.randrange(9000):,} / 9,000] Compiling {source}; 4s local\n"
    warning = f"INFO: From Compiling {source}:\n{source}:7:3: warning: 'failed' is deprecated\n"
    command = f"SUBCOMMAND: # //lib [action 'Compiling {source}']\n  gcc -Werror=return-type {flags} -c {source}\n"
    return rng.choices([progress, warning, command], [6, 3, 1])[0]


def write_large(path: Path, megabytes: int) -> int:
    """A healthy log with one failure a third of the way in. Returns the line at which that starts."""
    if SHARED_LOGS.is_dir():
        failure = SHARED_LOGS / "core/host-tool-missing-lz/log.txt"
        return int(subprocess.check_output([sys.executable, SHARED_LOGS / "make-large", path, str(megabytes), failure]))
    rng = random.Random(1)
    block = "".join(healthy_output(rng) for _ in range(5000))
    blocks = megabytes * 10**6 // len(block)
    with path.open("w") as log:
        for index in range(blocks):
            log.write(LINK_FAILURE + block if index == blocks // 3 else block)
        log.write("FAILED: Build did NOT complete successfully\n")
    return blocks // 3 * block.count("\n") + 1


def write_errors(path: Path, count: int) -> None:
    with path.open("w") as log:
        for index in range(count):
            log.write(f"src/f{index % 997}.cc:{index % 900 + 1}:9: error: use of undeclared identifier 'n{index}'\n")
        log.write("make: *** [Makefile:4: all] Error 1\n")


def diagnose(bench: Bench, what: str, log: Path, kind: str, line: int) -> tuple[Cost, Cost]:
    """Our cost and ripgrep's, once the first finding has proved to be the failure that starts at `line`."""
    peer = measure(["rg", "-c", "-i", "error|failed|not found|cannot", log])
    ours = measure([bench.feedbench, "diagnose", log, "--json"], statuses=[1])
    report(what, ours.seconds, "rg", peer.seconds, ours.megabytes)
    first = json.loads(ours.output)["findings"][0]
    if not first["kind"].startswith(kind) or not line <= first["line"] < line + 200:
        raise SystemExit(f"bench: {what}: the first finding is {first['kind']} at line {first['line']}")
    if ours.megabytes >= MOST_MEGABYTES:
        raise SystemExit(f"bench: {what}: more than {MOST_MEGABYTES} MB were resident")
    return ours, peer


def run(bench: Bench) -> None:
    log = bench.scratch / "build.log"
    log.write_text(LINK_FAILURE)
    diagnose(bench, "three lines", log, "link.", 1)

    tenth, _ = diagnose(bench, "100 MB", log, "link.", write_large(log, 100))
    whole, peer = diagnose(bench, "1 GB", log, "link.", write_large(log, 1000))
    print(f"  ten times the size: {whole.seconds / tenth.seconds:.1f} times the time")

    seconds = []
    for count in (100_000, 1_000_000):
        write_errors(log, count)
        seconds.append(diagnose(bench, f"{count:,} errors", log, "compile.", 1)[0].seconds)
    print(f"  ten times the errors: {seconds[1] / seconds[0]:.1f} times the time")
    if whole.seconds > MOST_TIMES_RG * peer.seconds:
        raise SystemExit(f"bench: 1 GB took more than {MOST_TIMES_RG} times the time of rg")
