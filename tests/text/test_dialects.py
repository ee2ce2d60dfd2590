"""Lists, boxes, tags, tables and statblocks from other programs print as their authors saw them."""

import random

import pytest

from jorune.text.markdown.parse import parse
from tests.text.test_markdown import reading

WAGES = "Trade;Wage;/Porter;2 sp;/Guide;6 sp;/"
GRID = """\
+--------+------+
| Trade  | Wage |
+========+======+
| Porter | 2 sp |
+--------+------+
| Guide  | 6 sp |
+--------+------+"""
LEAKS = "<sidebar><title>Leaks</title>One.Two.</sidebar> ¶ Row on."


def indented(text, margin):
    return "\n".join(margin + line for line in text.split("\n"))


SAME = {
    "[1 beast[1 young][1 crow]][1 den]": [
        "1. beast\n  1. young\n  1. crow\n1. den",
        "1. beast\n\t1. young\n\t1. crow\n1. den",
        "1.  beast\n   1. young\n   1. crow\n1.  den",
        "1) beast\n\n  1) young\n  1) crow\n\n1) den",
        "  1. beast\n    1. young\n    1. crow\n  1. den",
    ],
    "[1 beast[• young[1 one]]][1 den]": ["1. beast\n  - young\n    1. one\n1. den"],
    "[9 nine][10 ten[1 a]][11 more]": [" 9. nine\n10. ten\n   1. a\n11. more"],
    "[10 ten][9 nine]": ["10. ten\n 9. nine"],
    "[1 beastIt bites.][1 den]": ["1. beast\n\n  It bites.\n\n1. den"],
    "[1 beast/a. young/b. crow]": ["1. beast\n  a. young\n  b. crow"],
    "<quote>[1 a[1 b]][1 c]</quote>": ["> 1. a\n>   1. b\n> 1. c"],
    LEAKS: [
        '!!! note "Leaks"\n    One.\n\n    Two.\n\nRow on.',
        '??? tip "Leaks"\n\n\tOne.\n\n\n\n\tTwo.\n\nRow on.',
        '???+ info inline end "Leaks"\n  One.\n\n  Two.\n\nRow on.',
        "!!! note Leaks\n    One.\n\n    Two.\n\nRow on.",
        '=== "Leaks"\n\n    One.\n\n    Two.\n\nRow on.',
        "```ad-note\ntitle: Leaks\ncollapse: open\ncolor: 9, 9, 9\nOne.\n\nTwo.\n```\nRow on.",
        "~~~~ad-example\nicon: boat\ntitle: Leaks\n\nOne.\n\n%% mine %%\n\nTwo.\n~~~~\n\nRow on.",
    ],
    "<secret>Key.</secret> ¶ Open.": [
        "!!! secret\n    Key.\n\nOpen.",
        "!!! secret\nKey.\n\nOpen.",
        '??? secret ""\n    Key.\n\nOpen.',
        "```ad-secret\nKey.\n```\nOpen.",
        "!!! ad-secret\n    Key.\n\nOpen.",
        "!!! ad-secret\ncollapse: open\n\nKey.\n--- admonition\nOpen.",
    ],
    "<sidebar>a<warning>b</warning><pre>%%c%%</pre></sidebar> ¶ d": [
        "!!! note\n    a\n\n    !!! danger\n        b\n\n    ```\n    %%c%%\n    ```\n\nd",
        "````ad-note\na\n```ad-danger\nb\n```\n```\n%%c%%\n```\n````\nd",
    ],
    "[• a<sidebar>b</sidebar>][• c]": [
        "- a\n\n    !!! note\n        b\n\n- c",
        "- a\n  ```ad-note\n  b\n  ```\n- c",
    ],
    "Price: 5 gp": ["Price:: 5 gp"],
    "<link 2019-01-01-a.md>then</link>": ["[then]({% post_url 2019-01-01-a %})"],
    "!!! Beware the eel": ["!!! Beware the eel"],
    "??? Who knows": ["??? Who knows"],
    "<pre>```ad-note\n{% if %}\n```</pre>": ["````\n```ad-note\n{% if %}\n```\n````"],
    "a  b": [
        "a {% comment %}mine{% endcomment %} b",
        "a {%- comment -%}x {% comment %}y{% endcomment %} z{%- endcomment -%} b",
        "a {::comment}mine{:/comment} b",
        "a {% # mine %} b",
    ],
    "Text": ["* TOC\n{:toc}\n\nText", "{% raw %}\nText\n{% endraw %}"],
    "<picture /art/a.png>Map</picture> <link b/c.md>on</link>": [
        '![Map]({{ "/art/a.png" | relative_url }}) [on]({% link b/c.md %})'
    ],
    WAGES: [
        GRID,
        indented(GRID, "  "),
        GRID.replace("+========+======+", "+:=======+=====:+"),
        GRID.replace("Porter |", "Porter %%ask%%    |").replace("6 sp ", "6 sp"),
        "  Trade    Wage\n  -------- ------\n  Porter   2 sp\n  Guide    6 sp",
        "-----------\nTrade  Wage\n------ ----\nPorter 2\n       sp\n\nGuide  6 sp\n-----------",
        "-----  ----\nTrade  Wage\nPorter 2 sp\nGuide  6 sp\n-----  ----",
    ],
    f"<quote>{WAGES}</quote>": [indented(GRID, "> ")],
    f"<sidebar>{WAGES}</sidebar>": ["!!! note\n" + indented(GRID, "    ")],
    f"Pay: ¶ {WAGES} ¶ By the day": [f"Pay:\n{GRID}\n\n: By the day"],
    "2*d6 <link wolf>a</link>;[• b][• c];/": [
        "+-----------------+-----+\n| 2*d6 [[wolf|a]] | - b |\n|                 | - c |\n"
        "+-----------------+-----+"
    ],
}


@pytest.mark.parametrize(("typed", "read"), [(x, read) for read in SAME for x in SAME[read]])
def test_it_reads_as_its_author_saw_it(typed, read):
    assert reading(typed) == (read, [])


def test_a_grid_keeps_its_headings_and_merged_cells():
    typed = "+----+----+\n| 狼 | b  |\n+====+====+\n| c       |\n+----+----+\n| d  | e  |\n"
    typed += "|    +----+\n|    | f  |\n+----+----+"
    cells = [x for x in parse(typed).root.walk() if x.kind == "cell"]
    assert [(cell.words, cell.keys, cell.line) for cell in cells] == [
        ("狼", {"head": ""}, 1), ("b", {"head": ""}, 1), ("c", {"colspan": "2"}, 3),
        ("d", {"rowspan": "2"}, 5), ("e", {}, 5), ("f", {}, 7),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "read", "slips"),
    [
        ("a\n\n{% for x in site.y %}\n- {{ x.z }}\n{% endfor %}\n\nb", "a ¶ b", [2]),
        ("{% include note.html text='50%' %}a {{ page.title | upcase }}", "a", [0]),
        ("{% if page.long %}a{% endif %} {{ name }}", "a", [0]),
        ("a {% if false %}mine{% endif %}", "a", [0]),
        ("# {{ page.title }}\n\n![a]({{site.baseurl}}/b.png)", "<picture /b.png>a</picture>", [0]),
    ],
)
def test_jekylls_tags_are_left_out_with_one_warning(typed, read, slips):
    assert reading(typed) == (read, [(line, "skipped-text") for line in slips])


@pytest.mark.parametrize("opening", ["{% comment %}", "{::comment}"])
def test_a_comment_that_is_never_closed_stops_the_build(opening):
    parsed = parse(f"a\n\n{opening} mine")
    assert parsed.root.words == "a" and [slip.is_error for slip in parsed.slips] == [True]


@pytest.mark.parametrize("opening", ["::: secret", "{{secret", "```ad-secret"])
def test_a_new_page_does_not_end_a_secret(opening):
    blocks = parse(f"{opening}\na\n\n\\page\n\nb", is_chapter=True).root.children
    assert ["secret" in block.keys for block in blocks if block.words] == [True, True]


def public_words(node):
    return "" if "secret" in node.keys else node.text + "".join(map(public_words, node.children))


@pytest.mark.parametrize(
    "typed",
    [
        "> Key.\n>\n> Key.\n{: .secret}",
        "- Key.\n- Key.\n{: .secret}",
        "{: .secret }\nKey.",
        "{: .secret }\n> Key.\n>\n> Key.",
        "## Key\n{: .secret}\n\nKey.",
        "| Key |\n|-|\n| Key |\n{: .secret}",
        "```statblock\nname: Key\nprivate: true\n```",
        '```statblock\ntraits:\n- {name: Key, desc: "Key.\\n\\nKey.", secret: true}\n```',
        "> [!note|secret]\n> Key.",
        "> [!warning] GM only\n> Key.",
        '??? danger "Spoiler"\n    Key.',
    ],
)
def test_other_programs_marks_keep_a_whole_block_secret(typed):
    assert public_words(parse(f"A.\n\n{typed}\n\n## B.", is_chapter=True).root) == "A.B."


def test_a_statblock_is_a_box_with_a_word_on_importing_it():
    parsed = parse(
        "a\n\n```statblock\nlayout: Basic\nname: Pond Wight\nhit_dice: 2 # mine\nac: light\n"
        "stats: [9, 12]\ntraits:\n  - name: Cold Hands\n    desc: It *numbs*. %%mine%%\n"
        "actions:\n  - {name: Grip, desc: It holds.}\n"
        "spells:\n  - It casts these by night.\n  - At will: fog, frost\n```"
    )
    assert [block.words for block in parsed.root.children[1].children] == [
        "Pond Wight", "Hit dice 2 · AC light · Stats 9, 12", "Cold Hands. It numbs.", "Actions",
        "Grip. It holds.", "Spells", "It casts these by night.", "At will. fog, frost",
    ]  # fmt: skip
    (slip,) = parsed.slips
    assert slip.line == 2 and "jorune import" in slip.remedy
    assert "secret" in parse("```statblock\nname: a\nsecret: true\n```").root.children[0].keys


@pytest.mark.parametrize("inside", ["- a list", "a: b: c", "a: &x [b]\nc: [*x, *x]"])
def test_a_statblock_that_is_not_plain_keys_prints_as_typed(inside):
    assert reading(f"```statblock\n{inside}\n```") == (f"<pre>{inside}</pre>", [(0, "as-typed")])


@pytest.mark.parametrize(
    "typed",
    [
        "1. a\n 1. b",
        "1. a\n - b",
        "a\n!!! note",
        "a\n/// note | Leaks",
        'a\n--8<-- "b.md"',
        "a\n[TOC]",
        "a\nRoll :material-dice-6: once",
        "a\nIt is {>>too strong<<}",
        "a\n<% tp.file.title %>",
        "a\n```dataview\nLIST\n```",
        "a\n```mermaid\ngraph TD\n```",
        "a\n+---+---+\n| a b c d |\n+---+---+",
        "\nTrade  Wage\n--- ----\nPorter  2 sp",
        "a\n{{ name }}",
    ],
)
def test_the_proof_tells_of_other_markup(typed):
    assert reading(typed)[1] == [(1, "as-typed")]


@pytest.mark.parametrize("typed", ["```yaml\na: b\n```", "```text\na\n```", "At 10:30: run!!!"])
def test_the_proof_lets_code_and_prose_be(typed):
    assert reading(typed)[1] == []


def test_any_mixture_of_dialects_keeps_its_words_or_says_so():
    pieces = [x for group in SAME.values() for typed in group for x in typed.split("\n")]
    for seed in range(300):
        dice = random.Random(seed)
        lines = [dice.choice(["", "", "  ", "> "]) + dice.choice(pieces) for _ in range(12)]
        lines.insert(dice.randrange(12), "\nKeepsake stays here.\n")
        parsed = parse("\n".join(lines), is_chapter=True)
        assert "Keepsake" in parsed.root.words or parsed.slips, seed
