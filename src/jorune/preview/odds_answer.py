"""What the odds page shows for a question: a chart for each tactic, and `tune`'s tables."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from jorune.engine.dice.work import SECOND, Budget
from jorune.engine.odds.cost import Allowance, TooLarge
from jorune.engine.odds.fight import Fight
from jorune.engine.odds.questions import Question, ask
from jorune.engine.odds.tune import tune
from jorune.engine.refusal import Refusal
from jorune.engine.rules.grapple.tactics import Tactic
from jorune.engine.trait import Trait
from jorune.text import messages, phrases
from jorune.text.catalogue import english
from jorune.text.numbers import decimal, percent
from jorune.text.refusals import refusal_text
from jorune.text.tuning import change_words, surprise, tuning_notes

# A fight quicker than this is not worth starting a process for.
QUICK_SECONDS = 0.15

Shown = dict[str, Any]


def _chart(fight: Fight) -> Shown:
    return {
        "title": messages.heading(fight.matchup),
        "rolls": messages.who_rolls(fight.matchup),
        "outcomes": [
            (kind, words, percent(chance, 2), decimal(chance * 100))
            for kind, words, (chance,) in messages.endings([fight])
        ],
        "rounds": phrases.mean_rounds(english(), fight.mean_rounds, 2),
        "drops": percent(fight.someone_drops, 2),
        "loses": percent(fight.someone_is_lost, 2),
    }


def _fights(question: Question, allowance: Allowance) -> Shown:
    answer = ask(question, allowance=allowance)
    return {
        "charts": list(map(_chart, answer.fights)),
        "verdict": messages.fewest_losses(answer) if len(answer.fights) > 1 else "",
        "left_out": list(map(refusal_text, answer.tactics_left_out.values())),
        "notes": [
            *messages.shared_notes(answer),
            messages.rulings_line(answer.fights[0].matchup.rulings),
        ],
        "tuning": None,
    }


def _tuning(question: Question, traits: Sequence[Trait], target: Fraction) -> Shown:
    try:
        found = tune(replace(question, tactic=Tactic.WOUND), traits, target)
    except Refusal as error:
        return {"notes": [str(error)], "suggestions": [], "steps": []}
    return {
        "notes": [
            f"Wounding, the party now wins {percent(found.beaten, 2)}.",
            *tuning_notes(found),
        ],
        "suggestions": [
            (change_words(found, one.beasts), percent(one.beaten, 2), "")
            for one in found.suggestions
        ],
        "steps": [
            (change_words(found, one.beasts), percent(one.beaten, 2), surprise(found, one))
            for one in found.steps
        ],
    }


def quick_answer(question: Question) -> Shown | None:
    """Return what the page shows, or None if the fight is too large to answer at once."""
    try:
        return _fights(question, Allowance(*(Budget(QUICK_SECONDS * SECOND) for _ in range(2))))
    except TooLarge:
        return None


def whole_answer(question: Question, traits: Sequence[Trait], target: Fraction | None) -> Shown:
    """Return what the page shows, with the full allowance of work, and tuned to any `target`."""
    tuning = _tuning(question, traits, target) if target else None
    return _fights(question, Allowance()) | {"tuning": tuning}
