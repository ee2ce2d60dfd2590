"""Drawing the entries that have changed, before and after."""

import asyncio
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image, PngImagePlugin

from jorune.compare.report import Comparison
from jorune.diagnostics import BookError
from jorune.engine.refusal import Refusal
from jorune.files import write_files
from jorune.jobs.runner import Shop
from jorune.jobs.worker import Workers, cores
from jorune.publish.build.excerpts import entry_pictures, excerpt_of
from jorune.publish.build.plan import with_odds
from jorune.publish.edition import Edition, distinct_slugs
from jorune.publish.products.registry import PRODUCTS

MOST_DRAWN, PATIENCE_SECONDS = 50, 120
_MARK = "jorune diff"


def _drawn(excerpt: Edition) -> bytes:
    """Return an entry's pages, one under another, as a PNG that is marked as ours."""
    pages, _ = entry_pictures(asyncio.run(with_odds(PRODUCTS["bestiary"], excerpt, Shop())))
    whole = Image.new("RGB", (pages[0].width, sum(page.height for page in pages)))
    for number, page in enumerate(pages):
        whole.paste(page, (0, sum(above.height for above in pages[:number])))
    about = PngImagePlugin.PngInfo()
    about.add_text("Software", _MARK)
    whole.save(stream := BytesIO(), "PNG", pnginfo=about)
    return stream.getvalue()


def _is_ours(path: Path) -> bool:
    with suppress(OSError), Image.open(path) as image:
        return bool(image.info.get("Software") == _MARK)
    return False


def draw_changes(found: Comparison, folder: Path) -> list[str]:
    """Write a picture of each side of each changed entry. Return notes on any that has none."""
    changes, notes = found.creatures[:MOST_DRAWN], []
    if found.creatures[MOST_DRAWN:]:
        notes.append(f"Only the {MOST_DRAWN} largest changes are drawn.")
    slugs = distinct_slugs([one.creature.id for one in changes], "creature")
    excerpts = {
        folder / f"{slugs[change.creature.id]}-{when}.png": excerpt_of(
            Edition(side.book, side.templates), [one.id]
        )
        for change in changes
        for when, one, side in (("before", change.old, found.old), ("after", change.new, found.new))
        if one and side.book.characters
    }
    workers, files = Workers(cores()), {}
    try:
        for path, job in {
            path: workers.submit(_drawn, one) for path, one in excerpts.items()
        }.items():
            try:
                files[path] = job.result(PATIENCE_SECONDS)
            except (BookError, Refusal) as error:
                notes.append(f"{path.name} could not be drawn: {error}")
    except TimeoutError:
        notes.append("Drawing did not finish, so some pictures are missing; check the templates.")
    finally:
        workers.stop()
    write_files(files, replacing=list(filter(_is_ours, files)), remedy="name another folder")
    return notes
