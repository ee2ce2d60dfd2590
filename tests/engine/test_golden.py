"""Each release's exact answers, over every effect, tactic and ruling that it had.

`golden/` is from 6ff8748. `golden-packs/` is from 4805eac, and has packs, coils, rescues and the
steps of `tune`. Both books have `swallow: ends`, which was then the default. The answers are a
promise to programs, so they are never made again.

Those below rested on a ruling that was wrong, and are the twin's instead, or null if the fight is
now refused. They are counted from 0.

- Someone is too small to join: `golden` 118, 135 and 245; `golden-packs` 73, 78, 80, 81, 93, 94,
  125, 127, 130 and 135.
- The foes were not named best first: `golden-packs` 9 to 13, 15, 22, 23, 28, 29, 36, 37, 41, 46,
  49, 50, 55 and 59.
"""

import json

import pytest

from jorune.engine.odds import tune
from tests.support import ROOT


def cases(folder):
    book = ROOT / "tests/engine" / folder
    lines = (book / "answers.jsonl").read_text("utf-8").splitlines()
    return [
        pytest.param(book, json.loads(line), id=f"{folder}-{n}") for n, line in enumerate(lines)
    ]


@pytest.mark.parametrize(("book", "case"), cases("golden") + cases("golden-packs"))
def test_a_released_answer_stays_the_same(cli, monkeypatch, book, case):
    # Suggestions may improve, so there is no need to search for them.
    monkeypatch.setattr(tune, "SEARCH_SECONDS", 0)
    monkeypatch.setattr(tune, "SEARCH_FIGHTS", 0)
    asked = case["asked"] if case["asked"][0] in ("odds", "tune") else ["odds", *case["asked"]]
    ran = cli(*asked, "--book", book, "--format", "json", status=0 if case["answer"] else 2)
    if not case["answer"]:
        return
    answer = ran.json
    for one in answer, case["answer"]:
        if "steps" in one:
            one["steps"] = [(x["change"], x["who"], x["party_wins"]) for x in one["steps"]]
    assert {key: answer[key] for key in case["answer"]} == case["answer"]
