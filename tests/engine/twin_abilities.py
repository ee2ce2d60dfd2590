"""The part of the twin's fight that section 10 adds: events, and what they leave behind."""

import math
from collections import namedtuple
from fractions import Fraction
from functools import partial

from tests.engine.twin_creature import Creature, lead, standing
from tests.engine.twin_rolls import Roll, half, results

LASTING = ("add-to-check", "reduce-damage", "helpless", "bleed")
AFTER_STEP_5 = ("win", "lose", "wound", "wounded", "immobilize")
MOST_FOES = 8

# A lasting effect on one creature. `number` is its place in the fight's `lasting`, `rounds` is how
# many it has left, and `side` is its latest giver's if it lasts until that side loses.
Gift = namedtuple("Gift", "number copies rounds side")
# `run` is the length of the run under `hold`, and 0 for anything else.
Happening = namedtuple("Happening", "who event opponents run")


def most_uses(effect):
    return effect.get("times", 1 if effect["effect"] == "summon" else math.inf)


def on_2d6(test):
    return Fraction(sum(ways for total, ways in results(Roll(2, 6)).items() if test(total)), 36)


def saves(dice, who, save):
    if save == "morale":
        morale = who.sheet["morale"]
        return morale is None or dice.chance(on_2d6(lambda total: total <= morale))
    stat, needed = save.split()
    if stat == "agl" and who.helpless():
        return False
    return dice.chance(on_2d6(lambda total: total + who.sheet[stat] >= int(needed)))


class Abilities:
    # What can change only in a fight with abilities. `happened` has the events of step 5, `loser`
    # is the side that lost this round's check, and `called` has those summoned in this round.
    MORE_STATE = ("foes", "happened", "loser", "called")
    happened = called = ()
    loser = None

    def make_reserves(self):
        """Everyone who could be summoned, made beforehand. They have 0 hp until they join."""
        self.reserves, made = {}, []
        for foe in [f for f in self.foes if f.has("summon")]:
            for place, effect in enumerate(foe.effects):
                for use in range(most_uses(effect)) if effect["effect"] == "summon" else ():
                    count = effect.get("count", 1)
                    batch = tuple(Creature(effect["creature"], "natural") for _ in range(count))
                    for who in batch:
                        who.hp, who.summoner = 0, foe
                    self.reserves[foe, place, use] = batch
                    made += batch
        return tuple(made)

    def prepare_abilities(self, effects):
        self.events = {e["on"] for e in effects if e.get("on")}
        # Equal dicts are the same effect of the same trait, and `index` finds the first of them.
        self.lasting = [e for e in effects if e.get("on") and e["effect"] in LASTING]
        self.minds_losing = any(e.get("until") for e in effects)
        self.has_abilities = bool(self.events) or self.minds_losing
        for part in (self, *self.everyone) if self.has_abilities else ():
            part.STATE += part.MORE_STATE

    # The three moments. Each has one step for each creature that might act in it.

    def bearers(self, events, among=None):
        """The foes in their order, then the members as they are listed."""
        if self.events.isdisjoint(events):
            return []
        among = among or self.foes + self.party
        return [c for c in among if any(e.get("on") in events for e in c.effects)]

    def turns(self, events):
        return range(len(self.bearers(events, self.everyone)))

    def steps_at_round(self):
        turns = [partial(self.turn_at_round, n) for n in self.turns(["round"])]
        return turns and [self.put_in_order, *turns, self.take_hold]

    def steps_after_step_5(self):
        return [partial(self.turn_after_step_5, n) for n in self.turns(AFTER_STEP_5)]

    def steps_at_drop(self):
        turns = [self.turn_at_drop for _ in self.turns(["drop"])]
        return turns and [*turns, self.come_out]

    def turn_at_round(self, n, dice):
        for who in self.bearers(["round"])[n : n + 1]:
            self.act_on_the_lead(dice, who, "round")

    def note(self, who, event, opponents, run=0):
        if event in self.events and any(e.get("on") == event for e in who.effects):
            self.happened += (Happening(who, event, tuple(opponents), run),)

    def turn_after_step_5(self, n, dice):
        for who in self.bearers(AFTER_STEP_5)[n : n + 1]:
            its = {h.event: h for h in self.happened if h.who is who}
            self.happened = tuple(h for h in self.happened if h.who is not who)
            for place, effect in enumerate(who.effects):
                happening = its.get(effect.get("on"))
                if happening and happening.run >= effect.get("after", 0):
                    self.act(dice, who, place, happening.opponents)

    def turn_at_drop(self, dice):
        for who in self.bearers(["drop"]):
            if who.hp == 0 and not who.finished:
                who.finished = True
                self.act_on_the_lead(dice, who, "drop")
                return

    def act_on_the_lead(self, dice, who, event):
        for place, effect in enumerate(who.effects):
            if effect.get("on") == event:
                opponent = lead(self.foes if who.side == "party" else self.order)
                self.act(dice, who, place, [opponent] if opponent else [])

    # One effect acts.

    def act(self, dice, who, place, opponent):
        self.let_go_if_it_must()
        effect = who.effects[place]
        kind, uses = effect["effect"], who.used.count(place)
        if not self.may_act(who, effect) or uses >= most_uses(effect):
            return
        targets = self.targets(who, effect, opponent)
        if not targets and kind != "summon":
            return
        if "chance" in effect and not dice.chance(Fraction(effect["chance"].replace(" in ", "/"))):
            return
        if most_uses(effect) < math.inf:
            who.used = tuple(sorted((*who.used, place)))
        if kind == "summon":
            self.called += self.reserves.get((who, place, uses), ())  # only the first foes have any
            return
        failed = [c for c in targets if "save" not in effect or not saves(dice, c, effect["save"])]
        if kind == "damage":
            self.damage(dice, who, effect, targets if effect.get("save_halves") else failed, failed)
        elif kind == "mend":
            self.mend(dice, effect, failed)
        else:
            for target in failed:
                self.afflict(dice, who, effect, target)

    def may_act(self, who, effect):
        if effect["on"] != "drop" and (not who.stands() or who.helpless()):
            return False
        if effect.get("until") and who.lost and effect["effect"] not in LASTING:
            return False
        return who.meets(effect.get("when"), self.round)

    def targets(self, who, effect, opponent):
        to = effect.get("to", "self" if effect["effect"] == "mend" else "opponent")
        named = {
            "opponent": opponent,
            "opponents": who.opponents(),
            "allies": who.allies(),
            "self": [who],
        }
        return [c for c in standing(named[to]) if not c.foils(effect)]

    def damage(self, dice, who, effect, struck, in_full):
        if struck:
            amount = dice.total([self.roll(effect["roll"])])
            self.land(who, {c: amount if c in in_full else half(amount) for c in struck})

    def mend(self, dice, effect, targets):
        if targets:
            amount = dice.total([self.roll(effect["roll"])])
            for target in targets:
                target.hp = min(target.full, target.hp + amount)

    def afflict(self, dice, who, effect, target):
        kind = effect["effect"]
        if kind == "take-out":
            target.hp = 0
        elif kind == "rout":
            gorged = any(m.inside is target and m.hp > 0 for m in self.party)
            target.fled = not (target.coiled or target.helpless() or gorged)
        elif kind == "disarm":
            target.weapon = "none" if target.weapon == "close" else target.weapon
        else:
            self.give(dice, who, effect, target)

    # Lasting effects.

    def give(self, dice, who, effect, target):
        rounds = math.inf
        if "rounds" in effect:
            rounds = dice.total([self.roll(str(effect["rounds"]))])
        if rounds:
            gift = Gift(self.lasting.index(effect), 1, rounds, effect.get("until") and who.side)
            target.coming = self.one_more(target.coming, gift)

    def one_more(self, gifts, new):
        for old in gifts:
            if old.number == new.number:
                copies = min(old.copies + new.copies, self.lasting[new.number].get("stacks", 1))
                new = new._replace(copies=copies, rounds=max(old.rounds, new.rounds))
        return tuple(sorted([new, *(g for g in gifts if g.number != new.number)]))

    def take_hold(self, dice):
        for who in self.everyone:
            for gift in who.coming:
                who.gifts = self.one_more(who.gifts, gift)
            who.coming = ()
        self.let_go_if_it_must()

    def bleed(self, who, dice):
        if who.hp > 0 and not who.fled and (copies := who.given("bleed")):
            who.hp -= dice.total([self.roll(e["roll"]) for e in copies], most=who.hp)
            self.come_out()

    # The close.

    def close_abilities(self, dice):
        for who in self.foes + self.party:
            if who.side == self.loser and any(e.get("until") for e in who.effects):
                who.lost = True
            who.gifts = tuple(
                g._replace(rounds=g.rounds - 1)
                for g in who.gifts
                if g.rounds > 1 and not (g.side and g.side == self.loser)
            )
            if who.hp == 0 or who.fled:  # nothing else about them matters any more
                who.gifts, who.coming, who.used, who.lost = (), (), (), False
        self.take_hold(dice)
        for who in sorted(self.called, key=lambda c: self.foes.index(c.summoner)):
            if len(standing(self.foes)) < MOST_FOES:
                self.foes += (who,)
                self.roll_hit_points(who, dice)
        self.loser, self.called = None, ()
