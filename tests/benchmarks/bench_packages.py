"""Comparing two real packages of 50 MB or more, against extracting both with cph and running diff."""

import json
import os
import sys
from pathlib import Path

from measure import Bench, measure, report

MIN_BYTES = 50_000_000
MAX_MEGABYTES = 200


def large_archives() -> list[Path]:
    """The cached archives of the toolchain's packages that are large enough, smallest first."""
    records = Path(os.environ["FEEDBENCH_TOOLCHAIN_PREFIX"], "conda-meta").glob("*.json")
    archives = (Path(json.loads(path.read_bytes()).get("extracted_package_dir", "") + ".conda") for path in records)
    large = (path for path in archives if path.is_file() and path.stat().st_size >= MIN_BYTES)
    return sorted(large, key=lambda path: path.stat().st_size)


def run(bench: Bench) -> None:
    archives = large_archives()[:2]
    if len(archives) < 2:
        print("  skipped: the package cache no longer holds two of the toolchain's archives of 50 MB or more")
        return
    script = """
        out=$(mktemp -d -p "$3") &&
        "$0" extract "$1" --dest "$out/a" && "$0" extract "$2" --dest "$out/b" || exit 2
        diff -rq --no-dereference "$out/a" "$out/b"
    """
    peer = measure(["bash", "-c", script, Path(sys.prefix, "bin/cph"), *archives, bench.scratch], runs=1, statuses=[1])
    ours = measure([bench.feedbench, "diff", *archives], runs=3, statuses=[1])
    sizes = " and ".join(f"{path.stat().st_size / 1e6:.0f}" for path in archives)
    report(f"packages of {sizes} MB", ours.seconds, "cph extract and diff -r", peer.seconds, ours.megabytes)
    if ours.megabytes >= MAX_MEGABYTES:
        print(f"  over the target of {MAX_MEGABYTES} MB")
