"""The sentences that tell a fight's events, on the phone and in `odds fight --explain`.

It runs in the browser too, so it may import only the engine and `numbers.py`.
"""

from collections.abc import Callable, Iterator

from jorune.engine.effects.status import Status
from jorune.engine.phrase import Phrase
from jorune.text.numbers import signed


def outcome_key(group: str, outcome: str, *, captors: bool) -> str:
    """Return the key of an outcome's words. Captors give up, where others are put to flight."""
    return f"{group}.{'routed' if outcome == 'driven_off' and not captors else outcome}"


def lasting(status: Status, say: Callable[..., str]) -> str:
    """Say how long a status has left."""
    until = "" if status.until is None else "party-wins" if status.until else "foes-win"
    span = {None: "" if until else "fight", 1: "one"}.get(status.rounds, "rounds")
    first, *other = (
        say(f"table.lasts.{key}", rounds=status.rounds) for key in (span, until) if key
    )
    return say("table.lasts.either", rounds=first, until=other[0]) if other else first


def sentences(event: Phrase, say: Callable[..., str]) -> Iterator[Phrase]:
    """Yield the key in the catalogue of each sentence about an event, with its facts."""
    key, facts = event
    if key == "blows":
        for one in facts["rolled"]:
            yield Phrase(f"table.told.{one.cause}", one._asdict())
        for harm in facts["results"]:
            keys = ["absorbs"] * bool(harm.absorbed)
            keys += ["has", *["envenomed"] * harm.has_a_rider] if harm.left > 0 else ["drops"]
            about = {"who": harm.who, "left": harm.left, "amount": harm.absorbed}
            yield from (Phrase(f"table.told.{key}", about) for key in keys)
        return
    pips = sum(facts.get("faces", ()))
    added = facts["why"].total if "why" in facts else facts.get("added", 0)
    sums = {"pips": pips, "bonus": signed(added), "total": pips + added}
    if "status" in facts:
        sums["time"] = lasting(facts["status"], say)
    yield Phrase(f"table.told.{key}", {**facts, **sums})
