"""Render every config of a feedstock with rattler-build, without a solve."""

import importlib
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from packages import SECTIONS, Package, configs_of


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


def rattler_build_packages(feedstock: Path) -> list[Package]:
    """One config after the other. Raises ValueError where rattler-build refuses."""
    settings, yaml = feedstock / "conda-forge.yml", importlib.import_module("yaml")
    crossed = (settings.exists() and (yaml.safe_load(settings.read_text()) or {}).get("build_platform")) or {}
    packages = []
    for config in configs_of(feedstock):
        target = "_".join(config.stem.split("_")[:2])
        command = ["rattler-build", "build", "--render-only", "--recipe", "recipe", "--variant-config", str(config)]
        command += ["--target-platform", target.replace("_", "-")]
        command += ["--build-platform", crossed.get(target, target).replace("_", "-")]
        with tempfile.TemporaryDirectory() as output:
            run = subprocess.run([*command, "--output-dir", output], cwd=feedstock, capture_output=True, check=False)
        if run.returncode != 0:
            raise ValueError(" ".join(run.stderr.decode().split()))
        packages += [package_of(config.stem, each) for each in json.loads(run.stdout)]
    return packages
