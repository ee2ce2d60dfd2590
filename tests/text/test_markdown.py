"""Prose is read as it was typed, where strict Markdown would lose a number, a sign or a line."""

import pytest

from jorune.text import markdown

MARKS = {
    "hardbreak": "/", "softbreak": " ", "em_open": "<i>", "em_close": "</i>", "strong_open": "<b>",
    "strong_close": "</b>", "s_open": "<s>", "s_close": "</s>", "blockquote_open": "QUOTE ",
    "th_close": ";", "td_close": ";", "tr_close": "/", "list_item_close": "]",
}  # fmt: skip


def outline(tokens):
    """The words, with / for a line's end, ; for a cell's and brackets round a list's item."""
    for token in tokens:
        if token.children:
            yield from outline(token.children)
        elif token.type == "list_item_open":
            yield f"[{token.info or '•'} "
        else:
            yield MARKS.get(token.type, token.content)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("1. Alone\n3. A pair\n6. A swarm", "[1 Alone][3 A pair][6 A swarm]"),
        ("Roll 2d6:\n2. sleeps\n3. hunts", "Roll 2d6:/2. sleeps/3. hunts"),
        ("1. sleeps\n2-5. hunts\n6. flees", "1. sleeps/2-5. hunts/6. flees"),
        ("2*d6, or 3*d6 (*) when hungry (*)", "2*d6, or 3*d6 (*) when hungry (*)"),
        ("Spieler*innen und Leiter*innen", "Spieler*innen und Leiter*innen"),
        ("*Very* **big** *boglin*s", "<i>Very</i> <b>big</b> <i>boglin</i>s"),
        (">50%: flees\n<50%: stays", ">50%: flees/<50%: stays"),
        (">\xa0-\xa0It\xa0is.", "QUOTE [• It\xa0is.]"),
        ("> It said so.", "QUOTE It said so."),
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
        ("<b>bold</b> {{ 7*7 }}", "<b>bold</b> {{ 7*7 }}"),
        ("| d6 | Loot |\n|---|---|\n| 1 | gold | 250 |", "d6;Loot;;/1;gold;250;/"),
        ("| a | b |\n|—|—|\n| 1 | 2 |\nAfter it.", "a;b;/1;2;/ ¶ After it."),
        ("| a | b |\n| 1 | 2 |", "| a | b |/| 1 | 2 |"),
        ("|a" * 9 + "|\n" + "|-" * 9 + "|", "a;" * 9 + "/"),
    ],
)
def test_prose_reads_as_typed(typed, read):
    blocks = markdown.parse(typed).blocks
    assert " ¶ ".join("".join(outline(block.tokens)) for block in blocks) == read
    assert all(block.is_faithful for block in blocks)


@pytest.mark.parametrize("typed", ['[a](https://example.invalid "250")', "> " * 20 + "deep"])
def test_a_block_that_would_lose_digits_or_sink_too_deep_is_marked(typed):
    (block,) = markdown.parse(typed).blocks
    assert (block.is_faithful, block.typed) == (False, typed)


def test_references_keep_their_lines():
    text = (
        "| a |\n|-|\n| [[wolf|the wolves]] |\nText\n![[wolf|compact]]\n"
        '![A map](art/a%20b.png "Ann"){.wide}\n\n`[[code]]` ![[map.png|300]] [on](next.md#End)'
    )
    found = markdown.references(text, is_chapter=True)
    assert [(one.kind, one.target, one.label, one.line) for one in found] == [
        ("link", "wolf", "the wolves", 2),
        ("embed", "wolf", "compact", 4),
        ("picture", "art/a b.png", "A map", 5),
        ("picture", "map.png", "", 7),
        ("link", "next.md#End", "on", 7),
    ]
    assert (found[2].attributes, found[2].credit) == (".wide", "Ann")


def test_comments_go_and_the_lines_stay():
    text = "a <!-- b\nc --> d %% e %% `%% f %%` 50%% or 60%%"
    assert markdown.without_comments(text) == "a \n d  `%% f %%` 50%% or 60%%"
