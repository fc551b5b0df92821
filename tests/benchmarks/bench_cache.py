"""A full rebuild after a change to one file, with the cache and without, for a Bazel and a CMake project."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from measure import CHECKOUT, Bench, report

LEAST_SECONDS = 120
SOURCES = 72
SOURCE = """#include <map>
#include <regex>
#include <string>

int part{number}(const std::string& text)
{{
    std::map<std::string, std::wregex> known{{{{text, std::wregex(L"b{number}+")}}}};
    return std::regex_match(text, std::regex("a{number}+")) + std::regex_search(L"b", known[text]) + {extra};
}}
"""
CMAKE_LISTS = """cmake_minimum_required(VERSION 3.20)
project(parts CXX)
file(GLOB sources part*.cc)
add_library(parts STATIC ${sources})
"""
CMAKE_SCRIPT = """cmake -G Ninja -B out ${CMAKE_ARGS}
began=$(date +%s%N)
cmake --build out --parallel "${CPU_COUNT}"
echo "compiled in $(($(date +%s%N) - began))"
install -D out/libparts.a "${PREFIX}/lib/libparts.a"
"""
BAZEL_SCRIPT = """began=$(date +%s%N)
bazel --batch build -c opt --jobs="${CPU_COUNT}" --crosstool_top=//toolchain --host_crosstool_top=//toolchain //:parts
echo "compiled in $(($(date +%s%N) - began))"
install -D bazel-bin/libparts.a "${PREFIX}/lib/libparts.a"
"""


def write_recipe(folder: Path, with_bazel: bool) -> None:
    shutil.copytree(CHECKOUT / "resources/examples/missing-lz", folder)
    recipe = (folder / "meta.yaml").read_text().replace("- app", "- test -f $PREFIX/lib/libparts.a")
    script = (folder / "build.sh").read_text().split("bazel --batch")[0] + BAZEL_SCRIPT
    (folder / "meta.yaml").write_text(recipe if with_bazel else recipe.replace("bazel 6.5.0", "cmake\n    - ninja"))
    (folder / "build.sh").write_text(script if with_bazel else CMAKE_SCRIPT)
    (folder / "src/BUILD").write_text('cc_library(name = "parts", srcs = glob(["part*.cc"]), linkstatic = True)\n')
    (folder / "src/CMakeLists.txt").write_text(CMAKE_LISTS)
    for number in range(SOURCES):
        (folder / f"src/part{number}.cc").write_text(SOURCE.format(number=number, extra=0))


def compile_seconds(bench: Bench, folder: Path, *options: str) -> float:
    """By the script's own clock, so without solving, installing and packaging."""
    variables = os.environ | {"XDG_DATA_HOME": str(bench.scratch / "data")}
    command = [str(bench.feedbench), "build", str(folder), "--json", "--cpu-count", "2", *options]
    result = subprocess.run(command, env=variables, capture_output=True, check=True)
    lines = Path(json.loads(result.stdout)["runs"][0]["log"]).read_text().splitlines()
    return next(int(line.split()[-1]) for line in lines if line.startswith("compiled in ")) / 1e9


def run(bench: Bench) -> None:
    for name in ("Bazel", "CMake"):
        folder = bench.scratch / name.lower()
        write_recipe(folder, with_bazel=name == "Bazel")
        cold = compile_seconds(bench, folder)
        (folder / "src/part0.cc").write_text(SOURCE.format(number=0, extra=1))
        cached = compile_seconds(bench, folder)
        clean = compile_seconds(bench, folder, "--no-cache")
        report(f"{name}, one file changed", cached, "--no-cache", clean)
        report(f"{name}, filling the cache", cold, "--no-cache", clean)
        if clean < LEAST_SECONDS:
            print(f"  This machine compiles the project in less than {LEAST_SECONDS} s: raise SOURCES.")
