"""Writing a chapter. In each text, ‹ and › are the ends of the selection."""

import re

import pytest
from playwright.sync_api import expect

from tests.editor.driving import Tab, comes_to, running
from tests.publish.pages import png
from tests.support import PATIENCE, creature, make_book

GOOGLE_DOCS = (
    '<b style="font-weight:normal;" id="docs-internal-guid"><h2><span style="font-weight:400">Ford'
    '</span></h2><p><span>It is </span><span style="font-weight:700">nev</span><span style="font-we'
    'ight:700">er </span><span style="font-style:italic">safe</span></p><br><ul><li><p><span>Rope'
    "</span></p></li><li><p><span>Oars</span></p></li></ul></b>"
)
WORD = (
    "<style>p { margin: 0 }</style><p class=MsoNormal>Take 2*d6 and [[eel]]<o:p></o:p></p><p style="
    "'mso-list:l0 level1'><span style='mso-list:Ignore'>1.<span>&nbsp;</span></span>Row</p>"
    "<p style='mso-list:l0 level2'><span style='mso-list:Ignore'>a.</span>Hard</p>"
    "<p style='mso-list:l0 level1'><span style='mso-list:Ignore'>2.</span>Pray</p>"
)
CELLS = "<table><td><b>d4</b><td>Find<tr><td rowspan=2>1-2<td>A | B<tr><td>C<br>D</table>"


@pytest.fixture(scope="module")
def writing(browser, tmp_path_factory):
    files = {"chapters/c.md": "# C\n", "chapters/weir.md": "# Weir\n\n## The Sluice\n"}
    files["creatures/eel.yaml"] = creature("Anchor Eel")
    book = make_book(
        tmp_path_factory.mktemp("book"), files, "contents: [c.md, weir.md, creatures]\n"
    )
    tab, errors = Tab(browser.new_page(viewport={"width": 980, "height": 720})), []
    tab.set_default_timeout(1000 * PATIENCE)
    tab.on("pageerror", errors.append)
    with running(book) as server:
        tab.file = book / "chapters/c.md"
        yield tab.open(server, "chapters/c.md")
    assert not errors


def start(tab, text):
    before, selected, after = re.split("[‹›]", text)
    tab.replace("Text", before + selected + after)
    for key, count in ("ArrowLeft", len(after)), ("Shift+ArrowLeft", len(selected)):
        for _ in range(count):
            tab.keys.press(key)


@pytest.mark.parametrize(
    ("text", "steps", "wanted"),
    [
        ("The ‹grey ›gate", "Bold", "The **grey** gate"),
        ("The ‹grey ›gate", "Bold, Bold", "The grey gate"),
        ("The gr‹›ey gate", "Bold, Italic", "The ***grey*** gate"),
        ("The ‹grey› gate", "Bold, Italic, Bold", "The *grey* gate"),
        ("**a ‹b› c**", "Bold", "**a** b **c**"),
        ("a ‹b **c› d** e", "Bold", "a **b c d** e"),
        ("a *b ‹c* d› e", "Bold", "a ***b c* d** e"),
        ("See [[e‹el›]].", "Bold", "See **[[eel]]**."),
        ("‹## One {.keep}\n\n- two›", "Italic", "## *One* {.keep}\n\n- *two*"),
        ("A ‹›", "Control+b, :big , Control+b, :one", "A **big** one"),
        ("A ‹›", "Control+i, Control+i, :b", "A b"),
        ("A ‹big› one", "Control+b, Control+z", "A big one"),
        ("The ‹›Well", "Section heading, Room heading", "### The Well"),
        ("## The ‹›Well", "Section heading", "The Well"),
        ("‹a\nb›", "List, Numbered list", "1. a\n2. b"),
        ("‹›", "Section heading, :Ford, Insert/New page", "## Ford\n\n\\page\n"),
        ("A‹›b\n\nc", "Insert/New column, Insert/New page", "Ab\n\n\\column\n\n\\page\n\nc"),
        ("| a‹› |\n|---|", "Section heading, :B", "| a |\n|---|\n\n## B\n"),
        ("‹a\n\nb›", "Read-aloud box", "> [!read-aloud]\n> a\n>\n> b"),
        ("| ‹a› | b |\n|-|-|", ":X, +Tab, :Y, +Tab, :1, +Tab, :2", "| X | Y |\n|-|-|\n| 1 | 2 |"),
        ("- a\n- b‹›", "+Tab", "- a\n    - b"),
        ("a‹›", "Read-aloud box, Insert/Sidebar", "> [!note]\n> a"),
        ("a‹›", "Read-aloud box, Read-aloud box", "a"),
        ("## A\n\nb‹›", "Insert/Keep this section whole", "## A {.keep}\n\nb"),
        ("‹The beast› bites", "Link/Anchor Eel", "[[eel|The beast]] bites"),
        ("[[e‹›el]]", "Link/The Sluice", "[[eel]][[weir#The Sluice]]"),
    ],
)
def test_buttons_toggle_respect_a_selection_and_never_nest(writing, text, steps, wanted):
    start(writing, text)
    for step in steps.split(", "):
        if step.startswith(":"):
            writing.keys.type(step[1:])
        elif "+" in step:
            writing.keys.press(step.replace("Control", "ControlOrMeta").lstrip("+"))
        elif "/" in step:
            (writing.choose if step.startswith("Insert") else writing.pick)(*step.split("/"))
        else:
            writing.click(step)
    assert writing.text() == wanted


@pytest.mark.parametrize(
    ("html", "text", "wanted"),
    [
        (
            "<h2>Ferry</h2><p>A <b>b</b></p><p><i>c</i></p>",
            "x",
            "A\n\n## Ferry\n\nA **b**\n\n*c*\n",
        ),
        (GOOGLE_DOCS, "x", "A\n\n## Ford\n\nIt is **never** *safe*\n\n- Rope\n- Oars\n"),
        (WORD, "x", "A\n\nTake 2\\*d6 and [[eel]]\n\n1. Row\n    1. Hard\n2. Pray\n"),
        (CELLS, "x", "A\n\n| d4 | Find |\n|---|---|\n| 1-2 | A \\| B |\n|  | C<br>D |\n"),
        ("", "d4\tFind\r\n1\tA boot\r\n", "A\n\n| d4 | Find |\n|---|---|\n| 1 | A boot |\n"),
        ("<span> is <b>bold</b></span>", " is bold", "A is **bold**"),
        (
            "<table><td>a<td>b<tr><td>c<td>&nbsp;</table>",
            "x",
            "A\n\n| a | b |\n|---|---|\n| c |  |\n",
        ),
        ("<ul><li><p>a</p></li><ul><li><p>b</p></li></ul></ul>", "x", "A\n\n- a\n    - b\n"),
        ("<table><tr><td>7</table>", "7\n", "A7"),
        ('<div style="white-space: pre;"><div><b>**b**</b></div></div>', "**b**", "A**b**"),
        ("", "\tOne.\n\tTwo.", "A\tOne.\n\tTwo."),
        (
            "<p><img src=x onerror='window.ran=1'><a href='javascript:x'>b</a><b>c</b>",
            "bc",
            "Ab**c**",
        ),
    ],
    ids=range(12),
)
def test_what_is_pasted_keeps_its_shape(writing, html, text, wanted):
    start(writing, "A‹›")
    writing.paste(html, text)
    assert writing.text() == wanted and not writing.evaluate("window.ran")


@pytest.mark.parametrize(
    ("typed", "name", "wanted"),
    [
        ("[[anch", "Anchor Eel", "[[eel]]"),
        ("[[slui", "The Sluice", "[[weir#The Sluice]]"),
        ("[[maul", "Maul", "[[maul]]"),
    ],
)
def test_two_brackets_complete_a_link(writing, typed, name, wanted):
    start(writing, "‹›")
    writing.keys.type(typed)
    expect(writing.locator(".cm-tooltip [aria-selected]")).to_contain_text(name)
    writing.keys.press("Enter")
    assert writing.text() == wanted


def test_a_fault_is_underlined_and_told_below_and_is_mended_by_replacing(writing):
    start(writing, "# C\n\nSee [[nobody]] and [[nobody]].‹›")
    expect(writing.locator(".cm-lintRange").first).to_contain_text("nobody")
    expect(writing.locator("footer p")).to_contain_text("The book has no “nobody”")
    writing.keys.press("ControlOrMeta+f")
    writing.keys.type("nobody")
    writing.get_by_placeholder("Replace with").press_sequentially("eel")
    writing.assert_accessible()
    writing.click("Replace all")
    writing.keys.press("Escape")
    comes_to(writing.file.read_text, "# C\n\nSee [[eel]] and [[eel]].")
    expect(writing.locator(".cm-lintRange")).to_have_count(0)


def test_pictures_land_where_they_are_dropped(writing):
    start(writing, "One.\n\nTwo.\n\nThree.‹›")
    files = {"a.png": png(40, 30), "notes.txt": b"x", "b.png": png(30, 40)}
    writing.drop(writing.locator(".cm-line", has_text="Two."), files)
    expect(writing.locator("dialog")).to_contain_text("“notes.txt” is damaged, or is not a picture")
    writing.click("Close")
    comes_to(writing.file.read_text, "One.\n\nTwo.\n\n![](art/a.png)\n\n![](art/b.png)\n\nThree.")
    expect(writing.locator(".thumbnail img").last).to_have_js_property("naturalWidth", 30)


def test_lines_that_were_wrapped_elsewhere_show_as_a_paragraph_and_stay_in_the_file(writing):
    writing.status("Saved")
    endings = "and\nmore.", "a list:\n- one", "old.\nTreasure: 2 gp"
    writing.file.write_text(text := "\n\n".join("word " * 15 + one for one in endings) + "\n")
    comes_to(writing.text, text.replace("and\n", "and "))
    writing.field("Text").press("ControlOrMeta+End")
    writing.keys.type("x")
    comes_to(writing.file.read_text, text + "x")
