"""Render every config of a feedstock with conda-build, without a solve, and print the packages as JSON."""

import contextlib
import importlib
import json
import logging
import os
import sys
import tempfile
import time
import warnings
from pathlib import Path
from typing import Any

from packages import SECTIONS, Package, configs_of, platforms_of


def load_conda_build() -> Any:
    os.environ["CONDA_OFFLINE"] = "1"
    logging.disable(logging.CRITICAL)
    warnings.simplefilter("ignore")
    return importlib.import_module("conda_build.api")


def package_of(config: str, meta: Any) -> Package:
    subdir = "noarch" if meta.noarch or meta.noarch_python else meta.config.target_subdir
    requirements = {section: list(filter(None, meta.get_value(f"requirements/{section}", []))) for section in SECTIONS}
    return Package(config, meta.name(), str(meta.version()), subdir, meta.build_id(), requirements)


def conda_build_packages(feedstock: Path) -> list[Package]:
    api = load_conda_build()
    packages = []
    for config in configs_of(feedstock):
        platform, arch = platforms_of(config)[0].split("_")
        with tempfile.TemporaryDirectory() as croot, open(os.devnull, "w") as sink, contextlib.redirect_stdout(sink):
            rendered = api.render(
                str(feedstock / "recipe"),
                variant_config_files=[str(config)],
                platform=platform,
                arch=arch,
                croot=croot,
                finalize=False,
                bypass_env_check=True,
                no_download_source=True,
                verbose=False,
            )
            packages += [package_of(config.stem, meta) for meta, _, _ in rendered if not meta.skip()]
    return packages


if __name__ == "__main__":
    load_conda_build()
    started = time.perf_counter()
    rendered_packages = conda_build_packages(Path(sys.argv[1]).resolve())
    print(json.dumps({"seconds": time.perf_counter() - started, "packages": rendered_packages}))
