"""The phone page's requests, answered by the engine.

It runs in the browser, so it may import only the engine and what `products/phone.py` sends.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from random import Random

from jorune.engine.odds.cost import Allowance
from jorune.engine.refusal import EngineRefusal
from jorune.engine.rules.grapple.matchup import Outcome
from jorune.engine.rules.grapple.tactics import BINDING
from jorune.engine.table import changes
from jorune.engine.table.play import play
from jorune.engine.table.position import CARRIED, DROPPED, Position
from jorune.engine.table.riding import Riding, begin_ride, ride_on
from jorune.text.phone_screen import Plain, ScreenWriter
from jorune.text.story import outcome_key

MOST_LOGGED = 30
# Odds that take longer than this to map and to solve are first shown as an estimate.
FIRST_SECONDS = 1, 1


def _read(plain: Plain) -> Position | Riding:
    return Riding.from_plain(plain) if "helpers" in plain else Position.from_plain(plain)


def _changed(position: Position, action: Plain, rng: Random) -> Position:
    """Return the position after anything but a throw of the dice."""
    match action["do"]:
        case "tactics":
            return changes.with_tactics(position, action["tactic"], action["foe_tactic"])
        case "stab":
            return changes.with_a_stab(position, action["side"])
        case "hp":
            return changes.with_hit_points(position, action["name"], action["left"])
        case "full":
            return changes.with_full_hit_points(position, action["name"], action["left"])
        case "join":
            return changes.join(position, action["stats"], rng, is_foe=action["is_foe"])
        case "fight-on":
            return changes.fight_on(position)
    return changes.changed(position, action["name"], changes.Change(action["do"]))


class Phone:
    """The answerer of the page's requests, in the words of the book's `phrases`."""

    def __init__(self, phrases: Mapping[str, str]) -> None:
        self.words, self.rng = ScreenWriter(phrases, {}), Random()
        self.say = self.words.say

    def answer(self, request: str) -> str:
        """Answer a request in JSON, for `odds` or for some `actions`."""
        asked = json.loads(request)
        self.words.rolls = asked.get("rolls", {})
        try:
            return json.dumps(self._odds(asked) if "odds" in asked else self._acted(asked))
        except EngineRefusal as refusal:
            return json.dumps({"refused": self._why(refusal)})

    def _why(self, refusal: EngineRefusal) -> str:
        key, facts = refusal.why
        return self.say(key if key in self.words.phrases else "table.unreadable", **facts)

    def _odds(self, asked: Plain) -> Plain:
        """Return each outcome's words and chance. Exact chances are in hexadecimal."""
        position, tactic, quickly = _read(asked["position"]), asked["odds"], asked.get("quickly")
        outcomes: Mapping[str, Fraction]
        if isinstance(position, Riding):
            outcomes, is_estimated = position.odds(), False
            chances = {f"table.end.{end}": p for end, p in outcomes.items() if p}
        else:
            found = position.odds(tactic, Allowance.of(*FIRST_SECONDS) if quickly else None)
            outcomes, is_estimated = found.outcomes, bool(found.estimate)
            ends = ((end, p) for end in Outcome if (p := found.shown(end)))
            chances = {outcome_key("session", x, captors=tactic in BINDING): p for x, p in ends}
            has_lost = any(one.out in (DROPPED, CARRIED) for one in position.party)
            chances["table.another-lost" if has_lost else "chart.loss"] = found.someone_is_lost
        percent, is_rough = self.words.percent, asked.get("rough", False)
        figures = [[self.say(key), percent(p, is_rough=is_rough)] for key, p in chances.items()]
        if is_estimated:
            return {"figures": figures, "note": self.say("estimate.note"), "mayImprove": quickly}
        exact = {end: f"{p.numerator:x}/{p.denominator:x}" for end, p in outcomes.items()}
        return {"figures": figures, "exact": exact}

    def _first(self, asked: Plain) -> Position | Riding:
        if "position" in asked:
            return _read(asked["position"])
        party, foes, rulings = asked["party"], asked["foes"], asked["rulings"]
        if "helpers" in asked:
            return begin_ride(party[0], foes[0], asked["helpers"], rulings, self.rng)
        return changes.begin(party, foes, rulings, self.rng)

    def _acted(self, asked: Plain) -> Plain:
        """Return the position, the log and the screen after the actions, or after a fight's start.

        An action that is `refused` stops the rest.
        """
        position, log, refused = self._first(asked), asked.get("log", []), ""
        for at, action in enumerate(asked.get("actions", ())):
            try:
                position, told = self._after(position, action)
            except EngineRefusal as refusal:
                refused = self._why(refusal)
                break
            if told and at and log and log[0]["title"] == told["title"]:
                told["lines"] = log.pop(0)["lines"] + told["lines"]
            log = [told, *log][:MOST_LOGGED] if told else log
        words = self.words
        screen = (
            words.ride_screen(position) if isinstance(position, Riding) else words.screen(position)
        )
        return {"position": position.plain(), "log": log, "screen": screen, "refused": refused}

    def _after(self, position: Position | Riding, action: Plain) -> tuple[Position | Riding, Plain]:
        """Return the position after an action, and what the log is to say of it, if anything."""
        if isinstance(position, Riding) or action["do"] in ("die", "roll"):
            if action["do"] == "die":
                position = replace(position, dice=(*position.dice, action["pips"]))
            return self._played(position, self.rng if action["do"] == "roll" else None)
        position = _changed(position, action, self.rng)
        if position.dice:  # a new tactic may need no more of them
            return self._played(position, None)
        key = "table.did." + action["do"].replace("come-back", "join")
        if key not in self.words.phrases:
            return position, {}
        who = action.get("name") or (position.foes if action["is_foe"] else position.party)[-1].name
        line = self.say(key, who=who, left=action.get("left"))
        return position, {"title": self.say("table.between"), "lines": [line]}

    def _played(
        self, position: Position | Riding, rng: Random | None
    ) -> tuple[Position | Riding, Plain]:
        after: Position | Riding
        if isinstance(position, Riding):
            story, need, after = ride_on(position, rng)
            title = self.words.ride_title(position)
        else:
            story, need, reached, *_ = play(position, rng)
            title = self.words.title(position, is_a_round=reached.round > position.round)
            after = position if need else changes.settled(reached)
        return after, {} if need else {"title": title, "lines": self.words.lines(story)}
