"""Whole builds against the first release's: its own book, and one of thirty photographs."""

import compileall
import random
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops

from benchmarks.common import JORUNE, finish, report, run
from jorune.files import SHIPPED

RELEASE = "6ff8748"
PHOTOGRAPHS = 30


def check_out(folder):
    """The command that runs the release, with this environment's libraries."""
    archive = folder.with_suffix(".tar")
    subprocess.run(["git", "-C", SHIPPED, "archive", "--output", archive, RELEASE], check=True)
    shutil.unpack_archive(archive, folder)
    compileall.compile_dir(folder / "src", quiet=2)
    return ["env", f"PYTHONPATH={folder / 'src'}", sys.executable, "-P", "-m", "jorune"]


def book_of(release, folder):
    """The release's creatures and settings, without its templates."""
    for name in "creatures", "art", "traits/homebrew":
        shutil.copytree(release / name, folder / name)
    shutil.copy(release / "book.yaml", folder)
    return folder


def photograph(rng):
    """Detail at every scale, down to a sensor's grain, so that it compresses as a real one does."""
    image = Image.new("RGB", (4, 3), "grey")
    for width in 8, 32, 125, 500, 2000, 4000:
        size = width, width * 3 // 4
        grain = Image.frombytes("RGB", size, rng.randbytes(3 * size[0] * size[1]))
        strength = 0.1 + 3 / width**0.7
        grain = grain.point(lambda level, strength=strength: 128 + (level - 128) * strength)
        image = ImageChops.add(image.resize(size, Image.BICUBIC), grain, offset=-128)
    return image


def with_photographs(folder):
    rng, models = random.Random(1), sorted((folder / "creatures").iterdir())
    texts = [model.read_text("utf-8") for model in models]
    for name in "creatures", "art":
        shutil.rmtree(folder / name)
        (folder / name).mkdir()
    (folder / "book.yaml").write_text("title: Photographs\n")
    for number in range(PHOTOGRAPHS):
        photograph(rng).save(folder / f"art/{number}.jpg", quality=93)
        lines = texts[number % len(texts)].split("\n")
        kept = [line for line in lines if not line.startswith(("name:", "image:"))]
        text = "\n".join([f"name: Beast {number}", f"image: art/{number}.jpg", *kept])
        (folder / f"creatures/c{number}.yaml").write_text(text, "utf-8")
    return folder


def size_of(path):
    return sum(file.stat().st_size for file in [path, *path.rglob("*")] if file.is_file())


def best_builds(book, commands, repeat):
    """The least seconds and megabytes of each. They take turns, and the last one's files stay."""
    results = [[] for _ in commands]
    for _ in range(repeat):
        for command, runs in zip(commands, results, strict=True):
            shutil.rmtree(book / "build", ignore_errors=True)
            runs.append(run([*command, "build", book]))
    return [tuple(map(min, zip(*runs, strict=True))) for runs in results]


def compare(what, ours, theirs, unit):
    report(
        f"{what} / the release's",
        ours / theirs,
        most=1.25,
        detail=f"{ours:.1f}, {theirs:.1f} {unit}",
    )


def main():
    with TemporaryDirectory() as folder:
        release = Path(folder, "release")
        commands = check_out(release), JORUNE
        old, new = best_builds(book_of(release, Path(folder, "plain")), commands, repeat=7)
        compare("time for a book with no contents", new[0], old[0], "s")
        book = with_photographs(book_of(release, Path(folder, "photographs")))
        old, new = best_builds(book, commands, repeat=3)
        compare("time for photographs", new[0], old[0], "s")
        compare("memory for photographs", new[1], old[1], "MB")
        art = size_of(book / "art")
        for name in "bestiary.pdf", "cards.pdf", "handouts.pdf", "site":
            size = size_of(book / "build" / name)
            detail = f"{size / 1e6:.1f} of {art / 1e6:.0f} MB"
            report(f"{name} / the art", size / art, most=0.1, detail=detail)
    finish()


if __name__ == "__main__":
    main()
