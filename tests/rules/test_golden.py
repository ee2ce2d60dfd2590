"""The first release's exact answers, over every effect, tactic and ruling that it had.

They are a promise to programs that rely on them, so `golden/` is never edited or made again.
"""

import json

import pytest

from tests.support import ROOT

BOOK = ROOT / "tests/rules/golden"
CASES = [json.loads(line) for line in (BOOK / "answers.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_a_released_answer_stays_the_same(cli, case):
    answer = cli("odds", *case["asked"], "--book", BOOK, "--format", "json").json
    assert {key: answer[key] for key in case["answer"]} == case["answer"]
