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
from jorune.jobs.pool import WorkerPool
from jorune.jobs.runner import CachedRunner
from jorune.jobs.worker import cores
from jorune.publish.build.excerpts import entry_pictures, excerpt_of
from jorune.publish.build.plan import with_odds
from jorune.publish.edition import Edition, distinct_slugs
from jorune.publish.products.registry import PRODUCTS

MOST_DRAWN, PATIENCE_SECONDS = 50, 120
_MARK = "jorune diff"


def _drawn(excerpt: Edition) -> bytes:
    """Return an entry's pages, one under another, as a PNG that is marked as ours."""
    pages, _ = entry_pictures(asyncio.run(with_odds(PRODUCTS["bestiary"], excerpt, CachedRunner())))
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


async def _all_drawn(excerpts: dict[Path, Edition], notes: list[str]) -> dict[Path, bytes]:
    """Return each excerpt's picture, or add to `notes` why it has none."""
    files = {}
    with WorkerPool(cores()) as pool:
        jobs = {path: asyncio.create_task(pool.run(_drawn, x)) for path, x in excerpts.items()}
        for path, job in jobs.items():
            try:
                files[path] = await asyncio.wait_for(job, PATIENCE_SECONDS)
            except (BookError, Refusal) as error:
                notes.append(f"{path.name} could not be drawn: {error}")
            except TimeoutError:
                notes.append(f"Drawing {path.name} did not finish; check the templates.")
                break
    return files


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
    files = asyncio.run(_all_drawn(excerpts, notes))
    write_files(files, replacing=list(filter(_is_ours, files)), remedy="name another folder")
    return notes
