"""What `gomoku serve` refuses. That it serves the game is tested on each kind of install."""

import socket

import pytest

from gomoku_core.cli import main, serve


@pytest.fixture(autouse=True)
def installed_site(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr(serve, "SITES", [tmp_path])
    (tmp_path / "index.html").write_text("")


def refusal(capsys, port):
    assert main(["serve", "--no-browser", "--port", str(port)]) == 2
    return capsys.readouterr().err


def test_a_port_in_use(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use. Choose another with --port." in refusal(capsys, port)


def test_a_port_that_does_not_exist(capsys):
    assert "Cannot listen on port 70000" in refusal(capsys, 70000)


def test_a_site_that_is_not_built(capsys, tmp_path):
    (tmp_path / "index.html").unlink()
    assert "Run: python build.py" in refusal(capsys, 0)
