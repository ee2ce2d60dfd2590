"""What a GM needs to run a creature with no sums: its checks, its dice and its tallies."""

from collections.abc import Iterable

from jorune.dice.roll import Roll
from jorune.model.creature import Creature, stand_in
from jorune.publish.views.creature import Labelled, Table, Tracker
from jorune.rules.check import bonus, can_start, opposed
from jorune.rules.damage import arms, finishes
from jorune.rules.effects import Capacity, Finish, Haul, ReverseStrength, Trait
from jorune.rules.matchup import BINDING
from jorune.rules.ride import WINS_TO_BREAK, run_of
from jorune.text import phrases
from jorune.text.numbers import percent, signed

CARD_COLUMNS = 7
TALLY = 3


def reversing_art(traits: Iterable[Trait]) -> Trait | None:
    """The proficiency that changes a creature's own check, the source's for choice."""
    arts = [t for t in traits if t.kind == "proficiency" and ReverseStrength() in t.effects]
    return min(arts, key=lambda art: art.origin != "source", default=None)


def _opponents(art: Trait | None) -> list[tuple[str, Creature]]:
    return [("a person", stand_in()), *([(art.name, stand_in(special=(art,)))] if art else [])]


def checks(creature: Creature, art: Trait | None) -> tuple[Labelled, ...]:
    return tuple(
        Labelled(name, phrases.check_roll(added), phrases.check_reasons(added))
        for name, opponent in _opponents(art)
        for added in [bonus(creature, opponent)]
    )


def size_note(creature: Creature) -> str:
    person = stand_in()
    if not can_start(person, creature):
        return "No person can start a grapple on it."
    edge = bonus(person, creature).total
    return f"A person adds {signed(edge)} for size." if edge > 0 else ""


def _reverses_strength(creature: Creature) -> bool:
    return bonus(stand_in(1), creature).total < bonus(stand_in(0), creature).total


def bonus_note(creature: Creature) -> str:
    """What this creature changes in the total that a player looks up."""
    edge = bonus(stand_in(), creature).total
    parts = ["Str as a minus"] * _reverses_strength(creature) + [f"{signed(edge)} for size"] * (
        edge > 0
    )
    return f"Count {' and '.join(parts)}." if parts else ""


def damage(creature: Creature) -> tuple[Labelled, ...]:
    """A line is `ruled` unless it is the source's own 1d6, or nothing."""
    dealt = arms(creature, creature.rulings)

    def line(label: str, roll: Roll | None, more: str = "") -> Labelled:
        ruled = roll not in (None, Roll()) or bool(more) or label == "Immobilize"
        return Labelled(label, (roll.words if roll else "none") + more, ruled=ruled)

    lines = [
        line("Wound", dealt.wound, ", once for all" * dealt.wounds_all),
        line("Automatic", dealt.automatic),
    ]
    if dealt.hold:
        lines.append(
            line(
                "Immobilize",
                dealt.hold,
                ", if it does not swallow" if finishes(creature) else " damage",
            )
        )
    if dealt.throw:
        lines.append(line("Throw", dealt.throw))
    if creature.weapon == "close":
        bare = arms(creature, creature.rulings, "none")
        automatic = f"; automatic {bare.automatic.words}" if bare.automatic else ", no automatic"
        lines.append(line("Disarmed", bare.wound, automatic))
    return tuple(lines)


def trackers(creature: Creature) -> tuple[Tracker, ...]:
    found = []
    if can_start(stand_in(), creature):
        found.append(Tracker("Capture", BINDING["capture"]))
    if creature.rideable:
        found.append(Tracker("Staying on", WINS_TO_BREAK))
    for trait in creature.traits:
        for effect in trait.effects:
            if isinstance(effect, Finish):
                is_sources = trait.origin == "source"
                only = "if smaller" * (effect.victim == "smaller" and is_sources)
                found.append(Tracker(trait.name, effect.after, only))
                found += [Tracker("Inside", TALLY)] * is_sources
            elif isinstance(effect, Capacity):
                found.append(Tracker("Coils", max(effect.same_size, effect.smaller)))
            elif isinstance(effect, Haul):
                whole, half = divmod(creature.move, 2)
                found.append(
                    Tracker(f"Dragged {whole or '' if half else whole}{'½' * half}", TALLY)
                )
    return tuple(dict.fromkeys(found))


def by_bonus(creature: Creature, art: Trait | None) -> Table:
    """The check in percent, by all that a person adds to the roll."""
    lowest = -2 if _reverses_strength(creature) else -1
    totals = range(lowest, lowest + CARD_COLUMNS)
    adds, *against_art = (bonus(creature, opponent).total for _, opponent in _opponents(art))
    checks = [opposed(total - adds) for total in totals]
    rows = {"Player wins": [check.win for check in checks]}
    if art and against_art != [adds]:
        rows[f"…with {art.name}"] = [opposed(total - against_art[0]).win for total in totals]
    rows |= {"Tie": [check.tie for check in checks], "It wins": [check.lose for check in checks]}
    if creature.rideable and can_start(stand_in(), creature):
        rides = (run_of(WINS_TO_BREAK, t - adds, creature.rulings, until_loss=True) for t in totals)
        rows["Mount broken"] = [broken for broken, _ in rides]
    return Table(
        ("Total bonus", *map(signed, totals)),
        tuple((label, *(percent(p, sign="") for p in row)) for label, row in rows.items()),
    )
