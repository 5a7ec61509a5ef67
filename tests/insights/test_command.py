import json

import pytest

from gomoku_core.cli import main
from tests.insights.games import missed_three

BAD = "(;GM[4]PB[Bob]PW[Ann];B[hh];W[hh])"


@pytest.fixture
def run(tmp_path, capsys):
    def run(texts, *flags):
        paths = [tmp_path / f"{number}.sgf" for number in range(1, len(texts) + 1)]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        return main(["insights", *map(str, paths), *flags]), *capsys.readouterr()

    return run


def test_the_players_mistakes_are_counted_over_all_the_files(run):
    files = [
        missed_three(1, "Cy", "Di") + missed_three(2),
        missed_three(3) + missed_three(4, "Ann", "Bob"),
    ]
    status, output, errors = run(files, "--player", "ann", "--json")
    found = json.loads(output)
    [theme] = [each for each in found["themes"] if each["theme"] == "block_three"]
    assert (status, errors, found["games"], theme["count"]) == (0, "", 3, 2)
    assert [(each["game"], each["move"]) for each in theme["examples"]] == [(2, 6), (3, 6)]


@pytest.mark.parametrize(("count", "is_told"), [(1, False), (5, True)])
def test_the_text_tells_only_what_enough_games_support(run, count, is_told):
    _, output, _ = run(["".join(map(missed_three, range(1, count + 1)))], "--player", "Ann")
    assert ("Blocking a three" in output, "4 more games" in output) == (is_told, not is_told)


def test_a_name_that_matches_nobody_lists_the_commonest(run):
    status, output, errors = run([missed_three(1) + missed_three(2, "Cy")], "--player", "Zed")
    assert (status, output) == (2, "")
    assert errors.endswith("Ann (2); Bob (1); Cy (1)\n")


def test_a_bad_file_is_named_and_can_be_skipped(run):
    status, output, errors = run([missed_three(1), BAD], "--player", "Ann")
    assert (status, output, errors.count("\n"), "2.sgf" in errors) == (2, "", 1, True)
    files = [BAD, BAD + BAD, BAD + missed_three(1)]
    status, output, _ = run(files, "--player", "Ann", "--skip-bad", "--json")
    found = json.loads(output)
    assert (status, found["games"], found["themes"][0]["examples"][0]["game"]) == (0, 1, 5)
