"""A second reading of a fight, sharing nothing with the program, for a GM to check by eye.

A fight is a list of steps that change the creatures in it. Luck comes only from `dice`:
`total(rolls, most)` adds up some rolls but stops at `most`; `contest(edge)` is 1, 0 or -1 as
2d6 + edge beats, ties or loses to 2d6; and `chance(p)` is true that often.
"""

import math
from fractions import Fraction
from functools import partial

from tests.engine.twin_creature import SIZES, Creature, lead, standing
from tests.engine.twin_rolls import Roll, mean, read_hit_dice, read_roll

RUN_NEEDED = {"capture": 3, "tie-up": 2}
CASE = {
    "tactic": "wound", "foe_tactic": None, "ties": "reset", "damage_order": "winner-first",
    "swallow": "rescue", "advantage": "two-dice", "opening_hit": 0, "foe_opening_hit": 0,
    "held": 0, "bound": 0, "from_round": 1,
}  # fmt: skip


def weakness(foe):
    from_a_person = max(-2, min(2, foe.size - SIZES.index("M")))
    steady = sum(e["bonus"] for e in foe.active("add-to-check", None))
    return -(foe.sheet["str"] + steady + from_a_person)


class Fight:
    # `holder` is the foe whose run or coils are under way, and `victim` the one whom it holds.
    STATE = ("round", "order", "winner", "bound", "held", "holder", "victim", "escaped")

    def __init__(self, case):
        self.case = case = CASE | case
        self.party = [Creature(sheet, "close") for sheet in case["party"]]
        # The sort is stable, so the first named wins a tie.
        self.foes = sorted((Creature(sheet, "natural") for sheet in case["foes"]), key=weakness)
        self.named = next((m for m in self.party if m.sheet["lead"]), None)
        joiners = [m for m in self.party if any(f.size - m.size < 3 for f in self.foes)]
        self.capturing = case["tactic"] in RUN_NEEDED
        if self.capturing and (len(joiners) < 2 or len(self.foes) > 1):
            raise ValueError("a capture takes two or more against one foe of a fit size")
        self.party = joiners or [self.in_order(self.foes[0])[0]]
        self.everyone = self.party + self.foes
        self.round, self.bound, self.held = case["from_round"] - 1, case["bound"], 0
        self.order = self.winner = self.holder = self.victim = None
        self.escaped = False
        # Counting rounds or immobilizes past the last number that any effect names changes nothing.
        effects = [e for c in self.everyone for e in c.effects]
        whens = [e.get("when") or {} for e in effects]
        self.last_round = 1 + max(
            (w.get(key, 0) for w in whens for key in ("from_round", "to_round")), default=0
        )
        self.longest_run = max((e.get("after", 0) for e in effects), default=0)

    def steps_before_the_first_round(self):
        steps = [partial(self.roll_hit_points, c) for c in self.everyone] + [self.start_held]
        if self.case["from_round"] == 1:
            steps += [self.put_in_order, self.opening_blows, self.stab]
        return [*steps, self.close_round]

    def steps_of_a_round(self):
        steps = [self.check, self.winner_acts, self.automatic_damage]
        step_7 = {
            "finish": [self.digest],
            "venom": [partial(self.suffer_venom, c) for c in self.everyone],
            "heal": [self.heal],
            "test-morale": [self.morale],
        }
        for kind, parts in step_7.items():
            if any(c.has(kind) for c in self.everyone):  # else there is nothing to do
                steps += parts
        return [*steps, self.close_round]

    # What a creature's effects add up to.

    def roll(self, text):
        return read_roll(text, self.case["advantage"])

    def highest(self, effects):
        return max((self.roll(e["roll"]) for e in effects), key=mean) if effects else None

    def roll_at(self, who, moment, usual=None):
        setters = [
            e
            for e in who.active("set-roll", self.round)
            if e["moment"] == moment and e.get("weapon") in (None, who.weapon)
        ]
        setters = [e for e in setters if e.get("when")] or setters
        return self.highest(setters) or (usual and self.roll(usual))

    def tests_agility(self, who, other):
        may = self.case["tactic"] == "escape" and who in self.party
        return may and who.sheet["agl"] > who.strength_against(other)

    def bonus(self, who, other, now):
        stat = who.sheet["agl"] if self.tests_agility(who, other) else who.strength_against(other)
        edge = min(2, max(0, who.size - other.size))
        return stat + edge + sum(e["bonus"] for e in who.active("add-to-check", now))

    def net(self, member, foe, now=None):
        return self.bonus(member, foe, now) - self.bonus(foe, member, now)

    def foe_tactic(self, foe):
        asked = self.case["foe_tactic"]
        if asked and (asked != "coil" or foe.has("capacity")):
            return asked
        squeezes = any(
            e["moment"] == "immobilize" and e.get("weapon") in (None, foe.sheet["weapon"])
            for e in foe.has("set-roll")
        )
        return "hold" if squeezes or foe.has("finish") else "wound"

    def toughness(self, who):
        return sum(e["by"] for e in who.active("reduce-damage", self.round))

    # Blows.

    def one_roll_on_all(self, dice, striker, roll, targets):
        """Returns those who lost hit points. It counts as dealt even if nobody did."""
        amount = dice.total([roll])
        losses = {c: min(c.hp, max(0, amount - self.toughness(c))) for c in targets}
        for target, loss in losses.items():
            target.hp -= loss
        striker.dealt = True
        return [c for c in targets if losses[c]]

    def exchange(self, dice, party_rolls, foe_rolls):
        """Each side's rolls land on the other's lead at once, so all is judged beforehand."""
        blows = [
            (target, [r._replace(less=self.toughness(target)) for r in rolls if r])
            for target, rolls in ((lead(self.foes), party_rolls), (lead(self.order), foe_rolls))
            if target
        ]
        for target, rolls in blows:
            target.hp -= dice.total(rolls, most=target.hp)

    # Before the first round.

    def roll_hit_points(self, who, dice):
        full = who.sheet["hp"] or dice.total([read_hit_dice(who.sheet["hd"])])
        who.hp = full if who.sheet["hp_left"] is None else min(full, who.sheet["hp_left"])
        if who.has("heal") or any("hurt" in (e.get("when") or ()) for e in who.effects):
            who.full = full  # forgotten when nothing asks for it, so that like fights compare equal

    def start_held(self, dice):
        self.put_in_order(dice)
        foe = lead(self.foes)
        if self.foe_tactic(foe) == "coil":
            for _ in range(self.case["held"]):
                self.coil_one_more(foe)
        elif self.foe_tactic(foe) == "hold" and self.case["held"]:
            self.held, self.holder, self.victim = self.case["held"], foe, lead(self.order)

    def opening_blows(self, dice):
        party = [] if self.capturing else standing(self.party)
        sides = (party, standing(self.foes))
        self.exchange(dice, *([self.roll_at(c, "opening") for c in side] for side in sides))

    def stab(self, dice):
        if self.outcome():
            return
        rolls = []
        for who, key in ((lead(self.order), "opening_hit"), (lead(self.foes), "foe_opening_hit")):
            # The mark lasts into round 1, where it costs the stabber his automatic damage.
            who.dealt = who.weapon != "none" and dice.chance(self.case[key])
            rolls.append([self.roll("plain")] if who.dealt else [])
        self.exchange(dice, *rolls)

    # Step 4.

    def in_order(self, foe):
        """The sort is stable, so the first listed wins a tie."""
        return sorted(self.party, key=lambda m: (m.coiled, m is not self.named, -self.net(m, foe)))

    def put_in_order(self, dice):
        self.order = tuple(self.in_order(lead(self.foes)))

    def check(self, dice):
        self.put_in_order(dice)
        member, foe = lead(self.order), lead(self.foes)
        helpers = [m for m in standing(self.party) if m is not member and not m.coiled]
        edge = self.net(member, foe, self.round) + len(helpers) - (len(standing(self.foes)) - 1)
        mine, theirs = (bool(c.active("win-ties", self.round)) for c in (member, foe))
        self.winner = {1: member, 0: None, -1: foe}[dice.contest(edge) or mine - theirs]
        if self.winner or self.case["ties"] == "reset":
            if self.winner is not member:
                self.bound = 0
            if self.winner is not foe:
                self.let_go()

    def let_go(self):
        self.held, self.holder, self.victim = 0, None, None
        for member in self.party:
            member.coiled = False

    # Step 5.

    def winner_acts(self, dice):
        member, foe = lead(self.order), lead(self.foes)
        winner, self.winner = self.winner, None
        if self.case["damage_order"] == "together":
            for who in self.everyone:  # so that step 6 can tell the long fallen from the new
                who.dealt = who.dealt or not who.stands()
        if winner is member:
            self.party_acts(dice, member, foe)
        elif winner is foe and self.foe_tactic(foe) == "wound":
            self.wound(dice, foe, self.order)
        elif winner is foe and self.foe_tactic(foe) == "hold":
            self.hold(dice, foe, member)
        elif winner is foe:
            self.coil_one_more(foe)
            self.squeeze(dice, foe, [m for m in standing(self.party) if m.coiled])

    def party_acts(self, dice, member, foe):
        if self.capturing:
            self.bound += 1
        elif self.case["tactic"] == "escape":
            self.escaped = True
            throw = self.roll_at(member, "break")
            if throw and not self.tests_agility(member, foe):
                self.one_roll_on_all(dice, member, throw, [foe])
        elif self.case["tactic"] == "disarm" and foe.weapon == "close":
            foe.weapon = "none"
        else:
            self.wound(dice, member, self.foes)

    def wound(self, dice, who, others):
        roll = self.roll_at(who, "wound", "third" if who.weapon == "none" else "plain")
        venom = self.highest(who.active("venom", self.round))
        targets = standing(others) if who.has("wound-all") else [lead(others)]
        for bitten in self.one_roll_on_all(dice, who, roll, targets):
            bitten.venom = bitten.venom or venom

    def hold(self, dice, foe, member):
        self.held, self.holder, self.victim = min(self.held + 1, self.longest_run), foe, member
        if any(
            self.held >= e["after"] and (member.size < foe.size or e.get("victim") == "any")
            for e in foe.has("finish")
        ):
            member.inside, member.gulped, foe.dealt = foe, True, True
        else:
            self.squeeze(dice, foe, [member])

    def squeeze(self, dice, foe, victims):
        if victims and (roll := self.roll_at(foe, "immobilize")):
            self.one_roll_on_all(dice, foe, roll, victims)

    def coil_one_more(self, foe):
        def share(member):
            kind = "smaller" if member.size < foe.size else "same_size"
            room_for = max(e.get(kind, 1) for e in foe.has("capacity"))
            return Fraction(1, room_for) if room_for else math.inf

        room = 1 - sum(share(m) for m in standing(self.party) if m.coiled)
        for member in standing(self.order):
            if not member.coiled and share(member) <= room:
                member.coiled, self.holder = True, foe
                return

    # Step 6.

    def automatic_damage(self, dice):
        together = self.case["damage_order"] == "together"

        def rolls(side):
            return [
                self.roll_at(c, "automatic", None if c.weapon == "none" else "worst")
                for c in side
                if not c.dealt and (c.stands() or (together and c.hp == 0))
            ]

        self.exchange(dice, [] if self.capturing else rolls(self.party), rolls(self.foes))
        self.order = None
        for who in self.everyone:
            who.dealt = False

    # Step 7.

    def come_out(self):
        for member in self.party:
            if member.inside and (member.inside.hp == 0 or member.hp == 0):
                member.inside = None  # the dead count as dropped, wherever they lie

    def digest(self, dice):
        self.come_out()
        for member in self.party:
            if member.inside and not member.gulped:
                member.hp -= dice.total([self.roll("plain")], most=member.hp)
            member.gulped = False
        self.come_out()

    def suffer_venom(self, who, dice):
        if who.venom and who.hp > 0 and not who.fled:
            who.hp -= dice.total([who.venom], most=who.hp)
            self.come_out()

    def heal(self, dice):
        for who in self.everyone:
            if who.hp > 0 and not who.fled and (heals := who.active("heal", self.round)):
                who.hp = min(who.full, who.hp + sum(e["amount"] for e in heals))

    def morale(self, dice):
        for foe in standing(self.foes):
            gorged = any(m.inside is foe for m in self.party)
            if foe.active("test-morale", self.round) and not foe.tested and not gorged:
                limit = foe.sheet["morale"]
                foe.tested, foe.fled = True, dice.total([Roll(2, 6)], most=limit + 1) > limit

    def close_round(self, dice):
        if any(c and not c.stands() for c in (self.holder, self.victim)):
            self.let_go()
        for who in self.everyone:
            if who.hp == 0 or who.fled:  # nothing else about them matters any more
                who.coiled, who.tested, who.venom, who.full = False, False, None, 0
        self.order, self.round = None, min(self.round + 1, self.last_round)

    def losses(self):
        """How many members have dropped, and how many are alive inside a foe."""
        return sum(m.hp == 0 for m in self.party), sum(bool(m.inside) for m in self.party)

    def outcome(self):
        dropped, inside = self.losses()
        party_down, foes_down = dropped == len(self.party), all(f.hp == 0 for f in self.foes)
        still_up = len(standing(self.party))
        endings = {
            "both_down": party_down and foes_down,
            "party_wins": foes_down,
            "foe_wins": party_down,
            "swallowed": inside and (self.case["swallow"] == "ends" or not still_up),
            "escaped": self.escaped,
            "foe_flees": not standing(self.foes),
            "driven_off": self.capturing and still_up < 2,
            "captured": self.capturing and self.bound >= RUN_NEEDED[self.case["tactic"]],
        }
        return next((name for name, holds in endings.items() if holds), None)
