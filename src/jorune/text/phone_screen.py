"""What the phone's page shows of a fight, in the book's words. It runs in the browser."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from jorune.engine.effects.holding import Capacity
from jorune.engine.effects.status import Status
from jorune.engine.odds.one_round import first_check
from jorune.engine.phrase import Phrase
from jorune.engine.rules.check import Bonus
from jorune.engine.rules.grapple.lineup import able_to_join
from jorune.engine.rules.grapple.state import Where
from jorune.engine.rules.grapple.tactics import BINDING, FoeTactic, tactic_of
from jorune.engine.rulings import Rulings
from jorune.engine.table import changes
from jorune.engine.table.play import Need, play
from jorune.engine.table.position import Entrant, Position
from jorune.text.numbers import percent, signed
from jorune.text.story import lasting, outcome_key, sentences

Plain = dict[str, Any]
_ASKED_IN_FULL = ("check", "morale", "nerve", "save-str", "save-agl")


class ScreenWriter:
    """The wording of a position, from the book's `phrases` by key and its `rolls` by notation."""

    def __init__(self, phrases: Mapping[str, str], rolls: Mapping[str, str]) -> None:
        self.phrases, self.rolls = phrases, rolls

    def say(self, key: str, /, **facts: object) -> str:
        return re.sub(r"\{(\w+)\}", lambda m: str(facts.get(m[1], m[0])), self.phrases[key])

    def _roll(self, roll: object) -> str:
        return self.rolls.get(str(roll), str(roll))

    def percent(self, chance: Fraction) -> str:
        number = percent(chance, 1, "").replace(".", self.say("decimal-mark"))
        return self.say("percent", number=number)

    def _prompt(self, need: Need) -> str:
        roll, why, facts = need
        more: Plain = {"roll": self._roll(roll)}
        if isinstance(added := facts.get("added"), int):
            more["bonus"] = signed(added)
        asked = self.say(f"table.ask.{why}", **{**facts, **more})
        if why in _ASKED_IN_FULL:
            return asked
        return f"{asked} {self.say('table.tap.' + (roll.keep if roll.count > 1 else 'one'))}"

    def title(self, position: Position, *, is_a_round: bool) -> str:
        if is_a_round:
            return self.say("table.round", number=position.round)
        return self.say("table.between" if position.round > 1 else "table.opening")

    def _why(self, bonus: Bonus) -> str:
        reasons = [
            self.say(f"bonus.{part.reason}", trait=part.trait, amount=signed(part.amount))
            for part in bonus.parts
        ]
        return ", ".join(reasons + [self.say("bonus.wins-ties")] * bonus.wins_ties)

    def lines(self, story: list[Phrase]) -> list[str]:
        return [
            self.say(key, **facts) for event in story for key, facts in sentences(event, self.say)
        ]

    def _borne(self, status: Status, rulings: Rulings) -> str:
        """Say what a status does, and, if a trait gave it, which, how often and for how long."""
        (key, facts), name = status.source.effect.mark(), status.source.name
        roll, bonus = facts.get("roll"), signed(facts.get("bonus", 0))
        what = self.say(
            key, **{**facts, "roll": roll and self._roll(rulings.roll(roll)), "bonus": bonus}
        )
        if status.copies > 1:
            what = self.say("table.mark.copies", what=what, count=status.copies)
        time = lasting(status, self.say)
        return self.say("table.mark.status", trait=name, what=what, time=time) if name else what

    def _spent(self, one: Entrant) -> Iterator[str]:
        """Say how much of each of its limited effects is gone."""
        for at, (_, name, _, effect) in enumerate(one.statblock.sources):
            if effect.ends_on_a_loss and one.plight.has_lost:
                yield self.say("table.mark.ended", trait=name)
            elif used := one.plight.uses.count(at):
                yield self.say("table.mark.uses", trait=name, used=used, times=effect.times)

    def _entrant(self, position: Position, one: Entrant, leads: tuple[str, ...]) -> Plain:
        effects = (x for foe in position.foes if not foe.out for x in foe.statblock.effects)
        held_in = next((x.held_in for x in effects if isinstance(x, Capacity)), "grip")
        marks = {
            "lead": one.name in leads,
            one.out: one.out,
            held_in: one.plight.where == Where.COILED,
            "inside": not (one.out or one.stands),
        }
        words = [self.say(f"table.mark.{key}") for key, is_so in marks.items() if is_so]
        rulings = Rulings().changed(position.rulings)
        words += [self._borne(status, rulings) for status in one.plight.statuses]
        words += dict.fromkeys(self._spent(one))
        return {
            "name": one.name,
            "left": one.left,
            "full": one.stats["hp"],
            "is_out": bool(one.out),
            "marks": words,
            "may_leave": not position.dice and changes.may_leave(position, one),
            "may_come_back": bool(one.out and one.left),
        }

    def screen(self, position: Position) -> Plain:
        say, leads, shown = self.say, changes.leads(position), position
        played = None if position.ending else play(position)
        if played and position.dice:  # between rounds it must be as the GM may change it
            shown, leads = replace(played.after, dice=position.dice), played.leads
        sides = {"party": shown.party, "foes": shown.foes}
        screen: Plain = {k: [self._entrant(shown, x, leads) for x in v] for k, v in sides.items()}
        if not played:
            title = say(
                outcome_key("table.end", position.ending, captors=position.tactic in BINDING)
            )
            may_fight_on = changes.may_fight_on(position)
            return screen | {"title": title, "is_over": True, "may_fight_on": may_fight_on}
        matchup, (story, need, _, _, check, _) = position.matchup, played
        check, foe = check or first_check(matchup), matchup.foes[0]
        runs = {"held": max(one.plight.held for one in position.party), "bound": position.bound}
        notes = [say(f"table.{name}", run=run) for name, run in runs.items() if run]
        if need and story and not position.dice:
            notes.append(say("table.so-far", story=" ".join(self.lines(story))))
        if position.round == 1:
            out = (one for one in position.party if one.out)
            too_small = (one for one in out if not able_to_join([one.statblock], matchup.foes))
            notes += [say("table.too-small-to-join", who=one.name) for one in too_small]
            notes += [say("table.mount", who=foe.name)] if foe.rideable else []
        foe_tactics = [one for one in FoeTactic if tactic_of(foe, one) == one]
        return screen | {
            "title": self.title(position, is_a_round=position.has_opened and not matchup.falling),
            "checks": [
                [who.creature.name, say("table.mark.helpless"), ""]
                if bonus.is_helpless
                else [who.creature.name, f"2d6{signed(bonus.total)}", self._why(bonus)]
                for who, bonus in ((check.lead, check.ours), (check.foe, check.theirs))
            ],
            "notes": notes,
            "story": self.lines(story) if need else [],
            "prompt": self._prompt(need) if need else "",
            "pips": list(need.roll.pips) if need else [],
            "tactics": [[one, say(f"session.tactic.{one}")] for one in position.tactics()],
            "foe_tactics": [
                ["", say("table.usually", tactic=say(f"table.foe.{tactic_of(foe, None)}"))],
                *([one, say(f"table.foe.{one}")] for one in foe_tactics),
            ],
        }
