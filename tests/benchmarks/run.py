"""Measure Feedbench against its peers. Each bench_NAME.py beside this file is one benchmark, with a run(Bench)."""

import argparse
import importlib
import tempfile
from pathlib import Path

from measure import Bench


def main() -> None:
    known = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("feedbench", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(known)}; all by default")
    parser.add_argument("--feedstock", type=Path, help="a checkout to measure on, such as tensorflow-feedstock")
    args = parser.parse_intermixed_args()
    if unknown := set(args.names) - set(known):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    for name in args.names or known:
        print(name, flush=True)
        with tempfile.TemporaryDirectory(prefix="feedbench-bench-") as scratch:
            importlib.import_module(f"bench_{name}").run(Bench(args.feedbench, Path(scratch), args.feedstock))


if __name__ == "__main__":
    main()
