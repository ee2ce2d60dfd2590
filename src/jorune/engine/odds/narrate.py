"""One fight played with real dice and told roll by roll, through the same steps as the solver's."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from jorune.engine.creature import Statblock
from jorune.engine.dice.roll import Roll
from jorune.engine.effects.conditions import Hurt
from jorune.engine.phrase import Phrase
from jorune.engine.rules.grapple import closing
from jorune.engine.rules.grapple.matchup import Matchup, Outcome
from jorune.engine.rules.grapple.round import Round
from jorune.engine.rules.grapple.state import Blow, Cause, Grappler, Healing, Scene
from jorune.engine.rules.grapple.steps import (
    Ending,
    Event,
    MoraleRoll,
    OpposedCheck,
    StabAttempt,
    Step,
)

# A fight still going after this many rounds is called a stalemate.
PATIENCE = 5_000
TWO_DICE = Roll(2)


class Rolled(NamedTuple):
    """One roll of damage in a story."""

    who: str
    cause: Cause
    roll: Roll
    faces: list[int]
    damage: int


class Harm(NamedTuple):
    """What a blow did to one fighter in a story."""

    who: str
    left: int
    absorbed: int
    envenomed: bool


@dataclass
class Sample:
    """One fight as it was played: its ending, its length and its story."""

    ending: Ending
    rounds: int
    story: list[Phrase] = field(repr=False)


def sample_fight(matchup: Matchup, rng: Random) -> Sample:
    return Narrator(matchup, rng).play()


class Narrator:
    """A walker of a fight's steps, who keeps the hit points and the story. `throw` gives dice."""

    def __init__(self, matchup: Matchup, rng: Random) -> None:
        self.matchup, self.rng, self.rounds = matchup, rng, 0
        self.story: list[Phrase] = []
        self.names: dict[Grappler | None, str] = {None: ""}
        self.full: dict[Grappler, int] = {}
        self.left: dict[Grappler, int] = {}
        self._copies = Counter(one.name for one in matchup.party + matchup.foes)
        self._seen = Counter[str]()
        self.round = Round(matchup, self._enter)

    def _enter(self, creature: Statblock) -> Grappler:
        one, name = Grappler(creature, self.matchup.rulings), creature.name
        self._seen[name] += 1
        self.names[one] = f"{name} {self._seen[name]}" if self._copies[name] > 1 else name
        full, faces = (creature.hp, []) if creature.hp else creature.hd.roll.throw(self.rng)
        self.full[one] = full
        self.left[one] = creature.hp_left or self.full[one]
        dice = {"roll": creature.hd.roll, "faces": faces}
        self._tell("has", who=self.names[one], left=self.left[one], full=self.full[one], **dice)
        return one

    def _tell(self, key: str, /, **facts: object) -> None:
        self.story.append(Phrase(key, facts))

    def throw(self, roll: Roll, who: str, why: str) -> tuple[int, list[int]]:
        """Return a roll's result and its faces. `why` is check, morale or the cause of a blow."""
        return roll.throw(self.rng)

    def play(self) -> Sample:
        scene = self.round.start
        step: Step | Scene = scene
        while not isinstance(step, Ending):
            if isinstance(step, Scene):
                scene, step = step, self.round.step(step)
            elif isinstance(step, OpposedCheck) and self.rounds == PATIENCE:
                step = closing.ending(Outcome.STALEMATE, scene, self.matchup)
            else:
                step = self.take(scene, step)
        return Sample(step, self.rounds, self.story)

    def take(self, scene: Scene, step: Step) -> Step | Scene:
        if isinstance(step, Event):
            who, whom = self.names[step.who], self.names[step.whom]
            self._tell(step.deed, who=who, whom=whom, run=step.run, creature=step.who.creature)
            return step.then
        if isinstance(step, OpposedCheck):
            return self._check(step)
        if isinstance(step, StabAttempt):
            if self.rng.randrange(step.chance.denominator) < step.chance.numerator:
                return step.hit
            self._tell("misses", who=self.names[step.who])
            return step.miss
        if isinstance(step, MoraleRoll):
            total, faces = self.throw(TWO_DICE, self.names[step.who], "morale")
            morale = step.who.creature.morale
            holds = total <= morale
            facts = {"who": self.names[step.who], "faces": faces, "morale": morale}
            self._tell("holds" if holds else "flees", **facts)
            return step.holds if holds else step.flees
        return self._heal(scene, step) if isinstance(step, Healing) else self._blows(scene)

    def _check(self, check: OpposedCheck) -> Event | Scene:
        self._tell("round", number=self.matchup.from_round + self.rounds)
        self.rounds += 1
        totals = []
        for who, bonus in (check.lead, check.ours), (check.foe, check.theirs):
            total, faces = self.throw(TWO_DICE, self.names[who], "check")
            self._tell("checks", who=self.names[who], faces=faces, why=bonus)
            totals.append((total + bonus.total, bonus.wins_ties))
        if totals[0] == totals[1]:
            self._tell("tie")
            return check.tie
        return check.win if totals[0] > totals[1] else check.lose

    def _blows(self, scene: Scene) -> Scene:
        """Land the first pending blow, with any that land at the same moment."""
        blows = [blow for blow in scene.pending if isinstance(blow, Blow)]
        if blows[0].cause not in (Cause.OPENING, Cause.AUTOMATIC):
            del blows[1:]
        rolled: list[Rolled] = []
        results: list[Harm] = []
        for blow in blows:
            scene = self._land(scene, blow, rolled, results)
        self._tell("blows", rolled=rolled, results=results)
        return scene

    def _land(self, scene: Scene, blow: Blow, rolled: list[Rolled], results: list[Harm]) -> Scene:
        fighters, damages = scene.side(blow.side), []
        for dealer, roll in blow.strikes:
            who = self.names[dealer or fighters[blow.targets[0].position].grappler]
            damage, faces = self.throw(roll, who, blow.cause)
            rolled.append(Rolled(who, blow.cause, roll, faces, damage))
            damages.append(damage)
        fates: list[Hurt | None] = [None] * len(fighters)
        for position, reduction in blow.targets:
            victim = fighters[position].grappler
            if taken := sum(max(0, damage - reduction) for damage in damages):
                self.left[victim] -= taken
                fates[position] = Hurt.of(self.left[victim], self.full[victim])
            envenomed = bool(taken and blow.venom and not fighters[position].plight.venom)
            name, absorbed = self.names[victim], sum(damages) - taken
            results.append(Harm(name, self.left[victim], absorbed, envenomed))
        return self.round.landed(scene, fates)

    def _heal(self, scene: Scene, healing: Healing) -> Scene:
        fighters = scene.side(healing.side)
        healer = fighters[healing.position].grappler
        fates: list[Hurt | None] = [None] * len(fighters)
        if self.left[healer] < self.full[healer]:
            self.left[healer] = min(self.full[healer], self.left[healer] + healing.amount)
            fates[healing.position] = Hurt.of(self.left[healer], self.full[healer])
            self._tell("heals", who=self.names[healer], left=self.left[healer])
        return self.round.landed(scene, fates)
