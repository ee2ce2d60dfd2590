"""Checking canonical values against the JSON Schemas, and saying what is wrong in plain words."""

import json
from functools import cache
from typing import Any

from jsonschema_rs import Draft202012Validator, ValidationError, ValidationErrorKind

from jorune.diagnostics import listed, quoted
from jorune.files import SHIPPED
from jorune.load.schema.normalise import Normaliser, Trail
from jorune.load.schema.spellings import KEYS, Schema, rules_for
from jorune.text.names import did_you_mean, folded

# A translation's keys are the catalogue's, and are checked against that.
_LOCALE = {"type": "object", "properties": {}, "additionalProperties": {"type": "string"}}


@cache
def schema(kind: str) -> Schema:
    """Return the JSON Schema for a kind of file."""
    if kind == "locale":
        return _LOCALE
    loaded: Schema = json.loads((SHIPPED / "schema" / f"{kind}.schema.json").read_bytes())
    return loaded


@cache
def key_spellings(kind: str) -> frozenset[str]:
    """Return every key of a kind of file, at any depth and in any spelling, folded."""
    found, pending = set(KEYS), [schema(kind)]
    while pending:
        part = pending.pop()
        properties = part.get("items", part).get("properties", {})
        found.update(map(folded, properties))
        pending += properties.values()
    return frozenset(found)


@cache
def _validator(kind: str) -> Draft202012Validator:
    return Draft202012Validator(schema(kind))


def _rules_at(kind: str, trail: Trail) -> Schema:
    rules = schema(kind)
    for part in trail:
        rules = rules["items"] if isinstance(part, int) else rules_for(rules, part)
    return rules


def _broken_rule(kind: str, error: ValidationError, *, but_last: int = 0) -> Any:
    rule: Any = schema(kind)
    for step in error.schema_path[: -but_last or None]:
        rule = rule[step]
    return rule


def _meaning(rules: Schema) -> str:
    first = str(rules["description"]).split(". ")[0].removesuffix(".")
    return first[0].lower() + first[1:]


def _wanted(rules: Schema) -> str:
    if "enum" in rules:
        return f"use {listed(map(str, rules['enum']), 'or')}"
    if rules["type"] == "boolean":
        return "use true or false"
    if rules["type"] in ("integer", "number"):
        number = "whole number" if rules["type"] == "integer" else "number"
        return f"use a {number} from {rules['minimum']} to {rules['maximum']}"
    return f"it takes {_meaning(rules)}"


def _missing(kind: str, trail: Trail, reading: Normaliser) -> None:
    rules = _rules_at(kind, trail)
    key = trail[-1]
    hint = _wanted(rules) if "enum" in rules else _meaning(rules)
    if trail in reading.keys:
        problem, place = f"`{key}` has no value", reading.keys[trail].place
        reading.report.error(place, "missing-key", problem, f"fill it in: {hint}")
    else:
        place, remedy = reading.nodes[trail[:-1]].place, f"add the line `{key}: …` ({hint})"
        if trail[0] == "members" and key == "hp":
            remedy = "add `hp: …` for its hit points, or `hd: …` to roll them"
        reading.report.error(place, "missing-key", f"`{key}` is missing", remedy, key=str(key))


def _wrong(kind: str, trail: Trail, error: ValidationError, reading: Normaliser) -> None:
    rules, place = _rules_at(kind, trail), reading.nodes[trail].place
    value: Any = error.instance
    key = next(part for part in reversed(trail) if isinstance(part, str))
    code, problem = "bad-value", f"`{key}` can't be {quoted(value)}"
    if (rule := error.schema_path[-1]) == "minItems":
        problem, remedy = f"`{key}` is empty", f"list {_meaning(rules)}"
    elif rule in ("maxLength", "maxItems", "maxProperties"):
        unit = "characters" if rule == "maxLength" else "items"
        code, problem = "too-large", f"`{key}` has {len(value):,} {unit}"
        remedy = f"cut it to the limit of {_broken_rule(kind, error):,}"
    elif rule == "not":
        refusal = _broken_rule(kind, error, but_last=4)
        never = refusal["then"]["properties"][key]
        code, problem, remedy = refusal["$comment"], never["title"], never["description"]
    elif key == "format":
        code, problem = "format-version", f"this jorune reads format 1, not {quoted(value)}"
        remedy = "upgrade jorune, or write `format: 1`"
    else:
        words = [word for word in rules.get("enum", ()) if len(word) > 1]
        # Effects are short words, and one that is merely like another is seldom a slip for it.
        remedy = did_you_mean(str(value), words, _wanted(rules), 0.8 if key == "effect" else 0.65)
    reading.report.error(place, code, problem, remedy)


def check(kind: str, values: dict[str, Any], reading: Normaliser) -> None:
    """Report each fault once, and take what is faulty out so that later checks can use the rest."""
    faulty: dict[Trail, ValidationError | None] = {}
    for error in _validator(kind).iter_errors(values):
        trail, why = tuple(error.instance_path), error.kind
        if isinstance(why, ValidationErrorKind.Required):
            faulty[*trail, why.property] = None
        elif isinstance(why, ValidationErrorKind.PropertyNames):
            faulty.setdefault((*trail, str(why.error.instance)), error)
        else:
            faulty.setdefault(trail, error)
    for trail, found in faulty.items():
        if found is None:
            # A misspelt `extends` would supply them all, and a member's `hd` stands for its `hp`.
            stand_ins = ("extends", "hd") if trail[-1] == "hp" else ("extends",)
            if not {trail, *((*trail[:-1], key) for key in stand_ins)} & reading.excused:
                _missing(kind, trail, reading)
        elif "propertyNames" in found.schema_path:
            allowed = _broken_rule(kind, found)[0]["enum"]
            others = listed((f"`{key}`" for key in allowed if key != "effect"), "or")
            problem = f"`{trail[-1]}` means nothing to this effect"
            remedy = f"delete it; the effect takes {others or 'no other key'}"
            reading.report.error(reading.keys[trail].place, "unknown-key", problem, remedy)
        elif (*trail, 0) not in reading.excused:  # unless its items' faults emptied the list
            _wrong(kind, trail, found, reading)
    for trail in faulty:
        if trail[0] == "members" and len(trail) > 2 and "members" in values:
            values["members"][trail[1]].pop(trail[2], None)  # the others can still be checked
            reading.excused.add(trail[:3])
        else:
            values.pop(str(trail[0]), None)
            reading.excused.add(trail[:1])
