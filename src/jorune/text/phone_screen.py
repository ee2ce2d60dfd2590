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
from jorune.engine.rules.grapple.matchup import Outcome
from jorune.engine.rules.grapple.state import Where
from jorune.engine.rules.grapple.tactics import BINDING, FoeTactic, tactic_of
from jorune.engine.rules.ride import WINS_TO_BREAK
from jorune.engine.rulings import Rulings
from jorune.engine.table import changes
from jorune.engine.table.play import Need, play
from jorune.engine.table.position import CARRIED, Entrant, Position
from jorune.engine.table.riding import Riding, ride_on
from jorune.text.numbers import percent, rough, signed
from jorune.text.story import lasting, outcome_key, sentences

Plain = dict[str, Any]
_ASKED_IN_FULL = ("check", "morale", "nerve", "save-str", "save-agl")


def _fighter(one: Entrant, marks: list[str]) -> Plain:
    hit_points = {"left": one.left, "full": one.stats["hp"]}
    return {"name": one.name, **hit_points, "is_out": bool(one.out), "marks": marks}


class ScreenWriter:
    """The wording of a position, from the book's `phrases` by key and its `rolls` by notation."""

    def __init__(self, phrases: Mapping[str, str], rolls: Mapping[str, str]) -> None:
        self.phrases, self.rolls = phrases, rolls

    def say(self, key: str, /, **facts: object) -> str:
        return re.sub(r"\{(\w+)\}", lambda m: str(facts.get(m[1], m[0])), self.phrases[key])

    def _roll(self, roll: object) -> str:
        return self.rolls.get(str(roll), str(roll))

    def percent(self, chance: Fraction, *, is_rough: bool) -> str:
        number = percent(chance, 1, "").replace(".", self.say("decimal-mark"))
        marked = rough(number, self.say("rough.mark")) if is_rough else number
        return self.say("percent", number=marked)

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
            "held": one.plight.held,
            one.out: one.out,
            held_in: one.plight.where == Where.COILED,
            "inside": not (one.out or one.stands),
        }
        words = [self.say(f"table.mark.{key}") for key, is_so in marks.items() if is_so]
        rulings = Rulings().changed(position.rulings)
        words += [self._borne(status, rulings) for status in one.plight.statuses]
        words += dict.fromkeys(self._spent(one))
        is_inside = one.out == CARRIED or marks["inside"]
        more = {"choices": changes.choices(position, one), "is_inside": is_inside}
        return _fighter(one, words) | more

    def _check(self, name: str, bonus: Bonus) -> list[str]:
        if bonus.is_helpless:
            return [name, self.say("table.mark.helpless"), ""]
        return [name, f"2d6{signed(bonus.total)}", self._why(bonus)]

    def _asking(self, story: list[Phrase], need: Need | None) -> Plain:
        if not need:
            return {"story": [], "prompt": "", "pips": []}
        return {"story": self.lines(story), "prompt": self._prompt(need), "pips": need.pips}

    def _notes(self, position: Position, shown: Position) -> Iterator[str]:
        say, foes = self.say, position.matchup.foes
        for one in shown.party:
            if run := one.plight.held:
                yield say("table.held", run=run, who=foes[0].name, whom=one.name)
                if (lead := changes.leads(position)[0]) != one.name and not position.dice:
                    yield say("table.run-restarts", who=lead)
        if shown.bound:
            yield say("table.bound", run=shown.bound)
        for one in position.party if position.round == 1 else ():
            if one.out and not able_to_join([one.statblock], foes):
                yield say("table.too-small-to-join", who=one.name)

    def screen(self, position: Position) -> Plain:
        say, leads, shown = self.say, changes.leads(position), position
        played, stabbers = None if position.ending else play(position), changes.stabbers(position)
        if played and position.dice:  # between rounds it must be as the GM may change it
            shown, leads = replace(played.after, dice=position.dice), played.leads
        sides = {"party": shown.party, "foes": shown.foes}
        screen: Plain = {k: [self._entrant(shown, x, leads) for x in v] for k, v in sides.items()}
        screen["may_change"] = not (position.dice or position.stab)
        if not played:
            ending = outcome_key("table.end", position.ending, captors=position.tactic in BINDING)
            is_carried = any(one.out == CARRIED for one in position.party)
            is_hollow = is_carried and position.ending == Outcome.FOE_FLEES
            title = say("table.end.carried" if is_hollow else ending)
            may_fight_on = changes.may_fight_on(position)
            return screen | {"title": title, "is_over": True, "may_fight_on": may_fight_on}
        matchup, (story, need, _, _, check, _) = position.matchup, played
        check, foe = check or first_check(matchup), matchup.foes[0]
        notes = list(self._notes(position, shown))
        if need and not position.dice and (lines := self.lines(story)):
            notes.append(say("table.so-far", story=" ".join(lines)))
        is_a_round = position.has_opened and not (matchup.falling or position.stab)
        foe_tactics = [one for one in FoeTactic if tactic_of(foe, one) == one]
        return screen | {
            "title": self.title(position, is_a_round=is_a_round),
            "checks": [
                self._check(check.lead.creature.name, check.ours),
                self._check(check.foe.creature.name, check.theirs),
            ],
            "notes": notes,
            **self._asking(story, need),
            "stabs": [[side, say("table.stabs", who=name)] for side, name in stabbers.items()],
            "tactics": [[one, say(f"session.tactic.{one}")] for one in position.tactics()],
            "foe_tactics": [
                ["", say("table.usually", tactic=say(f"table.foe.{tactic_of(foe, None)}"))],
                *([one, say(f"table.foe.{one}")] for one in foe_tactics),
            ],
        }

    def ride_title(self, riding: Riding) -> str:
        key = "table.fallen" if riding.is_thrown else "table.round"
        return self.say(key, number=riding.run.round)

    def ride_screen(self, riding: Riding) -> Plain:
        say, pair = self.say, (riding.rider, riding.mount)
        rider, mount = ([_fighter(x, [say("table.mark.dropped")] * bool(x.out))] for x in pair)
        screen: Plain = {"party": rider, "foes": mount}
        if riding.ending:
            return screen | {"title": say(f"table.end.{riding.ending}"), "is_over": True}
        story, need, _ = ride_on(riding)
        screen |= {"title": self.ride_title(riding), "tactics": [["ride", ""]]}
        if not riding.is_thrown:
            screen["checks"] = list(map(self._check, (x.name for x in pair), riding.bonuses))
            screen["notes"] = [say("table.ridden", run=riding.run.wins, needed=WINS_TO_BREAK)]
        return screen | self._asking(story, need)
