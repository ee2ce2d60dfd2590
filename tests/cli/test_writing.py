"""No command replaces a user's file unasked, or leaves a job half done."""

import errno
import os
import sys
from collections import Counter
from pathlib import Path

import pytest
from filelock import FileLock

from jorune import load_book
from jorune.editor.saving import save
from jorune.editor.store import Store
from jorune.editor.transaction import version_of
from jorune.files import locked, write_files
from tests.support import RAT, ROOT, SVG, codes, creature, make_book, run

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs pipes and links")


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path, {"creatures/rat.yaml": RAT})


@pytest.mark.parametrize(
    "again", [["Weißer Wolf"], ["WEISSER wolf"], ["Weißer Wolf", "--from", "rat"]]
)
def test_new_leaves_an_edited_creature_alone(cli, book, again):
    file = Path(cli("new", "Weißer Wolf").out.strip())
    file.write_text("mine")
    assert "already exists" in cli("new", *again, status=2).err
    assert file.read_text() == "mine"


def test_new_gives_a_file_name_that_windows_can_have(cli, book):
    assert cli("new", "Aux").out == "creatures/aux-creature.yaml\n"


def test_new_from_a_shipped_creature_brings_its_trait_and_picture(cli, book, shipped):
    model = shipped.creatures["night-orderly"]
    make_book(book, {model.image.path: SVG.format("")})
    cli("new", "Day Orderly", "--from", "night-orderly")
    copy = load_book(book).creatures["day-orderly"]
    assert (copy.hd, copy.effects, copy.habit) == (model.hd, model.effects, model.habit)
    assert (book / copy.image.path).read_bytes() == (ROOT / model.image.path).read_bytes()
    assert (book / model.image.path).read_text() == SVG.format("")
    assert codes(book) == []


def test_new_from_a_changed_variant_of_the_books_own(cli, book):
    files = {
        "creatures/deep/kit.yaml": "extends: rat\nname: Kit\ndescription: '![A](a%20b.svg)'\n",
        "creatures/deep/a b.svg": SVG.format(""),
    }
    make_book(book, files)
    cli("new", "Big Kit", "--from", "kit Str+3")
    copy = load_book(book).creatures["big-kit"]
    assert (copy.strength, copy.morale, copy.parent) == (3, 5, "")
    assert [picture.path for _, picture in copy.pictures] == ["creatures/deep/a b.svg"]


def test_new_from_a_file_in_another_book(cli, book):
    files = {"creatures/a.yaml": creature(special="odd"), "traits/odd.yaml": "name: Odd\ntext: x"}
    make_book(book / "other", files)
    cli("new", "Copy", "--from", "other/creatures/a.yaml")
    assert load_book(book).creatures["copy"].special[0].name == "Odd"
    assert "did you mean `giant-python`?" in cli("new", "B", "--from", "python", status=2).err


def test_the_schema_line_works_from_a_subfolder_and_fmt_mends_a_moved_one(cli, book, monkeypatch):
    def schema_of(file):
        return file.parent / file.read_text("utf-8").split("\n")[0].split("$schema=")[1]

    (book / "creatures/deep").mkdir()
    monkeypatch.chdir(book / "creatures/deep")
    file = Path(cli("new", "Ox").out.strip())
    assert schema_of(file).is_file()
    moved = file.rename(book / "creatures/deep/ox.yaml")
    cli("fmt")
    assert schema_of(moved).is_file()


@pytest.mark.parametrize(
    ("words", "file"),
    [
        ("design classic mine", "templates/designs/mine/design.yaml"),
        ("design standard mine", "templates/designs/mine/cards/style.css.j2"),
        ("template cards/page.html.j2", "templates/cards/page.html.j2"),
        ("wording de", "locales/de.yaml"),
        ("schemas", "schema/party.schema.json"),
    ],
)
def test_a_copy_is_sound_and_replaces_an_edited_one_only_by_force(cli, book, words, file):
    make_book(book, settings="language: de\n" + ("design: mine\n" if "mine" in words else ""))
    assert file in cli("copy", *words.split()).out
    assert codes(book) == []
    original = Path(file).read_bytes()
    Path(file).write_text("mine")
    assert "--force" in cli("copy", *words.split(), status=2).err
    assert Path(file).read_text() == "mine"
    cli("copy", *words.split(), "--force")
    assert Path(file).read_bytes() == original


@pytest.mark.parametrize(
    "words", ["design", "design gothic x", "template ../book.yaml", "wording ../x"]
)
def test_a_copy_of_nothing_is_refused(cli, book, words):
    before = set(book.rglob("*"))
    cli("copy", *words.split(), status=2)
    assert set(book.rglob("*")) == before


@posix
def test_export_writes_through_a_link_and_only_by_force(cli, book):
    Path("real.csv").write_text("mine")
    Path("link.csv").symlink_to("real.csv")
    cli("export", "--out", "link.csv", status=2)
    assert Path("real.csv").read_text() == "mine"
    cli("export", "--out", "link.csv", "--force")
    assert Path("link.csv").is_symlink()
    assert "rat,Rat" in Path("real.csv").read_text()
    Path("loop.csv").symlink_to("loop.csv")
    cli("export", "--out", "loop.csv", status=2)


@posix
def test_export_writes_into_a_pipe(cli, book):
    os.mkfifo("pipe.csv")
    with os.fdopen(os.open("pipe.csv", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        cli("export", "--out", "pipe.csv")
        assert b"rat,Rat" in pipe.read()
    assert Path("pipe.csv").is_fifo()


@posix
def test_fmt_keeps_a_link_and_a_files_permissions(cli, book):
    Path("real.txt").write_text(creature("Ox", size="Large"))
    Path("real.txt").chmod(0o600)
    Path("creatures/ox.yaml").symlink_to("../real.txt")
    cli("fmt")
    assert "size: L\n" in Path("real.txt").read_text()
    assert Path("real.txt").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("out", ["creatures", "book.yaml/a.csv"])
def test_a_disk_error_names_the_file(cli, book, out):
    assert f"error: {out}: " in cli("export", "--format", "csv", "--out", out, status=1).err


def test_if_one_file_is_held_open_the_others_are_put_back(tmp_path, monkeypatch):
    old, new, held = (tmp_path / name for name in ("old", "new", "held"))
    write_files(dict.fromkeys([old, held], b"before"))
    replace = Path.replace

    def refuse(draft, target):
        if target == held:
            raise PermissionError(errno.EACCES, "In use", str(draft))
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr("jorune.files.PAUSES", (0, 0))
    with pytest.raises(PermissionError) as error:
        write_files(dict.fromkeys([old, new, held], b"after"), replacing=[old, held])
    assert error.value.filename.endswith("held")
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == {
        old: b"before",
        held: b"before",
    }


@pytest.mark.parametrize("writer", ["a command", "the editor"])
def test_a_file_that_is_held_for_a_moment_is_tried_again(tmp_path, monkeypatch, writer):
    file, replace, tries = make_book(tmp_path, {"a.md": "before"}) / "a.md", Path.replace, Counter()

    def refuse_twice(draft, target):
        tries[target] += 1
        if tries[target] < 3:
            raise PermissionError(errno.EACCES, "In use", str(draft))
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refuse_twice)
    if writer == "a command":
        write_files({file: b"after"}, replacing=[file])
    else:
        save(Store(tmp_path), "a.md", {"base": version_of(b"before"), "text": "after"})
    assert file.read_text().strip() == "after" and tries[file] == 3


def test_a_folder_is_locked_by_one_at_a_time(tmp_path):
    with locked(tmp_path), pytest.raises(TimeoutError), locked(tmp_path, wait=False):
        pass
    with locked(tmp_path, wait=False):
        pass


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names are always Unicode")
def test_a_name_that_the_locale_cannot_spell(book):
    (book / "in.txt").write_text("Bär HD1 AC:Lt Str+1 Agl+0 Sz:M Mv9 ML7", "utf-8")
    plain = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert "PYTHONUTF8" in run("import", "in.txt", status=2, cwd=book, env=plain).err


def test_what_a_killed_writer_left_is_cleared_and_a_live_ones_is_not(tmp_path):
    dead, live = (f".jorune-{digit * 12}" for digit in "01")
    for name in f"{dead}.tmp", f"{dead}-0.tmp", f"{live}-0.tmp":
        (tmp_path / name).touch()
    with FileLock(tmp_path / f"{live}.tmp"):
        write_files({tmp_path / "rat.yaml": b"name: Rat"})
        assert {path.name for path in tmp_path.iterdir()} == {
            "rat.yaml",
            f"{live}.tmp",
            f"{live}-0.tmp",
        }
