"""conda-smithy's linter, kept off the network."""

import hashlib
import importlib
import json
import logging
import multiprocessing
import os
import socket
from pathlib import Path
from typing import NoReturn


def use_local_bot_schema(scratch: Path) -> None:
    """conda-smithy would download the schema of conda-forge.yml's `bot`; this one allows anything."""
    schema = scratch / "bot-schema.json"
    schema.write_text("{}")
    os.environ["CONDA_SMITHY_BOT_SCHEMA_URI"] = schema.as_uri()


def refuse_network(*_: object, **__: object) -> NoReturn:
    raise SystemExit("conda-smithy tried to use the network")


def lint_here(feedstock: Path) -> list[str] | None:
    linter = importlib.import_module("conda_smithy.lint_recipe")
    on_conda_forge = (feedstock / ".ci_support").is_dir() or (feedstock / "conda-forge.yml").is_file()
    try:
        lints, hints = linter.main(str(feedstock / "recipe"), conda_forge=on_conda_forge, return_hints=True)
    except SystemExit as stop:
        raise RuntimeError(str(stop)) from stop
    except Exception:
        return None
    return list(dict.fromkeys(lints + hints))


class Smithy:
    """Loads the linter once, and keeps its answers by the content of the feedstock."""

    def __init__(self, cache: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        use_local_bot_schema(cache)
        self.cache = cache
        self.version = str(importlib.import_module("conda_smithy").__version__)
        self.loaded = False

    def load(self) -> None:
        linter = importlib.import_module("conda_smithy.lint_recipe")
        importlib.import_module("license_expression")
        vars(linter).update(_maintainer_exists=bool, _team_exists=bool, load_linter_toml_metdata=dict)
        vars(socket).update(getaddrinfo=refuse_network, create_connection=refuse_network)
        logging.disable()
        self.loaded = True

    def lint(self, feedstock: Path) -> list[str] | None:
        """Its lints and hints, or None where it crashes."""
        digest = hashlib.sha256(self.version.encode())
        for path in sorted(path for path in feedstock.rglob("*") if path.is_file()):
            digest.update(bytes(path.relative_to(feedstock)) + b"\0" + path.read_bytes() + b"\0")
        kept = self.cache / f"{digest.hexdigest()}.json"
        if not kept.exists():
            if not self.loaded:
                self.load()
            # Linting a recipe.yaml changes how the process reads YAML from then on, so each recipe gets a fork.
            with multiprocessing.get_context("fork").Pool(1) as pool:
                kept.write_text(json.dumps(pool.apply(lint_here, [feedstock])))
        messages: list[str] | None = json.loads(kept.read_text())
        return messages
