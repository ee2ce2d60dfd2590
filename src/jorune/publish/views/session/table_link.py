"""The address that opens the phone's page with tonight's party and fight, and its QR code.

They travel in the address's fragment, which a browser never sends to the site.
"""

import json
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit, urlunsplit

import segno
from markupsafe import Markup

from jorune.engine.creature import Statblock
from jorune.engine.plain import plain_statblock
from jorune.model.party import Party

PAGE = "table.html"
# What a code of 97 squares a side holds. A phone reads a denser one badly from home printing.
MOST_BYTES = 858
# The smallest square that prints and scans well, in inches.
SQUARE = 0.016
_CARRIED = ("name", "hd", "hp", "hp_left", "str", "agl", "size", "weapon")


@dataclass(frozen=True)
class TableLink:
    """An address and its QR code, which has its own white margin and fills the box it is put in.

    `inches` is the least width to print it at. What would make it too dense to scan is left out:
    first the party, and then the fight.
    """

    url: str
    svg: Markup
    inches: float
    has_party: bool


def carried(one: Statblock, *, is_foe: bool) -> dict[str, Any]:
    """Return a fighter as the page keeps it: the stats that play needs, and its traits' ids."""
    plain, keys = plain_statblock(one), (("id", *_CARRIED, "morale") if is_foe else _CARRIED)
    plain["id"] = one.id.partition("/")[0] if is_foe else ""  # less the number of a changed one
    stats = {key: plain[key] for key in keys if plain[key] is not None}
    stats |= {"rideable": True} if is_foe and one.rideable else {}
    stats |= {"morale": one.morale} if one.has_morale else {}
    stats |= {"lead": True} if one.lead and not is_foe else {}
    return stats | {"special": [trait.id for trait in one.traits]}


def page_address(site: str) -> str:
    """Return the address of the phone's page, given the book's `url`."""
    parts = urlsplit(site)
    folder = parts.path.removesuffix("index.html").rstrip("/")
    return urlunsplit(parts._replace(path=f"{folder}/{PAGE}", fragment=""))


def _foe(one: Statblock, in_the_book: Mapping[str, Statblock]) -> dict[str, Any]:
    """Return a foe with the keys that are its `own`. The others follow later editions."""
    stats = carried(one, is_foe=True)
    if not (kind := in_the_book.get(stats["id"])):
        return stats
    usual = carried(kind, is_foe=True)
    return stats | {"own": [key for key in stats | usual if stats.get(key) != usual.get(key)]}


def _address(site: str, content: Mapping[str, Any]) -> str:
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    packed = urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"{page_address(site)}#fight={packed}"


def table_link(
    site: str,
    party: Party,
    foes: Sequence[Statblock],
    title: str,
    in_the_book: Mapping[str, Statblock],
) -> TableLink:
    """Return the link for one fight. `site` is the book's `url`, and `foes` has every copy."""
    members = [carried(one, is_foe=False) for one in party.members]
    fight = {"of": [party.id, party.name], "title": title}
    sides = ({"party": x, "foes": [_foe(one, in_the_book) for one in foes]} for x in (members, []))
    choices = ((_address(site, fight | one), bool(one["party"])) for one in sides)
    fitting = (choice for choice in choices if len(choice[0].encode()) <= MOST_BYTES)
    url, has_party = next(fitting, (page_address(site), False))
    code = segno.make_qr(url, error="L", encoding="utf-8")
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None)
    return TableLink(url, Markup(svg), round(code.symbol_size()[0] * SQUARE, 2), has_party)
