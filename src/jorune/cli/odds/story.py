"""The lines of a sample fight: the phone's sentences, each with its dice."""

from collections.abc import Iterable, Iterator

from jorune.engine.phrase import Phrase
from jorune.engine.rules.grapple.state import Cause
from jorune.engine.rules.grapple.steps import Deed
from jorune.text import phrases
from jorune.text.catalogue import english
from jorune.text.story import sentences

AT_ONCE = "  These blows land at once, so one who is dropped by them still deals its own:"


def _with_its_dice(sentence: Phrase) -> str:
    say, (key, facts) = english(), sentence
    asides = ["automatic"] if facts.get("cause") == Cause.AUTOMATIC else []
    if faces := facts.get("faces"):
        asides.append(f"{phrases.roll(say, facts['roll'])}: {faces}" if "roll" in facts else faces)
    elif "full" in facts:
        asides.append(f"of {facts['full']}" if facts["left"] < facts["full"] else "fixed")
    if "why" in facts:
        asides.append(phrases.check_reasons(say, facts["why"]))
    if facts.get("run"):
        asides.append(f"{facts['run']} running")
    if key.endswith(Deed.SWALLOWS):
        asides.append(phrases.fate_of_victim(say, [facts["creature"]]))
    words = say(key, **facts)
    return f"{words.removesuffix('.')} ({'; '.join(map(str, asides))})." if asides else words


def story_lines(story: Iterable[Phrase]) -> Iterator[str]:
    for event in story:
        if event.key == "round":
            yield english()("table.round", **event.facts)
            continue
        told, blows = (
            [*map(_with_its_dice, sentences(event, english()))],
            len(event.facts.get("rolled", ())),
        )
        if blows > 1:
            yield AT_ONCE
            yield from (f"    {line}" for line in [*told[:blows], " ".join(told[blows:])])
        else:
            yield ("" if event.key == "has" else "  ") + " ".join(told)
