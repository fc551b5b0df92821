"""Solving a feedstock, and the first answer from a channel of a million records, against micromamba."""

import importlib
import json
import os
import random
import shutil
from pathlib import Path
from typing import Any
from unittest.mock import patch

from measure import Bench, measure, report
from solve_agreement import micromamba_command, write_siblings

NAMES, VERSIONS, BUILDS = 25_000, 10, 4


def generate_feedstock(folder: Path) -> Path:
    """A library and two sets of bindings, for four pythons."""
    libraries = "".join(f"        - {name}\n" for name in ("hdf5", "libcurl", "libtiff", "libxml2-devel", "zstd"))
    tools = "      build:\n        - {{ compiler('cxx') }}\n        - cmake\n        - ninja\n      host:\n"
    recipe = "package:\n  name: split\n  version: '1'\noutputs:\n  - name: libdemo\n"
    recipe += f"    requirements:\n{tools}{libraries}"
    for name, needs in (("demo", "scipy"), ("demo-plots", "matplotlib-base")):
        recipe += f"  - name: {name}\n    requirements:\n{tools}        - libdemo\n        - python\n        - numpy\n"
        recipe += f"      run:\n        - python\n        - {needs}\n    test:\n      requires:\n        - pytest\n"
    (folder / "recipe").mkdir(parents=True)
    (folder / "recipe/meta.yaml").write_text(recipe)
    (folder / ".ci_support").mkdir()
    for python in ("3.11", "3.12", "3.13", "3.14"):
        config = f"python:\n- '{python}'\nnumpy:\n- '2'\ncxx_compiler:\n- gxx\ntarget_platform:\n- linux-64\n"
        (folder / f".ci_support/linux_64_python{python}.yaml").write_text(config)
    return folder


def solve_feedstock(bench: Bench) -> None:
    feedstock = bench.feedstock or generate_feedstock(bench.scratch / "feedstock")
    command: list[str | Path] = [bench.feedbench, "solve", feedstock, "--platform", "linux-64", "--json"]
    answer = json.loads(measure(command, runs=1, statuses=(0, 1)).output)
    again = measure(command, statuses=(0, 1))
    # The channels stay cached, as they do for the peer, but no answer does.
    answers = bench.scratch / "cache/feedbench/answers-1"
    ours = measure(["bash", "-c", 'rm -rf "$0"; exec "$@"', answers, *command], runs=3, statuses=(0, 1))
    measure(micromamba_command(["zlib"], None, bench.scratch / "env"), runs=1)
    count, seconds = 0, 0.0
    for index, output in enumerate(answer["stages"] + answer["outputs"]):
        siblings = bench.scratch / f"siblings{index}"
        siblings.mkdir()
        write_siblings(siblings, [each for each in answer["outputs"] if each["config"] == output["config"]])
        for environment in (each for each in output["environments"].values() if each["specs"]):
            peer = micromamba_command(environment["specs"], siblings, bench.scratch / "env")
            count, seconds = count + 1, seconds + measure(peer, runs=1, statuses=(0, 1)).seconds
    what = f"{count} environments of {feedstock.name if bench.feedstock else 'a generated feedstock'}"
    report(what, ours.seconds, "a warm micromamba dry run for each", seconds, ours.megabytes)
    report("the same, asked again", again.seconds, "those", seconds, again.megabytes)


def write_large_channel(folder: Path) -> None:
    """Each package depends on a few of lower number, most often on the lowest, as real ones do on their runtimes."""
    zstandard: Any = importlib.import_module("zstandard")
    chance = random.Random(1)
    for subdir in ("noarch", "linux-64"):
        (folder / subdir).mkdir(parents=True)
    (folder / "noarch/repodata.json").write_text('{"packages": {}, "packages.conda": {}}')
    with (folder / "linux-64/repodata.json").open("w") as file:
        file.write('{"info": {"subdir": "linux-64"}, "packages": {}, "packages.conda": {')
        for number in range(NAMES):
            needs = {int(number * chance.random() ** 4) for _ in range(min(number, 5))}
            for version, build in ((version, build) for version in range(VERSIONS) for build in range(BUILDS)):
                record = {
                    "build": f"h_{build}",
                    "build_number": build,
                    "depends": [f"p{need:05} >=1.{version}" for need in needs],
                    "license": "MIT",
                    "md5": chance.randbytes(16).hex(),
                    "name": f"p{number:05}",
                    "sha256": chance.randbytes(32).hex(),
                    "size": 1000,
                    "subdir": "linux-64",
                    "version": f"1.{version}",
                }
                comma = "," if number + version + build else ""
                file.write(f'{comma}"p{number:05}-1.{version}-h_{build}.conda":{json.dumps(record)}')
        file.write("}}")
    for plain in folder.glob("*/repodata.json"):
        with plain.open("rb") as source, plain.with_suffix(".json.zst").open("wb") as target:
            zstandard.ZstdCompressor().copy_stream(source, target)


def first_answer(bench: Bench) -> None:
    channel = bench.scratch / "large"
    write_large_channel(channel)
    specs = [f"p{NAMES - number:05}" for number in range(1, 6)]
    recipe = bench.scratch / "bare/meta.yaml"
    recipe.parent.mkdir()
    recipe.write_text("package:\n  name: demo\n  version: '1'\nrequirements:\n  run:\n    - " + "\n    - ".join(specs))
    (recipe.parent / "conda_build_config.yaml").write_text(f"channel_sources:\n- {channel.as_uri()}\n")
    ours = measure([bench.feedbench, "solve", recipe], runs=1)
    # The highest of the two processes is what is measured, so the other one is added.
    megabytes = ours.megabytes + measure([bench.feedbench, "render", recipe], runs=1).megabytes
    command = ["micromamba", "create", "-p", str(bench.scratch / "env"), "--dry-run", "--yes", "--json"]
    with patch.dict(os.environ, CONDA_PKGS_DIRS=str(bench.scratch / "pkgs")):
        peer = measure([*command, "--override-channels", "-c", channel.as_uri(), *specs], runs=1)
    what = f"the first answer from {NAMES * VERSIONS * BUILDS:,} records"
    report(what, ours.seconds, f"micromamba, in {peer.megabytes:.0f} MB", peer.seconds, megabytes)


def run(bench: Bench) -> None:
    if not shutil.which("micromamba"):
        print("  skipped: micromamba is not on PATH")
        return
    cache = str(bench.scratch / "cache")
    with patch.dict(os.environ, XDG_CACHE_HOME=cache, CONDA_ADD_PIP_AS_PYTHON_DEPENDENCY="false"):
        solve_feedstock(bench)
        first_answer(bench)
