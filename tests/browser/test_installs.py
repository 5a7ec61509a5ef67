"""Each way to `pip install` gives the library, the commands and the whole game."""

import json
import os
import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tools.cache import files_in
from tools.environment import venv_program
from tools.paths import ROOT

PIP = [sys.executable, "-m", "pip", "--quiet"]
NOT_IN_A_CLONE = shutil.ignore_patterns(".*cache", ".git", ".venv", "dist", "node_modules")


def run(*command, **options):
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options
    ).stdout


def wheel(folder):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def sdist(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.tar.gz"))


def git_url(folder):
    """A repository of the working tree, so that changes not yet committed are tested too."""
    shutil.copytree(ROOT, folder, ignore=NOT_IN_A_CLONE)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@localhost"]
    run(*git, "init", "--quiet")
    run(*git, "add", ".")
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--message", "Test")
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [git_url, wheel, sdist])
def test_an_install_works_outside_the_checkout(source, tmp_path, new_table, site):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    python, gomoku = venv_program("python", venv), venv_program("gomoku", venv)
    # Only an install from git may need Node.
    environment = os.environ if source is git_url else os.environ | {"PATH": str(python.parent)}
    run(*PIP, "--python", python, "install", source(tmp_path / "source"), env=environment)

    home = run(python, "-c", "import gomoku_core; print(gomoku_core.__file__)", cwd=tmp_path)
    assert str(venv) in home
    info = run(gomoku, "info", "-", "--json", input="(;C[黑棋];B[hh])", cwd=tmp_path)
    assert json.loads(info)["moves"] == ["h8"]
    assert "Black" in run(gomoku, "info", "-", input="h8 h9", env=environment | {"LC_ALL": "C"})
    brain = run(venv_program("pbrain-gomoku", venv), input="START 15\nBEGIN\nEND\n", cwd=tmp_path)
    assert {"OK", "7,7"} <= set(brain.splitlines())

    serve = [gomoku, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            if source is git_url:  # It builds a site of its own; the others carry this checkout's.
                new_table(url=url).visit().play_against_ai("h8")
            else:
                for file in files_in(site):
                    with urlopen(url + file.relative_to(site).as_posix()) as response:
                        assert response.read() == file.read_bytes()
        finally:
            server.terminate()
