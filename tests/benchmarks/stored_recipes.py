"""A conda package carries its recipe and its variant. This lays those of installed environments out as feedstocks."""

import json
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

# What the build tools add to the folder that they store.
ADDED = ("meta.yaml.template", "conda_build_config.yaml", "rendered_recipe.yaml", "variant_config.yaml", "parent")


def lay_out(stored: Path, feedstock: Path) -> None:
    if (stored / "variant_config.yaml").exists():
        # rattler-build records single values, and reads only lists.
        variant = re.sub(r"(?m)^(\w[^:\n]*): (.+)$", r"\1:\n- \2", (stored / "variant_config.yaml").read_text())
        recipe = stored / "recipe.yaml"
    elif (stored / "conda_build_config.yaml").exists():
        variant = (stored / "conda_build_config.yaml").read_text()
        recipe = stored / ("parent/meta.yaml" if (stored / "parent").is_dir() else "meta.yaml.template")
    else:
        return
    if not recipe.exists():
        return
    shutil.copytree(
        recipe.parent, feedstock / "recipe", ignore=shutil.ignore_patterns(*ADDED), ignore_dangling_symlinks=True
    )
    shutil.copyfile(recipe, feedstock / "recipe" / recipe.name.removesuffix(".template"))
    platform = re.search(r"(?m)^target_platform:[\s-]+(\w+)-(\w+)$", variant)
    (feedstock / ".ci_support").mkdir()
    (feedstock / ".ci_support" / ("_".join(platform.groups() if platform else ("linux", "64")) + "_.yaml")).write_text(
        variant
    )


def stored_feedstocks(environments: Iterable[Path], folder: Path) -> list[Path]:
    """Each in `folder`, under the name of its package file."""
    records = {record.stem: record for prefix in environments for record in (prefix / "conda-meta").glob("*.json")}
    for name, path in records.items():
        if not (folder / name).exists():
            record = json.loads(path.read_text())
            lay_out(Path(record.get("extracted_package_dir") or record["link"]["source"], "info/recipe"), folder / name)
    return sorted(folder / name for name in records if (folder / name).exists())
