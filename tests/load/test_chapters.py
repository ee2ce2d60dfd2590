"""`contents` and its chapters: what is read, and one message at its line for each slip."""

import pytest

from jorune import load_book
from jorune.load import limits
from jorune.model.contents import USUAL_CONTENTS, Part, PlacedCreature, PlacedEncounters
from tests.support import SVG, codes, creature, faults, make_book

FILES = {
    "creatures/salt-wolf.yaml": creature("Salt Wolf", habitat=["Pans"]),
    "art/map.svg": SVG.format(""),
}


def book_with(folder, chapter, contents="[chapters/a.md, creatures]", files=()):
    files = {**FILES, "chapters/a.md": chapter, **dict(files)}
    return make_book(folder, files, f"contents: {contents}")


def test_a_chapter_with_every_spelling(tmp_path):
    text = (
        "--- \ntags: [a]\n--- \n# The Pans\nSee [[Salt Wolf|them]], [[b]] and [[#Tide]].[^1]\n"
        "![[salt-wolf]]\n![[Salt Wolf|compact]]\n![[encounters: pans]]\n\\page\n## Tide\n"
        "![A map](../art/map.svg){.full-page}\n![[map.svg]]\n> [!note] Salt\n> Much.\n\n"
        "<!-- [[gone]] -->\n```\n![[gone]]\n```\n[^1]: A note.\n"
    )
    files = {"chapters/B.md": "[back](a.md#the%20pans)\r\n"}
    book = load_book(book_with(tmp_path, text, "[Cover, a.md, chapters/b.md, index]", files))
    cover, first, second, indexes = book.contents
    assert (cover, indexes, book.warnings) == (Part.COVER, Part.INDEXES, ())
    assert (first.title, second.title) == ("The Pans", "B")
    assert list(first.placed) == [
        PlacedCreature("salt-wolf"),
        PlacedCreature("salt-wolf", compact=True),
        PlacedEncounters("Pans"),
    ]
    assert {picture.path for _, picture in first.pictures} == {"art/map.svg"}
    assert "tags" not in first.root.words


def test_the_usual_parts_and_an_introduction_that_is_not_listed(tmp_path):
    assert load_book(make_book(tmp_path)).contents == USUAL_CONTENTS
    book = load_book(make_book(tmp_path, settings="introduction: Hello.\ncontents: cover, rules"))
    assert book.contents == (Part.COVER, Part.INTRODUCTION, Part.RULES)


@pytest.mark.parametrize(
    ("text", "found", "words"),
    [
        ("![[salt-wof]]", "3:1: error[unknown-creature]", "did you mean `salt-wolf`?"),
        ("A\nb ![[salt-wolf]]", "4:3: error[misplaced]", "a line of its own"),
        ("> [!note] T\n> ![[salt-wolf]]", "4:3: error[misplaced]", "sidebar"),
        ("![[salt-wolf|tiny]]", "3:1: error[bad-value]", "`compact`"),
        ("![[salt-wolf]]\n![[salt-wolf]]", "4:1: warning[duplicate-part]", "a.md:3 too"),
        ("![[encounters: Pens]]", "3:1: error[unknown-link]", "did you mean `Pans`?"),
        ("![[nothing like it]]", "3:1: warning[unknown-link]", "only that name prints"),
        ("![[nothing like it|compact]]", "3:1: error[unknown-creature]", "no creature"),
        ("A ![[salt-wof|statline]]", "3:3: error[unknown-creature]", "`salt-wolf`?"),
        ("![[a]]", "3:1: error[embed-cycle]", "a.md → chapters/a.md"),
        ("A\nb [[salt-wof]]", "4:3: warning[unknown-link]", "did you mean `salt-wolf`?"),
        ("| a |\n|-|\n| [[a#Gone]] |", "5:3: warning[unknown-link]", "`a#Gone`"),
        ("[[rules]]", "3:1: warning[unknown-link]", "only its words"),
        ("| d4 | a |\n|-|-|\n| 1-2 | b |\n| 2-3 | c |", "3:1: warning[dice-table]", "no row for 4"),
        ("| 2d2 | a |\n|-|-|\n| 2-3 | b |\n| 3-4 | c |", "3:1: warning[dice-table]", "rows for 3"),
        ("![](art/map.svg){width=lots}", "3:1: warning[bad-value]", "40%, 2in"),
        ("> ![](art/map.svg){.full-page}", "3:3: warning[misplaced]", "a paragraph of its own"),
        ("![](art/mop.svg)", "3:1: warning[missing-image]", "did you mean `art/map.svg`?"),
        ("![](art/map.svg){.ful-page}", "3:1: error[bad-value]", "`{.full-page}`"),
        ("![](book.yaml)", "3:1: error[bad-image]", "export it again"),
        ("![](../../a.png)", "3:1: warning[outside-book]", "copy the image"),
        ("![](https://example.invalid/a.png)", "3:1: warning[outside-book]", "nothing is fetched"),
        ("A[^2]", "3:2: warning[as-typed]", "`[^2]:`"),
        ("[^2]: A", "3:1: warning[lost-text]", "put `[^2]`"),
        ("A[^2]\n\n[^2]: B\n[^2]: C", "6:1: warning[lost-text]", "an earlier footnote"),
        ("A[^2]\n\n[^2]: " + "word " * 401, "5:1: warning[long-footnote]", "make it a sidebar"),
        ("A {% if", "3:3: warning[as-typed]", "`{%` looks like markup"),
        ("> " * 60 + "A", "3:1: warning[as-typed]", "less deeply"),
        ("A 鼠", "3:3: warning[missing-glyph]", "fallback"),
        ("A long\x1b", "3:7: error[control-character]", "delete it"),
    ],
)
def test_a_slip_in_a_chapter(tmp_path, text, found, words):
    book_with(tmp_path, f"# Title\n\n{text}")
    for path in ("", "chapters", "chapters/a.md"):
        (fault,) = faults(tmp_path / path)
        assert f"chapters/a.md:{found}" in str(fault)
        assert words in fault.message


@pytest.mark.parametrize(
    ("contents", "found", "words"),
    [
        ("[a.md, creatures, indexs]", "book.yaml:2:29: error[unknown-part]", "`indexes`?"),
        ("[a.md, creatures, a]", "book.yaml:2:29: error[unknown-part]", "`chapters/a.md`?"),
        ("[a.md, creatures, b.md]", "book.yaml:2:29: error[missing-chapter]", "`b.md`"),
        ("[a.md, creatures, /b.md]", "book.yaml:2:29: error[outside-book]", "copy the chapter"),
        ("[a.md, creatures, chapters/a.md]", "book.yaml:2:29: warning[duplicate-part]", "twice"),
        ("[a.md]", "book.yaml:2:11: warning[not-placed]", "`Salt Wolf`"),
        ("[creatures]", "a.md:1:1: warning[skipped-file]", "add `chapters/a.md`"),
        ("", "a.md:1:1: warning[skipped-file]", "to `contents`"),
        ("[]", "book.yaml:2:11: error[bad-value]", "is empty"),
        ("[{chapter: a.md}]", "book.yaml:2:12: error[bad-value]", "takes text"),
    ],
)
def test_a_slip_in_the_contents(tmp_path, contents, found, words):
    (fault,) = faults(book_with(tmp_path, "# A", contents))
    assert found in str(fault)
    assert words in fault.message


def test_a_faulty_creature_is_not_blamed_on_the_chapter(tmp_path):
    text = "![[salt-wolf]]\n[[salt-wolf]]\n![[encounters: Pans]]"
    files = {"creatures/salt-wolf.yaml": creature(ac="plate")}
    assert codes(book_with(tmp_path, text, files=files)) == ["bad-value"]


@pytest.mark.parametrize(
    "text",
    [
        "x" * (limits.FILE_BYTES + 1),
        "![[salt-wolf|compact]]\n" * (limits.PLACED + 1),
        "![](art/map.svg)\n" * (limits.PICTURES + 1),
    ],
    ids=["bytes", "entries", "pictures"],
)
def test_a_chapters_limits(tmp_path, text):
    assert codes(book_with(tmp_path, text)) == ["too-large"]


@pytest.mark.parametrize("link", ["chapters/a.md", "chapters", "art/map.svg"])
def test_a_link_out_of_the_book_is_never_read(tmp_path, link):
    outside = make_book(tmp_path / "out", {"chapters/a.md": "[[hunter2]]", **FILES})
    book = book_with(tmp_path / "book", "![[map.svg]]")
    (book / link).rename(tmp_path / "old")
    (book / link).symlink_to(outside / link)
    assert set(codes(book)) == {"outside-book"}


def test_a_chapter_that_is_named_but_is_not_there(tmp_path):
    assert codes(book_with(tmp_path, "") / "chapters/gone.md") == ["unreadable"]


@pytest.mark.parametrize(
    ("text", "title", "layout", "found"),
    [
        ("Words.", "A", (None, ""), []),
        (
            "---\ntitle: The Mine\ncolumns: 1\nstarts: left\n---\nWords.",
            "The Mine",
            (1, "left"),
            [],
        ),
        ("---\ntitle: Unused\ntags: [x]\n---\n# The Pit", "The Pit", (None, ""), []),
        ("---\ncolumns: 3\nstarts: soon\n---\n# B", "B", (None, ""), ["bad-value"] * 2),
        ("---\nWarning: read this first\n---\n# B", "B", (None, ""), ["lost-text"]),
    ],
)
def test_front_matter(tmp_path, text, title, layout, found):
    book = load_book(book_with(tmp_path, text))
    (chapter,) = book.chapters
    assert (chapter.title, (chapter.columns, chapter.starts)) == (title, layout)
    assert [warning.code for warning in book.warnings] == found


def test_a_creature_wins_over_a_note_and_a_note_need_not_be_a_chapter(tmp_path):
    notes = {
        "notes/salt-wolf.md": "Wrong.",
        "notes/Chases.md": "# C\nNo.\n## Run\nYes.\n## End\nNo.",
    }
    book = load_book(book_with(tmp_path, "# A\n![[salt-wolf]]\n\n![[Chases#Run]]", files=notes))
    assert list(book.chapters[0].placed) == [PlacedCreature("salt-wolf")]
    assert [block.words for block in book.chapters[0].root.children] == ["A", "", "Run", "Yes."]


def test_notes_that_embed_each_other_many_times_are_refused(tmp_path):
    notes = {f"n{n}.md": f"![[n{n + 1}]]\n\n" * 10 for n in range(12)} | {"n12.md": "x"}
    assert codes(book_with(tmp_path, "![[n0]]", files=notes)) == ["too-large"]


def test_like_warnings_are_gathered_unless_one_file_is_asked_about(tmp_path, cli):
    book = book_with(tmp_path, "\n\n".join(f"[[Gone {n}]]" for n in range(300)))
    said = cli("validate", book)
    assert (said.out + said.err).count("warning[") == 1 and "299 more" in said.out + said.err
    assert len(cli("validate", book / "chapters/a.md", "--format=json").json["diagnostics"]) == 300


@pytest.mark.parametrize(
    ("head", "is_secret"),
    [("published: false", True), ("draft: true", True), ("published: 2019-01-01", False)],
)
def test_a_jekyll_post_in_a_folder_of_the_book(tmp_path, head, is_secret):
    post = f"---\n{head}\n---\n![](/art/a.svg) [Then]({{% post_url 2019-old %}})"
    files = {"blog/_posts/new.md": post, "blog/_posts/2019-old.md": "Old.", "blog/art/a.svg": SVG}
    make_book(tmp_path, files, "contents: [blog/_posts/new.md, blog/_posts/2019-old.md]\n")
    assert codes(tmp_path) == [] and load_book(tmp_path).chapters[0].secret == is_secret
