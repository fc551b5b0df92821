"""Rendering all configs of a feedstock, from cold and after an edit, against conda-build's API."""

import json
import statistics
import sys
from pathlib import Path

from measure import Bench, measure, report

# The first match of a pattern is replaced; %1 is a number that differs in each edit.
EDITS = {
    "a comment": (r"(?m)^(?=package:)", "# Note %1\n"),
    "a requirement of one output": (r"(?s)\noutputs:.*?\n      host:[^\n]*\n\K", "        - extra >=%1\n"),
    "the version": (r"set version = [\"'][^\"']*\K", ".%1"),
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


def run(bench: Bench) -> None:
    feedstock = bench.feedstock or generate_feedstock(bench.scratch)
    peer = measure([sys.executable, Path(__file__).with_name("conda_build_render.py"), feedstock], runs=1)
    expected = json.loads(peer.output)
    ours = measure([bench.feedbench, "render", feedstock, "--json"], runs=11)
    packages = [[o["config"], o["name"], o["build_string"]] for o in json.loads(ours.output)["outputs"]]
    if sorted(packages) != sorted(expected["packages"]):
        raise SystemExit("bench: Feedbench and conda-build render different packages")
    source = feedstock.name if bench.feedstock else "a generated feedstock of TensorFlow's size (see --feedstock)"
    print(f"  {source}: {len({config for config, _, _ in packages})} configs, {len(packages)} packages")
    report("whole process", ours.seconds, "conda-build's process", peer.seconds, ours.megabytes)
    for what, edit in EDITS.items():
        timings = measure([bench.feedbench.with_name("feedbench_render_edits"), feedstock, *edit], runs=1).output
        wall, processor = (statistics.median(float(line.split()[i]) for line in timings.splitlines()) for i in (0, 1))
        label = f"after editing {what} ({processor * 1000:.1f} ms of CPU)"
        report(label, wall, "conda-build once loaded", expected["seconds"])
