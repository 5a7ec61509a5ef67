"""`build.py`, and what it stands on."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tools import cache
from tools.browsers import chromium
from tools.paths import ROOT

BUILD = [sys.executable, ROOT / "build.py"]


def converse(folder):
    """Waits for each answer before the next line, as a tournament manager does."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*BUILD, "brain", "--level=1"], cwd=folder, text=True, **pipes) as brain:
        answers = []
        for line in ("START 15", "BEGIN", "RESTART"):
            print(line, file=brain.stdin, flush=True)
            answers.append(next(text for text in brain.stdout if not text.startswith("MESSAGE")))
        rest, _ = brain.communicate("END\n")
    return "".join(answers) + rest, brain.returncode


def test_two_brains_at_once_speak_the_protocol_and_nothing_else(tmp_path):
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(converse, [tmp_path, ROOT])) == [("OK\n7,7\nOK\n", 0)] * 2


def test_a_mistake_inside_pyodide_comes_back_as_the_exit_status():
    result = subprocess.run([*BUILD, "bench", "--no-such-flag"], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert "--no-such-flag" in result.stderr


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    (source := tmp_path / "source.txt").write_text("one")
    return source


def test_a_step_runs_once_for_its_inputs_even_when_raced(source):
    runs = []

    def fill(folder):
        runs.append(source.read_text())
        time.sleep(0.05)
        (folder / "result").write_text(source.read_text())

    def build(_=None):
        return (cache.cached("step", [source], fill) / "result").read_text()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(build, range(4))) == ["one"] * 4
    source.write_text("two")
    assert (build(), runs) == ("two", ["one", "two"])


def test_a_failed_step_leaves_nothing_behind(source):
    def fail(folder):
        (folder / "half").touch()
        raise OSError("disk full")

    with pytest.raises(OSError, match="disk full"):
        cache.cached("step", [source], fail)
    assert list(cache.cached("step", [source], lambda folder: None).iterdir()) == []


@pytest.fixture
def installers(monkeypatch):
    """On Debian as root, with no browser. Only the programs in `working` succeed."""
    installers = SimpleNamespace(tried=[], working=[], browser=None)

    def run(command, **_):
        installers.tried.append(program := "playwright" if "playwright" in command else command[0])
        if program in installers.working and "install" in command:
            installers.browser = "chromium"
        return subprocess.CompletedProcess(command, int(program not in installers.working))

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(shutil, "which", lambda program: program)
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    monkeypatch.setattr(chromium, "find", lambda: installers.browser)
    return installers


def test_a_browser_is_installed_by_the_first_way_that_works(installers):
    installers.working = ["apt-get"]
    assert chromium.find_or_install() == "chromium"
    assert installers.tried == ["playwright", "apt-get", "apt-get"]


def test_a_downloaded_browser_is_found_while_playwright_runs(browser, monkeypatch):
    monkeypatch.delenv(chromium.VARIABLE, raising=False)
    download = browser.browser_type.executable_path
    monkeypatch.setattr(shutil, "which", {download: download}.get)
    assert chromium.find() == download


def test_without_a_browser_the_tests_stop_with_advice(installers):
    with pytest.raises(SystemExit, match="apt-get install chromium"):
        chromium.find_or_install()
