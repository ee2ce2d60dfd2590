"""What a build writes, skips and leaves alone."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from hashlib import sha256

import pytest

from jorune.files import DRAFTS
from jorune.load.fonts import shipped_faces
from tests.publish.pages import png
from tests.publish.printed import build
from tests.support import (
    JORUNE,
    PATIENCE,
    RAT,
    SVG,
    creature,
    make_book,
    run,
    text_of,
    with_modules_from,
)

FONTS = [face.file.read_bytes() for face in shipped_faces() if face.weight == 400]
FILES = {
    "creatures/rat.yaml": RAT + "special: [nip]\nimage: rat.png\ndescription: It gnaws.\n",
    "creatures/vole.yaml": creature("Vole"),
    "traits/nip.yaml": "name: Nip\ntext: It nips.\n",
    "rat.png": png(40, 30),
    "own.ttf": FONTS[0],
}
SETTINGS = "fonts: {text: [own.ttf]}\n"
CHANGES = {
    "creature": {"creatures/vole.yaml": creature("Vole", hd=3)},
    "trait": {"traits/nip.yaml": "name: Nip\ntext: It nips hard.\n"},
    "ruling": {"book.yaml": f"title: Test Book\n{SETTINGS}rulings: {{ties: keep}}\n"},
    "template": {"templates/bestiary/entry.html.j2": "<p id='creature-{{ creature.slug }}'>x</p>"},
    "image": {"rat.png": png(40, 30, "red")},
    "font": {"own.ttf": FONTS[-1]},
}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = make_book(tmp_path_factory.mktemp("original"), FILES, SETTINGS)
    run("build", folder)
    return folder


@pytest.fixture
def book(original, tmp_path):
    """A book that has been built."""
    return shutil.copytree(original, tmp_path / "book")


def test_the_same_bytes_wherever_and_whenever(original, tmp_path):
    other = make_book(tmp_path / "é #1 100%", FILES, SETTINGS)
    elsewhere = {"TZ": "Asia/Tokyo", "PYTHONHASHSEED": "7", "PYTHON_CPU_COUNT": "3"}
    run("build", cwd=other, env=os.environ | elsewhere)
    assert contents(other / "build") == contents(original / "build")


def test_nothing_changed(book):
    times = {path: path.stat().st_mtime_ns for path in (book / "build").rglob("*")}
    assert build(book).out.count("(unchanged)") == 7
    assert times == {path: path.stat().st_mtime_ns for path in times}


@pytest.mark.parametrize("change", CHANGES)
def test_a_rebuild_equals_a_cold_build(book, tmp_path, change):
    before = (book / "build/bestiary.pdf").read_bytes()
    make_book(book, CHANGES[change], SETTINGS)
    build(book)
    build(book, "--out", tmp_path / "cold")
    assert contents(book / "build") == contents(tmp_path / "cold")
    assert (book / "build/bestiary.pdf").read_bytes() != before


def test_editing_a_chapter_remakes_only_what_prints_it(tmp_path):
    settings = "contents: [chapters/one.md, creatures]\n"
    book = make_book(tmp_path / "book", FILES | {"chapters/one.md": "# One\n\nFirst."}, settings)
    build(book, "--png")
    make_book(book, {"chapters/one.md": "# One\n\nSecond."}, settings)
    remade = [line for line in build(book, "--png").out.split("\n")[:-1] if "(unch" not in line]
    assert [re.search(r"build.(\w+)", line)[1] for line in remade] == ["bestiary", "site"]
    build(book, "--png", "--out", tmp_path / "cold")
    assert contents(book / "build") == contents(tmp_path / "cold")


def test_a_new_version_builds_again(book, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import jorune.version as v; v.__version__ = '999'")
    env = with_modules_from(tmp_path)
    assert "unchanged" not in run("build", book, "--only", "screen", env=env).out


def test_a_missing_or_damaged_output_is_made_again(book, original):
    (book / "build/odds.pdf").unlink()
    (book / "build/screen.pdf").write_bytes(b"%PDF")
    (book / "build/site/creatures/rat.html").write_text("")
    assert build(book).out.count("(unchanged)") == 4
    assert contents(book / "build") == contents(original / "build")


def test_an_output_that_was_edited_by_hand_is_set_aside(book, original):
    (book / "build/site/index.html").write_text("mine")
    assert "edited-1" in build(book, "--only", "site").err
    mine = {"edited-1/site/index.html": b"mine"}
    assert contents(book / "build") == contents(original / "build") | mine


@pytest.mark.parametrize("options", [[], ["--force"]])
def test_a_record_that_came_with_altered_pages_is_not_believed(book, options):
    build(book, "--only", "site,statblocks")
    out, pages = book / "build", {"site": "site/index.html", "statblocks": "statblocks.pdf"}
    true = {file: (out / file).read_bytes() for file in pages.values()}
    record = json.loads((out / ".jorune-build.json").read_text())
    for name, file in [*pages.items(), ("site", "site/extra.html")]:
        (out / file).write_bytes(b"Altered.")
        record[name]["files"][file] = sha256(b"Altered.").hexdigest()
    (out / ".jorune-build.json").write_text(json.dumps(record))
    for name, file in pages.items():  # one at a time, so that the first can't vouch for the second
        assert "unchanged" not in build(book, "--only", name, "--strict", *options).out
        assert (out / file).read_bytes() == true[file]
    assert not (out / "site/extra.html").exists()


def test_only_a_builds_own_files_are_deleted(book):
    make_book(book, {"build/site/CNAME": "mine", "build/notes.pdf": "mine"}, SETTINGS)
    (book / "creatures/vole.yaml").unlink()
    before = set(contents(book / "build"))
    build(book, "--only", "site")
    assert before - set(contents(book / "build")) == {"site/creatures/vole.html"}


def test_a_users_file_is_replaced_only_when_asked(book, tmp_path):
    build(book, "--only", "statblocks", "--out", tmp_path)
    (tmp_path / "screen.pdf").write_text("mine")
    assert "--force" in build(book, "--only", "screen", "--out", tmp_path, status=2).err
    assert (tmp_path / "screen.pdf").read_text() == "mine"
    build(book, "--only", "screen", "--out", tmp_path, "--force")
    assert "Grappling" in text_of(tmp_path / "screen.pdf")


def test_a_file_that_cant_be_replaced_is_named_and_leaves_no_mix(book, original):
    """A folder in a PDF's place fails as a PDF held open on Windows does."""
    (book / "build/statblocks.pdf").unlink()
    make_book(book, CHANGES["trait"] | {"build/statblocks.pdf/held": ""}, SETTINGS)
    assert "statblocks.pdf" in build(book, "--only", "site,statblocks", status=1).err
    now, before = contents(book / "build"), contents(original / "build")
    assert now.pop("statblocks.pdf/held") == b"" and before.pop("statblocks.pdf")
    assert now == before


def test_a_build_leaves_nothing_behind_and_clears_what_a_killed_one_left(book, tmp_path):
    scratch = tmp_path / "scratch"
    litter = {"jorune-scratch-old/font.ttf": "x"}
    make_book(scratch, litter)
    (scratch / "book.yaml").unlink()
    draft = DRAFTS.replace("*", "x")
    make_book(book, CHANGES["trait"] | {f"build/{draft}": "half a PDF"}, SETTINGS)
    env = os.environ | dict.fromkeys(["TMPDIR", "TEMP"], str(scratch))
    run("build", book, "--only", "statblocks", env=env)
    assert not list(scratch.iterdir()) and not (book / "build" / draft).exists()


KILLER = """
import os, pathlib
real = pathlib.Path.{0}
pathlib.Path.{0} = lambda *paths, **more: (
    os._exit(9) if paths[-1].name == "{1}" else real(*paths, **more)
)
"""


@pytest.mark.parametrize(
    ("out", "moment"),
    [
        ("book/build", ("replace", ".jorune-build.json")),
        ("elsewhere", ("replace", ".jorune-build.json")),
        ("book/build", ("unlink", "vole.html")),
    ],
)
def test_what_a_killed_build_wrote_is_still_ours(tmp_path, out, moment):
    book = make_book(tmp_path / "book", FILES)
    words = book, "--only", "site", "--out", tmp_path / out
    build(*words)
    (book / "creatures/vole.yaml").rename(book / "creatures/mole.yaml")
    killer = make_book(tmp_path / "killer", {"sitecustomize.py": KILLER.format(*moment)})
    run("build", *words, status=9, env=with_modules_from(killer))
    if moment[0] == "replace":
        (book / "creatures/mole.yaml").write_text(creature("Mole", secret=True))
    assert "by hand" not in build(*words).err
    pages = {page.stem for page in (tmp_path / out).glob("site/creatures/*")}
    assert pages == ({"rat"} if moment[0] == "replace" else {"rat", "mole"})
    assert not [*(tmp_path / out).glob("edited*"), *(tmp_path / out).glob("*unfinished*")]


def test_two_builds_at_once_keep_both_records(tmp_path):
    book = make_book(tmp_path, FILES)
    both = [subprocess.Popen([*JORUNE, "build", book, "--only", n]) for n in ("screen", "odds")]
    assert [one.wait() for one in both] == [0, 0]
    assert build(book, "--only", "screen,odds").out.count("(unchanged)") == 2


@pytest.mark.parametrize(
    ("file", "content", "place"),
    [
        ("creatures/vole.yaml", "name: Vole\nhd: lots\n", "vole.yaml:2:"),
        ("templates/screen/page.html.j2", "\n{% if %}", "page.html.j2:2:"),
        ("templates/screen/page.html.j2", "\n\n{{ no_such_thing }}", "page.html.j2:3:"),
        ("templates/screen/page.html.j2", "{{ book.__class__.__mro__ }}", "page.html.j2:1:"),
        ("templates/screen/page.html.j2", "{% include '../../book.yaml' %}", "page.html.j2:1:"),
        ("templates/cards/side.html.j2", "{% macro side() %}{% endmacro %}", "cards/"),
    ],
)
def test_a_failed_build_leaves_the_old_outputs(book, original, file, content, place):
    make_book(book, CHANGES["trait"] | {file: content}, SETTINGS)
    failing = "cards" if "cards" in file else "screen"
    assert place in build(book, "--only", f"statblocks,{failing},site", status=1).err
    assert contents(book / "build") == contents(original / "build")


SAYS_WHEN_IT_LOOPS = """
import functools, jinja2.sandbox
say_once = functools.cache(lambda: print("looping", flush=True))
jinja2.sandbox.safe_range = lambda *ends: (ends == (99999,) and say_once()) or range(*ends)
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_an_interrupted_build_leaves_the_old_outputs(book, original, tmp_path, how):
    endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    make_book(book, CHANGES["trait"] | {"templates/screen/page.html.j2": endless}, SETTINGS)
    (tmp_path / "sitecustomize.py").write_text(SAYS_WHEN_IT_LOOPS)
    process = subprocess.Popen(
        [*JORUNE, "build", book, "--only", "statblocks,screen"],
        env=with_modules_from(tmp_path),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # Tests that run in a shell's background would pass on their deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert process.stdout.readline() == "looping\n"
    for _ in range(3):  # as an impatient person does
        process.send_signal(getattr(signal, how))
        time.sleep(0.005)
    # The workers share this pipe, so it closes only when they too have gone.
    assert "Traceback" not in process.communicate(timeout=PATIENCE)[1]
    assert process.returncode in (130, -signal.SIGKILL)
    assert contents(book / "build") == contents(original / "build")


def test_a_page_loads_nothing_from_outside_the_book(tmp_path):
    secret = tmp_path / "secret.svg"
    secret.write_text(SVG.format('<text y="2" font-size="1">secret</text>'))
    page = f"<p>shown</p><img src='{secret.as_uri()}'><img src='../secret.svg'>"
    page += f"<link rel='attachment' href='{secret.as_uri()}'><img src='templates/own.svg'>"
    own = SVG.format('<text y="2" font-size="1">own</text>')
    files = {"templates/screen/page.html.j2": page, "templates/own.svg": own}
    book = make_book(tmp_path / "book", files)
    assert "`templates/NAME`" in build(book, "--only", "screen").err
    assert text_of(book / "build/screen.pdf") == "shownown"
    assert b"secret" not in (book / "build/screen.pdf").read_bytes()
