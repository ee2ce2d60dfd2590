"""One fight played with real dice and told roll by roll.

It is a plain reading of the rules that shares no logic of a round with `grapple`, which lets the
tests use it as the exact engine's twin.
"""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from jorune.dice.roll import Roll
from jorune.model.creature import Creature
from jorune.rules.check import Bonus
from jorune.rules.damage import Arms, arms, fate_of_victim, finish_after
from jorune.rules.matchup import BINDING, Matchup

# A fight still going after this many rounds without damage is called a stalemate.
PATIENCE = 20_000


@dataclass(eq=False)
class Fighter:
    name: str
    creature: Creature
    arms: Arms
    hp: int
    dealt: bool = False


@dataclass
class Sample:
    outcome: str = ""
    rounds: int = 0
    someone_dropped: bool = False
    story: list[str] = field(default_factory=list)


def sample_fight(matchup: Matchup, rng: Random) -> Sample:
    return _Table(matchup, rng).play()


class _Table:
    def __init__(self, matchup: Matchup, rng: Random) -> None:
        self.matchup, self.rng, self.sample = matchup, rng, Sample()
        self.say = self.sample.story.append
        everyone = [*matchup.party, matchup.foe]
        copies, seen = Counter(creature.name for creature in everyone), Counter[str]()
        fighters = []
        for creature in everyone:
            seen[creature.name] += 1
            name = creature.name + f" {seen[creature.name]}" * (copies[creature.name] > 1)
            fighters.append(self._enter(name, creature))
        *self.party, self.foe = fighters
        self.foe_has_close_weapon = matchup.foe.weapon == "close"
        self.bonuses = {member: matchup.bonuses(member.creature) for member in self.party}
        self.party_run = self.foe_run = self.last_damage = 0
        self.ending = ""

    def _enter(self, name: str, creature: Creature) -> Fighter:
        if creature.hp:
            hp, how = creature.hp, "fixed"
        else:
            hp, faces = creature.hd.roll.throw(self.rng)
            how = f"{creature.hd.roll.words}: {faces}"
        self.say(f"{name} has {hp} hp ({how}).")
        return Fighter(name, creature, arms(creature, self.matchup.rulings), hp)

    def standing(self) -> list[Fighter]:
        return [member for member in self.party if member.hp > 0]

    def lead(self) -> Fighter:
        return max(
            self.standing(), key=lambda m: self.bonuses[m][0].total - self.bonuses[m][1].total
        )

    def play(self) -> Sample:
        self._stab(self.matchup.opening_hit, self.lead(), self.foe)
        self._stab(self.matchup.foe_opening_hit, self.foe, self.lead())
        while not (outcome := self._outcome()):
            self.sample.rounds += 1
            self.say(f"Round {self.sample.rounds}")
            self._round()
        self.sample.outcome = outcome
        self.sample.someone_dropped = len(self.standing()) < len(self.party)
        return self.sample

    def _outcome(self) -> str:
        if self.foe.hp <= 0:
            return "party_wins" if self.standing() else "both_down"
        if not self.standing():
            return "foe_wins"
        if self.ending:
            return self.ending
        if self.matchup.tactic in BINDING:
            if len(self.standing()) < 2:
                return "driven_off"
            if self.party_run == BINDING[self.matchup.tactic]:
                return "captured"
        return "stalemate" if self.sample.rounds - self.last_damage >= PATIENCE else ""

    def _stab(self, chance: Fraction, stabber: Fighter, target: Fighter) -> None:
        if not chance or not stabber.arms.stab:
            return
        if self.rng.randrange(chance.denominator) < chance.numerator:
            self._deal(stabber, "lands the opening stab", stabber.arms.stab, [target])
        else:
            self.say(f"  {stabber.name} misses with the opening stab.")

    def _deal(self, dealer: Fighter, verb: str, roll: Roll, victims: list[Fighter]) -> None:
        damage, faces = roll.throw(self.rng)
        dealer.dealt, self.last_damage = True, self.sample.rounds
        effects = []
        for victim in victims:
            victim.hp -= damage
            effects.append(victim.name + (f" has {victim.hp} hp" if victim.hp > 0 else " drops"))
        self.say(f"  {dealer.name} {verb}, {roll.words}: {faces} = {damage}. {'; '.join(effects)}.")

    def _check(self, who: Fighter, bonus: Bonus) -> int:
        pips, faces = Roll(2).throw(self.rng)
        why = ", ".join(f"{label} {amount:+}" for label, amount in bonus.parts)
        self.say(f"  {who.name} rolls {faces} {bonus.total:+} ({why}) = {pips + bonus.total}.")
        return pips + bonus.total

    def _round(self) -> None:
        began, lead = self.standing(), self.lead()
        ours, theirs = self.bonuses[lead]
        margin = self._check(lead, ours.helped(len(began) - 1)) - self._check(self.foe, theirs)
        if margin > 0:
            self.foe_run = 0
            self._party_chooses(lead)
        elif margin < 0:
            self.party_run = 0
            self._foe_chooses(lead)
        else:
            self.say("  A tie: a stand-off.")
            if self.matchup.rulings.ties == "reset":
                self.party_run = self.foe_run = 0
        self._automatic_damage(began, lead)
        if lead.hp <= 0:
            self.foe_run = 0
        for fighter in [*self.party, self.foe]:
            fighter.dealt = False

    def _party_chooses(self, lead: Fighter) -> None:
        tactic = self.matchup.tactic
        if tactic in BINDING:
            self.party_run += 1
            self.say(f"  The party wins and immobilizes: {self.party_run} of {BINDING[tactic]}.")
        elif tactic == "escape":
            self.ending = "escaped"
            if lead.arms.throw and self.bonuses[lead][0].by_strength:
                self._deal(lead, "wins and breaks free with a throw", lead.arms.throw, [self.foe])
            else:
                self.say(f"  {lead.name} wins and breaks free.")
        elif tactic == "disarm" and self.foe_has_close_weapon:
            self.foe_has_close_weapon = False
            self.foe.arms = arms(self.foe.creature, self.matchup.rulings, "none")
            self.say(f"  {lead.name} wins and disarms {self.foe.name}.")
        else:
            self._deal(lead, "wins and wounds", lead.arms.wound, [self.foe])

    def _foe_chooses(self, lead: Fighter) -> None:
        foe = self.foe
        if self.matchup.foe_tactic == "wound":
            victims = self.standing() if foe.arms.wounds_all else [lead]
            self._deal(foe, "wins and wounds", foe.arms.wound, victims)
            return
        self.foe_run += 1
        self.say(f"  {foe.name} wins and immobilizes {lead.name} ({self.foe_run} running).")
        if self.foe_run == finish_after(foe.creature, lead.creature):
            self.ending = "swallowed"
            foe.dealt = lead.dealt = True
            self.say(f"  {lead.name} is {fate_of_victim(foe.creature)}.")
        elif foe.arms.hold:
            self._deal(foe, "harms its held victim", foe.arms.hold, [lead])

    def _automatic_damage(self, began: list[Fighter], lead: Fighter) -> None:
        together = self.matchup.rulings.damage_order == "together"
        blows = [] if self.matchup.tactic in BINDING else [(member, self.foe) for member in began]
        # Who deals is settled before any of it lands.
        blows = [
            (dealer, victim)
            for dealer, victim in [*blows, (self.foe, lead)]
            if not dealer.dealt and (together or dealer.hp > 0)
        ]
        for dealer, victim in blows:
            if dealer.arms.automatic:
                self._deal(dealer, "deals automatic damage", dealer.arms.automatic, [victim])
