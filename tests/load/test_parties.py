"""A party's file."""

import pytest

from jorune import load_book
from tests.support import PARTY, RAT, codes, faults, make_book

FIRST = "name: Table\nmembers:\n- {name: Ann, hp: 9, str: 1, agl: 1}\n"


def test_a_member_is_a_person_with_a_close_weapon_unless_it_says_otherwise(tmp_path):
    more = "  - name: Vet\n    extends: veteran\n    agl: -\n"
    book = load_book(make_book(tmp_path, {"parties/tuesday.yaml": PARTY + more}))
    bruna, ishi, vet = book.parties["tuesday"].members
    assert (bruna.id, bruna.hp, bruna.strength, bruna.size) == ("bruna", 14, 2, "M")
    assert (bruna.weapon, ishi.weapon) == ("close", "none")
    assert (ishi.hp, ishi.hd.count, ishi.proficiencies[0].id) == (None, 2, "chuko")
    assert (vet.hd, vet.agility) == (book.characters["veteran"].hd, 0)
    assert book.creatures == {}


@pytest.mark.parametrize(
    ("member", "code", "words"),
    [
        ("{name: Bo, str: 1, agl: 1}", "missing-key", "`hp: …` for its hit points, or `hd: …`"),
        ("{name: Bo, hp: 3, str: 1}", "missing-key", "`agl`"),
        ("{hp: 3, str: 1, agl: 1}", "missing-key", "`name`"),
        ("{name: Bo, hp: x, str: 1, agl: 1}", "bad-value", "whole number"),
        ("{name: Bo, hp:3, str: 1, agl: 1}", "unknown-key", "a space after the colon"),
        ("{name: Bo, hp: 3, str: 16, agl: 1}", "ability-score", "modifier"),
        ("{name: Bo, hp: 9, hd: 1, str: 1, agl: 1}", "impossible-hp", "1 to 6"),
        ("{name: Bo, hp: 3, str: 1, agl: 1, special: chuco}", "unknown-trait", "`chuko`?"),
        ("{name: Bo, extends: vetran}", "unknown-creature", "`veteran`?"),
        ("{name: ANN, hp: 3, str: 1, agl: 1}", "duplicate-id", "two members"),
        ("{name: Rat, hp: 3, str: 1, agl: 1}", "duplicate-name", "`t/rat`"),
        ("Bo", "bad-value", "`key: value`"),
    ],
)
def test_a_slip_in_a_member(tmp_path, member, code, words):
    make_book(tmp_path, {"parties/t.yaml": f"{FIRST}- {member}", "creatures/rat.yaml": RAT})
    for path in (tmp_path, tmp_path / "parties/t.yaml"):
        (found,) = faults(path)
        assert (found.code, found.place.line) == (code, 4)
        assert words in found.message


def test_every_members_faults_are_found_in_one_run(tmp_path):
    text = f"{FIRST}- {{name: Bo, hp: x, str: 1}}\n- {{name: Cy, extends: novice, special: mual}}"
    make_book(tmp_path, {"parties/t.yaml": text})
    assert codes(tmp_path) == ["missing-key", "bad-value", "unknown-trait"]


def test_a_faulty_party_does_not_stop_the_bestiary(tmp_path):
    nine = FIRST + "".join(f"- {{name: M{n}, extends: novice}}\n" for n in range(8))
    make_book(tmp_path, {"parties/t.yaml": nine, "creatures/rat.yaml": RAT})
    assert codes(tmp_path) == ["too-large"]
    assert (list(load_book(tmp_path).creatures), load_book(tmp_path).parties) == (["rat"], {})


@pytest.mark.parametrize(
    ("name", "code"), [("party/t.yaml", "skipped-file"), ("parties/rat.yaml", "duplicate-id")]
)
def test_a_party_in_the_wrong_place(tmp_path, name, code):
    assert codes(make_book(tmp_path, {name: PARTY, "creatures/rat.yaml": RAT})) == [code]
