"""Comparing two real environments, against listing both with conda and running diff."""

import os
import sys
from pathlib import Path

from measure import Bench, measure, report


def run(bench: Bench) -> None:
    tools, toolchain = Path(sys.prefix), os.environ["FEEDBENCH_TOOLCHAIN_PREFIX"]
    listing = 'diff <("$0" list --prefix "$1") <("$0" list --prefix "$2")'
    peer = measure(["bash", "-c", listing, tools / "bin/conda", tools, toolchain], runs=3, statuses=[1])
    ours = measure([bench.feedbench, "diff", tools, toolchain], statuses=[1])
    report("two prefixes", ours.seconds, "conda list and diff", peer.seconds, ours.megabytes)
