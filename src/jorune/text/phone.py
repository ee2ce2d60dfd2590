"""The phone page's requests, answered by the engine and put into the book's words.

It runs in the browser, so it may import only the engine and `numbers.py`.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from jorune.engine.effects.holding import Capacity
from jorune.engine.odds.cost import TooLarge
from jorune.engine.odds.one_round import first_check
from jorune.engine.phrase import Phrase
from jorune.engine.refusal import EngineRefusal
from jorune.engine.rules.check import Bonus
from jorune.engine.rules.grapple.lineup import able_to_join
from jorune.engine.rules.grapple.matchup import Outcome
from jorune.engine.rules.grapple.state import Where
from jorune.engine.rules.grapple.tactics import FoeTactic, tactic_of
from jorune.engine.table import changes
from jorune.engine.table.play import Need, play
from jorune.engine.table.position import Entrant, Position
from jorune.text.numbers import percent, signed

Plain = dict[str, Any]
MOST_LOGGED = 30


def _changed(position: Position, action: Plain, rng: Random) -> Position:
    """Return the position after anything but a throw of the dice."""
    match action["do"]:
        case "tactics":
            return changes.with_tactics(position, action["tactic"], action["foe_tactic"])
        case "hp":
            return changes.with_hit_points(position, action["name"], action["left"])
        case "leave":
            return changes.leave(position, action["name"])
        case "come-back":
            return changes.come_back(position, action["name"])
        case "join":
            return changes.join(position, action["stats"], rng, is_foe=action["is_foe"])
        case "fight-on":
            return changes.fight_on(position)
    return position


class Phone:
    """`phrases` are the book's by key, and `rolls` has the words for each roll by its notation."""

    def __init__(self, phrases: Mapping[str, str], rolls: Mapping[str, str]) -> None:
        self.phrases, self.rolls, self.rng = phrases, rolls, Random()

    def answer(self, request: str) -> str:
        """Answer a request in JSON for `odds` or an `action`. An empty one asks only if it runs."""
        if not (asked := json.loads(request)):
            return request
        try:
            if "odds" in asked:
                return json.dumps(self.odds(Position.from_plain(asked["position"]), asked["odds"]))
            return json.dumps(self.act(asked.get("fight"), asked["action"]))
        except TooLarge:
            return json.dumps({"refused": self.say("table.too-large")})
        except EngineRefusal as refusal:
            return json.dumps({"refused": self.say(refusal.why.key, **refusal.why.facts)})

    def say(self, key: str, /, **facts: object) -> str:
        return re.sub(r"\{(\w+)\}", lambda m: str(facts.get(m[1], m[0])), self.phrases[key])

    def _roll(self, roll: object) -> str:
        return self.rolls.get(str(roll), str(roll))

    def _percent(self, chance: Fraction) -> str:
        number = percent(chance, 1, "").replace(".", self.say("decimal-mark"))
        return self.say("percent", number=number)

    def odds(self, position: Position, tactic: str) -> Plain:
        """Return each outcome's words and chance. Exact chances are in hexadecimal."""
        found = position.odds(tactic)
        chances = {f"session.{end}": p for end in Outcome if (p := found.shown(end))}
        has_lost = any(one.out and not one.left for one in position.party)
        chances["table.another-lost" if has_lost else "chart.loss"] = found.someone_is_lost
        return {
            "figures": [[self.say(key), self._percent(p)] for key, p in chances.items()],
            "exact": {
                end: f"{p.numerator:x}/{p.denominator:x}" for end, p in found.outcomes.items()
            },
        }

    def act(self, fight: Plain | None, action: Plain) -> Plain:
        """Return the fight after an action, as its position and its log, and the screen for it."""
        if fight is None:
            sides = action["party"], action["foes"], action["rulings"]
            position, log = changes.begin(*sides, self.rng), []
        else:
            position, log = Position.from_plain(fight["position"]), fight["log"]
            position = _changed(position, action, self.rng)
            if told := self._done(action):
                log = [{"title": self.say("table.between"), "lines": [told]}, *log][:MOST_LOGGED]
        if action["do"] == "die":
            position = replace(position, dice=(*position.dice, action["pips"]))
        if position.dice or action["do"] == "roll":
            story, need, after = play(position, self.rng if action["do"] == "roll" else None)
            if not need:
                is_a_round = after.round > position.round
                title = self._title(replace(position, has_opened=is_a_round))
                log = [{"title": title, "lines": self._lines(story)}, *log][:MOST_LOGGED]
                position = changes.settled(after)
        return {
            "fight": {"position": position.plain(), "log": log},
            "screen": self._screen(position),
        }

    def _done(self, action: Plain) -> str:
        """Return the log's line for what the GM has done between rounds, if it needs one."""
        key = "table.did." + action["do"].replace("come-back", "join")
        who = action.get("stats", action).get("name")
        return self.say(key, who=who, left=action.get("left")) if key in self.phrases else ""

    def _prompt(self, need: Need) -> str:
        asked = self.say(f"table.ask.{need.why}", who=need.who, roll=self._roll(need.roll))
        if need.why in ("check", "morale"):
            return asked
        return (
            asked + " " + self.say(f"table.tap.{need.roll.keep if need.roll.count > 1 else 'one'}")
        )

    def _title(self, position: Position) -> str:
        return self.say(
            "table.round" if position.has_opened else "table.opening", number=position.round
        )

    def _why(self, bonus: Bonus) -> str:
        reasons = [
            self.say(f"bonus.{part.reason}", trait=part.trait, amount=signed(part.amount))
            for part in bonus.parts
        ]
        return ", ".join(reasons + [self.say("effect.win-ties")] * bonus.wins_ties)

    def _told(self, key: str, facts: Mapping[str, Any]) -> Iterator[str]:
        say = self.say
        if key == "checks":
            pips, added = sum(facts["faces"]), facts["bonus"].total
            sums = {"pips": pips, "bonus": signed(added), "total": pips + added}
            yield say("table.told.checks", who=facts["who"], **sums)
        elif key == "blows":
            for one in facts["rolled"]:
                yield say(f"table.told.{one.cause}", who=one.who, damage=one.damage)
            for harm in facts["results"]:
                if harm.absorbed:
                    yield say("table.told.absorbs", who=harm.who, amount=harm.absorbed)
                yield say(
                    "table.told.has" if harm.left > 0 else "table.told.drops", **harm._asdict()
                )
                if harm.envenomed and harm.left > 0:
                    yield say("table.told.envenomed", who=harm.who)
        else:
            yield say(f"table.told.{key}", **facts, pips=sum(facts.get("faces", ())))

    def _lines(self, story: list[Phrase]) -> list[str]:
        return [line for key, facts in story for line in self._told(key, facts)]

    def _entrant(self, position: Position, one: Entrant, leads: tuple[str, ...]) -> Plain:
        effects = (
            effect for foe in position.foes if not foe.out for effect in foe.statblock.effects
        )
        held_in = next((x.held_in for x in effects if isinstance(x, Capacity)), "grip")
        marks = {
            "lead": one.name in leads,
            one.out: one.out,
            held_in: one.where == Where.COILED,
            "inside": not (one.out or one.stands),
            "disarmed": one.disarmed,
            "envenomed": one.venom,
            "tested": one.tested_morale,
        }
        venom = self._roll(one.venom)
        return {
            "name": one.name,
            "left": one.left,
            "full": one.stats["hp"],
            "is_out": bool(one.out),
            "marks": [
                self.say(f"table.mark.{key}", roll=venom) for key, is_so in marks.items() if is_so
            ],
            "may_leave": changes.may_leave(position, one),
            "may_come_back": bool(one.out and one.left),
        }

    def _screen(self, position: Position) -> Plain:
        say, leads = self.say, changes.leads(position)
        screen: Plain = {
            "party": [self._entrant(position, one, leads) for one in position.party],
            "foes": [self._entrant(position, one, leads) for one in position.foes],
        }
        if position.ending:
            title, may_fight_on = (
                say(f"table.end.{position.ending}"),
                changes.may_fight_on(position),
            )
            return screen | {"title": title, "is_over": True, "may_fight_on": may_fight_on}
        matchup, (story, need, _) = position.matchup, play(position)
        check, foe = first_check(matchup), matchup.foes[0]
        notes = [
            say(f"table.{run}", run=n) for run in ("held", "bound") if (n := vars(position)[run])
        ]
        if position.round == 1:
            notes += [
                say("table.too-small-to-join", who=one.name)
                for one in position.party
                if one.out and not able_to_join([one.statblock], matchup.foes)
            ]
            notes += [say("table.mount", who=foe.name)] if foe.rideable else []
        foe_tactics = [one for one in FoeTactic if tactic_of(foe, one) == one]
        return screen | {
            "title": self._title(position),
            "checks": [
                [who.creature.name, f"2d6{signed(bonus.total)}", self._why(bonus)]
                for who, bonus in ((check.lead, check.ours), (check.foe, check.theirs))
            ],
            "notes": notes,
            "story": self._lines(story) if need else [],
            "prompt": self._prompt(need) if need else "",
            "pips": list(need.roll.pips) if need else [],
            "tactics": [[one, say(f"session.tactic.{one}")] for one in position.tactics()],
            "foe_tactics": [
                ["", say("table.usually", tactic=say(f"table.foe.{tactic_of(foe, None)}"))],
                *([one, say(f"table.foe.{one}")] for one in foe_tactics),
            ],
        }
