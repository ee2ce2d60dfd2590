"""Abilities as they are typed, what they name, and the library of examples."""

import pytest

from jorune import fight, load_book
from jorune.engine.plain import plain_effect
from jorune.load.traits import EXAMPLES
from jorune.text import effects, phrases
from jorune.text.catalogue import catalogue, english
from tests.support import creature, faults, make_book


def trait(*lines, name="T", more=""):
    return f"name: {name}\ntext: It does.\n{more}effects:\n" + "".join(
        f"  - {{{x}}}\n" for x in lines
    )


def book_with(folder, *lines, files=(), settings=""):
    own = {"traits/t.yaml": trait(*lines), "creatures/rat.yaml": creature(special=["t"], hp=3)}
    return make_book(folder, own | dict(files), settings)


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("effect: damage, roll: 1, on: drop, to: self", "out of the fight"),
        ("effect: mend, roll: 1, on: drop", "can't mend itself"),
        ("effect: rout, on: drop, when: {hurt: none}", "has no hit points"),
        ("effect: rout, on: drop, when: {hurt: above-half}", "has no hit points"),
        ("effect: rout, on: wounded, when: {hurt: none}", "never unhurt"),
        ("effect: heal, amount: 1, when: {hurt: none}", "nothing to heal"),
        ("effect: bleed, roll: 1, on: win, rounds: 1, stacks: 2", "never stacks"),
        ("effect: helpless, on: win, stacks: 2", "more than helpless"),
        ("effect: rout, on: win, rounds: 2", "acts at once"),
        ("effect: disarm, on: win, stacks: 2", "acts at once"),
        ("effect: rout, on: win, after: 2", "counts immobilizes"),
        ("effect: damage, roll: 1, on: win, save_halves: true", "no save is rolled"),
        ("effect: mend, roll: 1, on: win, save: str 9, save_halves: true", "only `damage`"),
        *(
            (f"effect: summon, creature: rat, on: win, {x}", "no target")
            for x in ("to: self", "save: morale", "unless: torch")
        ),
        *(
            (f"effect: add-to-check, bonus: 1, {x}", "with no `on`")
            for x in ("chance: 1 in 6", "save: agl 9", "times: 1", "to: self", "rounds: 2")
        ),
        *(
            (f"effect: {x}", "no event to set it off")
            for x in ("helpless", "bleed, roll: 1", "take-out")
        ),
        ("effect: heal, amount: 1, on: win", "always in force"),
        ("effect: venom, roll: 1, save: str 9", "always in force"),
        ("effect: wound-all, until: lose", "means nothing"),
        ("effect: set-roll, moment: opening, roll: 1, unless: torch", "comes once"),
        ("effect: reduce-damage, by: 0", "no different"),
        ("effect: reduce-damage, by: some", "or half, or all"),
        ("effect: rout, on: win, chance: 7 in 6", "smaller first"),
        ("effect: rout, on: win, chance: 0 in 6", "such as 2 in 6"),
        ("effect: rout, on: win, save: con 9", "as in str 9"),
        ("effect: helpless, on: win, rounds: 0", "from 1 to 99"),
        ("effect: rout, on: win, unless: torhc", "did you mean `torch`?"),
        ("effect: summon, creature: ratt, on: win", "did you mean `rat`?"),
    ],
)
def test_what_could_never_act_is_one_error_that_says_why(tmp_path, keys, why):
    (found,) = faults(book_with(tmp_path, keys))
    assert (found.severity, found.place.line) == ("error", 4)
    assert why in f"{found.problem}; {found.remedy}"


def test_a_boon_that_would_go_to_the_opponent_unasked_is_a_warning(tmp_path):
    boon = "effect: add-to-check, bonus: 2, on: lose"
    assert ["`to: self`" in one.remedy for one in faults(book_with(tmp_path, boon))] == [True]
    assert not faults(book_with(tmp_path, f"{boon}, to: opponent"))


def test_rounds_in_which_it_never_acts_are_a_warning(tmp_path):
    (found,) = faults(book_with(tmp_path, "effect: rout, on: round, when: {every: 3, to_round: 2}"))
    assert (found.severity, found.code) == ("warning", "idle-trait")


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        *(("chance", x, "2 in 6") for x in ("2-in-6", "2/6", "2 IN 6", "1–2 on d6", "2 sur 6")),
        ("chance", "25%", "25 in 100"),
        *(("save", x, "str 9") for x in ("Strength 9+", "STR9", "str  9")),
        ("save", "ML", "morale"),
        ("rounds", "D4", "1d4"),
        ("rounds", "'2'", 2),
        ("unless", "Silver Weapon", "silver-weapon"),
    ],
)
def test_a_value_as_people_type_it(tmp_path, key, typed, meant):
    book = load_book(book_with(tmp_path, f"effect: helpless, on: Immobilise, {key}: {typed}"))
    assert plain_effect(book.traits["t"].effects[0])[key] == meant


def test_a_creature_may_summon_itself_by_name_or_as_its_kind(tmp_path):
    named, kin = (
        load_book(book_with(tmp_path / x, f"effect: summon, creature: {x}, on: drop"))
        for x in ("rat", "self")
    )
    hero = named.characters["veteran"]
    pair = fight(hero, named.creatures["rat"])
    assert pair.outcomes == fight(hero, kin.creatures["rat"]).outcomes
    assert pair.beaten < fight(hero, named.creatures["rat"].with_traits([])).beaten


def test_a_fault_in_what_is_summoned_is_told_once(tmp_path):
    files = {"creatures/pup.yaml": creature("Pup", size="wee")}
    (found,) = faults(book_with(tmp_path, "effect: summon, creature: pup, on: drop", files=files))
    assert found.place.file.endswith("pup.yaml")


def test_a_member_has_morale_only_if_it_is_given(tmp_path, cli):
    members = "[{name: A, hp: 3, str: 0, agl: 0}, {name: B, hp: 3, str: 0, agl: 0, morale: 7}]"
    files = {"parties/p.yaml": f"name: P\nmembers: {members}\n"}
    book_with(tmp_path, "effect: rout, on: round, save: morale", files=files)

    def is_routed(who):
        return (
            "driven_off"
            in cli("odds", "fight", who, "--vs", "rat", "--format", "json").json["outcomes"]
        )

    assert list(map(is_routed, ("a", "b", "a ML7", "veteran"))) == [False, True, True, True]


def test_every_example_is_sound_and_counts_in_the_odds(tmp_path):
    ids = [file.stem for file in EXAMPLES.glob("*.yaml")]
    files = {f"creatures/c-{id}.yaml": creature(id, special=[id], hp=4) for id in ids}
    book = load_book(make_book(tmp_path, files))
    assert len(ids) > 38 and not book.warnings and not book.examples
    assert not phrases.left_out(english(), book.creatures.values())


def test_the_library_leaves_a_stored_book_alone(tmp_path, cli):
    files = {
        "traits/flame.yaml": trait("effect: win-ties", name="Torch"),
        "proficiencies/death-burst.yaml": trait("effect: wound-all", name="Boom"),
        "creatures/troll.yaml": creature("Troll", hp=3, special=["knitting-flesh", "death-burst"]),
    }
    book = load_book(make_book(tmp_path, files))
    flesh, boom = book.creatures["troll"].traits
    assert (flesh.effects[0].unless, boom.name, book.warnings) == ("flame", "Boom", ())
    assert [id for id, one in book.traits.items() if one.example] == ["knitting-flesh"]
    steps = cli("tune", "veteran hp 3", "--vs", "troll", "--format", "json").json["steps"]
    added = {one["change"] for one in steps}
    assert "Add Venom" in added and "Add Killing Venom" not in added


REWORDED = '{"wound: {roll}": "bite {roll}", when hurt: bloodied, "higher of {dice}": x}'
TRANSLATED = "effect.set-roll.wound: bite {roll}\nwhen.hurt-any: bloodied\nroll.higher: x\n"


@pytest.mark.parametrize(
    ("settings", "files"),
    [(f"wording: {REWORDED}\n", {}), ("language: de\n", {"locales/de.yaml": TRANSLATED})],
)
def test_a_stored_books_own_words_for_an_effect_still_apply(tmp_path, settings, files):
    keys = "effect: set-roll, moment: wound, roll: best, when: {hurt: any}"
    book = load_book(book_with(tmp_path, keys, files=files, settings=settings))
    rule = effects.rules(catalogue(book.settings), book.traits["t"].effects, book.rulings)
    assert (rule, book.warnings) == ("Bloodied, bite x.", ())
