"""Hold `feedbench solve` against micromamba's verdicts, and against the build tools' final dependencies."""

import argparse
import contextlib
import importlib
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from packages import configs_of

Dependencies = dict[str, list[list[str]]]
GLIBC = "2.34"


def chosen_config(feedstock: Path) -> Path | None:
    """The first for linux-64 without CUDA, whose packages are too large to fetch for this."""
    configs = [path for path in configs_of(feedstock) if path.stem.startswith("linux_64")]
    return next((path for path in configs if not re.search(r"cuda_compiler_version:\n- '?\d", path.read_text())), None)


def write_siblings(folder: Path, outputs: list[Any]) -> None:
    records = {
        f"{each['name']}-{each['version']}-{each['build_string']}.conda": {
            "name": each["name"],
            "version": each["version"],
            "build": each["build_string"],
            "build_number": 0,
            "depends": [entry["spec"] for entry in each["depends"]],
            "constrains": [entry["spec"] for entry in each["constrains"]],
        }
        for each in outputs
    }
    for subdir, listed in (("noarch", {}), ("linux-64", records)):
        (folder / subdir).mkdir()
        (folder / subdir / "repodata.json").write_text(json.dumps({"packages": {}, "packages.conda": listed}))


def micromamba_command(specs: list[str], siblings: Path | None, prefix: Path) -> list[str]:
    channels = ["-c", siblings.as_uri()] if siblings else []
    options = ["--dry-run", "--yes", "--json", "--strict-channel-priority", "--override-channels"]
    return ["micromamba", "create", "-p", str(prefix), *options, *channels, "-c", "conda-forge", *specs]


def micromamba_verdict(specs: list[str], siblings: list[Any]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        write_siblings(Path(scratch), siblings)
        command = micromamba_command(specs, Path(scratch) if siblings else None, Path(scratch, "env"))
        run = subprocess.run(command, capture_output=True, text=True, check=False)
    return "solved" if run.returncode == 0 else "conflict" if "solver_problems" in run.stdout else "error"


def conda_build_dependencies(feedstock: Path, config: Path) -> Dependencies:
    api: Any = importlib.import_module("conda_build.api")
    found: Dependencies = {}
    with tempfile.TemporaryDirectory() as croot, contextlib.redirect_stdout(sys.stderr):
        for meta, _, _ in api.render(
            str(feedstock / "recipe"),
            variant_config_files=[str(config)],
            croot=croot,
            no_download_source=True,
            channel_urls=["conda-forge"],
            override_channels=True,
            verbose=False,
        ):
            if meta.final and not meta.skip():
                index = meta.info_index()
                specs = index["depends"] + [f"? {spec}" for spec in index.get("constrains", [])]
                found.setdefault(meta.name(), []).append(specs)
    return found


def rattler_build_dependencies(feedstock: Path, config: Path) -> Dependencies:
    command = ["rattler-build", "build", "--render-only", "--with-solve", "--recipe", str(feedstock / "recipe")]
    with tempfile.TemporaryDirectory() as output:
        run = subprocess.run([*command, "-m", config, "--output-dir", output], capture_output=True, check=False)
    found: Dependencies = {}
    for each in json.loads(run.stdout) if run.returncode == 0 else []:
        final = each["finalized_dependencies"]["run"]
        specs = [entry.get("spec", entry.get("source")) for entry in final.get("depends", [])]
        specs += ["? " + entry.get("spec", entry.get("source")) for entry in final.get("constraints", [])]
        found.setdefault(each["recipe"]["package"]["name"], []).append(specs)
    return found


def tool_dependencies(feedstock: Path, config: Path, kept: Path) -> Dependencies:
    """None of an output that the tool cannot finish without building its siblings."""
    path = kept / f"{feedstock.name}.json"
    if not path.exists() and (feedstock / "recipe/recipe.yaml").exists():
        path.write_text(json.dumps(rattler_build_dependencies(feedstock, config)))
    elif not path.exists():
        try:
            run = subprocess.run([sys.executable, __file__, feedstock, config], capture_output=True, timeout=240)
            path.write_bytes(run.stdout.splitlines()[-1] if run.returncode == 0 else b"{}")
        except subprocess.TimeoutExpired:
            path.write_text("{}")
    found: Dependencies = json.loads(path.read_text())
    return found


def comparable(specs: list[str], siblings: set[str]) -> set[str]:
    """The hash of an unbuilt sibling is not final. The tools also respell `1.2` and `=1.2` as `1.2.*`."""

    def plain(spec: str) -> str:
        mark, name, rest = re.match(r"(\? )?(?:\S+::)?([\w.-]+) ?(.*)", spec.lower()).groups("")  # type: ignore[union-attr]
        words = re.sub(r"(?<![<>!~=])=+|\.?\*(?= |$|,|\|)", "", re.sub(r"(?<=[<>=,]) ", "", rest)).split()
        return " ".join([mark + name, *(words[:1] if name in siblings else words)])

    return set(map(plain, specs))


def check(feedbench: Path, feedstock: Path, kept: Path) -> tuple[list[str | None], list[str | None]]:
    """For each environment and for each output: None where it agrees, else the difference."""
    config = chosen_config(feedstock)
    if not config:
        return [], []
    run = subprocess.run([feedbench, "solve", feedstock, "--config", config.stem, "--json"], capture_output=True)
    answer = json.loads(run.stdout or "{}")
    outputs = answer.get("outputs", [])
    verdicts: dict[str, str | None] = {}
    for index, output in [*enumerate(outputs), *((0, stage) for stage in answer.get("stages", []))]:
        for role, ours in output["environments"].items():
            key = json.dumps(ours["specs"])
            if ours["specs"] and key not in verdicts and "earlier environment" not in ours.get("cause", ""):
                theirs = micromamba_verdict(ours["specs"], outputs[:index] if role in ("build", "host") else outputs)
                verdicts[key] = None if theirs == ours["state"] else f"{role} is {ours['state']}, not {theirs}"
    expected = tool_dependencies(feedstock, config, kept)
    siblings = {output["name"] for output in outputs}
    differences: list[str | None] = []
    for output in (output for output in outputs if output["name"] in expected):
        # Without a build, rattler-build knows no run exports of siblings.
        specs = [entry["spec"] for entry in output["depends"] if entry["from"] not in siblings]
        specs += ["? " + entry["spec"] for entry in output["constrains"] if entry["from"] not in siblings]
        ours = comparable(specs, siblings)
        nearest = min((comparable(each, siblings) for each in expected[output["name"]]), key=lambda s: len(s ^ ours))
        why = f"{output['name']} lacks {sorted(nearest - ours)}, adds {sorted(ours - nearest)}"
        differences.append(None if nearest == ours else why)
    return list(verdicts.values()), differences


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("feedbench", type=Path)
    parser.add_argument("kept", type=Path, help="a folder that keeps the build tools' answers")
    parser.add_argument("feedstocks", nargs="+", type=Path)
    args = parser.parse_args()
    args.kept.mkdir(parents=True, exist_ok=True)
    os.environ.update(
        CONDA_OVERRIDE_GLIBC=GLIBC, CONDA_ADD_PIP_AS_PYTHON_DEPENDENCY="false", CONDA_CHANNEL_PRIORITY="strict"
    )
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda each: check(args.feedbench, each.resolve(), args.kept), args.feedstocks))
    holds = True
    for side, what, needed in ((0, "verdicts agree with micromamba", 0.99), (1, "outputs agree with their tool", 0.97)):
        answers = [(path, why) for path, result in zip(args.feedstocks, results, strict=True) for why in result[side]]
        for path, why in answers:
            if why:
                print(f"  {path.name}: {why}")
        agreed = sum(not why for _, why in answers)
        print(f"{agreed} of {len(answers)} {what}, in {len({path for path, _ in answers})} recipes")
        holds = holds and agreed >= needed * len(answers)
    return 0 if holds else 1


if __name__ == "__main__":
    # conda-build keeps state, so each recipe gets a process.
    if len(sys.argv) == 3:
        print(json.dumps(conda_build_dependencies(Path(sys.argv[1]), Path(sys.argv[2]))))
    else:
        sys.exit(main())
