"""Linting a feedstock in all its variants, against conda-smithy's linter."""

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
    source = feedstock.name if bench.feedstock else "a generated feedstock of TensorFlow's size (see --feedstock)"
    print(f"  {source}")
    lint: list[str | Path] = [bench.feedbench, "lint", feedstock, "--json"]
    # conda-smithy runs shellcheck only where conda-forge.yml asks for it. No cache can be made below /dev/null.
    for name, command in (
        ("without shellcheck", ["env", f"XDG_CACHE_HOME={bench.scratch}", *lint, "--ignore", "shellcheck"]),
        ("with shellcheck's answers kept", ["env", f"XDG_CACHE_HOME={bench.scratch}", *lint]),
        ("with shellcheck on every script", ["env", "XDG_CACHE_HOME=/dev/null", *lint]),
    ):
        ours = measure(command, runs=11, statuses=(0, 1))
        report(name, ours.seconds, "conda smithy recipe-lint", peer.seconds, ours.megabytes)
