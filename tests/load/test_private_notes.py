"""A note is never printed, and one that may be an accident stops the build."""

import re

import pytest

from jorune.rewrite.spelling import dump
from tests.publish.printed import html_pages
from tests.support import creature, faults, make_book

HIDDEN = [
    "%%Zq%%",
    "%% Zq\nZq %%",
    "<!-- Zq -->",
    "<!– Zq –> <!—Zq—> <!-- Zq –>",
    "\n\n[//]: # (Zq)\n\n",
    "<span hidden>Zq</span>",
    "<SPAN HIDDEN=hidden>Zq <span>Zq</span> *Zq*</SPAN>",
    '<span title="a > b" style="color: red; DISPLAY : none !important">Zq</span>',
    "<b style='visibility:hidden'>Zq</b>",
    '<i style="opacity: 0.0">Zq</i><u style="font-size:0px">Zq</u>',
    "<span\xa0style=“display:\xa0none”>Zq</span>",
    "<template><p>Zq</p></template>",
    "\n\n<div hidden>\n\n## Zq\n\n<div>Zq</div>\n\n[[Zq]]\n\n</div>\n\n",
    '<img hidden src="art/zq.png" alt="Zq">',
]
IN_DOUBT = [
    "%%Zq",
    "\n\n%%\nZq",
    "<!-- Zq",
    "<!— Zq",
    "<span hidden>Zq",
    "room 5%%Zq",
    "50%% off %%Zq%%",
    "%%Zq\n\nMore. %%Zq",
    '<span class="hidden">Zq</span>',
    "[Zq]{.hidden}",
    '[Zq]{style="display:none"}',
    "\n\n::: hidden\nZq\n:::\n\n",
    "{{display:none Zq}}",
]
AS_TYPED = [
    "roll d%% twice",
    "50%% or 60%%",
    "`%%`",
    r"\%% and \<!--",
    "<a hidden door>",
    "{hidden door}",
    '<span style="opacity: 0.5; display: inline">faint</span>',
]


def book_with(folder, where, typed):
    text = f"Before {typed} after."
    prose = {"appearance": text} if where == "creature" else {}
    return make_book(
        folder,
        {
            "creatures/rat.yaml": creature(special=["bite"], **prose),
            "traits/bite.yaml": dump({"name": "Bite", "text": text if where == "trait" else "So."}),
            "chapters/a.md": f"# A\n\n{text if where == 'chapter' else ''}\n",
        },
        dump(
            {
                "contents": ["chapters/a.md", "creatures"],
                "introduction": text if where == "book" else "So.",
            }
        ),
    )


@pytest.mark.parametrize("where", ["chapter", "creature", "trait", "book"])
def test_a_note_and_hidden_html_are_left_out(tmp_path, where):
    book = book_with(tmp_path, where, " ".join(HIDDEN))
    assert faults(book) == []
    for product in "site", "handouts", "bestiary", "cards":
        printed = "".join(html_pages(book, product).values())
        assert "Zq" not in printed and (product != "site" or "after." in printed)


def test_what_a_style_sheet_hides_is_left_out(tmp_path):
    sheet = "<style>.gm, #x {display: none} @media print {.wide {display: none}}</style>"
    typed = f'{sheet}<span class="a gm">Zq</span><b id="x">Zq</b><i class="wide">Seen</i>'
    printed = "".join(html_pages(book_with(tmp_path, "chapter", typed), "site").values())
    assert "Zq" not in printed and "Seen" in printed


@pytest.mark.parametrize("where", ["chapter", "creature"])
@pytest.mark.parametrize("typed", IN_DOUBT)
def test_a_note_in_doubt_is_an_error_at_its_line(tmp_path, where, typed):
    (found,) = (x for x in faults(book_with(tmp_path, where, typed)) if x.severity == "error")
    assert found.code == "private-note" and re.search("%%|<!|hidden|none", found.place.excerpt)


@pytest.mark.parametrize("typed", AS_TYPED)
def test_what_only_looks_like_a_note_is_printed(tmp_path, typed):
    book = book_with(tmp_path, "creature", typed)
    assert [one for one in faults(book) if one.severity == "error"] == []
    printed = html_pages(book, "handouts")["handouts"]
    assert (
        "after." in printed
        and re.findall(r"[a-z]+|%%", typed)[-2 if "faint" in typed else -1] in printed
    )


@pytest.mark.parametrize(
    "keys", [{"facts": {"Lair": "A den %%Zq%%"}}, {"credit": "Me <!-- Zq -->"}]
)
def test_a_note_outside_prose_is_an_error(tmp_path, keys):
    book = make_book(tmp_path, {"creatures/rat.yaml": creature(**keys)})
    assert [one.code for one in faults(book)] == ["private-note"]
