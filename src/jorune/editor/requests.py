"""What the page may ask for: the schema of each request, and who may make it."""

from enum import Enum, auto
from typing import NamedTuple

from jsonschema_rs import Draft202012Validator

from jorune.diagnostics import shortened
from jorune.editor.odds import CHOICES
from jorune.engine.odds.route import ROUTE_TACTICS
from jorune.engine.refusal import Refusal
from jorune.engine.rules.grapple.matchup import MOST_A_SIDE
from jorune.load.schema.spellings import Schema
from jorune.model.book import CARD_LAYOUTS
from jorune.publish.press_order import Binding, Printer
from jorune.publish.products.registry import PRODUCTS
from jorune.publish.selection import MOST_COPIES


class Access(Enum):
    """Who may make a request. Only the editor has an `OWNER`; `jorune serve` has none."""

    READER = auto()
    OWNER = auto()


class RequestKind(NamedTuple):
    """One kind of request. If it `names_the_book`, that must be the one that is open."""

    access: Access
    validator: Draft202012Validator
    names_the_book: bool


def _keys(required: Schema, **optional: Schema) -> Schema:
    properties = {"properties": required | optional, "additionalProperties": False}
    return {"type": "object", "required": list(required), **properties}


def _whole(least: int, most: int) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def _list(item: Schema, most: int) -> Schema:
    return {"type": "array", "items": item, "maxItems": most}


def _side(most: int) -> Schema:
    return _list(_keys({"path": _WORDS, "count": _whole(1, most)}), 200)


def _kind(access: Access, schema: Schema, *, names_the_book: bool = True) -> RequestKind:
    return RequestKind(access, Draft202012Validator(schema), names_the_book)


_TEXT, _FLAG = {"type": "string"}, {"type": "boolean"}
_WORDS = {"type": "string", "maxLength": 1000, "pattern": "^[^\\x00]*$"}
_PATH, _NAME = {"path": _WORDS}, {"name": _WORDS}
_VERSION = {"type": "string", "pattern": "^([0-9a-f]{64})?$"}
_PAIR = _list(_TEXT, 2) | {"minItems": 2}
_LABELLED: Schema = {"facts": {"items": _PAIR}, "wording": {"items": _PAIR}}
_VALUES = {
    "type": "object",
    "properties": _LABELLED | {"members": {"items": {"properties": _LABELLED}}},
}
_DRAFT = _keys(
    {"base": _VERSION},
    id={"type": "string", "pattern": "^[0-9a-f]{0,32}$"},
    text=_TEXT,
    original=_TEXT,
    values=_VALUES,
    was={"type": "object", "additionalProperties": _TEXT},
) | {"oneOf": [{"required": ["text"]}, {"required": ["values"]}]}
_TYPED = _keys({**_PATH, "typed": _DRAFT})
_PRESS = _keys(
    {"printer": {"enum": list(map(str, Printer))}},
    binding={"enum": list(map(str, Binding))},
    greyscale=_FLAG,
    **dict.fromkeys(("spine", "sheet", "cover-at", "barcode", "multiple"), _WORDS),
)
_TONIGHT = _keys(
    {"party": _WORDS, "fights": _list(_side(MOST_COPIES), 50)},
    rest=_WORDS,
    size=_WORDS,
    layout={"enum": list(CARD_LAYOUTS)},
)
_QUESTION = _keys(
    dict.fromkeys(("party", "foes"), _side(MOST_A_SIDE)),
    choices=_keys({}, **{name: {"enum": ["", *words]} for name, words in CHOICES.items()}),
    target=_whole(0, 99),
    in_full=_FLAG,
)
_ROUTE = {
    "party": _side(MOST_A_SIDE),
    "rooms": _list(_WORDS, 1000) | {"minItems": 1},
    "tactic": {"enum": list(map(str, ROUTE_TACTICS))},
    "rest": _WORDS,
}
_TARGET = {"target": _whole(1, 99)}
_STATE = _keys({}, stamp=_WORDS, outline=_WORDS, layout=_WORDS, wants_pages=_FLAG)
_KINDS = {"enum": ["chapter", "creature", "trait", "proficiency", "party"]}
_UPLOAD = {**_NAME, "purpose": {"enum": ["asset", "import", "import-over"]}}

# Each is a method of `Handlers`, which takes the request's keys as its arguments.
REQUESTS = {
    "state": _kind(Access.READER, _STATE, names_the_book=False),
    "statblock": _kind(Access.READER, _keys(_PATH)),
    "trait": _kind(Access.OWNER, _keys(_PATH | {"creature": _WORDS, "is_alone": _FLAG})),
    "danger": _kind(Access.READER, _keys(_PATH)),
    "proof": _kind(Access.READER, _keys(_PATH)),
    "odds": _kind(Access.READER, _QUESTION),
    "route": _kind(Access.READER, _keys(_ROUTE, in_full=_FLAG)),
    "tune_room": _kind(Access.READER, _keys(_ROUTE | _TARGET | {"kind": _whole(0, MOST_A_SIDE)})),
    "tonight": _kind(Access.READER, _TONIGHT),
    "schemas": _kind(Access.OWNER, _keys({}), names_the_book=False),
    "choose": _kind(Access.OWNER, _keys({}, folder=_WORDS, title=_WORDS), names_the_book=False),
    "open": _kind(Access.OWNER, _keys(_PATH)),
    "save": _kind(Access.OWNER, _TYPED),
    "keep": _kind(Access.OWNER, _TYPED),
    "set_aside": _kind(Access.OWNER, _TYPED),
    "set_asides": _kind(Access.OWNER, _keys({})),
    "make": _kind(Access.OWNER, _keys({"kind": _KINDS, **_NAME}, extends=_WORDS, text=_WORDS)),
    "copy": _kind(Access.OWNER, _keys(_PATH | _NAME)),
    "rename": _kind(Access.OWNER, _keys(_PATH | _NAME)),
    "delete": _kind(Access.OWNER, _keys({**_PATH, "base": _VERSION}, is_sure=_FLAG)),
    "undo": _kind(Access.OWNER, _keys({}, id=_whole(1, 10**9), is_redo=_FLAG, anyway=_FLAG)),
    "upload": _kind(Access.OWNER, _keys(_UPLOAD)),
    "tune": _kind(Access.OWNER, _keys(_PATH | _TARGET | {"party": _side(MOST_A_SIDE)})),
    "retype": _kind(
        Access.OWNER, _keys({**_PATH, "line": _whole(1, 10**7), "old": _WORDS, "new": _WORDS})
    ),
    "products": _kind(
        Access.OWNER, _keys({"only": _list({"enum": list(PRODUCTS)}, 20) | {"minItems": 1}})
    ),
    "press": _kind(Access.OWNER, _keys({"order": _PRESS})),
}


def check_request(name: str, asked: object) -> None:
    """Refuse a request that does not fit its schema."""
    for error in REQUESTS[name].validator.iter_errors(asked):
        where = "".join(f"{step}: " for step in error.instance_path)
        raise Refusal(f"The request `{name}` is malformed; {where}{shortened(error.message, 200)}")
