"""A draft that uses the views of the last one is the same as one made afresh."""

import asyncio

import pytest

from jorune.build_request import BuildRequest
from jorune.jobs.runner import CachedRunner
from jorune.publish.build.plan import with_odds
from jorune.publish.products import book
from jorune.publish.products.registry import PRODUCTS
from jorune.publish.views import remembered
from tests.support import creature, make_book

PROSE = "See [[vole]], [[fen#Pools]], [[grip]] and ![[vole|statline]]."
FILES = {
    "creatures/rat.yaml": creature(description=PROSE, special=["grip"]),
    "creatures/vole.yaml": creature("Vole"),
    "creatures/newt.yaml": creature("Newt"),
    "traits/grip.yaml": "name: Grip\ntext: It grips.\n",
    "chapters/fen.md": "# Fen\n\n## Pools\n\nWet.\n",
}
SETTINGS = "contents: [chapters/fen.md, creatures, glossary]\n"


@pytest.mark.parametrize(
    ("files", "settings", "remade"),
    [
        ({"creatures/newt.yaml": creature("Newt", str=2)}, "", 1),
        ({"chapters/fen.md": "# Fen\n\nDry.\n\n## Pools\n\nWet.\n"}, "", 0),
        ({"creatures/vole.yaml": creature("Vole", hd=2)}, "", 3),
        ({"creatures/vole.yaml": creature("Mole")}, "", 3),
        ({"traits/grip.yaml": "name: Hold\ntext: It holds.\n"}, "", 3),
        ({"chapters/fen.md": "# Fen\n\n## Bogs\n\n![[vole]]\n"}, "", 3),
        ({"characters/ada.yaml": creature("Ada")}, "", 3),
        ({}, "paper: a5\nlanguage: fr\n", 3),
    ],
)
def test_only_what_an_edit_can_reach_is_made_again(tmp_path, monkeypatch, files, settings, remade):
    def edition():
        unrated, _ = BuildRequest(tmp_path).edition()
        return asyncio.run(with_odds(PRODUCTS["bestiary"], unrated, CachedRunner()))

    views, made, make = remembered.RememberedViews(), [], remembered.creature_view
    make_book(tmp_path, FILES, SETTINGS)
    first = book.draft(edition(), views=views)
    make_book(tmp_path, files, SETTINGS + settings)
    monkeypatch.setattr(remembered, "creature_view", lambda *x: made.append(x) or make(*x))
    assert first != book.draft(edited := edition(), views=views) == book.draft(edited)
    assert len(made) == remade
