"""Rendering all configs of a feedstock, from cold and after an edit, against conda-build or rattler-build."""

import json
import os
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from measure import Bench, measure, report
from packages import Package, configs_of, difference, packages_in
from rattler_build_render import run_rattler_build

# The first match of a pattern is replaced; %1 is a number that differs in each edit.
EDITS = {
    "a comment": (r"(?m)^(?=package:)", "# Note %1\n"),
    "a requirement of one output": (r"(?s)\noutputs:.*?\n      host:[^\n]*\n\K", "        - extra >=%1\n"),
    "the version": (r"set version = [\"'][^\"']*\K", ".%1"),
}
RECIPE_YAML_EDITS = {
    "a comment": (r"(?m)^(?=context:)", "# Note %1\n"),
    "a requirement": (r"(?ms)^ +host:\n.*?^ +- [a-z][\w-]*\K$", " >=0.%1"),
    "the version": (r"(?m)^  version: [\"']?[\d.]+\K", ".%1"),
}
LIBRARIES = [f"lib{letter}" for letter in "abcdefghijklmnop"]
GPU = '  # [cuda_compiler_version != "None"]'


def requirements(indent: str, with_python: bool, sibling: str | None) -> str:
    tools = ["{{ compiler('c') }}", "{{ stdlib('c') }}", "{{ compiler('cxx') }}", "{{ compiler('cuda') }}" + GPU]
    tools += ["x86_64-microarch-level {{ microarch_level }}  # [x86_64]"]
    shared = [f"helper{n} >={n}.0" for n in range(18)] + ["python"] * with_python
    shared += [f"{{{{ pin_subpackage('{sibling}', exact=True) }}}}"] if sibling else []
    sections = {"build": tools, "host": LIBRARIES + [f"gpu{n}{GPU}" for n in range(8)] + shared, "run": shared}
    lines = ["requirements:"]
    for name, specs in sections.items():
        lines += [f"  {name}:", *(f"    - {spec}" for spec in specs)]
    return "".join(f"{indent}{line}\n" for line in lines)


def generate_recipe() -> str:
    text = '{% set version = "2.0.1" %}\npackage:\n  name: big-split\n  version: {{ version }}\n'
    text += "build:\n  number: 3\n" + requirements("", False, None) + "outputs:\n"
    for n in range(7):
        python = "py{{ CONDA_PY }}" if n >= 3 else ""
        text += f"  - name: part{n}\n    build:\n      string: {python}h{{{{ PKG_HASH }}}}_{{{{ PKG_BUILDNUM }}}}\n"
        text += f"      run_exports:\n        - part{n} {{{{ version }}}}\n"
        text += requirements("    ", bool(python), f"part{n - 1}" if n else None)
    return text + "about:\n  summary: A recipe to measure with\n"


def generate_feedstock(root: Path) -> Path:
    """The size of TensorFlow's: some 650 lines, seven outputs, and five configs of three pythons each."""
    (root / "recipe").mkdir()
    (root / "recipe/meta.yaml").write_text(generate_recipe())
    (root / ".ci_support").mkdir()
    for arch, cuda, level in [("64", c, n) for c in ("12.8", "None") for n in "13"] + [("aarch64", "None", "1")]:
        values = {library: ["1.2"] for library in LIBRARIES} | {
            "c_stdlib": ["sysroot"],
            "c_stdlib_version": ["2.17"],
            "cuda_compiler": ["cuda-nvcc"],
            "cuda_compiler_version": [cuda],
            "microarch_level": [level],
            "python": [f"3.{minor}.* *_cpython" for minor in (10, 11, 12)],
            "target_platform": [f"linux-{arch}"],
        }
        name = f"linux_{arch}_cuda_compiler_version{cuda}microarch_level{level}.yaml"
        lines = [f"{key}:" + "".join(f"\n- '{value}'" for value in choices) for key, choices in values.items()]
        (root / ".ci_support" / name).write_text("\n".join(lines) + "\n")
    return root


def time_conda_build(feedstock: Path) -> tuple[list[Package], float, float]:
    peer = measure([sys.executable, Path(__file__).with_name("conda_build_render.py"), feedstock], runs=1)
    answer = json.loads(peer.output)
    return [Package(*fields) for fields in answer["packages"]], peer.seconds, answer["seconds"]


def time_rattler_build(feedstock: Path) -> tuple[list[Package], float, float]:
    """With a config on each core, as Feedbench has."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        started = time.perf_counter()
        answers = list(pool.map(partial(run_rattler_build, feedstock), configs_of(feedstock)))
        seconds = time.perf_counter() - started
    return [package for answer in answers for package in answer], seconds, seconds


def run(bench: Bench) -> None:
    feedstock = bench.feedstock or generate_feedstock(bench.scratch)
    is_meta_yaml = not (feedstock / "recipe/recipe.yaml").exists()
    tool = "conda-build" if is_meta_yaml else "rattler-build"
    expected, seconds, seconds_once_loaded = (time_conda_build if is_meta_yaml else time_rattler_build)(feedstock)
    ours = measure([bench.feedbench, "render", feedstock, "--json"], runs=11)
    packages = packages_in(ours.output)
    if why := difference(expected, packages):
        raise SystemExit(f"bench: Feedbench and {tool} render different packages: {why}")
    source = feedstock.name if bench.feedstock else "a generated feedstock of TensorFlow's size (see --feedstock)"
    print(f"  {source}: {len({package.config for package in packages})} configs, {len(packages)} packages")
    report("whole process", ours.seconds, f"{tool}'s process", seconds, ours.megabytes)
    for what, edit in (EDITS if is_meta_yaml else RECIPE_YAML_EDITS).items():
        timings = measure([bench.feedbench.with_name("feedbench_render_edits"), feedstock, *edit], runs=1).output
        wall, processor = (statistics.median(float(line.split()[i]) for line in timings.splitlines()) for i in (0, 1))
        label = f"after editing {what} ({processor * 1000:.1f} ms of CPU)"
        report(label, wall, f"{tool} once loaded", seconds_once_loaded)
