"""Prose keeps its paragraphs, lists and tables, however YAML is told to fold it."""

import pytest

from jorune import yaml_events
from jorune.load import document
from tests.support import RAT

TWO = "It lies in mud.\n\nHerders know."


@pytest.mark.parametrize("has_the_c_parser", [True, False])
@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (">\n  It lies\n  in mud.\n\n  Herders know.\n# a comment\nhp: 3\n", TWO),
        (">- # a comment\n    It lies \n    in mud.\n\n    Herders know.", TWO),
        ("It lies\n  in mud.\n\n  Herders know.\n", TWO),
        ("'It lies\n  in mud.\n\n  Herders know.'\n", TWO),
        ('"It lies\n  in mud.\n\n  Herders know."\n', TWO),
        ('"Bite: 1\\nClaw:\n  2"\n', "Bite: 1\nClaw: 2"),
        (">\n  d2:\n  1. a\n    1. b\n  2. an old\n  one\n", "d2:\n1. a\n  1. b\n2. an old one"),
        (">\n  # Lair\n  A hole.\n", "# Lair\nA hole."),
        (">\n  | a |\n  |---|\n\n  | 1 |\n", "| a |\n|---|\n| 1 |"),
        (">\n  > [!secret]\n\n  > A duke.\n", "> [!secret]\n> A duke."),
    ],
)  # fmt: skip
def test_it_reads_as_it_was_laid_out(monkeypatch, has_the_c_parser, typed, read):
    if not has_the_c_parser:
        monkeypatch.setattr(yaml_events, "CParser", None)
    found = document.from_bytes("a", f"{RAT}description: {typed}".encode(), "creature")
    assert (found.values["description"], list(found.report)) == (read, [])
