"""Seeded random books, each kept beside the plain sheets from which its files were written.

A sheet is a fighter as the twin knows one, with the other keys of a creature's file, and with
`traits`, which has each trait's file by its id.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tests.engine.random_cases import any_hold, any_trait
from tests.engine.reference import CHAMPION, CHUKO, NOVICE, VETERAN, effect, set_roll
from tests.engine.twin_rolls import mean, read_hit_dice
from tests.support import make_book

HABITATS = ["Bog", "Crag", "Dune"]
SHEET = {
    "hd": "1", "hp": None, "ac": "none", "str": 0, "agl": 0, "size": "M", "move": 12, "morale": 7,
    "weapon": "natural", "traits": {},
}  # fmt: skip
KNOWS_CHUKO = {"chuko": {"name": "Chuko", "kind": "proficiency", "effects": CHUKO}}


@dataclass(frozen=True)
class RandomBook:
    """`yardsticks` go from the weakest up."""

    folder: Path
    rulings: dict
    creatures: list
    yardsticks: list
    members: list


def sheet(name, **keys):
    made = SHEET | keys | {"name": name, "id": keys.get("id", name.lower())}
    return made | {"effects": [e for trait in made["traits"].values() for e in trait["effects"]]}


def knacks(owner, *effect_lists, kind="trait", **keys):
    """A trait for each list of effects, named after its owner."""
    names = (f"{owner}{kind}{letter}" for letter in "abcdefg")
    return {
        name.lower(): {"name": name, "kind": kind, "effects": effects, **keys}
        for name, effects in zip(names, effect_lists, strict=False)
    }


def _any_beast(rng, name, size, *effect_lists, **keys):
    effect_lists = [*(any_trait(rng) for _ in range(rng.randint(0, 2))), *effect_lists]
    stats = {
        "hd": rng.choice(["1/2", "1-1", "1", "1+2", "2"]),
        "hp": rng.choice([None, rng.randint(2, 12)]),
        "ac": rng.choice(["none", "light", "medium", "heavy"]),
        "str": rng.randint(-1, 4),
        "agl": rng.randint(-2, 2),
        "move": rng.randint(3, 24),
        "morale": rng.randint(4, 10),
        "weapon": rng.choice(["natural", "natural", "close", "none"]),
        "rideable": rng.random() < 0.5,
        "habitat": rng.sample(HABITATS, rng.randint(0, 2)),
        "appearing": rng.choice(["1d4", "2d6", "3"]),
        "speeds": {rng.choice(["swim", "fly"]): rng.randint(3, 30)},
    }
    return sheet(name, size=size, traits=knacks(name, *effect_lists), **(stats | keys))


def _creatures(rng):
    """Each is sure to have something that chance might leave out of a whole book."""
    swallows = effect("finish", after=rng.randint(1, 2), victim="smaller", fate="swallowed")
    coils = [set_roll("immobilize", "third"), effect("capacity", same_size=1, smaller=2)]
    comes_and_goes = effect("add-to-check", bonus=2, when={"to_round": 2})
    beasts = [
        _any_beast(rng, "Asp", rng.choice("TS"), CHUKO, rideable=True),
        _any_beast(rng, "Boa", rng.choice("LH"), [swallows], coils),
        _any_beast(rng, "Cur", rng.choice("SM"), [effect("test-morale")], weapon="close"),
        _any_beast(rng, "Dray", rng.choice("ML"), [comes_and_goes], rideable=True),
        _any_beast(rng, "Ent", "G", [effect("drag")], [effect("wound-all")], rideable=True),
        _any_beast(rng, "Fiend", rng.choice("TSMLH"), any_hold(rng), []),
    ]
    # A build works out the odds once for creatures that fight alike. These two nearly do.
    imp = _any_beast(rng, "Imp", "M", weapon="natural")
    return [*beasts, imp, imp | {"name": "Impling", "id": "impling", "weapon": "none"}]


def _any_person(rng, name, **keys):
    stats = {
        "hp": rng.randint(2, 5),
        "str": rng.randint(-1, 2),
        "agl": rng.randint(-1, 2),
        "size": rng.choice("SMML"),
        "weapon": rng.choice(["close", "close", "none"]),
    }
    return sheet(name, **(stats | keys))


def _members(rng):
    secret = [effect("add-to-check", bonus=1), set_roll("opening", "1")]
    return [
        _any_person(rng, "Osk", traits=knacks("Osk", any_trait(rng)), hd="1-2", hp=None),
        _any_person(rng, "Pell", traits=knacks("Pell", secret, kind="proficiency", secret=True)),
        _any_person(rng, "Quin", traits=KNOWS_CHUKO),
    ]


def _as_typed(one):
    keys = {key: value for key, value in one.items() if key not in ("id", "traits", "effects")}
    for key, kind in ("special", "trait"), ("proficiencies", "proficiency"):
        keys[key] = [id for id, trait in one["traits"].items() if trait["kind"] == kind]
    if "-" in str(keys.get("hd")):
        keys["hd"] = keys["hd"].replace("-", "d6-")  # 1-2 might be a range
    return {key: value for key, value in keys.items() if value not in (None, [])}


def _trait_files(owners):
    files = {}
    for id, trait in (item for one in owners for item in one["traits"].items()):
        folder = "traits" if trait["kind"] == "trait" else "proficiencies"
        effects = [{k: v for k, v in e.items() if v is not None} for e in trait["effects"]]
        typed = {"name": trait["name"], "text": "A knack.", "secret": trait.get("secret", False)}
        if id not in KNOWS_CHUKO:
            files[f"{folder}/{id}.yaml"] = typed | {"effects": effects}
    return files


def written_book(folder, creatures, characters=(), members=(), **rulings):
    """Write these sheets as a book. Its party's id is `table`."""
    files = _trait_files([*creatures, *characters, *members])
    files |= {f"creatures/{one['id']}.yaml": _as_typed(one) for one in creatures}
    files |= {f"characters/{one['id']}.yaml": _as_typed(one) for one in characters}
    if members:
        files["parties/table.yaml"] = {"name": "Table", "members": list(map(_as_typed, members))}
    texts = {name: json.dumps(content) for name, content in files.items()}
    make_book(folder, texts, f"rulings: {json.dumps(rulings)}\n")
    shipped = {"Novice": NOVICE, "Veteran": VETERAN, "Champion": CHAMPION}
    yardsticks = sorted(
        characters or [sheet(name, **stats) for name, stats in shipped.items()],
        key=lambda one: (one["hp"] or mean(read_hit_dice(one["hd"])), one["str"], one["id"]),
    )
    return RandomBook(folder, rulings, list(creatures), yardsticks, list(members))


def any_book(folder, seed):
    """The seeds take turns at each ruling, and at each way of having yardsticks."""
    rng = Random(seed)
    rulings = {
        "ties": ["reset", "keep"][seed % 2],
        "advantage": ["two-dice", "plus-one"][seed // 2 % 2],
        "damage_order": rng.choice(["winner-first", "together"]),
        "swallow": ["ends", "ends", "rescue"][seed % 3],
    }
    names = [
        ["Novice", "Veteran", "Champion"],  # the shipped ones' ids, with stats of its own
        [],
        ["Page", "Squire", "Knight", "Earl", "Duke"],  # more than fit one table
        ["Novice", "Thane"],
    ][seed % 4]
    creatures, characters = _creatures(rng), [_any_person(rng, name) for name in names]
    return written_book(folder, creatures, characters, _members(rng), **rulings)
