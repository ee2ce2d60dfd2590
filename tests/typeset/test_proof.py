"""The proof of the layout is silent on sound pages, and names the line of any fault."""

import re
from collections import Counter

import pytest

from tests.publish.printed import build
from tests.publish.random_chapters import random_book
from tests.support import make_book, text_of


@pytest.mark.parametrize(
    ("seed", "design", "paper"),
    [
        (2, "standard", "letter"),
        (70, "classic", "letter"),
        (3, "standard", "a5"),
        (4, "classic", "a5"),
    ],
)
def test_random_chapters_print_every_word_once_with_no_warning(tmp_path, seed, design, paper):
    files, contents, words = random_book([seed], 36)
    book = make_book(tmp_path, files, f"{contents}\ndesign: {design}\npaper: {paper}")
    assert build(book, "--only=bestiary").err == ""
    text = text_of(book / "build/bestiary.pdf")
    assert Counter(re.findall(r"Q\d+n\d+z", text)) == Counter(words)
    assert text.count("(p.") == len(re.findall(r"\(p\.[1-9]\d?\)", text))


@pytest.mark.parametrize(
    ("style", "code", "problem"),
    [
        ("max-lines: 1", "lost-text", "is missing from the page"),
        ("white-space: nowrap", "overflow", "runs out of its place"),
        ("position: relative; top: 20in", "overflow", "runs out of its place"),
        ("margin-top: -1.7em", "overflow", "is printed under other text"),
    ],
)
def test_a_planted_fault_is_told_at_the_authors_line(tmp_path, style, code, problem):
    files = {
        "a.md": f"# A\n\nFirst words.\n\n> {'Second words. ' * 30}",
        "templates/bestiary/style.css.j2": f"blockquote p {{ {style} }}",
    }
    err = build(make_book(tmp_path, files, "contents: [a.md]"), "--only=bestiary").err
    assert re.search(rf"warning\[{code}]: `\w+ words.*{problem}.*\n.*a\.md:[35]:", err), err
