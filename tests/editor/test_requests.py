"""Who may ask the editor for what, and what it says to a request that it can't carry out."""

import json
import os

import pytest

from jorune.editor.requests import REQUESTS
from jorune.editor.scanning import scan
from tests.editor.driving import running
from tests.support import RAT, files_in, make_book, with_modules_from

PATH = "creatures/rat.yaml"
BUG = "import jorune.editor.saving as x\nx.opened = lambda *_: {}['a slip of ours']\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(make_book(tmp_path_factory.mktemp("book"), {PATH: RAT})) as started:
        yield started


def test_a_request_needs_the_secret_and_our_own_origin(server):
    asked, before = {"kind": "creature", "name": "Imp"}, files_in(server.folder)
    assert server.url.startswith("http://127.0.0.1:")
    for name, wrong in ("X-Secret", ""), ("X-Secret", "é"), ("Origin", "http://a.example"):
        assert server.ask("make", asked, **{name: wrong})[0] == 403
    assert server.ask("state", Origin="null")[0] == 403
    assert server.ask("make", asked, Host="example.org")[0] == 400
    assert server.ask("open_book")[0] == 404
    assert files_in(server.folder) == before and server.ask("make", asked)[0] == 200


@pytest.mark.parametrize("name", sorted(REQUESTS.keys() - {"upload"}))
def test_every_request_is_checked_against_its_schema(server, name):
    for body in '{"stray": 1}', "[]", '{"path": 3, "stamp": 3}', "{", "[" * 100_000:
        status, answer = server.ask(name, content=body)
        assert status == 400 and f"The request `{name}` is" in answer


@pytest.mark.parametrize(
    "values",
    [
        {"hd": []},
        {"hd": {"a": 1}},
        {"facts": [["a"]]},
        {"facts": 3},
        {"speeds": [1]},
        {"": 1},
        {"hd": "\ud800"},
    ],
)
def test_no_value_of_any_shape_breaks_a_save(server, values):
    base = json.loads(server.ask("open", {"path": PATH})[1])["version"]
    status, answer = server.ask("save", {"path": PATH, "typed": {"base": base, "values": values}})
    assert status == 400 or json.loads(answer)["faults"]
    assert (server.folder / PATH).read_text() == RAT


def test_a_bug_of_ours_is_called_that_and_is_printed(tmp_path):
    make_book(tmp_path / "modules", {"sitecustomize.py": BUG})
    env = with_modules_from(tmp_path / "modules")
    with running(make_book(tmp_path / "book"), env=env, may_fail=True) as server:
        status, answer = server.ask("open", {"path": "book.yaml"})
    assert status == 500 and "a fault in jorune" in answer and "a slip of ours" in server.printed


def test_a_second_save_is_seen_on_a_disk_that_dates_files_coarsely(tmp_path, monkeypatch):
    file = make_book(tmp_path, {PATH: RAT}) / PATH
    first, stat = scan(tmp_path, {}), os.stat
    dates = {str(file): file.stat()}
    file.write_text(RAT.replace("12", "13"))
    monkeypatch.setattr(os, "stat", lambda path, **more: dates.get(path) or stat(path, **more))
    monkeypatch.setattr("time.time", lambda: dates[str(file)].st_mtime + 1)
    second = scan(tmp_path, first)
    assert second[PATH].stamp == first[PATH].stamp and second != first
