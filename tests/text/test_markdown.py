"""Prose is read as its author saw it, and the proof tells of whatever could not be."""

from dataclasses import replace

import pytest

from jorune.text.markdown import parse as parsing
from jorune.text.markdown.parse import parse

AFTER = {"hardbreak": "/", "softbreak": " ", "cell": ";", "row": "/"}
UNMARKED = {"text", "paragraph", "list", "table", "root", *AFTER}


def outline(node):
    """The words, with / for a line's end, ; for a cell's and brackets round a list's item."""
    inside = node.text + (" ¶ " if node.kind == "root" else "").join(map(outline, node.children))
    if node.kind == "item":
        return f"[{node.keys.get('number', '•')} {inside}]"
    if node.kind in UNMARKED:
        return inside + AFTER.get(node.kind, "")
    kind = node.keys.get("look", node.kind)
    return f"<{kind}{' ' + node.target if node.target else ''}>{inside}</{kind}>"


def reading(typed):
    parsed = parse(typed, is_chapter=True)
    return outline(parsed.root), [(slip.line, slip.code) for slip in parsed.slips]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("1. Alone\n3. A pair\n6. A swarm", "[1 Alone][3 A pair][6 A swarm]"),
        ("Roll 2d6:\n2. sleeps\n3. hunts", "Roll 2d6:/2. sleeps/3. hunts"),
        ("1. sleeps\n2-5. hunts\n6. flees", "1. sleeps/2-5. hunts/6. flees"),
        ("2*d6, or 3*d6 (*) when hungry (*)", "2*d6, or 3*d6 (*) when hungry (*)"),
        ("Spieler*innen und Leiter*innen", "Spieler*innen und Leiter*innen"),
        ("*Very* **big** *boglin*s", "<em>Very</em> <strong>big</strong> <em>boglin</em>s"),
        (">50%: flees\n<50%: stays", ">50%: flees/<50%: stays"),
        (">\xa0-\xa0It\xa0is.", "<quote>[• It\xa0is.]</quote>"),
        ("> It said so.", "<quote>It said so.</quote>"),
        (
            "They roll at a penalty of\n- 2 on every check.",
            "They roll at a penalty of - 2 on every check.",
        ),
        ("- 2 claws\n- 1 bite", "[• 2 claws][• 1 bite]"),
        ("+2 to hit\n-1 to dodge", "+2 to hit/-1 to dodge"),
        ("•Fast\n• Quiet\n  ◦ very", "[• Fast][• Quiet[• very]]"),
        ("\uf0b7\tBites\n\uf0b7\tClaws", "[• Bites][• Claws]"),
        ("– one\n– two", "– one/– two"),
        ("~~Harmless.~~ One<br>Two", "<s>Harmless.</s> One/Two"),
        ("Bite: 1d6\nClaw: 1d4", "Bite: 1d6/Claw: 1d4"),
        (
            "It lies up in the blue shade, as far out as the\nGlass Steppe.",
            "It lies up in the blue shade, as far out as the Glass Steppe.",
        ),
        ("# of heads: 3", "# of heads: 3"),
        ("<5 hp> and a < b, <name>", "<5 hp> and a < b, <name>"),
        ("| d6 | Loot |\n|---|---|\n| 1 | gold | 250 |", "d6;Loot;;/1;gold;250;/"),
        ("| a | b |\n|—|—|\n| 1 | 2 |\nAfter it.", "a;b;/1;2;/ ¶ After it."),
        ("| a | b |\n| 1 | 2 |", "| a | b |/| 1 | 2 |"),
        ("|a" * 9 + "|\n" + "|-" * 9 + "|", "a;" * 9 + "/"),
    ],
)
def test_no_sign_or_line_is_lost_to_strict_markdown(typed, read):
    assert reading(typed) == (read, [])


DIALECTS = {
    "[the *mill*][m]\n\n[m]: mill.md": "<link mill.md>the <em>mill</em></link>",
    "![Map][1]\n\n[1]: <a b.png>": "<picture a b.png>Map</picture>",
    "[![Map](m.png)](a.md)": "<link a.md><picture m.png>Map</picture></link>",
    "- a\n  - b\n    - c\n      - d\n        - **e**": "[• a[• b[• c[• d[• <strong>e</strong>]]]]]",
    "- [x] rope": "[• rope]",
    "# Tolls {#tolls .keep}": "<heading>Tolls</heading>",
    "| | |\n|-|-|\n| **d4** | **Sky** |": "<strong>d4</strong>;<strong>Sky</strong>;/",
    "> [!infobox|right]+ Keep\n> Deaf.": "<sidebar><title>Keep</title>Deaf.</sidebar>",
    "> [!read-aloud]\n> Dark.": "<read-aloud>Dark.</read-aloud>",
    "> [!DANGER]\n> Pit.": "<warning>Pit.</warning>",
    "==Mind== the lid. ^lid": "<mark>Mind</mark> the lid. <anchor></anchor>",
    "![Badge|60](b.png)": "<picture b.png>Badge</picture>",
    "2<sup>nd</sup>, <i>warm</i>, <span style='x'>red</span>": (
        "2<sup>nd</sup>, <em>warm</em>, red"
    ),
    "<aside>\n\n**Ale**\n\n</aside>": "<sidebar><strong>Ale</strong></sidebar>",
    "<table><tr><th>a<td>b</table>": "a;b;/",
    "<ol start=3><li>a<li>b</ol>": "[3 a][4 b]",
    '<img src="m.png" alt="Map" onerror="x()">': "<picture m.png>Map</picture>",
    "{{note\n#### Bog\nDeep.\n}}": "<sidebar><title>Bog</title>Deep.</sidebar>",
    "{{descriptive\nDark.\n}}": "<read-aloud>Dark.</read-aloud>",
    "{{wide;top:2px\nText\n}}\n:\n{{pageNumber,auto}}": "Text",
    "**Depth** :: two\n**Smell** :: eggs": (
        "<strong>Depth</strong>   two/<strong>Smell</strong>   eggs"
    ),
    "a\n\\pagebreakNum\nb": "a ¶ <break page></break> ¶ b",
    "::: warning\nHot.\n:::": "<warning>Hot.</warning>",
    "3^rd^, 2--5, [no]{.underline}": "3<sup>rd</sup>, 2–5, <u>no</u>",
    "Roll d%% now.\n\nAnd d%% later.": "Roll d%% now. ¶ And d%% later.",
    "a <!-- b --> c %% d %% `%% e %%` 50%% or 60%%": "a  c  <code>%% e %%</code> 50%% or 60%%",
}


@pytest.mark.parametrize("typed", DIALECTS)
def test_other_programs_spellings_become_ours(typed):
    assert reading(typed) == (DIALECTS[typed], [])


@pytest.mark.parametrize(
    ("typed", "read", "slips"),
    [
        ("a\n<style>p {}</style>\n<script>x</script>", "a", [(1, "skipped-text")]),
        ("```css\np {}\n```\na", "a", [(0, "skipped-text")]),
        ("a <!-- b\n\nc --> d", "a ¶ d", [(0, "lost-text")]),
        ("a\n\nb <!-- c", "a ¶ b", [(2, "private-note")]),
        ("5%%note%% off", "5 off", [(0, "lost-text")]),
        ("a\n\n[GM]: Hush", "a", [(2, "lost-text")]),
        ('[a](b.md "250")', "<link b.md>a</link>", [(0, "lost-text")]),
        ("** big**", "** big**", [(0, "as-typed")]),
        ("<strong>big", "<strong>big", [(0, "as-typed")]),
    ],
)
def test_what_is_lost_or_raw_is_told_at_its_line(typed, read, slips):
    assert reading(typed) == (read, slips)


def test_the_proof_finds_a_loss_that_no_one_foresaw(monkeypatch):
    tidied = parsing._tidied

    def careless(node):
        return [] if node.kind == "s" else tidied(replace(node))

    monkeypatch.setattr(parsing, "_tidied", careless)
    (slip,) = parse("One.\n\nIt deals ~~2d6~~ more.").slips
    assert (slip.line, slip.code) == (2, "lost-text") and "`2d6`" in slip.problem


def test_any_depth_of_nesting_keeps_its_words():
    parsed = parse("> " * 500 + "deep")
    assert "deep" in parsed.root.words and [slip.code for slip in parsed.slips] == ["as-typed"]


def test_a_footnote_keeps_its_blocks():
    parsed = parse("a[^n] b^[*c*]\n\n[^n]: d\n\n    3. e\n    7. f", is_chapter=True)
    assert list(map(outline, parsed.notes.values())) == ["d ¶ [3 e][7 f]", "<em>c</em>"]


def test_references_keep_their_lines():
    text = (
        "| a |\n|-|\n| [[wolf|the wolves]] |\nText\n![[wolf|compact]]\n"
        '![A map](art/a%20b.png "Ann"){.wide}\n\n`[[code]]` ![[map.png|300]] [on](next.md#End)'
    )
    found = [node for node in parse(text, is_chapter=True).root.walk() if node.target]
    assert [(one.kind, one.target, one.keys, one.line) for one in found] == [
        ("link", "wolf", {}, 2),
        ("embed", "wolf", {"how": "compact"}, 4),
        ("picture", "art/a b.png", {"credit": "Ann", "class": "wide"}, 5),
        ("picture", "map.png", {"width": "300"}, 7),
        ("link", "next.md#End", {}, 7),
    ]
