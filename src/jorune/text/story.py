"""The sentences that tell a fight's events, on the phone and in `odds fight --explain`.

It runs in the browser too, so it may import only the engine and `numbers.py`.
"""

from collections.abc import Iterator

from jorune.engine.phrase import Phrase
from jorune.text.numbers import signed


def sentences(event: Phrase) -> Iterator[Phrase]:
    """Yield the key in the catalogue of each sentence about an event, with its facts."""
    key, facts = event
    if key == "blows":
        for one in facts["rolled"]:
            yield Phrase(f"table.told.{one.cause}", one._asdict())
        for harm in facts["results"]:
            keys = ["absorbs"] * bool(harm.absorbed)
            keys += ["has", *["envenomed"] * harm.envenomed] if harm.left > 0 else ["drops"]
            about = {"who": harm.who, "left": harm.left, "amount": harm.absorbed}
            yield from (Phrase(f"table.told.{key}", about) for key in keys)
        return
    pips, added = sum(facts.get("faces", ())), facts["why"].total if "why" in facts else 0
    sums = {"pips": pips, "bonus": signed(added), "total": pips + added}
    yield Phrase(f"table.told.{key}", {**facts, **sums})
