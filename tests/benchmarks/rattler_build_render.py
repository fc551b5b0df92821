"""Render every config of a feedstock with rattler-build, without a solve."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from packages import SECTIONS, Package, configs_of, platforms_of


def spec_of(entry: str | dict[str, dict[str, str]]) -> str:
    """Of a pin, the name alone."""
    return entry if isinstance(entry, str) else next(iter(entry.values()))["name"]


def package_of(config: str, output: Any) -> Package:
    recipe = output["recipe"]
    written = recipe.get("requirements", {})
    written["run_constrained"] = written.get("run_constraints", [])
    return Package(
        config,
        recipe["package"]["name"],
        str(recipe["package"]["version"]),
        output["build_configuration"]["target_platform"],
        recipe["build"]["string"],
        {section: [spec_of(entry) for entry in written.get(section, [])] for section in SECTIONS},
    )


def run_rattler_build(feedstock: Path, config: Path) -> list[Package]:
    """Raises ValueError where it refuses."""
    command = [
        "rattler-build",
        "build",
        "--render-only",
        "--recipe",
        "recipe",
        "--variant-config",
        str(config.resolve()),
    ]
    for option, platform in zip(("--build-platform", "--target-platform"), platforms_of(config), strict=True):
        command += [option, platform.replace("_", "-")]
    with tempfile.TemporaryDirectory() as output:
        run = subprocess.run([*command, "--output-dir", output], cwd=feedstock, capture_output=True, check=False)
    if run.returncode != 0:
        raise ValueError(" ".join(run.stderr.decode().split()))
    return [package_of(config.stem, each) for each in json.loads(run.stdout)]


def rattler_build_packages(feedstock: Path) -> list[Package]:
    return [package for config in configs_of(feedstock) for package in run_rattler_build(feedstock, config)]
