"""What `export --format markdown` writes, as another program would show it."""

import pytest
from markdown_it import MarkdownIt

from tests.support import creature, make_book

TABLE = "| d6 | Loot |\n|---|---|\n| 1 | gold | 250 |"


@pytest.fixture
def exported(cli, tmp_path):
    def export(files=(), **keys):
        make_book(tmp_path, {"creatures/a.yaml": creature(**keys), **dict(files)})
        reader = MarkdownIt().enable(["table", "strikethrough"])
        return reader.render(cli("export", "--format", "markdown").out).replace("\n", "")

    return export


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (TABLE, "<td>1</td><td>gold</td><td>250</td>"),
        ("# Lair\nDamp.", "<h3>Lair</h3>"),
        ("[a map](https://example.invalid/a_(b))", '<a href="https://example.invalid/a_(b)">a map'),
        ("<https://example.invalid>", '<a href="https://example.invalid">'),
        ("It hunts [[a|rats]].", "It hunts [[a|rats]]."),
        ("1. one\n3. three\n6. six", "1. one<br />3. three<br />6. six"),
        ("2*d6 or 3*d6\n\n>50% flee", "2*d6 or 3*d6</p><p>&gt;50% flee"),
        ("~~old~~ a<BR>b \\[c\\]", "<s>old</s> a<BR>b [c]"),
    ],
)
def test_prose_keeps_its_form(exported, typed, shown):
    assert shown in exported(description=typed)


def test_a_table_survives_in_a_habit_and_in_a_trait(exported):
    trait = "name: Hoard\ntext: |\n  It *keeps* things.\n\n  " + TABLE.replace("\n", "\n  ")
    html = exported(
        {"traits/hoard.yaml": trait}, special=["hoard"], habit="d6 | Mood\n-|-\n1 | shy"
    )
    assert html.count("<th>d6</th>") == 2
    assert "<em>keeps</em>" in html


@pytest.mark.parametrize(
    "typed",
    [
        "[a](javascript:b)",
        "[[a]](javascript:b)",
        "\\\\![a](https://example.invalid/a.png)",
        "[a\\](https://example.invalid/<img/src=x>)",
        "[a]: https://example.invalid\n\n![a]",
        "\\\\<img src=x>",
    ],
)
def test_a_strangers_prose_loads_and_runs_nothing(exported, typed):
    trait = {"traits/t.yaml": "name: T\ntext: |\n  " + typed.replace("\n", "\n  ")}
    html = exported(trait, description=typed, special=["t"])
    assert "<img" not in html
    assert 'href="javascript' not in html
