"""The exact odds that the printed products give for each creature.

None stands for a fight too large to compute. What the rules forbid is absent.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import TypeVar

from jorune.engine.creature import Statblock
from jorune.engine.odds.cost import TooLarge
from jorune.engine.odds.fight import Fight, Prospect, fight_out, prospect
from jorune.engine.odds.questions import Question
from jorune.engine.rules.check import can_start
from jorune.engine.rules.grapple.lineup import Anyone
from jorune.engine.rules.grapple.matchup import MOST_A_SIDE, Matchup, Outcome
from jorune.engine.rules.grapple.tactics import Tactic, bar_to

Result = TypeVar("Result")

CROWDS = (2, 3, 4, 6)
USUAL_PARTY = 4
LOSSES = (Outcome.FOE_WINS, Outcome.SWALLOWED, Outcome.BOTH_DOWN)
EASY_WIN = Fraction(85, 100)
# No party is rated that is larger than one which wins this often.
SURE_WIN = Fraction(80, 100)


class Danger(StrEnum):
    NUISANCE = "nuisance"
    HAZARD = "hazard"
    MENACE = "menace"
    KILLER = "killer"
    TERROR = "terror"
    UNRATED = "unrated"


@dataclass
class Rating:
    """The fights by which a creature's danger is rated.

    `duels` and `escapes` have a fight for each yardstick. `parties` is keyed by the number of
    members, and has only 1 if the middle yardstick is too small to join against it.
    """

    duels: list[Fight | None] = field(default_factory=list)
    escapes: list[Fight | None] = field(default_factory=list)
    parties: dict[int, Prospect | None] = field(default_factory=dict)
    too_large: list[Matchup] = field(default_factory=list)

    @property
    def match(self) -> int | None:
        """The fewest of the middle yardstick who beat it at least half the time, if known."""
        for count, party in self.parties.items():
            if party is None or party.beaten >= Fraction(1, 2):
                return count if party else None
        return None

    @property
    def danger(self) -> Danger:
        if self.match is None:
            return Danger.TERROR if all(self.parties.values()) else Danger.UNRATED
        if self.match == 1:
            return Danger.NUISANCE if self._wins(1) >= EASY_WIN else Danger.HAZARD
        return {2: Danger.MENACE, 3: Danger.KILLER}.get(self.match, Danger.TERROR)

    @property
    def rank(self) -> tuple[int, Fraction]:
        """A key that sorts creatures from the mildest up."""
        count = self.match or max(self.parties)
        return self.match or MOST_A_SIDE + 1, -self._wins(count)

    def _wins(self, count: int) -> Fraction:
        party = self.parties.get(count)
        return party.beaten if party else Fraction(0)


@dataclass
class Crowds:
    """The chances that novices beat a creature, and that they capture it, by their number."""

    wins: dict[int, Fraction | None] = field(default_factory=dict)
    captures: dict[int, Fraction | None] = field(default_factory=dict)
    too_large: list[Matchup] = field(default_factory=list)


def novice_of(characters: Sequence[Statblock]) -> Statblock:
    return next((character for character in characters if character.id == "novice"), characters[0])


def middle_of(characters: Sequence[Anyone]) -> Anyone:
    return characters[len(characters) // 2]


def attempt(
    solve: Callable[[Matchup], Result], question: Question, too_large: list[Matchup]
) -> Result | None:
    """Solve a question or, if it is too large, add it to `too_large` and return None."""
    try:
        return solve(question.matchup())
    except TooLarge:
        too_large.append(question.matchup())
        return None


def duels(
    creature: Statblock, characters: Sequence[Statblock], tactic: Tactic, too_large: list[Matchup]
) -> list[Fight | None]:
    questions = (Question([one], [creature], tactic) for one in characters)
    return [attempt(fight_out, question, too_large) for question in questions]


def rate(creature: Statblock, characters: Sequence[Statblock]) -> Rating:
    """Rate a creature by its fights with each character, and with parties of the middle one."""
    rating = Rating()
    rating.duels = duels(creature, characters, Tactic.WOUND, rating.too_large)
    rating.escapes = duels(creature, characters, Tactic.ESCAPE, rating.too_large)
    member = middle_of(characters)
    for count in range(1, MOST_A_SIDE + 1) if can_start(member, creature) else [1]:
        question = Question([member] * count, [creature])
        if count == 1 and (duel := rating.duels[characters.index(member)]):
            party: Prospect | None = Prospect(duel.outcomes, duel.someone_is_lost)
        else:
            party = attempt(prospect, question, rating.too_large)
        rating.parties[count] = party
        is_enough = rating.match and count >= USUAL_PARTY
        if not party or is_enough or (count > 1 and party.beaten >= SURE_WIN):
            break
    return rating


def crowds(creature: Statblock, characters: Sequence[Statblock]) -> Crowds:
    found = Crowds()
    for count in CROWDS:
        party = [novice_of(characters)] * count
        for tactic, outcome, chances in (
            (Tactic.WOUND, Outcome.PARTY_WINS, found.wins),
            (Tactic.CAPTURE, Outcome.CAPTURED, found.captures),
        ):
            if None in chances.values():  # a larger crowd would only take as long to refuse
                chances[count] = None
            elif not bar_to(tactic, party, [creature]):
                result = attempt(prospect, Question(party, [creature], tactic), found.too_large)
                chances[count] = result.shown(outcome) if result else None
    return found
