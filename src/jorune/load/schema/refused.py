"""The effects that could never act, or would mean nothing, as rules of the trait's schema.

The loader reports them, and the editor offers no choice that would break one.
"""

from collections.abc import Iterator
from typing import Any

from jorune.engine.effects import EFFECTS
from jorune.engine.effects.trigger import On
from jorune.load.schema.spellings import Schema

GIVEN, ABSENT = "given", "absent"
_AT_ONCE = [name for name, kind in EFFECTS.items() if not (kind.is_modifier or kind.lasts)]
_NEED_AN_EVENT = [name for name, kind in EFFECTS.items() if not kind.is_modifier]
_TAKE_NO_EVENT = [name for name, kind in EFFECTS.items() if kind.is_modifier and not kind.lasts]
_EITHER = [name for name, kind in EFFECTS.items() if kind.is_modifier and kind.lasts]
_ITS_OWN = "finish", "after"
_EVENTS = "round, win, lose, wound, wounded, immobilize or drop"
_DELETE = "delete it"


def _matching(keys: dict[str, Any]) -> Schema:
    """Return a schema that matches these keys: each is given, absent, or one of some values."""
    absent = [key for key, wanted in keys.items() if wanted == ABSENT]
    inner = {
        key: _matching(wanted) if isinstance(wanted, dict) else {"enum": wanted}
        for key, wanted in keys.items()
        if wanted not in (GIVEN, ABSENT)
    }
    rule = {"required": [key for key in keys if key not in absent], "properties": inner}
    return rule | ({"not": {"required": absent}} if absent else {})


def _refuse(key: str, why: str, remedy: str, /, **keys: Any) -> Schema:
    never = {"not": {}, "title": why, "description": remedy}
    return {"if": _matching({key: GIVEN} | keys), "then": {"properties": {key: never}}}


def _never_acting() -> Iterator[Schema]:
    gone = "one who has dropped is out of the fight, so"
    others = "write `to: allies`, or choose another event"
    yield _refuse("to", f"{gone} nothing can act on it", others, on=["drop"], to=["self"])
    why = f"{gone} it can't mend itself, which is whom `mend` mends unless told"
    yield _refuse("on", why, others, effect=["mend"], on=["drop"], to=ABSENT)
    unhurt, remedy = {"hurt": ["none"]}, "delete `hurt`, or change it"
    why = "one who has dropped has no hit points, so this never holds"
    yield _refuse("when", why, remedy, on=["drop"], when={"hurt": ["none", "above-half"]})
    why = "one who has just been wounded is never unhurt, so this never holds"
    yield _refuse("when", why, remedy, on=["wounded"], when=unhurt)
    why = "one who is unhurt has nothing to heal, so this never acts"
    yield _refuse("when", why, remedy, effect=["heal"], when=unhurt)
    why = "it ends before it can be given again, so it never stacks"
    yield _refuse("stacks", why, "delete `stacks`, or make it last longer", rounds=[1])
    why = "no one can be more than helpless, so it never stacks"
    yield _refuse("stacks", why, _DELETE, effect=["helpless"])
    why = "a blow that is 0 less is no different"
    yield _refuse("by", why, "use a number that is not 0, or half, or all", by=[0])
    why = "with no event to set it off, this effect never acts"
    yield _refuse(
        "effect",
        why,
        f"add `on`, with {_EVENTS}; and `to: self`, if it is meant for its bearer",
        effect=_NEED_AN_EVENT,
        on=ABSENT,
    )


def _meaningless() -> Iterator[Schema]:
    for key in "rounds", "stacks":
        why = f"this effect acts at once and leaves nothing behind, so `{key}` means nothing"
        yield _refuse(key, why, _DELETE, effect=_AT_ONCE)
    why = "`after` counts immobilizes running, so it means nothing at another event"
    elsewhere = [event for event in On if event != On.IMMOBILIZE]
    yield _refuse("after", why, "delete it, or write `on: immobilize`", on=elsewhere)
    why, remedy = "no save is rolled, so none can halve it", "add a `save`, or delete this"
    yield _refuse("save_halves", why, remedy, effect=["damage"], save_halves=[True], save=ABSENT)
    why = "only `damage` has a roll for a save to halve"
    yield _refuse("save_halves", why, _DELETE, effect=[x for x in EFFECTS if x != "damage"])
    for key in "to", "save", "unless":
        why = f"a summons has no target, so `{key}` means nothing"
        yield _refuse(key, why, _DELETE, effect=["summon"])
    for key in "when", "until", "unless":
        why = f"`{key}` means nothing to a roll at `opening`, which comes once, before round 1"
        yield _refuse(key, why, _DELETE, moment=["opening"])
    why = "this effect is always in force, so no event can set it off"
    remedy = "delete `on`; or, for an event, use mend to heal, bleed to poison or rout to frighten"
    yield _refuse("on", why, remedy, effect=_TAKE_NO_EVENT)
    for key in "after", "chance", "to", "save", "times", "rounds", "stacks":
        why = f"`{key}` belongs to an event, and with no `on` this effect is simply in force"
        yield _refuse(
            key, why, f"add `on`, with {_EVENTS}; or delete it", effect=_EITHER, on=ABSENT
        )
        why = f"`{key}` belongs to an event, and this effect is always in force"
        yield _refuse(key, why, _DELETE, effect=[x for x in _TAKE_NO_EVENT if (x, key) != _ITS_OWN])


def refusals() -> list[Schema]:
    """Return the rules. Each has the code of its message as its comment."""
    kinds = {"bad-value": _never_acting(), "unknown-key": _meaningless()}
    return [rule | {"$comment": code} for code, rules in kinds.items() for rule in rules]
