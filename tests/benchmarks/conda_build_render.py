"""Render every config of a feedstock with conda-build, without a solve, and print the packages' names as JSON."""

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


def main(feedstock: Path) -> None:
    os.environ["CONDA_OFFLINE"] = "1"
    logging.disable(logging.CRITICAL)
    warnings.simplefilter("ignore")
    api, yaml = importlib.import_module("conda_build.api"), importlib.import_module("yaml")
    settings = feedstock / "conda-forge.yml"
    crossed = (settings.exists() and (yaml.safe_load(settings.read_text()) or {}).get("build_platform")) or {}
    packages = []
    started = time.perf_counter()
    for config in sorted((feedstock / ".ci_support").glob("*.yaml")):
        target = "_".join(config.stem.split("_")[:2])
        platform, arch = crossed.get(target, target).split("_")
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
            packages += [[config.stem, meta.name(), meta.build_id()] for meta, _, _ in rendered if not meta.skip()]
    print(json.dumps({"seconds": time.perf_counter() - started, "packages": packages}))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
