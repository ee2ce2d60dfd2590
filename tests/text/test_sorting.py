"""Names sort as an index does, in the book's language."""

import pytest

from jorune import load_book
from tests.support import creature, make_book


@pytest.mark.parametrize(
    ("language", "order"),
    [
        (
            "en",
            "Adler, Ælf, Äsche, The Bog King, Łoś, Øgle, Ooze 2, Ooze 10, Troll, 'Ware-Cat, Zander",
        ),
        ("en-GB", "Sea Wolf, Seal, The, Theropod, A Wolf"),
        ("da", "Abe, Zebra, Æble, Ørn, Ål"),
        ("sv", "Zebra, Ål, Älg, Örn"),
        ("de", "Affe, Äsche, Azur, Die Biene, The Elk, Der Wolf"),
        ("fr", "Le Chat, Éléphant, Lapin, Œuf, L’Ours"),
        ("pl", "Lynx, Łoś, Mors, Zebra, Źle, Żubr"),
        ("cs", "Cvrček, Čáp, Had, Chroust, Ibis"),
        ("tr", "Hindi, Irmak, İnek"),
        ("es", "Nutria, Ñandú, El Oso"),
    ],
)
def test_the_order_of_a_books_creatures(tmp_path, language, order):
    names = order.split(", ")
    files = {f"creatures/{n}.yaml": creature(name) for n, name in enumerate(reversed(names))}
    book = load_book(make_book(tmp_path, files, f"language: {language}"))
    assert [one.name for one in book.creatures.values()] == names
