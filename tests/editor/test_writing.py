"""What the editor writes, and what it refuses to."""

import json
import re

import pytest

from jorune import load_book
from jorune.editor.history import next_to_redo, next_to_undo
from jorune.editor.operations import Operation
from jorune.editor.saving import opened, save
from jorune.editor.store import Overtaken, Store
from jorune.engine.refusal import Refusal
from tests.support import RAT, TIGER, codes, make_book

FILES = {
    "creatures/rat.yaml": RAT + "special: [Sharp Teeth]  # yellow\n",
    "creatures/king.yaml": "extends: Rat  # the small one\nname: King\nhabit: Calls a [[rat]].\n",
    "traits/teeth.yaml": "name: Sharp Teeth\ntext: They cut.\n",
    "parties/p.yaml": "name: P\nmembers:\n  - {name: Pet, extends: rat, special: [teeth]}\n",
    "chapters/fen.md": "# Fen\r\n\r\n## Pools\r\n\r\n![[Rat]]\r\n\r\n"
    "[[rat|Rats]], ![[rat x3 Special: teeth|statline]], "
    "`[[rat]]`, [[king]], [[teeth]].\r\n",
    "chapters/hill.md": "# Hill\n\nSee [[fen]] and [it](fen.md#pools).\n",
}


@pytest.fixture
def store(tmp_path):
    return Store(
        make_book(
            tmp_path / "book", FILES, "contents: [chapters/fen.md, chapters/hill.md, creatures]\n"
        )
    )


def files(store):
    found = (x for x in store.root.rglob("*") if x.is_file() and ".jorune" not in x.parts)
    return {x.relative_to(store.root).as_posix(): x.read_bytes().decode() for x in found}


def typed(store, path, **what):
    return save(store, path, {"base": opened(store, path)["version"], **what})


def test_saving_with_no_change_writes_nothing(store):
    stamps = {x: x.stat().st_mtime_ns for x in store.root.rglob("*")}
    for path in files(store):
        file = opened(store, path)
        typed(store, path, text=file["text"])
        typed(store, path, values=file["values"]) if "values" in file else None
    assert {x: x.stat().st_mtime_ns for x in store.root.rglob("*")} == stamps


def test_all_that_names_a_thing_follows_its_renaming_and_one_undo_puts_all_back(store):
    before = files(store)
    for path, name in {
        "creatures/rat.yaml": "Water Vole",
        "traits/teeth.yaml": "Fangs",
        "chapters/fen.md": "Bog",
    }.items():
        Operation(store).rename(path, name)
        assert codes(store.root) == []
    after = files(store)
    assert after["chapters/bog.md"] == (
        "# Bog\r\n\r\n## Pools\r\n\r\n![[water-vole]]\r\n\r\n[[water-vole|Rats]], "
        "![[water-vole x3 Special: fangs|statline]], `[[rat]]`, [[king]], [[fangs]].\r\n"
    )
    assert after["chapters/hill.md"] == "# Hill\n\nSee [[bog]] and [it](bog.md#pools).\n"
    assert after["creatures/king.yaml"].startswith("extends: water-vole  # the small one\n")
    assert "special: [fangs]  # yellow" in after["creatures/water-vole.yaml"]
    for _ in range(3):
        store.undo(next_to_undo(store.history()))
    assert files(store) == before and not next_to_undo(store.history())
    for _ in range(3):
        store.undo(next_to_redo(store.history()))
    assert files(store) == after and not next_to_redo(store.history())


def test_a_link_in_a_fenced_box_follows_a_renaming_and_one_in_code_does_not(store):
    text = "# Hill\n\n```ad-note\n[[{0}]]\n```\n\n[[{0}]]\n\n```\n[[rat]]\n```\n"
    (store.root / "chapters/hill.md").write_text(text.format("rat"))
    Operation(store).rename("creatures/rat.yaml", "Vole")
    assert files(store)["chapters/hill.md"] == text.format("vole")


def test_a_name_never_takes_a_file_or_a_link_from_another(store):
    (store.root / "chapters/moor.markdown").write_text("# Moor\n")
    before = files(store)
    for name in ("FEN", "Moor"):
        with pytest.raises(Refusal, match="already"):
            Operation(store).rename("chapters/hill.md", name)
    with pytest.raises(Refusal, match="could not tell"):
        Operation(store).rename("traits/teeth.yaml", "King")
    assert files(store) == before
    (store.root / "chapters/moor.markdown").unlink()
    Operation(store).rename("chapters/fen.md", "Rat")
    assert "See [[chapters/rat.md]] and [it](rat.md#pools)." in files(store)["chapters/hill.md"]
    assert "![[Rat]]" in files(store)["chapters/rat.md"] and codes(store.root) == []
    Operation(store).rename("chapters/rat.md", "Bog")
    Operation(store).make("creature", "Bog")
    assert "See [[chapters/bog.md]] and" in files(store)["chapters/hill.md"]


USERS = {
    "chapters/defined.md": "[The rat][r], [the fen][f].\n\n[r]: rat\n[f]: <fen.md#pools> 'Wet'\n",
    "chapters/tagged.md": '<a href="rat">It</a> and <a href="./fen.md">that</a>.\n',
    "creatures/bad.yaml": "extends: 'rat'\nhd: lots\nspecial: mual, teeth\nhabit: >\n  [[Rat]]\n",
    "parties/q.yaml": "name: Q\nmembers: [{name: A, extends: rat, special: [{}, Sharp Teeth]}]\n",
}


@pytest.mark.parametrize("fault", ["", "colour: red\n", "hp: lots\n", "image: no.png\n"])
def test_a_fault_on_either_side_leaves_no_reference_behind(store, fault):
    faulty = {x: FILES[x] + fault for x in ("creatures/rat.yaml", "traits/teeth.yaml")}
    make_book(store.root, USERS | faulty, "contents: [fen.md, hill.md, creatures]\n")
    version = opened(store, "creatures/rat.yaml")["version"]
    assert Operation(store).delete("creatures/rat.yaml", version)["users"] == sorted(
        [*USERS, "chapters/fen.md", "creatures/king.yaml", "parties/p.yaml"]
    )
    Operation(store).rename("creatures/rat.yaml", "Vole")
    Operation(store).rename("traits/teeth.yaml", "Fangs")
    Operation(store).rename("chapters/fen.md", "Bog")
    after = files(store)
    for path, text in USERS.items():
        text = re.sub("(?i)(?<!the )rat", "vole", text).replace("fen.md", "bog.md")
        assert after[path] == re.sub("teeth|Sharp Teeth", "fangs", text)
    assert "[chapters/bog.md, hill.md" in after["book.yaml"]
    assert after["creatures/vole.yaml"].endswith(f"[fangs]  # yellow\n{fault}")


@pytest.mark.parametrize("broken", ["- extends: rat\n", "name: Bad\nextends:rat\n"])
def test_a_file_too_broken_to_follow_stops_a_rename_and_is_listed(store, broken):
    make_book(store.root, {"creatures/bad.yaml": broken, "creatures/ox.yaml": "- x\n"})
    with pytest.raises(Refusal, match=r"^creatures/bad.yaml may name it"):
        Operation(store).rename("creatures/rat.yaml", "Vole")
    version = opened(store, "creatures/rat.yaml")["version"]
    assert "creatures/bad.yaml" in Operation(store).delete("creatures/rat.yaml", version)["users"]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("Крыса", "cp1251"), ("Bête", "cp1252"), ("鼠、", "shift_jis"), ("Крыса", "utf-16")],
)
def test_only_a_links_bytes_change_in_any_encoding(store, words, encoding):
    old, new = (f"# {words}\r\n\r\n{words} [[{x}]].\r\n".encode(encoding) for x in ("rat", "vole"))
    (store.root / "chapters/hill.md").write_bytes(old)
    Operation(store).rename("creatures/rat.yaml", "Vole")
    assert (store.root / "chapters/hill.md").read_bytes() == new


@pytest.mark.parametrize("head", ["title: Hill", 'Title: "Hill"  ', "title: >\n  The\n  Hill"])
@pytest.mark.parametrize("body", ["", "# Hill\n"])
def test_a_renamed_chapter_has_its_new_title_in_its_front_matter_too(store, head, body):
    (store.root / "chapters/hill.md").write_text(f"---\n{head}\ncolumns: 1\n---\n{body}")
    Operation(store).rename("chapters/hill.md", "Moor: High")
    moor = load_book(store.root).chapters[1]
    assert (moor.title, moor.columns) == ("Moor: High", 1)
    assert "Hill" not in files(store)["chapters/moor-high.md"]


def test_making_copying_deleting_and_importing(store):
    Operation(store).make("chapter", "The Wood")
    Operation(store).copy("creatures/rat.yaml", "Mouse")
    Operation(store).make("party", "Friday")
    Operation(store).delete("chapters/hill.md", opened(store, "chapters/hill.md")["version"])
    answer = Operation(store).bring_in(
        "pasted.txt", f"{TIGER}\n\nOx HD2 AC:Lt Str+1\n".encode(), overwrite=False
    )
    assert answer["written"] == ["creatures/sabre-tooth-tiger.yaml"] and answer["messages"]
    assert "[chapters/fen.md, chapters/the-wood.md, creatures]" in files(store)["book.yaml"]
    assert "# yellow" in files(store)["creatures/mouse.yaml"] and codes(store.root) == []
    for kind, name in ("creature", "RAT"), ("trait", "Maul"), ("chapter", "Fen"), ("party", "King"):
        with pytest.raises(Refusal, match="already"):
            Operation(store).make(kind, name, text="It does.")


@pytest.mark.parametrize(
    "text", ["name: [Rat", RAT + "special: [mual]\n", "extends: king\n", RAT + "image: no.png"]
)
def test_text_that_does_not_validate_is_kept_apart(store, text):
    before = files(store)
    assert typed(store, "creatures/rat.yaml", text=text)["faults"] and files(store) == before
    assert opened(store, "creatures/rat.yaml")["drafts"][0]["text"] == text
    assert (store.root / ".jorune/.gitignore").read_text() == "*\n" and codes(store.root) == []


@pytest.mark.parametrize(
    ("key", "sound", "faulty"),
    [
        ("chance", "2 in 6", "7 in 6"),
        ("when", {"from_round": 2, "to_round": 3}, {"from_round": 3, "to_round": 2}),
        ("unless", "torch", "troch"),
        ("creature", "rat", "cat"),
    ],
)
def test_an_effect_that_the_book_would_refuse_is_kept_apart(store, key, sound, faulty):
    path, _ = (
        "traits/cry.yaml",
        make_book(store.root, {"traits/cry.yaml": "name: Cry\ntext: Hi.\n"}),
    )
    kind = {"effect": "summon"} if key == "creature" else {"effect": "damage", "roll": "1d6"}
    effect = kind | {"on": "round"}
    assert not typed(store, path, values={"effects": [effect | {key: sound}]})["faults"]
    before = files(store)
    (fault,) = typed(store, path, values={"effects": [effect | {key: faulty}]})["faults"]
    assert fault["trail"] == ("effects", 0, key) and files(store) == before


def test_a_file_that_has_changed_is_never_overwritten_unasked(store):
    base = opened(store, "chapters/hill.md")["version"]
    typed(store, "chapters/hill.md", text="# One tab\n")
    answer = save(store, "chapters/hill.md", {"base": base, "text": "# Another\n"})
    assert answer["is_outdated"] and answer["file"]["text"] == "# One tab\n"
    assert not save(store, "chapters/hill.md", {"base": base, "text": "# One tab\n"})["is_outdated"]
    (store.root / "chapters/hill.md").write_text("# A program\n")
    with pytest.raises(Overtaken) as raised:
        store.undo(1)
    assert raised.value.args == ([], ["chapters/hill.md"])
    store.undo(1, anyway=True)
    store.undo(2)
    assert files(store)["chapters/hill.md"] == "# A program\n"


@pytest.mark.parametrize(
    "path",
    [
        "../out.md", "/tmp/out.md", "chapters/../../out.md", "chapters\\..\\..\\out.md", "run.py",
        ".git/config", ".github/workflows/a.yaml", "creatures/a.sh", "build/a.md", "art/a.png",
        "linked/a.md", "chapters/link.md", "creatures/aux.yaml",
    ],
)  # fmt: skip
def test_only_the_books_own_files_are_written_and_through_no_link(store, tmp_path, path):
    (outside := tmp_path / "outside").mkdir()
    (store.root / "linked").symlink_to(outside)
    (store.root / "chapters/link.md").symlink_to(outside / "a.md")
    before = set(tmp_path.rglob("*"))
    with pytest.raises(Refusal):
        save(store, path, {"base": "", "text": "x"})
    assert set(tmp_path.rglob("*")) == before


def test_a_strangers_history_can_reach_nothing(store, tmp_path):
    change = {"id": 1, "label": "x", "time": 0, "files": {"chapters/a.md": ["../../../secret", ""]}}
    make_book(store.root, {".jorune/history.json": json.dumps([change])})
    assert store.history() == []


def test_typing_is_undone_together_but_a_slip_that_takes_out_much_is_undone_alone(store):
    path, first = "chapters/hill.md", FILES["chapters/hill.md"]
    for text in first + "A good", first + "A good sentence.", "x":
        typed(store, path, text=text)
    for text in first + "A good sentence.", first:
        store.undo(next_to_undo(store.history()))
        assert files(store)[path] == text


@pytest.mark.parametrize(
    "members",
    [
        [
            "  - name: A  # first\n    hp: 9\n    str: 0\n    agl: 0\n",
            "  - {name: B, extends: rat}\n",
        ],
        ["  # first\n  - {name: A, extends: rat}\n", "  # second\n  - {name: B, extends: rat}\n"],
        ["  - {name: A,   extends: rat}  # first\n", "  - {name: B, extends: Rat}  # second\n"],
    ],
)
def test_an_item_that_is_moved_keeps_its_own_lines(store, members):
    (store.root / "parties/p.yaml").write_text("name: P\nmembers:\n" + "".join(members))
    moved = opened(store, "parties/p.yaml")["values"]["members"][::-1]
    typed(store, "parties/p.yaml", values={"members": moved})
    assert files(store)["parties/p.yaml"] == "name: P\nmembers:\n" + "".join(members[::-1])
