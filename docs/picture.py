"""Redraws the README's picture from a real build: .venv/bin/python docs/picture.py"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFilter
from pypdfium2 import PdfDocument

from jorune.publish.pdf.raster import pictures

DOCS = Path(__file__).resolve().parent
PPI = 90


def lay(table, picture, corner, radius):
    shape = Image.new("L", picture.size)
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, *picture.size), radius, fill=255)
    shadow = Image.new("L", table.size)
    shadow.paste(110, (corner[0], corner[1] + 4), shape)
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(7)))
    table.paste(picture, corner, shape)


def main():
    with TemporaryDirectory() as out:
        build = [sys.executable, "-m", "jorune", "build", DOCS.parent, "--out", out]
        subprocess.run([*build, "--only", "bestiary,png"], check=True)
        pdf = Path(out, "bestiary.pdf").read_bytes()
        texts = [page.get_textpage().get_text_range() for page in PdfDocument(pdf)]
        entries = next(number for number, text in enumerate(texts) if "Python HD3" in text)
        cover, page = pictures(pdf, 2 * PPI, [0, entries])
        sides = [
            Image.open(f"{out}/png/sabre-tooth-tiger-{side}.png").copy()
            for side in ("front", "back")
        ]
    table = Image.new("RGB", (1700, 910), "#dfe5e2")
    for number, sheet in enumerate((cover, page)):
        lay(table, sheet.resize((650, 841), Image.LANCZOS), (30 + 670 * number, 32), 2)
    for number, side in enumerate(sides):
        lay(table, side.resize((295, 413), Image.LANCZOS), (1375, 32 + 428 * number), 14)
    table.save(DOCS / "picture.png", optimize=True)


if __name__ == "__main__":
    main()
