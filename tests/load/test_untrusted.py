"""Strangers' files: bounded, confined to the book, and never a traceback."""

import json
import struct
import zlib
from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from jorune import BookError
from jorune.diagnostics import Report
from jorune.exchange.formats import read_entries
from jorune.load import document, limits
from jorune.load.schema import check
from jorune.rewrite.formatter import canonical_text
from tests.support import PYTHON, RAT, SVG, TIGER, codes, creature, faults, make_book

LEVELS = list(zip("abcdefghi", "bcdefghij", strict=True))
BOMBS = {
    "size": RAT + "#" * limits.FILE_BYTES,
    "depth": "name: " + "[" * 100_000,
    "aliases": "a: &a [x]\n" + "".join(f"{b}: &{b} [{f'*{a},' * 9}]\n" for a, b in LEVELS),
    "merges": "a: &a {x: 1}\n"
    + "".join(f"{b}: &{b} {{<<: [{f'*{a},' * 9}]}}\n" for a, b in LEVELS),
    "long aliases": f"name: &a {'x' * 500_000}\nspecial: [{'*a,' * 5000}]",
    "documents": "---\n" * 100_000,
    "prose": RAT + "description: " + "word " * 7000,
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_limits(tmp_path, bomb):
    assert codes(make_book(tmp_path, {"creatures/a.yaml": BOMBS[bomb]})) == ["too-large"]


def test_too_many_creatures(tmp_path):
    make_book(tmp_path, {f"creatures/{n}.yaml": "" for n in range(limits.CREATURES + 1)})
    assert codes(tmp_path) == ["too-large"]


def png(width=8, height=8):
    """A small picture whose header may claim any size."""
    stream = BytesIO()
    Image.effect_noise((8, 8), 50).save(stream, "PNG")
    content = stream.getvalue()
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


USES = "".join(f'<g id="{b}">' + f'<use href="#{a}"/>' * 9 + "</g>" for a, b in LEVELS)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"not a picture", "bad-image"),
        (png()[:60], "bad-image"),
        (png(8000, 8000), "too-large"),
        (png(90_000, 90_000), "too-large"),
        (SVG.format('<image href="../../secret.png"/>'), "outside-book"),
        (SVG.format('<path style="fill: URL(https://example.invalid/a)"/>'), "outside-book"),
        (SVG.format('<style>@import "a.css";</style>'), "outside-book"),
        (SVG.format("<script>1</script>"), "bad-image"),
        (SVG.format('<g onload="1"/>'), "bad-image"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "secret">]>' + SVG.format("&a;"), "bad-image"),
        (SVG.format('<g id="a"/>' + USES), "too-large"),
        (SVG.format('<g id="a"><use href="#a"/></g>'), "too-large"),
    ],
    ids=range(12),
)
def test_an_unfit_image_is_reported_at_the_creatures_line(tmp_path, content, code):
    (found,) = faults(
        make_book(tmp_path, {"creatures/a.yaml": RAT + "image: pic\n", "pic": content})
    )
    assert (found.code, found.place.line) == (code, 9)


@pytest.mark.parametrize("image", ["art/a.png", "../art/a.png", "ART\\A.PNG"])
def test_ways_to_name_an_image(tmp_path, image):
    assert (
        codes(make_book(tmp_path, {"creatures/a.yaml": creature(image=image), "art/a.png": png()}))
        == []
    )


@pytest.mark.parametrize(
    "image", ["../../secret.png", "link.png", "door/secret.png", "file:///a", "{}"]
)
def test_an_image_cannot_come_from_outside(tmp_path, image):
    (tmp_path / "secret.png").write_bytes(png())
    text = creature(image=image.format(tmp_path / "secret.png"))
    book = make_book(tmp_path / "book", {"creatures/a.yaml": text})
    (book / "link.png").symlink_to(tmp_path / "secret.png")
    (book / "door").symlink_to(tmp_path)
    assert codes(book) == ["outside-book"]


@pytest.mark.parametrize("link", ["creatures/a.yaml", "traits", "book.yaml"])
def test_a_link_out_of_the_book_is_not_read(tmp_path, link):
    (tmp_path / "secret.yaml").write_text("password: hunter2")
    book = make_book(tmp_path / "book", {"creatures/b.yaml": RAT})
    (book / link).unlink(missing_ok=True)
    (book / link).symlink_to(tmp_path if link == "traits" else tmp_path / "secret.yaml")
    (found,) = faults(book)
    assert (found.code, found.place.excerpt) == ("outside-book", "")


SCRAPS = st.sampled_from([
    *"\n\t :-#&*!|>'\"[]{},?%@`\\;\xa0½−“", "\n  ", "- ", ": ", "<<: ", "&a ", "*a", "---\n",
    "!!binary ", "hd", "special: ", "speeds: ", "effects:\n- ", "9" * 30, '"\\U99999999"',
    "1/1/2020", "~", "HD", "Str", "Special:", "%YAML 9.9\n", "\n\n", "1e9", "²",
]) | st.text(max_size=3)  # fmt: skip


@st.composite
def mangled(draw, *originals):
    text = draw(st.sampled_from(originals))
    for _ in range(draw(st.integers(1, 5))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(SCRAPS) + text[at + draw(st.integers(0, 4)) :]
    return text.encode()


FULL = RAT + "special: [maul]\nspeeds: {fly: 3}\nhabitat:\n  - Bog\ndescription: |\n  Big.\n"


@settings(max_examples=800)
@given(mangled(FULL) | st.binary(max_size=60))
def test_any_yaml_gives_a_creature_or_diagnostics(content):
    read = document.from_bytes("a.yaml", content, "creature")
    assert all(found.place.line >= 1 and found.remedy for found in read.report)
    if not read.report.failed:
        assert "extends" in read.values or {"name", "hd", "morale"} <= set(read.values)
        with suppress(BookError):
            again = document.from_bytes(
                "a.yaml", canonical_text(read, "creature").encode(), "creature"
            )
            assert again.values == read.values


@settings(max_examples=300)
@given(st.sampled_from(["creature", "trait", "book"]), st.data())
def test_any_value_under_any_key(kind, data):
    keys = st.sampled_from(sorted(check.key_spellings(kind)))
    leaves = st.none() | st.booleans() | st.integers() | st.floats() | SCRAPS
    values = st.recursive(
        leaves, lambda v: st.lists(v, max_size=3) | st.dictionaries(keys, v, max_size=3)
    )
    given_values = data.draw(st.dictionaries(keys, values, max_size=6))
    read = document.from_bytes("a.yaml", json.dumps(given_values).encode(), kind)
    assert read.report.failed or read.values


TABLE = 'name,hd,ac,str,agl,size,move,morale,speeds\n"Rat, big",1-1,Lt,+1,0,S,9,7,fly 3\n'


@settings(max_examples=600)
@given(mangled(f"{TIGER}\nA cat.\n{PYTHON}", TABLE) | st.binary(max_size=40).map(b"PK\3\4".__add__))
def test_any_import_gives_creatures_or_diagnostics(content):
    try:
        entries = read_entries("in", content, Report())
    except BookError as error:
        assert error.diagnostics
        return
    for entry in entries:
        read = entry.checked()
        assert read.report.failed or {"name", "hd", "morale"} <= set(read.values)
