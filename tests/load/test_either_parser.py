"""Results and limits are the same without the C parser, which has no wheel for some machines."""

import sys

import pytest

from jorune import yaml_events
from jorune.load import document
from tests.load.test_diagnostics import MISTAKES
from tests.load.test_spellings import FORMS
from tests.load.test_untrusted import BOMBS
from tests.support import RAT, ROOT, run

SOUND = [
    RAT.replace(": ", ":\t"),
    RAT + "special: [maul,\tdrag]\t# both\n",
    RAT + "description: |\t\n \n  A\ttab.\n  Loot: -\n",
    RAT + "# joined\n\ufeffhp: 3\n",
    RAT + "facts: {XP: -, Loot: 'a: b'}\n",
]
FAULTY = [RAT + "credit: #1 fan\n", RAT + "facts: {a: b, c}\n", RAT + "habitat:\n  - a\n b: c\n"]


def reading(text):
    read = document.from_bytes("a", text if isinstance(text, bytes) else text.encode(), "creature")
    return read.values, list(read.report)


def test_every_slip_spelling_and_limit_reads_the_same(monkeypatch):
    pytest.importorskip("_ruamel_yaml")
    texts = [*SOUND, *FAULTY, *FORMS.values(), *BOMBS.values(), *(one[0] for one in MISTAKES)]
    with_it = list(map(reading, texts))
    monkeypatch.setattr(yaml_events, "CParser", None)
    for text, wanted in zip(texts, with_it, strict=True):
        assert reading(text) == wanted, text[:300]


def test_tabs_and_dashes_are_evened_out_but_never_in_prose():
    assert [reading(text)[1] for text in SOUND] == [[]] * len(SOUND)
    assert reading(SOUND[2])[0]["description"] == "A\ttab.\nLoot: -"


def test_the_shipped_book_exports_the_same_when_the_parser_cannot_be_imported(cli):
    start = "import sys; sys.modules['_ruamel_yaml'] = None; from jorune.cli import main; main()"
    call = "export", "--book", ROOT, "--format", "json"
    assert run(*call, command=[sys.executable, "-c", start]).json == cli(*call).json
