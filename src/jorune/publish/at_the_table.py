"""What a GM needs to run a creature with no sums: its checks, its dice and its tallies."""

from collections.abc import Iterable

from jorune.publish import phrases
from jorune.publish.figures import percent, signed
from jorune.publish.views import Labelled, Table, Tracker
from jorune.rules.arms import arms
from jorune.rules.check import MOST_SIZE_EDGE, bonus, can_start, opposed
from jorune.rules.creature import Creature, stand_in
from jorune.rules.effects import Capacity, Finish, Haul, ReverseStrength, Trait
from jorune.rules.matchup import BINDING
from jorune.rules.ride import WINS_TO_BREAK

CARD_BONUSES = range(-1, 6)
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
    edge = min(person.size_rank - creature.size_rank, MOST_SIZE_EDGE)
    return f"A person adds {signed(edge)} for size." if edge > 0 else ""


def damage(creature: Creature) -> tuple[Labelled, ...]:
    dealt = arms(creature, creature.rulings)
    lines = [
        Labelled("Wound", dealt.wound.words + ", to all" * dealt.wounds_all),
        Labelled("Automatic", dealt.automatic.words if dealt.automatic else "none"),
    ]
    if dealt.hold:
        lines.append(Labelled("Immobilize", dealt.hold.words))
    if dealt.throw:
        lines.append(Labelled("Throw", dealt.throw.words))
    if creature.weapon == "close":
        bare = arms(creature, creature.rulings, "none")
        automatic = f"; automatic {bare.automatic.words}" if bare.automatic else "; no automatic"
        lines.append(Labelled("Disarmed", bare.wound.words + automatic))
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
                only = " (if smaller)" * (effect.victim == "smaller")
                found += [Tracker(trait.name + only, effect.after), Tracker("Rounds inside", TALLY)]
            elif isinstance(effect, Capacity):
                found.append(Tracker("In its coils", max(effect.same_size, effect.smaller)))
            elif isinstance(effect, Haul):
                whole, half = divmod(creature.move, 2)
                found.append(
                    Tracker(f"Dragged {whole or '' if half else whole}{'½' * half}", TALLY)
                )
    return tuple(dict.fromkeys(found))


def by_bonus(creature: Creature, art: Trait | None) -> Table:
    """The check in percent, by all that a person adds to the roll."""
    usual, *reversed_by_art = (
        [opposed(added - bonus(creature, opponent).total) for added in CARD_BONUSES]
        for _, opponent in _opponents(art)
    )
    rows = {
        "Player wins": [check.win for check in usual],
        "Tie": [check.tie for check in usual],
        "It wins": [check.lose for check in usual],
    }
    if art and reversed_by_art != [usual]:
        rows[f"{art.name} wins"] = [check.win for check in reversed_by_art[0]]
    return Table(
        ("Bonus", *map(signed, CARD_BONUSES)),
        tuple((label, *(percent(p, sign="") for p in row)) for label, row in rows.items()),
    )
