"""Deriving the trait, proficiency and party schemas from the effects and the creature's schema.

After changing an effect, `python -m jorune.load.schema.derive` writes them into `schema/`.
"""

import json
from dataclasses import MISSING, Field, fields
from typing import Any

from jorune.engine.effects import EFFECTS
from jorune.engine.effects.conditions import LAST_ROUND
from jorune.engine.effects.effect import Effect
from jorune.engine.rules.grapple.matchup import MOST_A_SIDE
from jorune.engine.rulings import DICE
from jorune.files import SHIPPED, write_files
from jorune.load.schema.check import schema
from jorune.load.schema.spellings import Schema
from jorune.model.party import A_PERSON

_ROUND = {"type": "integer", "minimum": 0, "maximum": LAST_ROUND}
_WHEN = {
    "description": "When the effect acts. Every key must hold.",
    "type": "object",
    "properties": {
        "from_round": {"description": "The first round. The opening is round 0.", **_ROUND},
        "to_round": {"description": "The last round.", **_ROUND},
        "hurt": {
            "description": "Its bearer is under its full hit points (any), or has half or fewer.",
            "enum": ["any", "half"],
        },
    },
    "additionalProperties": False,
}


def _own_keys(effect: type[Effect]) -> list[Field[Any]]:
    return [key for key in fields(effect) if key.metadata]


def _key(name: str) -> Schema:
    """Return one schema for a key, covering all the effects that take it."""
    users = {x.name: key for x in EFFECTS.values() for key in _own_keys(x) if key.name == name}
    key = next(iter(users.values()))
    about = " ".join(f"For {user}: {one.metadata['description']}." for user, one in users.items())
    default = {} if key.default in (MISSING, None) else {"default": key.default}
    if default:
        about += f" The default is {key.default}."
    if key.metadata.get("is_roll"):
        dice = schema("book")["properties"]["rulings"]["properties"]["plain"]["pattern"][1:-1]
        about = f"One of {', '.join(DICE)}, or dice such as 1d6+1, 1d6/3 or higher of 2d6. {about}"
        return {"description": about, "type": "string", "pattern": f"^({'|'.join(DICE)}|{dice})$"}
    kind = {} if "enum" in key.metadata else {"type": "integer"}
    return {**kind, **key.metadata, "description": about, **default}


def _effects() -> Schema:
    names = dict.fromkeys(key.name for effect in EFFECTS.values() for key in _own_keys(effect))
    keys = {name: _key(name) for name in names} | {"when": _WHEN}

    def rule(effect: type[Effect]) -> Schema:
        own = _own_keys(effect)
        allowed = ["effect", *(key.name for key in own), *(["when"] if effect.takes_when else [])]
        return {
            "if": {"properties": {"effect": {"const": effect.name}}, "required": ["effect"]},
            "then": {
                "required": [key.name for key in own if key.default is MISSING],
                "propertyNames": {"enum": allowed},
            },
        }

    return {
        "description": "One mechanical effect.",
        "type": "object",
        "properties": {"effect": {"description": "What it does.", "enum": list(EFFECTS)}, **keys},
        "additionalProperties": False,
        "required": ["effect"],
        "allOf": [rule(effect) for effect in EFFECTS.values()],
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
