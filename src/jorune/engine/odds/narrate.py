"""One fight played with real dice and told roll by roll, through the same steps as the solver's."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import NamedTuple

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Guard
from jorune.engine.effects.conditions import Hurt
from jorune.engine.phrase import Phrase
from jorune.engine.rules.grapple import blows, closing
from jorune.engine.rules.grapple.matchup import Matchup, Outcome
from jorune.engine.rules.grapple.round import Round
from jorune.engine.rules.grapple.state import (
    Arrival,
    Blow,
    Cause,
    Grappler,
    Healing,
    Leaving,
    Scene,
)
from jorune.engine.rules.grapple.steps import (
    TWO_DICE,
    Ending,
    Event,
    NewRound,
    OpposedCheck,
    StabAttempt,
    Step,
    Throw,
)

# A fight still going after this many rounds is called a stalemate.
PATIENCE = 5_000


class Rolled(NamedTuple):
    """One roll of damage in a story."""

    who: str
    cause: Cause
    roll: Roll
    faces: list[int]
    damage: int
    trait: str


class Harm(NamedTuple):
    """What a blow did to one fighter in a story."""

    who: str
    left: int
    absorbed: int
    has_a_rider: bool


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
        self.round = Round(matchup)
        # One that may be summoned is numbered, as if there were several.
        self._copies = Counter(one.name for one in matchup.party + matchup.all_foes)
        for fighter in self.round.start.party + self.round.start.foes:
            self._enter(fighter.grappler)

    def name_for(self, name: str) -> str:
        """Return a name that tells a creature from its namesakes."""
        numbered = (f"{name} {number}" for number in count(1))
        is_alone = self._copies[name] == 1 and name not in self.names.values()
        return name if is_alone else next(x for x in numbered if x not in self.names.values())

    def _enter(self, one: Grappler, *, joins: bool = False) -> None:
        creature = one.creature
        name = self.names[one] = self.name_for(creature.name)
        if joins:
            self._tell("joins", who=name)
        roll = creature.hd.roll
        full, faces = (creature.hp, []) if creature.hp else self.throw(roll, "hp", who=name)
        self.full[one], self.left[one] = full, creature.hp_left or full
        self._tell("has", who=name, left=self.left[one], full=full, roll=roll, faces=faces)

    def _tell(self, key: str, /, **facts: object) -> None:
        self.story.append(Phrase(key, facts))

    def throw(self, roll: Roll, why: str, /, **facts: object) -> tuple[int, list[int]]:
        """Return a roll's result and its faces. `why` and `facts` say what it is for."""
        return roll.throw(self.rng)

    def play(self) -> Sample:
        scene = self.round.start
        step: Step | Scene = scene
        while not isinstance(step, Ending):
            if isinstance(step, Scene):
                scene, step = step, self.round.step(step)
            elif isinstance(step, NewRound) and self.rounds == PATIENCE:
                step = closing.ending(Outcome.STALEMATE, scene, self.matchup)
            else:
                step = self.take(scene, step)
        return Sample(step, self.rounds, self.story)

    def _facts(self, event: Event) -> dict[str, object]:
        return {"who": self.names[event.who], "whom": self.names[event.whom], **event.facts}

    def take(self, scene: Scene, step: Step) -> Step | Scene:
        match step:
            case Event():
                self._tell(step.deed, **self._facts(step))
                return step.then
            case NewRound():
                self._tell("round", number=self.matchup.from_round + self.rounds)
                self.rounds += 1
                return step.then
            case OpposedCheck():
                return self._check(step)
            case Throw():
                about = self._facts(next(iter(step.results.values())))
                result, faces = self.throw(step.roll, step.why, **about)
                event = step.results[result]
                return event._replace(facts={**event.facts, "faces": faces})
            case StabAttempt():
                if self.rng.randrange(step.chance.denominator) < step.chance.numerator:
                    return step.hit
                self._tell("misses", who=self.names[step.who])
                return step.miss
            case Blow():
                return self._blows(scene)
            case Healing():
                return self._heal(scene, step)
            case Arrival():
                self._enter(step.who, joins=True)
            case Leaving(flees=False):
                self.left[scene.side(step.side)[step.position].grappler] = 0
        return blows.landed(scene, ())

    def _check(self, check: OpposedCheck) -> Event | Scene:
        sides, totals = ((check.lead, check.ours), (check.foe, check.theirs)), []
        for who, bonus in sides:
            name, total = self.names[who], 0
            if bonus.is_helpless:
                self._tell("cannot-roll", who=name)
            elif not (check.ours.is_helpless or check.theirs.is_helpless):
                total, faces = self.throw(TWO_DICE, "check", who=name, why=bonus)
                self._tell("checks", who=name, faces=faces, why=bonus)
            totals.append(() if bonus.is_helpless else (total + bonus.total, bonus.wins_ties))
        if totals[0] == totals[1]:
            self._tell("tie")
            return check.tie
        return check.win if totals[0] > totals[1] else check.lose

    def _blows(self, scene: Scene) -> Scene:
        """Land the first pending blow, with any that land at the same moment."""
        landing = [blow for blow in scene.pending if isinstance(blow, Blow)]
        if landing[0].cause not in (Cause.OPENING, Cause.AUTOMATIC):
            del landing[1:]
        rolled: list[Rolled] = []
        results: list[Harm] = []
        # At the table the dice may run out midway, so each is told and taken as it is thrown.
        self._tell("blows", rolled=rolled, results=results)
        for blow in landing:
            scene = self._land(scene, blow, rolled, results)
        return scene

    def _land(self, scene: Scene, blow: Blow, rolled: list[Rolled], results: list[Harm]) -> Scene:
        fighters, damages = scene.side(blow.side), []
        for at, (dealer, roll, trait) in enumerate(blow.strikes):
            who = self.names[dealer or fighters[blow.targets[0].position].grappler]
            damage, faces = self.throw(roll, blow.cause, who=who, trait=trait)
            rolled.append(Rolled(who, blow.cause, roll, faces, damage, trait))
            damages.append(damage)
            for position, guards, _ in blow.targets:
                self.left[fighters[position].grappler] -= guards[at].lets_through(damage)
        fates: list[Hurt | None] = [None] * len(fighters)
        for position, guards, rider in blow.targets:
            fighter = fighters[position]
            victim = fighter.grappler
            if taken := sum(map(Guard.lets_through, guards, damages)):
                fates[position] = Hurt.of(self.left[victim], self.full[victim])
            is_new = bool(taken and rider and not fighter.plight.bears(type(rider)))
            name, absorbed = self.names[victim], sum(damages) - taken
            results.append(Harm(name, self.left[victim], absorbed, is_new))
        return blows.landed(scene, fates)

    def _heal(self, scene: Scene, healing: Healing) -> Scene:
        fighters = scene.side(healing.side)
        healer = fighters[healing.position].grappler
        fates: list[Hurt | None] = [None] * len(fighters)
        if self.left[healer] < self.full[healer]:
            self.left[healer] = min(self.full[healer], self.left[healer] + healing.amount)
            fates[healing.position] = Hurt.of(self.left[healer], self.full[healer])
            self._tell("heals", who=self.names[healer], left=self.left[healer])
        return blows.landed(scene, fates)
