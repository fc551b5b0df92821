"""How time and memory grow when an input is ten times as large. A ratio of 10 is in proportion."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from measure import Bench, Cost, measure

RECIPE = 'package:\n  name: demo\n  version: "1.0"\n'
WAITING_SECONDS = 10


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def isolated(folder: Path) -> list[str | Path]:
    """Gives a command a history and settings of its own, and a conda-build that waits for the file `go`."""
    tool = write(folder / "bin/conda-build", f'#!/bin/sh\nuntil [ -e "{folder}/go" ]; do sleep 0.2; done\n')
    tool.chmod(0o755)
    variables = [f"XDG_{kind}_HOME={folder / kind.lower()}" for kind in ("DATA", "CONFIG", "CACHE")]
    return ["env", f"PATH={tool.parent}:{os.environ['PATH']}", *variables]


def clean_up(bench: Bench, folder: Path, runs: int) -> Cost:
    # In memory, because a disk that deletes slowly would hide all else.
    with tempfile.TemporaryDirectory(prefix=folder.name, dir="/dev/shm") as memory:
        history = Path(memory)
        for number in range(runs):
            name = f"20260101-{number:06}-000"
            work = write(history / "work" / name / "source.c", "int a;\n").parent
            record = {"format": 1, "state": "failed", "work_folder": str(work)}
            write(history / "runs" / name / "run.json", json.dumps(record))
            write(history / "runs" / name / "build.log", "error\n")
        return measure([bench.feedbench.with_name("feedbench_clean_up"), history / "runs"], runs=1)


def lint(bench: Bench, folder: Path, lines: int) -> Cost:
    faults = "".join(f"    - package{number}>={number}\n" for number in range(lines))
    recipe = write(folder / "recipe/meta.yaml", f"{RECIPE}requirements:\n  run:\n{faults}")
    cost = measure([*isolated(folder), bench.feedbench, "lint", recipe], runs=3, statuses=(0, 1))
    if cost.output.count(b"meta.yaml:") < lines:
        raise SystemExit("bench: lint no longer reports each faulty line")
    return cost


def supervisors(folder: Path) -> list[Path]:
    found = []
    for process in Path("/proc").glob("[1-9]*"):
        try:
            if b"\0supervise\0" + bytes(folder) in (process / "cmdline").read_bytes():
                found.append(process)
        except OSError:
            continue
    return found


def processor_seconds(processes: list[Path]) -> float:
    return sum(int((process / "schedstat").read_text().split()[0]) for process in processes) / 1e9


def megabytes(process: Path) -> float:
    """With each shared page divided among those that share it."""
    return int((process / "smaps_rollup").read_text().split("\nPss:")[1].split()[0]) / 1000


def waiting_builds(bench: Bench, folder: Path, builds: int) -> Cost:
    write(folder / "f/recipe/meta.yaml", RECIPE)
    platform = "linux_" + os.uname().machine.replace("x86_64", "64")
    for number in range(builds + 1):
        write(folder / f"f/.ci_support/{platform}_{number}.yaml", "{}\n")
    command = [*isolated(folder), bench.feedbench, "build", folder / "f", "--parallel", "1"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as queue:
        try:
            while len(processes := supervisors(folder)) <= builds:
                if queue.poll() is not None:
                    raise SystemExit("bench: the builds were not queued")
                time.sleep(0.5)
            time.sleep(2)
            before = processor_seconds(processes)
            time.sleep(WAITING_SECONDS)
            return Cost(processor_seconds(processes) - before, sum(map(megabytes, processes)), b"")
        finally:
            queue.terminate()


def diff_logs(bench: Bench, folder: Path, size: int) -> Cost:
    logs = []
    for name in ("a", "b"):
        logs.append(write(folder / f"{name}.log", "BUILD START: ['demo-1.0-0.conda']\n"))
        with logs[-1].open("a") as log:
            while log.tell() < size * 1_000_000:
                log.write(f"[{log.tell()}] gcc -O2 -c source/{name}.c -o objects/{name}.o\n" * 1000)
            log.write(f"{name}.c:1:10: fatal error: {name}.h: No such file or directory\n")
    return measure([*isolated(folder), bench.feedbench, "diff", *logs], runs=3, statuses=(1,))


def untracked_files(bench: Bench, folder: Path, size: int) -> Cost:
    write(folder / "f/recipe/meta.yaml", RECIPE)
    write(folder / "f/conda-forge.yml", "{}\n")
    subprocess.run(["git", "init", "--quiet", folder / "f"], check=True)
    for number in range(size):
        write(folder / f"f/downloads/{number}.txt", "123456789\n" * 100_000)
    write(folder / "go", "")
    cost = measure([*isolated(folder), bench.feedbench, "build", folder / "f"], runs=1)
    stored = sum(path.stat().st_size for path in (folder / "data").rglob("*") if path.is_file())
    print(f"  a run beside {size} MB of untracked files stores {stored / 1000:,.0f} kB")
    return cost


def run(bench: Bench) -> None:
    rows: list[tuple[str, Callable[[Bench, Path, int], Cost], int]] = [
        ("Clean Up of {} runs", clean_up, 200),
        ("lint of {} faulty lines", lint, 200),
        (f"{{}} waiting builds (processor time in {WAITING_SECONDS} s)", waiting_builds, 10),
        ("diff of two logs of {} MB", diff_logs, 4),
        ("a build beside {} MB of untracked files", untracked_files, 20),
    ]
    for what, cost_of, size in rows:
        small, large = (cost_of(bench, bench.scratch / f"{cost_of.__name__}-{n}", n) for n in (size, 10 * size))
        print(
            f"  {what.format(f'{size:,} and {10 * size:,}')}: "
            f"{small.seconds * 1000:,.0f} and {large.seconds * 1000:,.0f} ms "
            f"({large.seconds / small.seconds:.1f} times); "
            f"{small.megabytes:,.0f} and {large.megabytes:,.0f} MB ({large.megabytes / small.megabytes:.1f} times)",
            flush=True,
        )
