#!/usr/bin/env python3
"""Sets this checkout up in .venv, then runs a command.

python3 run.py test [ARGS]      the tests
python3 run.py COMMAND [ARGS]   any jorune command, such as build
"""

import compileall
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
NEEDED_PYTHON = (3, 11)


def install(for_tests: bool) -> None:
    inputs = LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    digest, stamp = hashlib.sha256(inputs).hexdigest(), VENV / "installed"
    wanted = f"{digest} {'tests' if for_tests else ''}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text().startswith(wanted):
        return
    print("Installing into .venv; this happens once, and takes a minute.", file=sys.stderr)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit(
            "Python can't make a virtual environment. On Debian: sudo apt install python3-venv"
        )
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    locked = ["--requirement" if for_tests else "--constraint", str(LOCK)]
    if subprocess.call([*pip, *locked, "--editable", str(ROOT)], stdout=sys.stderr):
        sys.exit("The installation failed. Check the network, and run this again.")
    compileall.compile_dir(ROOT / "src", quiet=2)
    stamp.write_text(wanted)


def main() -> int:
    if sys.version_info < NEEDED_PYTHON:
        sys.exit("jorune needs Python 3.11 or later, from python.org or your package manager.")
    testing = sys.argv[1:2] == ["test"]
    install(testing)
    command = [str(PYTHON), "-P", "-m", "jorune", *sys.argv[1:]]
    if testing:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", *sys.argv[2:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
