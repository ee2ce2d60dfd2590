"""The wheel, the workflows and the hook, run as their users will run them."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from fractions import Fraction
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from ruamel.yaml import YAML

from jorune.compare.revisions import copy_out
from jorune.editor.starting import welcome
from jorune.engine.odds.merging import as_a_foe
from jorune.engine.plain import plain_statblock, statblock_from
from jorune.model.pyodide import VERSION
from jorune.rewrite import scaffold
from tests.editor.driving import Tab, running
from tests.publish.pages import png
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
def repository(cli, tmp_path):
    cli("init", tmp_path)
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


def test_the_starter_builds_its_site_with_pyodide(repository, tmp_path_factory):
    job = tmp_path_factory.mktemp("job")
    shutil.copytree(pyodide_folder(), job / "node_modules/pyodide")
    path = with_a_mock(job, "npm", 'echo "$@"')
    out = run_step(repository, "book", "jorune build", repository, PATH=path, RUNNER_TEMP=job)
    assert f"pyodide@{VERSION}" in out and (repository / "build/site/pyodide/pyodide.mjs").is_file()


@pytest.mark.parametrize(
    ("answer", "source"),
    [
        ("echo workflow", "workflow"),
        ("echo '{}'; echo 'gh: Not Found (HTTP 404)' >&2; exit 1", "none"),
        ("echo 'gh: Server Error (HTTP 502)' >&2; exit 1", None),
    ],
)
def test_only_not_found_means_that_pages_is_off(repository, answer, source):
    (said := repository / "said").touch()
    variables = {"PATH": with_a_mock(repository, "gh", answer), "GITHUB_OUTPUT": said}
    out = run_step(repository, "ask-pages", "gh api", repository, int(not source), **variables)
    assert said.read_text() == (f"source={source}\n" if source else "")
    assert ("HTTP 502" in out and "::error::" in out) != bool(source)


@pytest.mark.parametrize(
    ("refused", "status", "said"),
    [
        ("view|upload", 0, "release create v1 pdfs/a.pdf --verify-tag"),
        ("create", 0, "release upload v1 pdfs/a.pdf"),
        ("create|upload", 1, "immutable"),
    ],
)
def test_a_release_is_made_with_its_pdfs_in_one_step(repository, refused, status, said):
    (repository / "pdfs").mkdir()
    (repository / "pdfs/a.pdf").touch()
    path = with_a_mock(repository, "gh", f'case $2 in {refused}) exit 1;; esac; echo "$@"')
    variables = {"PATH": path, "GITHUB_REF_NAME": "v1"}
    assert said in run_step(repository, "release", "gh release", repository, status, **variables)


def test_the_starter_pins_the_commit_that_made_it_or_says_what_to_fill_in(
    cli, tmp_path, monkeypatch
):
    origin = make_book(tmp_path / "origin", {"requirements.lock": "then==1"})
    call("git", "init", cwd=origin)
    commit(origin)
    answers = {"config": "https://token@example.org/a/jorune.git"}
    answers["rev-parse"] = call("git", "rev-parse", "HEAD", cwd=origin).strip()
    (origin / "requirements.lock").write_text("later==2")
    commit(origin)
    monkeypatch.setattr(scaffold, "_from_git", lambda *words: answers[words[0]])
    assert "fill in" not in cli("init", "pinned").err and not welcome(None)["advice"]
    path = with_a_mock(tmp_path, "pip", 'echo "$2 $4"; cat "$3"')
    with_a_mock(tmp_path, "sudo", "")
    variables = {
        "PATH": path, "RUNNER_TEMP": tmp_path, "GIT_CONFIG_COUNT": 1,
        "GIT_CONFIG_KEY_0": f"url.{origin}.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://example.org/a/jorune.git",
    }  # fmt: skip
    out = run_step(tmp_path / "pinned", "book", "pip install", tmp_path, **variables)
    assert out == f"--constraint {tmp_path}/jorune\nthen==1"
    answers["rev-parse"] = ""
    assert "@COMMIT" in cli("init", "zip").err and "JORUNE_SOURCE" in welcome(None)["advice"]
    assert "::error::Fill in" in run_step(
        tmp_path / "zip", "book", "pip install", tmp_path, 1, PATH=path
    )


def as_lfs_has_it(content):
    digest = sha256(content).hexdigest()
    return f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(content)}\n"


@pytest.mark.parametrize("is_stored", [True, False])
def test_pictures_in_lfs_are_compared_by_what_they_hold(cli, tmp_path, is_stored):
    same, old, new = (png(40, 30, colour) for colour in ("red", "green", "blue"))
    files = {f"creatures/{x}.yaml": creature(x.title(), image=f"{x}.png") for x in ("ox", "rat")}
    make_book(tmp_path, files | {"ox.png": as_lfs_has_it(same), "rat.png": as_lfs_has_it(old)})
    call("git", "init", cwd=tmp_path)
    commit(tmp_path)
    said = cli("validate", status=1)
    assert "git lfs pull" in said.out + said.err and "damaged" not in said.out + said.err
    make_book(tmp_path, {"ox.png": same, "rat.png": new})
    if is_stored:
        name = sha256(old).hexdigest()
        make_book(tmp_path, {f".git/lfs/objects/{name[:2]}/{name[2:4]}/{name}": old})
    found = run("diff", "HEAD", "--format", "json", cwd=tmp_path).json
    assert [one["because"] for one in found["creatures"]] == [["rat.png"]] and not found["others"]
    copy_out(tmp_path, "HEAD", tmp_path / "then")
    assert ((tmp_path / "then/rat.png").read_bytes() == old) == is_stored


def test_a_repository_that_git_will_not_read_has_gits_reason(cli, repository, monkeypatch):
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    said = cli("diff", "HEAD", status=2).err
    assert "dubious ownership" in said and "safe.directory" in said
    shutil.rmtree(repository / ".git")
    assert "in no git repository" in cli("diff", "HEAD", status=2).err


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
