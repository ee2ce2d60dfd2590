"""Statblocks for a terminal, and as Markdown for a job summary or a wiki."""

import re
import textwrap
from collections.abc import Sequence

from jorune.model.book import Book
from jorune.model.creature import Creature, stand_in
from jorune.odds.ratings import prospects, yardsticks
from jorune.publish.views.gm_aids import size_note
from jorune.rules.check import bonus
from jorune.rules.damage import arms
from jorune.rules.effects import Trait
from jorune.rules.matchup import outside_the_odds
from jorune.text import phrases
from jorune.text.numbers import percent


def _facts(creature: Creature) -> list[tuple[str, str]]:
    dealt = arms(creature, creature.rulings)
    facts = [
        ("Hit points", phrases.hit_points(creature)),
        ("Against a person", phrases.check_line(bonus(creature, stand_in()))),
        ("Size", size_note(creature)),
        ("Wound", f"{dealt.wound.words}, {phrases.WEAPONS[creature.weapon]}"),
        ("Automatic damage", dealt.automatic.words if dealt.automatic else "none"),
        ("Other moves", ", ".join(f"{way} {speed}" for way, speed in creature.speeds)),
        ("Rideable", "yes" * creature.rideable),
        ("Habitat", ", ".join(creature.habitat)),
        ("Appearing", creature.appearing),
        ("Credit", creature.credit),
    ]
    return [(label, value) for label, value in facts if value]


def _trait_text(trait: Trait, creature: Creature) -> str:
    ruling = trait.ruling and f"(Ruling: {trait.ruling})"
    parts = trait.text, phrases.trait_dice(trait, creature.rulings), ruling
    return " ".join(" ".join(parts).split())


def _prose(creature: Creature) -> list[str]:
    habit = creature.habit and f"Habit: {creature.habit}"
    return [text for text in (creature.appearance, creature.description, habit) if text]


def statblock_text(creature: Creature) -> str:
    blocks = [
        creature.statline,
        "\n".join(f"{label:<17} {value}" for label, value in _facts(creature)),
        "\n".join(
            textwrap.fill(
                f"{trait.name}. {_trait_text(trait, creature)}", 90, subsequent_indent="  "
            )
            for trait in creature.traits
        ),
        *(textwrap.fill(text, 90) if "\n" not in text else text for text in _prose(creature)),
    ]
    return "\n\n".join(filter(None, blocks))


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|#&~$!@]", r"\\\g<0>", text)


def _quoted_prose(text: str) -> str:
    """Emphasis and lists survive; links, images, HTML and code print as text."""
    safe = re.sub(r"[\\`\[\]<>|#&~$@]", r"\\\g<0>", text)
    safe = re.sub(r"(?<=\d)\*(?=\d)", r"\\*", safe)
    return "\n".join(f"> {line}".rstrip() for line in safe.split("\n"))


def _odds_table(creature: Creature, characters: Sequence[Creature]) -> str:
    rows = [
        "| Alone, wounding | Wins | Both down | Swallowed | Creature wins | Mean rounds |",
        "|---|--:|--:|--:|--:|--:|",
    ]
    duels = prospects(creature, characters, crowds=False).duels
    for character, duel in zip(characters, duels, strict=True):
        cells = [phrases.NOT_COMPUTED] * 5
        if duel:
            outcomes = "party_wins", "both_down", "swallowed", "foe_wins"
            cells = [percent(duel.chance(name), 1) for name in outcomes]
            cells.append(phrases.mean_rounds(duel))
        rows.append(f"| {' | '.join(map(_escaped, [character.name, *cells]))} |")
    return "\n".join(rows)


def statblock_markdown(creature: Creature, characters: Sequence[Creature]) -> str:
    facts = [*_facts(creature), *((t.name, _trait_text(t, creature)) for t in creature.traits)]
    blocks = [
        f"## {_escaped(creature.name)}",
        f"    {creature.statline}",
        *map(_quoted_prose, _prose(creature)),
        "\n".join(f"- **{_escaped(label)}:** {_escaped(value)}" for label, value in facts),
        _odds_table(creature, characters),
        _escaped(" ".join(outside_the_odds([creature]))),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def book_markdown(book: Book) -> str:
    rulings = f"Odds are exact, under these rulings: {phrases.rulings_in_force(book.rulings)}."
    entries = [statblock_markdown(c, yardsticks(book)) for c in book.creatures.values()]
    return "\n".join([f"# {_escaped(book.title)}\n", f"{rulings}\n", *entries])
