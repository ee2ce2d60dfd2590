"""Redraws the manual's pictures from real builds: .venv/bin/python -m docs.draw"""

import asyncio
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFilter, ImageOps
from playwright.sync_api import sync_playwright

from jorune.build_request import BuildRequest
from jorune.jobs.runner import CachedRunner
from jorune.publish.build import excerpts
from jorune.publish.build.plan import with_odds
from jorune.publish.products.registry import PRODUCTS
from jorune.typeset.press.raster import pictures
from tests.support import JORUNE, ROOT, read_pdf, run, with_the_machines_fonts

DOCS = ROOT / "docs"
HEIGHT, GAP, PPI = 840, 24, 200


def page_with(words, pdf):
    number = next(number for number, page in enumerate(read_pdf(pdf)) if words in page.text)
    (picture,) = pictures(pdf.read_bytes(), PPI, [number])
    return picture


def lay(table, picture, corner, radius):
    shape = Image.new("L", picture.size)
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, *picture.size), radius, fill=255)
    shadow = Image.new("L", table.size)
    shadow.paste(110, (corner[0], corner[1] + 4), shape)
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(7)))
    table.paste(picture, corner, shape)


def draw(name, pages, cards=(), height=HEIGHT):
    """The pages side by side, and then the cards' files in columns of two."""
    columns = [[page] for page in pages]
    columns += [[Image.open(file) for file in cards[n : n + 2]] for n in range(0, len(cards), 2)]
    table, left = Image.new("RGB", (4000, height + 2 * GAP), "#dfe5e2"), GAP
    for column in columns:
        tall = (height + GAP) // len(column) - GAP
        width = tall * column[0].width // column[0].height
        for number, picture in enumerate(column):
            corner = left, GAP + number * (tall + GAP)
            radius = 14 if len(column) == 2 else 2
            lay(table, picture.resize((width, tall), Image.LANCZOS), corner, radius)
        left += width + GAP
    table.crop((0, 0, left, table.height)).save(DOCS / f"pictures/{name}.png", optimize=True)


def entry_of(creature):
    edition, _ = BuildRequest(ROOT).edition()
    excerpt = excerpts.excerpt_of(edition, [creature])
    excerpts.ENTRY_PPI = PPI
    (page,), _ = excerpts.entry_pictures(
        asyncio.run(with_odds(PRODUCTS["bestiary"], excerpt, CachedRunner()))
    )
    return ImageOps.expand(page.crop(ImageOps.invert(page).getbbox()), GAP, "white")


def sides(folder, *names):
    return [folder / f"png/{name}-{side}.png" for name in names for side in ("front", "back")]


def photograph_the_editor(zine):
    command = [*JORUNE, "edit", zine, "--no-open", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as editor,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), env=with_the_machines_fonts()
            )
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            page.goto(editor.stdout.readline().strip())
            for name, place in ("editor", "Lantern Toad"), ("chapter", "The Salt Marsh"):
                page.locator("nav").get_by_role("link", name=place).click()
                page.wait_for_selector("#spreads[aria-busy=false]")
                page.wait_for_timeout(3000)
                page.screenshot(path=DOCS / f"pictures/{name}.png")
        finally:
            editor.terminate()


def the_zine(folder):
    """The tutorial's book, as it is built at the end."""
    run("init", folder)
    (folder / "creatures/marsh-seedling.yaml").unlink()
    run("new", "Lantern Toad", "--from", "sluice-toad", cwd=folder)
    shutil.copytree(DOCS / "zine", folder, dirs_exist_ok=True)
    run("build", "--strict", cwd=folder)
    foes = "lantern-toad,reed-runner,reed-runner"
    run("build", "--party", "tuesday", "--creatures", foes, "--out", "tonight", cwd=folder)
    return folder


def main():
    with TemporaryDirectory() as folder:
        out = Path(folder, "shipped")
        run("build", ROOT, "--out", out, "--only", "bestiary,png")
        pages = [
            page_with(words, out / "bestiary.pdf") for words in ("", "HD3AC:LtStr+1Agl+0Sz:LMv9ML6")
        ]
        draw("bestiary", pages, sides(out, "sabre-tooth-tiger"))
        draw("readme", [entry_of("reveille"), Image.open(sides(out, "reveille")[0])], height=520)

        zine = the_zine(Path(folder, "marsh-zine"))
        photograph_the_editor(zine)
        pdf = zine / "build/bestiary.pdf"
        draw("zine", [page_with(words, pdf) for words in ("", "ninemiles", "Twolamps")])
        run("build", "--party", "tuesday", "--only", "png", cwd=zine)
        sheet = page_with("", zine / "tonight/session.pdf")
        draw("tonight", [sheet], sides(zine / "build", "member_1_bruna", "lantern-toad"))


if __name__ == "__main__":
    main()
