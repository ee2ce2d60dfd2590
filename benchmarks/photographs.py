"""A cold build of a book with thirty large photographs, against bare WeasyPrint."""

import random
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops

from benchmarks.bare import whole_book
from benchmarks.common import JORUNE, finish, make_book, report, run

PHOTOGRAPHS = 30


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
    rng = random.Random(1)
    for number, file in enumerate(sorted((folder / "creatures").iterdir())):
        photograph(rng).save(folder / f"art/{number}.jpg", quality=93)
        file.write_text(f"{file.read_text('utf-8')}image: art/{number}.jpg\n", "utf-8")
    return folder


def size_of(path):
    return sum(file.stat().st_size for file in [path, *path.rglob("*")] if file.is_file())


def main():
    with TemporaryDirectory() as folder:
        book = with_photographs(make_book(folder, PHOTOGRAPHS, pictures=False))
        (seconds, megabytes), bare = run([*JORUNE, "build", book]), whole_book(book)
        detail = f"{seconds:.1f} s, {bare:.1f} s"
        report("cold build / bare WeasyPrint", seconds / bare, most=1.25, detail=detail)
        report("megabytes in any one process", megabytes, most=1000)
        art = size_of(book / "art")
        for name in "bestiary.pdf", "cards.pdf", "handouts.pdf", "site":
            size = size_of(book / "build" / name)
            detail = f"{size / 1e6:.1f} of {art / 1e6:.0f} MB"
            report(f"{name} / the art", size / art, most=0.1, detail=detail)
    finish()


if __name__ == "__main__":
    main()
