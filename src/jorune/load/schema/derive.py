"""Deriving the trait, proficiency and party schemas from the effects and the creature's schema.

After changing an effect, `python -m jorune.load.schema.derive` writes them into `schema/`.
"""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import MISSING, Field, fields
from typing import Any

from jorune.engine.effects import EFFECTS
from jorune.engine.effects.conditions import When
from jorune.engine.effects.effect import Effect
from jorune.engine.effects.trigger import Trigger
from jorune.engine.rules.grapple.matchup import MOST_A_SIDE
from jorune.engine.rulings import DICE
from jorune.files import SHIPPED, write_files
from jorune.load.schema.check import schema
from jorune.load.schema.refused import refusals
from jorune.load.schema.spellings import Schema
from jorune.model.party import A_PERSON
from jorune.text.phrases import capitalised

_UNLESS = (
    "The id of a trait or proficiency. An effect with an event, or venom, spares those who have "
    "it, and reduce-damage is no help against them. Any other is off while such an "
    "opponent stands."
)


def _own_keys(holder: type) -> list[Field[Any]]:
    return [key for key in fields(holder) if key.metadata]


def _key(users: dict[str, Field[Any]]) -> Schema:
    """Return one schema for a key, covering all that take it."""
    key, *others = users.values()
    about = " ".join(f"For {user}: {one.metadata['description']}." for user, one in users.items())
    about = about if others else f"{capitalised(key.metadata['description'])}."
    default = {} if key.default in (MISSING, None) else {"default": key.default}
    if default:
        about += f" The default is {str(key.default).lower()}."
    rules = {name: value for name, value in key.metadata.items() if name != "is_roll"}
    if key.metadata.get("is_roll"):
        dice = schema("book")["properties"]["rulings"]["properties"]["plain"]["pattern"][1:-1]
        rules = {"type": "string", "pattern": f"^({'|'.join(DICE)}|{dice})$"} | rules
        if "minimum" not in rules:
            spelled = "up to 10 dice such as 1d6+1, 1d6/3 or higher of 2d6"
            about = f"One of {', '.join(DICE)}, or {spelled}. {about}"
    return {**rules, "description": about, **default}


def _keys(holders: Mapping[str, type]) -> dict[str, Schema]:
    users: dict[str, dict[str, Field[Any]]] = defaultdict(dict)
    for name, holder in holders.items():
        for key in _own_keys(holder):
            users[key.name][name] = key
    return {name: _key(its) for name, its in users.items()}


def _effects() -> Schema:
    when = {"description": "When the effect acts. Every key must hold.", "type": "object"}
    conditions = {
        "when": when | {"properties": _keys({"": When}), "additionalProperties": False},
        "until": {"description": "It ends once its bearer's side loses a check.", "enum": ["lose"]},
        "unless": {"description": _UNLESS, "type": "string", "maxLength": 200},
    }
    # An effect that can't take one of these is refused by a rule that says why.
    explained = [*(key.name for key in _own_keys(Trigger)), "save_halves"]

    def rule(effect: type[Effect]) -> Schema:
        own = _own_keys(effect)
        allowed = ["effect", *(key.name for key in own), *(conditions if effect.takes_when else ())]
        return {
            "if": {"properties": {"effect": {"const": effect.name}}, "required": ["effect"]},
            "then": {
                "required": [key.name for key in own if key.default is MISSING],
                "propertyNames": {"anyOf": [{"enum": allowed}, {"enum": explained}]},
            },
        }

    kind = {"effect": {"description": "What it does.", "enum": list(EFFECTS)}}
    return {
        "description": "One mechanical effect.",
        "type": "object",
        "properties": kind | _keys({**EFFECTS, "an event": Trigger}) | conditions,
        "additionalProperties": False,
        "required": ["effect"],
        "allOf": [*map(rule, EFFECTS.values()), *refusals()],
    }


def _head(title: str) -> Schema:
    return {
        "$schema": schema("creature")["$schema"],
        "title": title.capitalize(),
        "description": f"A {title}. Its id is the file's name without the extension.",
        "type": "object",
        "additionalProperties": False,
    }


def trait_schema(kind: str) -> Schema:
    creature = schema("creature")["properties"]
    prose = {"type": "string", "contentMediaType": "text/markdown", "maxLength": 30000}
    text = "What it does, in Markdown. Leave out the dice: they are printed from the effects."
    ruling = "A ruling on it, printed apart from its text and marked as a ruling."
    return _head(kind) | {
        "properties": {
            "name": creature["name"] | {"maxLength": 80},
            "origin": creature["origin"],
            "secret": creature["secret"],
            "approximate": {
                "description": "Whether its effects only stand in for its text, in the odds.",
                "type": "boolean",
                "default": False,
            },
            "text": {"description": text, **prose, "minLength": 1},
            "ruling": {"description": ruling, **prose},
            "effects": {
                "description": "Its mechanics. With none it is prose, and outside the odds.",
                "type": "array",
                "items": _effects(),
                "maxItems": 12,
            },
        },
        "required": ["name", "text"],
    }


def party_schema() -> Schema:
    creature = schema("creature")["properties"]
    lead = "Whether this one leads in a grapple. Otherwise it is whoever has the best bonus."
    usual = {key: creature[key] | {"default": A_PERSON[key]} for key in ("size", "weapon")}
    usual["lead"] = {"description": lead, "type": "boolean", "default": False}
    member = {
        "description": "A member, with a creature's keys. It is size M with a close weapon.",
        "type": "object",
        "properties": creature | usual,
        "additionalProperties": False,
        "required": ["name"],
        "if": {"required": ["extends"]},
        "else": {
            "required": ["str", "agl"],
            "if": {"required": ["hd"]},
            "else": {"required": ["hp"]},
        },
    }
    members = {
        "description": "The characters, each on a line that starts with a dash.",
        "type": "array",
        "items": member,
        "minItems": 1,
        "maxItems": MOST_A_SIDE,
    }
    keys = {"name": creature["name"], "members": members}
    return _head("party") | {"properties": keys, "required": ["name", "members"]}


def derived_files() -> dict[str, bytes]:
    schemas = {kind: trait_schema(kind) for kind in ("trait", "proficiency")}
    schemas["party"] = party_schema()
    return {
        f"{kind}.schema.json": (json.dumps(one, indent=2, ensure_ascii=False) + "\n").encode()
        for kind, one in schemas.items()
    }


if __name__ == "__main__":
    files = {SHIPPED / "schema" / name: content for name, content in derived_files().items()}
    write_files(files, replacing=files)
