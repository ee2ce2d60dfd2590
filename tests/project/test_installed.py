"""The wheel, the workflows and the hook, run as their users will run them."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from fractions import Fraction
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from ruamel.yaml import YAML

from jorune.engine.odds.merging import as_a_foe
from jorune.engine.plain import plain_statblock, statblock_from
from jorune.model.pyodide import VERSION
from jorune.rewrite import scaffold
from tests.editor.driving import Tab, running
from tests.support import ROOT, creature, make_book, program, pyodide_folder, run, text_of

SCRIPTS = Path(sys.executable).parent
ENV = os.environ | {"PATH": f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"}


def call(*command, cwd=None, env=ENV, status=0):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def commit(folder):
    call("git", "add", "--all", cwd=folder)
    who = "-c", "user.name=Test", "-c", "user.email=test@example.invalid"
    call("git", *who, "-c", "commit.gpgsign=false", "commit", "--message=Change", cwd=folder)


def test_the_wheel_works_away_from_the_checkout(tmp_path, new_page):
    """Only the wheel's own dependencies are installed, so one that is undeclared shows."""
    pip = sys.executable, "-m", "pip"
    folders = [x for x in ENV["PATH"].split(os.pathsep) if not shutil.which("node", path=x)]
    with_no_node = ENV | {"PATH": os.pathsep.join(folders)}
    call(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT, env=with_no_node)
    call(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": tmp_path / "env"}))
    wheel, python = next(tmp_path.glob("*.whl")), shutil.which("python", path=scripts)
    locked = "--constraint", ROOT / "requirements.lock"
    call(*pip, "--python", python, "install", "--no-compile", *locked, wheel)
    options = {"command": [shutil.which("jorune", path=scripts)], "cwd": tmp_path}
    options["env"] = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # or each run compiles it all
    run("init", "b", **options)
    run("build", "b", **options)
    assert "MarshStrangler" in text_of(tmp_path / "b/build/bestiary.pdf")
    assert "jorune parties" in (tmp_path / "b/build/site/table.js").read_text("utf-8")
    assert "Sabre Tooth Tiger HD4" in run("show", "sabre-tooth-tiger", **options).out
    run("export", "--format", "xlsx", "--out", "all.xlsx", **options)
    with running(tmp_path / "b", program=options["command"]) as server:
        tab = Tab(new_page(viewport={"width": 900, "height": 700})).open(
            server, "creatures/marsh-strangler.yaml"
        )
        expect(tab.locator("#statline")).to_contain_text("Marsh Strangler HD")
        assert b"Marijn Haverbeke" in server.get("/licences.txt")[1]
        photograph = BytesIO()
        Image.new("RGB", (9, 9)).save(photograph, "TIFF")
        asked = {"purpose": "asset", "name": "a.tif"}
        assert server.ask("upload", asked, content=photograph.getvalue())[0] == 200


@pytest.fixture
def repository(tmp_path):
    run("init", tmp_path)
    call("git", "init", cwd=tmp_path)
    commit(tmp_path)
    return tmp_path


def test_actionlint_passes_every_workflow(repository):
    actionlint = program(["actionlint"], "Any system: micromamba install -c conda-forge actionlint")
    workflows = [*ROOT.glob(".github/workflows/*"), *repository.glob(".github/workflows/*")]
    assert len(workflows) == 3
    call(actionlint, *workflows)


def run_step(workflow, job, words, cwd, status=0, **variables):
    """Run the lines of the step that has these words, as GitHub does."""
    workflow = YAML().load(workflow / ".github/workflows/book.yml")
    (script,) = (x["run"] for x in workflow["jobs"][job]["steps"] if words in x.get("run", ""))
    env = ENV | dict(workflow.get("env", {})) | {key: str(x) for key, x in variables.items()}
    return call("bash", "-e", "-c", script, cwd=cwd, env=env, status=status)


def with_a_mock(folder, name, script):
    """A PATH on which this program only runs these lines."""
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)
    return f"{folder}{os.pathsep}{ENV['PATH']}"


@pytest.mark.parametrize("own", [True, False])
def test_the_job_summary_shows_what_has_changed(repository, tmp_path_factory, own):
    (repository / "creatures/sub folder").mkdir()
    (repository / "creatures/sub folder/é $(x).YML").write_text(creature("Newcomer"))
    commit(repository)
    job, workflow = tmp_path_factory.mktemp("job"), ROOT if own else repository
    variables = {"GITHUB_STEP_SUMMARY": job / "summary", "RUNNER_TEMP": job}
    run_step(workflow, "book", "jorune validate", repository, **variables)
    run_step(workflow, "book", "jorune diff", repository, **variables)
    text = (job / "summary").read_text("utf-8")
    assert "Newcomer" in text and "Champion" in text and "Strangler" not in text
    assert [path.name for path in (job / "changes").iterdir()] == ["é-x-after.png"]


def test_the_starter_builds_its_site_with_pyodide_and_publishes_it(repository, tmp_path_factory):
    job = tmp_path_factory.mktemp("job")
    shutil.copytree(pyodide_folder(), job / "node_modules/pyodide")
    path = with_a_mock(job, "npm", 'echo "$@"')
    out = run_step(repository, "book", "jorune build", repository, PATH=path, RUNNER_TEMP=job)
    assert f"pyodide@{VERSION}" in out and (repository / "build/site/pyodide/pyodide.mjs").is_file()
    for answer, source in ("echo workflow", "workflow"), ("echo '{}'; exit 1", "none"):
        variables = {"PATH": with_a_mock(job, "gh", answer), "GITHUB_OUTPUT": job / source}
        run_step(repository, "ask-pages", "gh api", job, **variables)
        assert (job / source).read_text() == f"source={source}\n"
    shutil.copytree(repository / "build", job / "pdfs")
    path = with_a_mock(job, "gh", '[ "$2" != view ] && echo "$@"')
    out = run_step(repository, "release", "gh release", job, PATH=path, GITHUB_REF_NAME="v1")
    assert "release create v1" in out and "release upload v1 pdfs/bestiary.pdf" in out


def test_the_starter_pins_the_commit_that_made_it_or_says_what_to_fill_in(
    cli, tmp_path, monkeypatch
):
    answers = {"config": "https://token@example.org/a/jorune.git", "rev-parse": "ab" * 20}
    monkeypatch.setattr(scaffold, "_from_git", lambda *words: answers[words[0]])
    assert "fill in" not in cli("init", "pinned").err
    path = with_a_mock(tmp_path, "pip", 'echo "$@"')
    with_a_mock(tmp_path, "sudo", "")
    out = run_step(tmp_path / "pinned", "book", "pip install", tmp_path, PATH=path)
    assert out == f"install git+https://example.org/a/jorune.git@{'ab' * 20}\n"
    answers["rev-parse"] = ""
    assert "@COMMIT" in cli("init", "zip").err
    assert "::error::Fill in" in run_step(
        tmp_path / "zip", "book", "pip install", tmp_path, 1, PATH=path
    )


def test_the_pre_commit_hook_needs_no_jorune_on_the_path(repository, tmp_path_factory):
    folders = [x for x in ENV["PATH"].split(os.pathsep) if not shutil.which("jorune", path=x)]
    env = ENV | {
        "PRE_COMMIT_HOME": str(tmp_path_factory.mktemp("hooks")),
        "PATH": os.pathsep.join(folders),
    }
    assert ".jorune" not in call("git", "ls-files", cwd=repository)
    hook = sys.executable, "-m", "pre_commit"
    call(*hook, "validate-manifest", ROOT / ".pre-commit-hooks.yaml", env=env)
    call(*hook, "run", "--all-files", cwd=repository, env=env)
    make_book(repository, {"creatures/bad.yaml": creature(special=["mual"])})
    assert "`maul`?" in call(*hook, "run", "--all-files", cwd=repository, env=env, status=1)


ALONE = """
import importlib, json, pathlib, sys
sys.path.insert(0, ".")
for file in pathlib.Path("jorune").rglob("*.py"):
    importlib.import_module(".".join(file.with_suffix("").parts))
from jorune.engine.odds.questions import Question, ask
from jorune.engine.plain import statblock_from
from jorune.engine.refusal import Refusal
sides = [list(map(statblock_from, json.loads(sys.argv[1])[x])) for x in ("party", "foes")]
print(ask(Question(*sides)).fights[0].outcomes["party_wins"])
try:
    ask(Question(*sides, "capture"))
except Refusal as refusal:
    print(refusal.why.key)
"""


def test_the_engine_stands_alone_on_the_standard_library(tmp_path, shipped):
    shutil.copytree(ROOT / "src/jorune/engine", tmp_path / "jorune/engine")
    (tmp_path / "jorune/__init__.py").touch()
    hero, tiger = shipped.characters["champion"], shipped.creatures["sabre-tooth-tiger"]
    asked = json.dumps({"party": [plain_statblock(hero)], "foes": [plain_statblock(tiger)]})
    wins, why = call(sys.executable, "-I", "-S", "-c", ALONE, asked, cwd=tmp_path).split()
    assert (round(float(Fraction(wins)), 4), why) == (0.2341, "alone")


def test_every_shipped_creature_survives_json(shipped):
    for one in shipped.creatures.values():
        back = statblock_from(json.loads(json.dumps(plain_statblock(one))))
        assert (back.statline, as_a_foe(back)) == (one.statline, as_a_foe(one))
