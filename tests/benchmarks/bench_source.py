"""Opening a source of 30,000 files and trying 40 patches on it, against tar and GNU patch."""

import io
import random
import tarfile
from pathlib import Path

from measure import Bench, measure, report

FILES, PATCHES = 30_000, 40


def write_recipe(folder: Path) -> Path:
    chance = random.Random(1)
    archive = folder / "large-1.tar.gz"
    recipe = f"package:\n  name: large\n  version: '1'\nsource:\n  url: {archive.as_uri()}\n  patches:\n"
    with tarfile.open(archive, "w:gz", compresslevel=1) as tar:
        for number in range(FILES):
            name = f"part{number // 50}/file{number}.cc"
            lines = [f"int value{line} = {chance.randrange(1000)};\n" for line in range(200)]
            member = tarfile.TarInfo(f"large-1/{name}")
            member.size = len("".join(lines))
            tar.addfile(member, io.BytesIO("".join(lines).encode()))
            if number % (FILES // PATCHES) == 0:
                hunk = f"@@ -1,3 +1,3 @@\n {lines[0]}-{lines[1]}+int patched;\n {lines[2]}"
                (folder / f"{number}.patch").write_text(f"--- a/{name}\n+++ b/{name}\n{hunk}")
                recipe += f"    - {number}.patch\n"
    (folder / "meta.yaml").write_text(recipe)
    return archive


def run(bench: Bench) -> None:
    folder = bench.scratch / "large-source"
    folder.mkdir()
    archive = write_recipe(folder)
    unpack = 'cd "$(mktemp -d -p "$0")" && tar xf "$1"'
    patch = ' && cd large-1 && for each in "$2"/*.patch; do patch -s -p1 -i "$each"; done'
    for what, command, peer, script in (
        (f"open a source of {FILES:,} files", "source", "tar x", unpack),
        (f"try {PATCHES} patches on it", "patches", "tar x and GNU patch", unpack + patch),
    ):
        ours = measure([bench.feedbench, command, folder], runs=3)
        theirs = measure(["bash", "-c", script, bench.scratch, archive, folder], runs=3)
        report(what, ours.seconds, peer, theirs.seconds, ours.megabytes)
