"""Compare `feedbench lint` with conda-smithy's linter, on feedstocks and on broken copies of them."""

import argparse
import json
import random
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from measure import CHECKOUT
from recipe_mutations import MUTATIONS, Mutation
from smithy_offline import Smithy

# How to tell a message of conda-smithy, and the checks that may answer it. Where the pattern captures what the
# message is about, our finding must have that subject too.
ANSWERS = {
    r"meta key (\S+) is unexp": "unknown-section",
    r"unexpected order": "section-order",
    r"subsection name\. (\S+)": "unknown-key",
    r'"(\w+)" section was expected': "section-type",
    r"schema version": "schema-version",
    r"not parsable": "duplicate-key",
    r"duplicate keys": "duplicate-key",
    r"The (\w+) item": "about-incomplete",
    r"maintainers (?:listed|should)": "maintainers",
    r"feedstock-name in": "feedstock-name",
    r"some tests|any tests": "no-tests",
    r"be unknown": "license-unknown",
    r'word "License"': "license-word",
    r"license_file entry": "license-file",
    r"about/license_family": "license-family",
    r"not an SPDX": "license-spdx license-word license-unknown",
    r"build/number": "build-number",
    r"Recipe name": "package-name",
    r"Package version": "package-version",
    r"floating-point": "unquoted-number",
    r"md5 checksum": "source-checksum",
    r"wheel\(s\)": "wheel-source",
    r"PyPI default": "source-address",
    r"should use pip": "setup-py-install",
    r"`requirements/` sections": "requirements-order",
    r"contain a space|malformed specs": "spec-spacing",
    r"pinned numpy|toolchain directly": "retired-requirement",
    r"using a compiler": "missing-stdlib",
    r"sysroot_linux|`__osx`": "system-requirement",
    r"(?:Rust|Go) packages": "bundled-licenses",
    r"instead of pin_\w+ for `(.+?)`": "pin-function",
    r"Invalid `noarch`": "noarch-value",
    r"`noarch` packages": "noarch-selector",
    r"use noarch": "noarch-possible",
    r"lower bound": "python-lower-bound",
    r"usually follow": "python-min python-lower-bound",
    r"If (\S+) is a host": "interpreter-not-in-run",
    r"Non noarch packages should have (\S+)": "interpreter-bounds",
    r"build backend": "build-backend",
    r"is_abi3": "abi3-as-text",
    r"Selectors are suggested": "selector-spacing",
    r"Old-style Python": "python-selector",
    r"comment form": "comment-selector",
    r"variable definitions": "set-spacing",
    r"variable references": "jinja-spacing",
    r"too (?:many|few) lines": "final-newline",
    r"Found `bld.bat`": "bld-bat",
    r"two recipe conf|an empty `conda_b": "variant-files",
    r"MACOSX_|on osx below": "macos-versions",
    r"no `.ci_support`": "not-rerendered",
    r"Actions workflows": "custom-workflow",
    r"image versions": "old-image",
    r"In conda-forge.yml": "forge-setting",
}
OUR_CHECKS = {check for checks in ANSWERS.values() for check in checks.split()}


@dataclass
class Score:
    recipes: int = 0
    crashes: int = 0
    messages: int = 0
    findings: int = 0
    missed: list[tuple[str, str]] = field(default_factory=list)
    extra: list[tuple[str, str]] = field(default_factory=list)

    def add(self, name: str, messages: list[str], findings: list[tuple[str, list[str]]]) -> None:
        self.recipes += 1
        self.messages += len(messages)
        asked: set[str] = set()
        for message in messages:
            match, checks = next(((m, c) for p, c in ANSWERS.items() if (m := re.search(p, message))), (None, ""))
            about = set(match.groups() if match else ())
            asked.update(checks.split())
            if not any(rule in checks.split() and about <= set(subjects) for rule, subjects in findings):
                self.missed.append((checks or "(no check)", f"{name}: {message[:140]!r}"))
        # conda-smithy names all lines with one fault in one message, so a check counts once a recipe.
        given = {rule for rule, _ in findings} & OUR_CHECKS
        self.findings += len(given)
        self.extra += [(rule, name) for rule in sorted(given - asked)]

    def report(self, title: str, verbose: bool) -> None:
        found = self.messages - len(self.missed)
        print(f"{title}: {self.recipes}, and {self.crashes} on which conda-smithy crashes")
        print(f"  {found} of its {self.messages} messages are given ({found / max(self.messages, 1):.1%})")
        print(f"  {len(self.extra)} of our {self.findings} findings are not among its messages")
        for label, cases in (("missed", self.missed), ("only ours", self.extra)):
            print(f"  {label}: {dict(Counter(check for check, _ in cases).most_common())}", flush=True)
            for check, case in sorted(cases) if verbose else ():
                print(f"    {check}: {case}")


def recipe_of(feedstock: Path) -> Path:
    v1 = feedstock / "recipe/recipe.yaml"
    return v1 if v1.exists() else feedstock / "recipe/meta.yaml"


def broken_copies(feedstocks: list[Path], copies: int) -> Iterator[tuple[str, Path, Mutation]]:
    recipes = {feedstock: (recipe_of(feedstock).name, recipe_of(feedstock).read_text()) for feedstock in feedstocks}
    for kind, mutation in MUTATIONS.items():
        for name in ("meta.yaml", "recipe.yaml"):
            suited = [path for path, recipe in recipes.items() if recipe[0] == name and mutation.apply(*recipe)]
            for feedstock in random.Random(kind).sample(suited, min(copies, len(suited))):
                yield f"{feedstock.name} ({kind})", feedstock, mutation


def lay_out(feedstock: Path, mutation: Mutation, copy: Path) -> None:
    """Copies what the linters read, with one config, since no convention depends on them."""
    shutil.copytree(feedstock / "recipe", copy / "recipe", ignore_dangling_symlinks=True)
    configs = sorted(feedstock.glob(".ci_support/*.yaml"))[:1]
    for path in [*configs, *feedstock.glob("conda-forge.yml"), *feedstock.glob(".github/workflows/*")]:
        (copy / path.relative_to(feedstock)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy / path.relative_to(feedstock))
    recipe = recipe_of(copy)
    if broken := mutation.apply(recipe.name, recipe.read_text()):
        recipe.write_text(broken)
    for name, text in mutation.files.items():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).write_text(text)


def our_findings(feedbench: Path, feedstock: Path) -> list[tuple[str, list[str]]]:
    result = subprocess.run([feedbench, "lint", feedstock, "--json"], capture_output=True, check=False)
    if result.returncode not in (0, 1, 2):
        raise SystemExit(f"feedbench exited with {result.returncode} on {feedstock}")
    findings = json.loads(result.stdout)["findings"] if result.returncode != 2 else []
    # The renderer's finding takes the place of the check's, where both see the same pin.
    rules = {"render.unknown-subpackage": "pin-function"}
    return [(rules.get(finding["rule"], finding["rule"]), finding["subjects"]) for finding in findings]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("feedstocks", nargs="+", type=Path, help="folders that each hold a recipe/")
    parser.add_argument("--copies", type=int, default=2, help="broken copies for each kind of fault and format")
    parser.add_argument("--cache", type=Path, default=CHECKOUT / "build/smithy-answers")
    parser.add_argument("--feedbench", type=Path, default=CHECKOUT / "build/bin/feedbench")
    parser.add_argument("--verbose", action="store_true", help="list each disagreement")
    args = parser.parse_args()
    feedstocks = sorted(path for path in args.feedstocks if recipe_of(path).exists())
    if not feedstocks:
        parser.error("none of these folders has a recipe/meta.yaml or recipe/recipe.yaml")
    smithy = Smithy(args.cache.resolve())
    print(f"conda-smithy {smithy.version}, {len(MUTATIONS)} kinds of fault")
    for title, cases in (
        ("Recipes as they are", [(path.name, path, Mutation()) for path in feedstocks]),
        ("Broken copies", list(broken_copies(feedstocks, args.copies))),
    ):
        score = Score()
        for name, feedstock, mutation in cases:
            with tempfile.TemporaryDirectory(prefix="feedbench-agreement-") as scratch:
                copy = Path(scratch, "copy/feedstock")  # conda-smithy looks for its files two folders up.
                lay_out(feedstock, mutation, copy)
                if (messages := smithy.lint(copy)) is None:
                    score.crashes += 1
                else:
                    score.add(name, messages, our_findings(args.feedbench, copy))
        score.report(title, args.verbose)


if __name__ == "__main__":
    main()
