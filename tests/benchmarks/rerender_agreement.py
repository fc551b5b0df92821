"""Hold `feedbench rerender --preview` against conda-smithy, with and without a new migration."""

import argparse
import importlib
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from smithy_offline import use_local_bot_schema

yaml: Any = importlib.import_module("yaml")
Configs = dict[str, dict[str, list[str]]]

# For a feedstock that none of the pinning's own migrations would change.
FALLBACK = """\
migrator_ts: 1900000000
__migrator: {kind: version, migration_number: 1}
python_min: ['3.11']
c_stdlib_version:  # [osx]
  - '12.0'         # [osx]
"""


def private_pinning(folder: Path) -> Path:
    tools = Path(os.environ["FEEDBENCH_TOOLS_PREFIX"])
    shutil.copytree(tools / "share/conda-forge", folder / "share/conda-forge", dirs_exist_ok=True)
    shutil.copy(tools / "conda_build_config.yaml", folder)
    (folder / "share/conda-forge/migrations/made_up.yaml").write_text(FALLBACK)
    return folder


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(), Loader=yaml.BaseLoader) or {}


def comparable(keys: dict[str, Any]) -> dict[str, list[str]]:
    groups = sorted(" ".join(sorted(group)) for group in keys.get("zip_keys", []))
    pins = [f"{name} {sorted(pin.items())}" for name, pin in sorted(keys.get("pin_run_as_build", {}).items())]
    return keys | {"zip_keys": groups, "pin_run_as_build": pins}


def run_smithy(feedstock: Path, pinning: Path, migration: str | None) -> tuple[Configs | None, float]:
    """No configs where it fails."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(feedstock, Path(scratch, feedstock.name), ignore=shutil.ignore_patterns(".git"))
        settings = yaml.safe_load((copy / "conda-forge.yml").read_text()) or {}
        settings.setdefault("azure", {})["build_id"] = 1  # Or it would ask Azure.
        (copy / "conda-forge.yml").write_text(yaml.safe_dump(settings))
        if migration:
            (copy / ".ci_support/migrations").mkdir(parents=True, exist_ok=True)
            shutil.copy(pinning / f"share/conda-forge/migrations/{migration}.yaml", copy / ".ci_support/migrations")
        command: list[str | Path] = [Path(sys.executable).with_name("conda-smithy"), "rerender", "--no-check-uptodate"]
        command += ["--exclusive-config-file", pinning / "conda_build_config.yaml"]
        started = time.perf_counter()
        run = subprocess.run(command, cwd=copy, capture_output=True, check=False)
        seconds = time.perf_counter() - started
        configs = {path.stem: comparable(read_yaml(path)) for path in (copy / ".ci_support").glob("*.yaml")}
    return (configs if run.returncode == 0 else None), seconds


def run_feedbench(feedbench: Path, feedstock: Path, migration: str | None) -> tuple[Configs | None, float]:
    command: list[str | Path] = [feedbench, "rerender", feedstock, "--preview", "--installed-pinning", "--json"]
    command += ["--migration", migration] if migration else []
    started = time.perf_counter()
    run = subprocess.run(command, capture_output=True, check=False)
    seconds = time.perf_counter() - started
    if run.returncode != 0:
        return None, seconds
    return {
        config["name"]: comparable(config["keys"] | {key: config[key] for key in ("zip_keys", "pin_run_as_build")})
        for config in json.loads(run.stdout)["configs"]
    }, seconds


def new_migration(feedstock: Path, pinning: Path, configs: Configs) -> str:
    """The last one that sets a key of the feedstock, and that it has not joined."""
    used = {key for keys in configs.values() for key in keys}
    for path in sorted((pinning / "share/conda-forge/migrations").glob("*.yaml"), reverse=True):
        is_new = not (feedstock / ".ci_support/migrations" / path.name).exists()
        if is_new and path.stem != "made_up" and not path.stem.startswith("cuda") and used & set(read_yaml(path)):
            return path.stem
    return "made_up"


def smithy_answers(feedstock: Path, pinning: Path, kept: Path) -> list[tuple[str | None, Configs | None, float]]:
    path = kept / f"{feedstock.name}.json"
    if not path.exists():
        plain, seconds = run_smithy(feedstock, pinning, None)
        migration = new_migration(feedstock, pinning, plain) if plain else None
        joined = [(migration, *run_smithy(feedstock, pinning, migration))] if migration else []
        path.write_text(json.dumps([(None, plain, seconds), *joined]))
    answers: list[tuple[str | None, Configs | None, float]] = json.loads(path.read_text())
    return answers


def difference(expected: Configs | None, got: Configs | None) -> str | None:
    if expected is None or got is None:
        return None if expected == got else f"only {'conda-smithy' if expected is None else 'Feedbench'} fails"
    if set(expected) != set(got):
        return f"lacks {sorted(set(expected) - set(got))[:3]}, adds {sorted(set(got) - set(expected))[:3]}"
    for name, keys in expected.items():
        for key in sorted(set(keys) | set(got[name])):
            if keys.get(key) != got[name].get(key):
                return f"{name}: {key} is {got[name].get(key)}, not {keys.get(key)}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("feedbench", type=Path)
    parser.add_argument("kept", type=Path, help="a folder that keeps conda-smithy's answers")
    parser.add_argument("feedstocks", nargs="+", type=Path)
    args = parser.parse_args()
    pinning = private_pinning(args.kept.resolve() / "pinning")
    use_local_bot_schema(args.kept.resolve())
    os.environ.update(CONDA_OFFLINE="true", CONDA_PREFIX=str(pinning))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        answers = list(pool.map(lambda each: smithy_answers(each.resolve(), pinning, args.kept), args.feedstocks))
    agreed, ratios = [], []
    for feedstock, cases in zip(args.feedstocks, answers, strict=True):
        if cases[0][1] is None:
            print(f"  {feedstock.name} is left out: conda-smithy fails")
            continue
        faults = []
        for migration, expected, peer_seconds in cases:
            got, seconds = run_feedbench(args.feedbench, feedstock, migration)
            ratios.append(peer_seconds / seconds)
            if why := difference(expected, got):
                faults.append(why)
                print(f"  {feedstock.name} with {migration or 'no new migration'}: {why}")
        agreed.append(not faults)
    print(f"{sum(agreed)} of {len(agreed)} feedstocks agree in both cases")
    print(f"{statistics.median(ratios):,.0f} times faster in the median, and at least {min(ratios):,.0f} times")
    return 0 if sum(agreed) >= 0.95 * len(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
