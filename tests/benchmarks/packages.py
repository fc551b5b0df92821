"""What a render gives, in one shape for Feedbench, conda-build and rattler-build."""

import importlib
import json
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

SECTIONS = ("build", "host", "run", "run_constrained")


class Package(NamedTuple):
    config: str
    name: str
    version: str
    subdir: str
    build_string: str
    requirements: dict[str, list[str]]


def configs_of(feedstock: Path) -> list[Path]:
    return sorted((feedstock / ".ci_support").glob("*.yaml"))


def platforms_of(config: Path) -> tuple[str, str]:
    """The one that builds and the one that is built for, each as in `linux_64`."""
    settings, yaml = config.parents[1] / "conda-forge.yml", importlib.import_module("yaml")
    crossed = (settings.exists() and (yaml.safe_load(settings.read_text()) or {}).get("build_platform")) or {}
    target = "_".join(config.stem.split("_")[:2])
    return crossed.get(target, target), target


def packages_in(answer: bytes) -> list[Package]:
    """Of `feedbench render --json`."""
    return [Package(*(output[field] for field in Package._fields)) for output in json.loads(answer)["outputs"]]


def feedbench_packages(feedbench: Path, feedstock: Path) -> list[Package]:
    """Rendered with no other program on PATH."""
    command: list[str | Path] = [feedbench, "render", feedstock, "--json"]
    run = subprocess.run(
        command, capture_output=True, env={"PATH": "/nonexistent", "HOME": str(feedstock)}, check=False
    )
    return packages_in(run.stdout) if run.stdout else []


def name_of(spec: str) -> str:
    return re.split(r"[ <>=!~\[]", spec.rpartition("::")[2])[0].lower()


def spelt_alike(specs: Iterable[str], bare: set[str]) -> set[str]:
    return {name_of(spec) if name_of(spec) in bare else spec.replace(" ", "") for spec in specs}


def difference(expected: list[Package], got: list[Package]) -> str | None:
    """The peers fill in variant values and pins only in a solve. Where they leave a name bare, any bound will do."""
    wanted, found = ({package[:5]: package.requirements for package in side} for side in (expected, got))
    if wanted.keys() != found.keys():
        return f"missing {sorted(wanted.keys() - found.keys())[:2]}, extra {sorted(found.keys() - wanted.keys())[:2]}"
    for package, sections in wanted.items():
        for section in SECTIONS:
            bare = {spec.lower() for spec in sections[section] if spec.lower() == name_of(spec)}
            theirs, ours = (spelt_alike(side[section], bare) for side in (sections, found[package]))
            if theirs != ours:
                return f"{package[1]}, {section}: missing {sorted(theirs - ours)}, extra {sorted(ours - theirs)}"
    return None
