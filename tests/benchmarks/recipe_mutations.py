"""Mechanical ways to break a feedstock's conventions."""

import re
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Mutation:
    """Replaces the first match in the recipe, and adds files. `{{` becomes `${{` for recipe.yaml."""

    pattern: str = r"\A"
    replacement: str = ""
    files: dict[str, str] = field(default_factory=dict)
    only: str = ""  # The one recipe file name that it suits.

    def apply(self, name: str, text: str) -> str | None:
        if self.only not in ("", name):
            return None
        replacement = self.replacement.replace("{{", "${{") if name == "recipe.yaml" else self.replacement
        broken, count = re.subn(self.pattern, replacement, text, count=1, flags=re.MULTILINE)
        return broken if count and (broken != text or self.files) else None


def block(key: str, indent: str = "") -> str:
    """The pattern of a key and all below it."""
    return rf"^{indent}{key}:.*\n(?:{indent}[ -].*\n|\n)*"


def value(key: str, text: str) -> Mutation:
    return Mutation(rf"^(  {key}:) \S.*$", rf"\1 {text}")


def requirement(section: str, spec: str, only: str = "", given: str = "") -> Mutation:
    return Mutation(rf"({given}^  {section}:\n)( +- )", rf"\1\2{spec}\n\2", only=only)


def settings(text: str) -> Mutation:
    return Mutation(files={"conda-forge.yml": text})


def variants(text: str) -> Mutation:
    return Mutation(files={"recipe/conda_build_config.yaml": text})


V0, V1 = "meta.yaml", "recipe.yaml"
NOARCH = r"^  noarch: python\n[\s\S]*?"
MUTATIONS = {
    "unknown section": Mutation(r"^about:", "notes:\n  a: b\n\nabout:"),
    "section order": Mutation(f"({block('source')})({block('build')})", r"\2\1"),
    "unknown key": Mutation(r"^  number:", "  skipp: true\n  number:", only=V0),
    "unknown source key": Mutation(r"^( +)(sha256:.*)$", r"\1\2\n\1patch: a.diff", only=V0),
    "empty section": Mutation(block("test"), "test:\n\n", only=V0),
    "schema version": Mutation(r"^schema_version: 1", "schema_version: 2", only=V1),
    "duplicate key": Mutation(r"^(  license:.*\n)", r"\1\1", only=V1),
    "no home": Mutation(r"^  home(page)?:.*\n"),
    "no summary": Mutation(block("summary", "  ")),
    "no licence": Mutation(r"^  license:.*\n"),
    "no about": Mutation(block("about")),
    "no licence file": Mutation(block("license_file", "  ")),
    "unknown licence": value("license", "Unknown"),
    "the word licence": value("license", "MIT License"),
    "old licence name": value("license", "GPL-2.0"),
    "licence expression": value("license", "MIT OR Apache 2"),
    "licence exception": value("license", "Apache-2.0 WITH Runtime-exception"),
    "licence family": value("license_family", "Permissive"),
    "no maintainers": Mutation(block("recipe-maintainers", "  "), "  feedstock-name: demo\n"),
    "maintainer as text": Mutation(block("recipe-maintainers", "  "), "  recipe-maintainers: someone\n"),
    "feedstock name": Mutation(r"^extra:\n(?![\s\S]*feedstock-name)", "extra:\n  feedstock-name: demo-feedstock\n"),
    "no tests": Mutation(block("tests?")),
    "output without tests": Mutation(block("tests?", "    ")),
    "no build number": Mutation(r"^  number:.*\n"),
    "upper-case name": Mutation(r"^(package:\n  name:).*", r"\1 Demo"),
    "no version": Mutation(r"^(package:\n  name:.*\n)  version:.*\n", r"\1"),
    "bad version": Mutation(r"^(package:\n  name:.*\n  version:).*", r"\1 1..2"),
    "float": Mutation(r"^(package:\n  name:.*\n  version:).*", r"\1 4.5"),
    "no checksum": Mutation(r"^ +sha256:.*\n(?=\n*(build:| +patches))"),
    "old index address": Mutation(r"\.org/packages/source", ".io/packages/source"),
    "pure wheel": Mutation(r"(url: http.*)\.tar\.gz$", r"\1-py3-none-any.whl"),
    "compiled wheel": Mutation(r"(url: http.*)\.tar\.gz$", r"\1-cp312-cp312-linux_x86_64.whl"),
    "setup.py": value("script", "python setup.py install"),
    "requirement order": Mutation(f"({block('host', '  ')})({block('run', '  ')})", r"\2\1"),
    "no space in a spec": requirement("run", "demo>=1.2"),
    "spaced operator": requirement("host", "demo >= 1.2"),
    "joined build": requirement("run", "demo =1.2=h1_0", V0),
    "spec of an output": Mutation(r"^(      run:\n)( +- )", r"\1\2demo<2\n\2", only=V0),
    "numpy x.x": requirement("build", "numpy x.x"),
    "toolchain": requirement("build", "toolchain"),
    "no stdlib": Mutation(r"^ +- \$?\{\{ stdlib.*\n"),
    "sysroot": requirement("build", "sysroot_linux-64 2.17"),
    "__osx": requirement("run", "__osx >=12"),
    "rust": requirement("build", "{{ compiler('rust') }}"),
    "go": requirement("build", "{{ compiler('go') }}"),
    "pip in build": Mutation(r"^  noarch: python\n([\s\S]*?^requirements:\n)(?=  host)", r"\1  build:\n    - pip\n"),
    "pin of an output": Mutation(r"pin_subpackage", "pin_compatible"),
    "pin of a stranger": Mutation(r"pin_subpackage\([^,)]*", "pin_subpackage('stranger'"),
    "noarch value": value("noarch", "true"),
    "noarch selector": requirement("run", "demo  # [win]", V0, NOARCH),
    "noarch condition": requirement("run", r"if: win\n      then: demo", V1, NOARCH),
    "noarch skip": Mutation(r"^  noarch:", "  skip: true  # [win]\n  noarch:"),
    "unbounded python": Mutation(r"^    - python >=.*$", "    - python"),
    "literal python_min": Mutation(r"python \$?\{\{ python_min \}\}.*", "python >=3.9"),
    "bounded python": Mutation(r"^(  run:\n(?:    .*\n)*?    - python)$", r"\1 >=3.9"),
    "python only in host": Mutation(r"^(  run:\n(?:    .*\n)*?    - )python$", r"\1demo"),
    "no backend": Mutation(r"^    - (setuptools|hatchling|flit.core)( .*)?\n"),
    "abi3 as text": requirement("host", 'demo  # [is_abi3 == "true"]', V0),
    "tight selector": Mutation(r"(?<=\S) +# \[", " #[", only=V0),
    "py27": requirement("host", "demo  # [py27]", V0),
    "py38": requirement("host", "demo  # [not py38]", V0),
    "comment selector": requirement("host", "demo  # [unix]", V1),
    "tight set": Mutation(r"\{% set (\w+) = (\S+) %\}", r"{%set \1=\2%}", only=V0),
    "tight reference": Mutation(r"\$?\{\{ (\w+) \}\}", r"{{\1}}"),
    "no final line end": Mutation(r"\n+\Z"),
    "blank lines at the end": Mutation(r"\n\Z", "\n\n\n"),
    "bld.bat": Mutation(files={"recipe/bld.bat": "echo\n"}, only=V1),
    "two variant files": Mutation(files={"recipe/conda_build_config.yaml": "a: [b]\n", "recipe/variants.yaml": "{}"}),
    "empty variant file": variants(""),
    "deployment target": variants("MACOSX_DEPLOYMENT_TARGET:  # [osx]\n  - '12.0'  # [osx]\n"),
    "old macOS": variants("c_stdlib_version:\n  - '10.13'  # [osx and x86_64]\n  - '2.28'  # [linux]\n"),
    "old SDK": variants("c_stdlib_version:  # [osx]\n  - '13.0'  # [osx]\nMACOSX_SDK_VERSION:\n  - '12.3'\n"),
    "workflow": Mutation(files={".github/workflows/mine.yml": "on: push\n"}),
    "unknown setting": settings("conda_forge_output_validaton: true\n"),
    "wrong setting": settings("provider: {linux_aarch64: jenkins}\nazure:\n  max_parallel: many\n"),
    "retired setting": settings("test_on_native_only: true\n"),
    "repeated setting": settings("test: native\ntest: all\n"),
    "old image": settings("os_version:\n  linux_64: cos7\n"),
    "skipped lint": Mutation(r"^ +- \$?\{\{ stdlib.*\n", files={"conda-forge.yml": "linter:\n  skip: [lint_stdlib]\n"}),
}
