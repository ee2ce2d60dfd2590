"""Any sound value can be written into any sound file, and reads back as it was given."""

import re
from copy import deepcopy
from itertools import count
from random import Random

import pytest

from jorune.load import document
from jorune.rewrite.values import with_values

WORDS = [
    "Fen", "a: b", "# no", "cave #3", "---", "-", "—", "n/a", "“Fen”", "'it'", '"so"', "*star",
    "&c", "Hills, upper", "none", "null", "yes", "12", "1-2", "[x]", "{y}", "| bar", "> so", "%",
    "@me", "naïve 🐀", "a\\b", "- item", "? why", "...", "!bang", "– 3 –", "<<",
]  # fmt: skip
LINES = [
    *WORDS,
    "",
    "a\xa0b",
    "  indented",
    "\ttabbed",
    "secret: true",
    "key: -",
    "trailing  ",
    "```",
]
STATS = {
    "hd": ["hd: 2", "HD: 4 (15hp)", "hd: &dice 3+1", "Hit Dice: 3*"],
    "ac": ["ac: none", "AC: Lt"],
    "str": ["str: &s +1", "Str: &s -1"],
    "agl": ["agl: 0", "agl: *s"],
    "size": ["size: M", 'Sz: "Large"'],
    "move": ["move: 9", "Mv: 9 (swim 3)"],
    "morale": ["morale: 7"],
}
OPTIONAL = {
    "credit": ["credit: &me Someone", "credit: &me |\n  Someone"],
    "image_credit": ["image_credit: *me", "image_credit:", "<<: {image_credit: Other}"],
    "habitat": [
        "habitat: [&home Marsh, *me]",
        "habitat: &list\n  # above\n  - &home Marsh\n  - *me",
        "habitat:\n- Sea  # beside\n-\n- &home Marsh",
        "habitat: [\n  # above\n  &home Marsh,  # beside\n  Sea,\n]",
        "habitat: &home Marsh, Sea",
    ],
    "facts": ["facts: {Lair: *home}", "facts:\n  # above\n  XP: 5\n  Lair: *home", "facts: {}"],
    "habit": ["habit: >-\n  It\n  waits.\n", "habit: It waits\n  in cave #3.", "habit: *me"],
    "description": ['description: "One.\\nTwo."', "description: |+  # beside\n    One.\n\n"],
    "special": ["special: maul, drag", "special:\n  - Maul\n  - drag  # beside", "special: []"],
}
MEMBERS = [
    "  # above\n  - name: {0}  # beside\n    hp: 9\n    str: +1\n    agl: 0",
    "  - {{name: {0}, hd: 2, str: 0, agl: 0, special: [maul]}}  # beside",
    "  - <<: *first\n    name: {0}",
    "  -\n    name: {0}\n    extends: rat\n    habit: |\n      Waits.",
]


def numbered(text):
    """With each comment told from the others."""
    numbers = count()
    return re.sub(r"# (above|beside)", lambda found: f"{found[0]} {next(numbers)}.", text)


def any_creature(rng):
    lines = [rng.choice(one) for one in (STATS | OPTIONAL).values()]
    lines = [rng.choice(["", "", "# above\n"]) + line for line in ["name: Rat", *lines]]
    lines = [
        line + "  # beside" if "\n" not in line and rng.random() < 0.3 else line for line in lines
    ]
    return numbered(
        rng.choice(["", "---\n"]) + "\n".join(lines) + rng.choice(["", "\n", "\n...\n"])
    )


def any_party(rng):
    first = "  - &first\n    name: A\n    hp: 5\n    str: 0\n    agl: 0"
    others = [rng.choice(MEMBERS).format(name) for name in "BCD"]
    return numbered("\n".join(["name: P", "members:", first, *others, ""]))


def stirred(rng, items, fresh):
    """The items with some moved, one perhaps taken out, and one perhaps put in."""
    items = rng.sample(items, len(items)) if rng.random() < 0.5 else list(items)
    if len(items) > 1 and rng.random() < 0.4:
        del items[rng.randrange(len(items))]
    if not items or rng.random() < 0.6:
        items.insert(rng.randint(0, len(items)), fresh)
    return items


def any_change(rng, values):
    key, word = (
        rng.choice([*STATS, "hp", "speeds", "appearing", *2 * list(OPTIONAL)]),
        rng.choice(WORDS),
    )
    if key not in STATS and rng.random() < 0.2:
        return key, None
    prose = "\n".join([*rng.choices(LINES, k=rng.randint(0, 3)), word])
    facts = list(values.get("facts", {}).items())
    return key, {
        "hd": rng.choice([1, "2+1", "1-4", "1/2"]), "ac": "heavy", "str": rng.choice([-2, 14]),
        "agl": 3, "size": "H", "move": 6, "morale": 11, "hp": 4, "speeds": {"swim": 5, "fly": 1},
        "habit": prose, "description": prose,
        "habitat": stirred(rng, values.get("habitat", []), word.replace(",", "")),
        "special": stirred(rng, values.get("special", []), "swallow"),
        "facts": dict(stirred(rng, facts, (rng.choice(WORDS), word))),
    }.get(key, word)  # fmt: skip


def written(text, kind, key, value):
    """Write a value, and check the whole file: its values, its faults and its comments."""
    before = document.from_bytes("f", text.encode(), kind)
    assert not before.report.errors
    after = with_values("f", text.encode(), kind, {(key,): value}).decode()
    read = document.from_bytes("f", after.encode(), kind)
    value = value.strip() if isinstance(value, str) else value
    wanted = {name: one for name, one in (before.values | {key: value}).items() if one is not None}
    assert read.values == wanted and list(read.values.get("facts", ())) == list(
        wanted.get("facts", ())
    )
    assert not read.report.errors
    assert all(comment in after for comment in re.findall(r"# \w+ \d+\.", text))
    return after, read.values


@pytest.mark.parametrize("seed", range(150))
def test_a_creature(seed):
    text = any_creature(rng := Random(seed))
    values = document.from_bytes("f", text.encode(), "creature").values
    for _ in range(6):
        text, values = written(text, "creature", *any_change(rng, values))


def owners(text):
    """The member whom each comment above or beside a member is about."""
    pattern = r"(?m)(?:^  (# above \d+\.)\n)?^  - \{?name: (\w+).*?(# beside \d+\.)?$"
    return {
        x: name for above, name, beside in re.findall(pattern, text) for x in (above, beside) if x
    }


@pytest.mark.parametrize("seed", range(60))
def test_a_party_whose_comments_stay_with_their_members(seed):
    text = any_party(rng := Random(seed))
    values, first_owners = document.from_bytes("f", text.encode(), "party").values, owners(text)
    for name in "EFG":
        members = deepcopy(values["members"])
        rng.choice(members).update(hp=rng.randint(1, 9), habit=rng.choice(WORDS))
        moved = stirred(rng, members, {"name": name, "extends": "rat"})
        is_swap = len(moved) == len(members) and any(one["name"] == name for one in moved)
        moved = members if is_swap else moved  # which can't be told from a change of name
        text, values = written(text, "party", "members", moved)
        assert owners(text).items() <= first_owners.items()
