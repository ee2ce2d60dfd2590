"""After Apply, the odds are those that were promised."""

from fractions import Fraction

import pytest

from jorune import fight, load_book
from jorune.editor.figures import suggestions
from jorune.editor.saving import opened, save
from jorune.editor.store import Store
from jorune.engine.odds import tune
from jorune.text.numbers import percent
from tests.support import creature, make_book

PATH = "creatures/ape.yaml"
APES = {
    "a proficiency under special": creature("Ape", hd=2, special=["chuko"], appearing="1d4"),
    "a trait under proficiencies": creature("Ape", hd=3, proficiencies=["maul", "ferocious"]),
    "a variant": "extends: elder\nname: Ape\n",
    "implied hit points": creature("Ape", hd="2 (9hp)", special=["maul", "chuko"]),
}


@pytest.mark.parametrize("target", [30, 50, 75])
@pytest.mark.parametrize("text", APES.values(), ids=APES)
def test_every_suggestion_that_can_be_applied(tmp_path, monkeypatch, text, target):
    monkeypatch.setattr(tune, "SEARCH_SECONDS", 0.1)
    elder = creature("Elder", hd=2, hp=9, special=["chuko"], proficiencies=["maul"])
    store = Store(make_book(tmp_path, {PATH: text, "creatures/elder.yaml": elder}))
    book, file = load_book(tmp_path), opened(store, PATH)
    party, ape = [book.characters["veteran"]], book.creatures["ape"]
    traits = [*book.traits.values(), *book.examples.values()]
    found = suggestions(ape, list(file["values"]), party, traits, Fraction(target, 100))
    assert all(("of them" in x["words"]) == (x["values"] is None) for x in found["suggestions"])
    applicable = [one for one in found["suggestions"] if one["values"]]
    assert applicable
    for one in applicable:
        (tmp_path / PATH).write_text(text)
        assert not save(store, PATH, {"base": file["version"], "values": one["values"]})["faults"]
        tuned = load_book(tmp_path).creatures["ape"]
        assert percent(fight(party, tuned).beaten, 1) == one["chance"]
        assert tuned.appearing == ape.appearing
