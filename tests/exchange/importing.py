"""Importing some text into a new book, and reading that back."""

from jorune.load.book import read_book
from jorune.load.book_folder import BookFolder

STATS = "AC:Lt Str+1 Agl+0 Sz:M Mv12 ML7"
OX, CAT = f"Ox HD4 {STATS}", f"Cat HD2 {STATS}"
COLUMNS = "Name,HD,AC,Str,Agl,Size,Move,Morale"


def imported(cli, folder, content, status=0, name="in.txt"):
    """The sound creatures in order of name, and the messages."""
    if content is not None:
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    ran = cli("import", name, "--into", "b", status=status)
    if not (folder / "b").exists():
        return [], ran.err
    return list(read_book(BookFolder(folder / "b")).creatures.values()), ran.err
