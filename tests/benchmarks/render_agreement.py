"""Hold Feedbench against conda-build and rattler-build, on the recipes inside the project's environments."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from conda_build_render import conda_build_packages
from packages import Package, difference, feedbench_packages
from rattler_build_render import rattler_build_packages
from stored_recipes import stored_feedstocks

Check = Callable[[Path, list[Package]], str | None]


def is_meta_yaml(feedstock: Path) -> bool:
    return not (feedstock / "recipe/recipe.yaml").exists()


def expected_packages(feedstock: Path, kept: Path) -> list[Package]:
    """The peer's answer, which is empty where it refuses the recipe."""
    answer = kept / f"{feedstock.name}.json"
    if not answer.exists():
        try:
            packages = (conda_build_packages if is_meta_yaml(feedstock) else rattler_build_packages)(feedstock)
        except (Exception, SystemExit):  # conda-build has no one kind of error.
            packages = []
        answer.write_text(json.dumps(packages))
    return [Package(*fields) for fields in json.loads(answer.read_text())]


def check_render(feedbench: Path, feedstock: Path, expected: list[Package]) -> str | None:
    return difference(expected, feedbench_packages(feedbench, feedstock))


def comparable(packages: list[Package]) -> list[Package]:
    """The two tools hash differently, so builds are numbered. rattler-build wants `1.2.*` for `1.2`."""

    def plain(spec: str) -> str:
        spec = re.sub(r"(?<![<>!~=])=+ ?(?=[\w*])", " ", spec.lower())
        return re.sub(r"\.?\*(?= |$|,|\|)|(?<=\.)0+(?=\d)", "", spec).strip()

    builds: dict[tuple[str, str], list[Package]] = {}
    for package in packages:
        requirements = {section: sorted(map(plain, specs)) for section, specs in package.requirements.items()}
        builds.setdefault(package[:2], []).append(package._replace(requirements=requirements))
    return [
        package._replace(build_string=f"build {number}")
        for alike in builds.values()
        for number, package in enumerate(sorted(alike, key=lambda each: list(each.requirements.values())), 1)
    ]


def check_conversion(feedbench: Path, feedstock: Path, expected: list[Package]) -> str | None:
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(feedstock, Path(scratch, "feedstock"))
        run = subprocess.run([feedbench, "convert", copy], capture_output=True, text=True, check=False)
        try:
            got = comparable(rattler_build_packages(copy))
        except ValueError as refusal:
            return f"convert gave {run.returncode}, and rattler-build says: {str(refusal).partition('Error:')[2][:300]}"
    # Each side leaves other names bare.
    why = difference(with_bare_names(comparable(expected), got), got)
    return why and f"convert gave {run.returncode}: {why}"


def with_bare_names(packages: list[Package], others: list[Package]) -> list[Package]:
    bare = {
        (other.name, section, spec)
        for other in others
        for section, specs in other.requirements.items()
        for spec in specs
    }
    return [
        package._replace(
            requirements={
                section: [name if (package.name, section, name := spec.split()[0]) in bare else spec for spec in specs]
                for section, specs in package.requirements.items()
            }
        )
        for package in packages
    ]


def holds(what: str, check: Check, expected: dict[Path, list[Package]], needed: float) -> bool:
    with ProcessPoolExecutor() as pool:
        answers = dict(zip(expected, pool.map(check, expected, expected.values()), strict=True))
    for feedstock, why in answers.items():
        if why:
            print(f"  {feedstock.name}: {why}")
    agreed = sum(not why for why in answers.values())
    print(f"{agreed} of {len(answers)} {what}", flush=True)
    return bool(answers) and agreed >= needed * len(answers)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev agree", description=__doc__)
    parser.add_argument("feedbench", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("work", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("feedstocks", nargs="*", type=Path, help="checkouts to take instead")
    args = parser.parse_args()
    environments = [Path(os.environ[f"FEEDBENCH_{name}_PREFIX"]) for name in ("TOOLS", "TOOLCHAIN")]
    given = [path.resolve() for path in args.feedstocks]
    feedstocks = given or stored_feedstocks(environments, args.work / "recipes")
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor() as pool:
        kept = Path(scratch) if given else args.work / environments[0].name
        kept.mkdir(parents=True, exist_ok=True)
        answers = zip(feedstocks, pool.map(partial(expected_packages, kept=kept), feedstocks), strict=True)
        expected = {feedstock: packages for feedstock, packages in answers if packages}
    print(
        f"{len(feedstocks) - len(expected)} of {len(feedstocks)} recipes are left out: their own tool renders nothing"
    )
    old = {feedstock: packages for feedstock, packages in expected.items() if is_meta_yaml(feedstock)}
    new = {feedstock: packages for feedstock, packages in expected.items() if feedstock not in old}
    render, convert = partial(check_render, args.feedbench), partial(check_conversion, args.feedbench)
    checks: list[tuple[str, Check, dict[Path, list[Package]], float]] = [
        ("meta.yaml recipes agree with conda-build", render, old, 0.98),
        ("recipe.yaml recipes agree with rattler-build", render, new, 0.98),
        ("converted recipes give the same packages in rattler-build", convert, old, 0.95),
    ]
    results = [holds(*check) for check in checks if check[2] or not given]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
