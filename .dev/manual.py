"""Writes the pages that come from the product itself: the command line, the man page, the checks and the rules."""

import argparse
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parent.parent
NOTICE = "Written by `./dev docs`; do not edit."


@dataclass
class Command:
    name: str
    usage: str
    description: str
    options: list[tuple[str, str]]


def output_of(*arguments: str) -> str:
    command = [str(ROOT / "build/bin/feedbench"), *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def read_command(name: str) -> Command:
    head, _, table = output_of(name, "--help").partition("\nOptions:\n")
    usage, _, description = head.removeprefix("Usage: ").partition("\n")
    options = []
    for entry in re.split(r"\n(?=  -)", table.strip("\n")):
        flag, text = re.split(r"\s{2,}", entry.strip(), maxsplit=1)
        if flag not in ("--json", "-h, --help"):
            options.append((re.sub("[<>]", "", flag), " ".join(text.split())))
    return Command(name, usage, " ".join(description.split()), options)


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def command_reference(commands: list[Command]) -> str:
    text = ""
    for command in commands:
        text += f"\n### {command.name}\n\n    {command.usage}\n\n{command.description}\n"
        if command.options:
            text += "\n" + table(["Option", "Meaning"], [[f"`{flag}`", about] for flag, about in command.options])
    return text


def roff(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("`", "")


def man_commands(commands: list[Command]) -> str:
    text = ""
    for command in commands:
        text += f'.SS "{roff(command.usage)}"\n{roff(command.description)}\n'
        text += "".join(f".TP\n\\fB{roff(flag)}\\fR\n{roff(about)}\n" for flag, about in command.options)
    return text


def check_tables() -> str:
    checks = json.loads(output_of("lint", "--list", "--json"))["checks"]

    def family(check: dict[str, str]) -> str:
        return check["kind"] if check["kind"].startswith("lint.") else "Failures foreseen"

    text = ""
    for name, members in groupby(sorted(checks, key=family), family):
        rows = [[f"`{check['id']}`", check["severity"], check["summary"]] for check in members]
        text += f"\n## {name}\n\n" + table(["Id", "Severity", "Finds"], rows)
    return text


def plain_title(title: str) -> str:
    """`{name|fallback}` reads as its fallback, and `{name}` as NAME."""
    title = re.sub(r"`\{\w+\|([^}]*)\}`|\{\w+\|([^}]*)\}", lambda match: match[1] or match[2] or "", title)
    return " ".join(re.sub(r"\{(\w+)\}", lambda match: match[1].upper(), title).split())


def rule_tables() -> str:
    files = sorted((ROOT / "resources/rules").glob("*.yaml"))
    rules: dict[str, Any] = {
        rule["id"]: rule for file in files for rule in yaml.safe_load(file.read_text()).get("rules", [])
    }

    def kind(rule: dict[str, Any]) -> str:
        return str(rule.get("kind") or (kind(rules[rule["refines"]]) if "refines" in rule else ""))

    shown = sorted((rule for rule in rules.values() if "title" in rule and kind(rule)), key=kind)
    text = ""
    for family, members in groupby(shown, lambda rule: kind(rule).split(".")[0]):
        rows = [[f"`{rule['id']}`", kind(rule).split(".", 1)[-1], plain_title(rule["title"])] for rule in members]
        text += f"\n## {family}\n\n" + table(["Rule", "Kind", "Title"], rows)
    return text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only say which pages are out of date")
    only_check = parser.parse_args().check
    commands = [read_command(name) for name in re.findall(r"^  ([a-z]+)  ", output_of("--help"), re.MULTILINE)]
    # Each page keeps its own text up to the notice.
    tails = {
        "docs/reference/command-line.md": command_reference(commands),
        "docs/reference/checks.md": check_tables(),
        "docs/reference/rules.md": rule_tables(),
        "resources/packaging/feedbench.1": man_commands(commands),
    }
    status = 0
    for name, tail in tails.items():
        old = (ROOT / name).read_text()
        new = old[: old.index("\n", old.index(NOTICE)) + 1] + tail
        if new != old and only_check:
            print(f"{name} is out of date; run ./dev docs")
            status = 1
        elif new != old:
            (ROOT / name).write_text(new)
    return status


if __name__ == "__main__":
    sys.exit(main())
