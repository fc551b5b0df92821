"""Timing whole processes against a peer in the same run."""

import os
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Bench:
    """What every benchmark is given."""

    feedbench: Path
    scratch: Path
    feedstock: Path | None


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    output: bytes


def run_once(command: Sequence[str | Path], statuses: Sequence[int]) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    seconds = time.perf_counter() - started
    if process.returncode not in statuses:
        raise SystemExit(f"bench: {command[0]} exited with {process.returncode}")
    return Cost(seconds, usage.ru_maxrss / 1000, output)


def measure(command: Sequence[str | Path], runs: int = 5, statuses: Sequence[int] = (0,)) -> Cost:
    """The median wall time and the highest resident memory of several runs."""
    costs = [run_once(command, statuses) for _ in range(runs)]
    return Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs), costs[-1].output)


def report(what: str, seconds: float, peer: str, peer_seconds: float, megabytes: float | None = None) -> None:
    ratio = peer_seconds / seconds
    verdict = f"{ratio:,.1f} times faster than" if ratio >= 1 else f"{1 / ratio:,.1f} times the time of"
    memory = f", {megabytes:.0f} MB" if megabytes is not None else ""
    print(f"  {what}: {seconds * 1000:,.1f} ms{memory}; {verdict} {peer} ({peer_seconds * 1000:,.0f} ms)", flush=True)
