"""Linting a feedstock in all its variants, against conda-smithy's linter."""

import json
import sys
from pathlib import Path

from bench_render import generate_feedstock
from measure import Bench, measure, report
from smithy_offline import use_local_bot_schema


def run(bench: Bench) -> None:
    feedstock = bench.feedstock or generate_feedstock(bench.scratch)
    use_local_bot_schema(bench.scratch)
    # Without --conda-forge, which asks the network about each maintainer.
    smithy = Path(sys.executable).with_name("conda-smithy")
    peer = measure([smithy, "recipe-lint", feedstock / "recipe"], runs=3, statuses=(0, 1))
    if not peer.output:
        raise SystemExit("bench: conda-smithy failed")
    ours = measure([bench.feedbench, "lint", feedstock, "--json"], runs=11, statuses=(0, 1))
    source = feedstock.name if bench.feedstock else "a generated feedstock of TensorFlow's size (see --feedstock)"
    print(f"  {source}: {len(json.loads(ours.output)['findings'])} findings")
    report("whole process", ours.seconds, "conda smithy recipe-lint", peer.seconds, ours.megabytes)
