"""The phone's page of the web edition, which runs our engine in the browser under Pyodide."""

import json
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from jorune.engine.creature import SIZES
from jorune.engine.rules.grapple.matchup import MOST_A_SIDE
from jorune.files import PACKAGE
from jorune.model import pyodide
from jorune.publish.edition import Edition
from jorune.publish.views.encounters import EncounterTable
from jorune.publish.views.phone_book import mark_of, phone_book
from jorune.publish.views.template_data import TemplateData
from jorune.text import phrases
from jorune.text.catalogue import plain

BUNDLE = PACKAGE / "phone/bundle"
LARGEST_KEPT_PICTURE = 100_000
_OFFLINE = "table-offline.js"
_PHRASES = (
    *("table.", "session.", "bonus.", "stat.", "size-word.", "weapon.", "screen.", "site."),
    *("encounters.", "chart.loss", "percent", "decimal-mark", "rough.mark", "labelled", "copies"),
)


def _python() -> dict[str, str]:
    """Return the source that the page runs, by path. Its packages are left bare."""
    words = (PACKAGE / f"text/{name}.py" for name in ("numbers", "story", "phone_screen", "phone"))
    files = [*sorted(PACKAGE.glob("engine/**/*.py")), *words]
    source = {x.relative_to(PACKAGE.parent).as_posix(): x.read_text("utf-8") for x in files}
    return source | {"jorune/__init__.py": "", "jorune/text/__init__.py": ""}


def _runtime(edition: Edition) -> str:
    return "pyodide/" if edition.pyodide else pyodide.CDN


def _book(data: TemplateData, tables: Sequence[EncounterTable]) -> dict[str, Any]:
    say = data.say
    words = {key: plain(text) for key, text in say.phrases.items() if key.startswith(_PHRASES)}
    words["estimate.note"] = phrases.estimate_note(say)
    return phone_book(data, tables) | {
        "phrases": words,
        "voice": mark_of([words, _python()]),
        "most": MOST_A_SIDE,
        "sizes": list(SIZES),
        "runtime": _runtime(data.edition),
    }


def _manifest(data: TemplateData) -> dict[str, Any]:
    """Return what a phone needs to put the page on its home screen."""
    colours = dict.fromkeys(("background_color", "theme_color"), "#12181b")
    icon = {"src": "templates/site/icon.png", "sizes": "512x512", "purpose": "any maskable"}
    place = {"start_url": "table.html", "scope": "./", "display": "standalone"}
    return {"name": data.medium.settings.title, "icons": [icon], **place, **colours}


def pages(data: TemplateData, tables: Sequence[EncounterTable]) -> dict[str, str]:
    book = json.dumps(_book(data, tables), ensure_ascii=False)
    return {
        "table.html": data.render("site/phone.html.j2"),
        "table.css": data.render("site/phone.css.j2"),
        "table-book.js": f"export default {book};\n",
        "table-manifest.json": json.dumps(_manifest(data)),
        **{file.name: file.read_text("utf-8") for file in sorted(BUNDLE.iterdir())},
    }


def finished(edition: Edition, site: dict[str, bytes]) -> dict[str, bytes]:
    """Return the site with the engine, any copy of Pyodide, and a list of what to keep offline."""
    site = site | {"table-python.json": json.dumps(_python()).encode()}
    large = {x for x in site if x.startswith("images/") and len(site[x]) > LARGEST_KEPT_PICTURE}
    own = [name for name in site if name != _OFFLINE and name not in large]
    runtime = _runtime(edition)
    kept = {
        "mark": sha256(b"".join(site[name] for name in own)).hexdigest()[:16],
        "files": own,
        "version": pyodide.VERSION,
        "runtime": [runtime + name for name in pyodide.FILES],
    }
    site[_OFFLINE] = f"const KEPT = {json.dumps(kept)};\n".encode() + site[_OFFLINE]
    if copy := edition.pyodide:
        site |= {runtime + name: (copy.folder / name).read_bytes() for name in pyodide.FILES}
    return site
