"""The exact odds that the printed products give for each creature."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from jorune.model.book import Book
from jorune.model.creature import Creature
from jorune.odds.cost import TooLarge
from jorune.odds.fight import Fight, fight
from jorune.publish.build.warnings import Caution
from jorune.rules.matchup import why_not

CROWDS = (2, 3, 4, 6)
LOSSES = ("foe_wins", "swallowed", "both_down")
# Each word holds for a chance of loss under its bound.
DANGERS = (
    ("Nuisance", Fraction(5, 100)),
    ("Hazard", Fraction(25, 100)),
    ("Menace", Fraction(60, 100)),
    ("Killer", Fraction(90, 100)),
    ("Terror", Fraction(101, 100)),
)


@dataclass
class Prospects:
    """None stands for a fight too large to compute. What the rules forbid is absent."""

    duels: list[Fight | None] = field(default_factory=list)
    kills: dict[int, Fraction | None] = field(default_factory=dict)
    captures: dict[int, Fraction | None] = field(default_factory=dict)
    cautions: list[Caution] = field(default_factory=list)
    crowd_cautions: list[Caution] = field(default_factory=list)

    @property
    def danger(self) -> Fraction | None:
        """The chance that the strongest yardstick character, alone, drops or is swallowed."""
        return self.duels[-1].chance(*LOSSES) if self.duels[-1] else None


def novice_of(characters: Sequence[Creature]) -> Creature:
    return next((character for character in characters if character.id == "novice"), characters[0])


def yardsticks(book: Book) -> list[Creature]:
    return list(book.characters.values())


def prospects(creature: Creature, characters: Sequence[Creature], *, crowds: bool) -> Prospects:
    found = Prospects()

    def attempt(party: list[Creature], tactic: str = "wound") -> Fight | None:
        try:
            return fight(party, creature, tactic=tactic)
        except TooLarge:
            problem = f"{len(party)} × {party[0].name} against it ({tactic}) is too large a fight"
            remedy = "it prints as not computed; give either side fewer hit points"
            cautions = found.crowd_cautions if len(party) > 1 else found.cautions
            cautions.append(Caution("creature", creature.id, "not-computed", problem, remedy))
            return None

    found.duels = [attempt([character]) for character in characters]
    novice = novice_of(characters)
    for count in CROWDS if crowds else ():
        party = [novice] * count
        result = attempt(party)
        found.kills[count] = result.chance("party_wins") if result else None
        if not why_not("capture", party, creature):
            result = attempt(party, "capture")
            found.captures[count] = result.chance("captured") if result else None
    return found
