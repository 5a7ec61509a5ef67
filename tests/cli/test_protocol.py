import gc
import itertools
import re
import subprocess
import sys

import pytest

from gomoku_core import Rule
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.weights import shipped
from gomoku_core.cli import main, protocol
from gomoku_core.cli.protocol import Brain
from gomoku_core.cli.protocol_input import Input
from gomoku_core.cli.protocol_terms import Terms
from tools.paths import ROOT

MOVE = re.compile(r"\d+,\d+")


def talk(script, **options):
    lines = f"INFO max_node 300; {script}".split(";")
    return list(Brain(level=10, seed=1, **options).replies(lines))


def board(ours="", theirs=""):
    rows = [f"{at},1" for at in ours.split()] + [f"{at},2" for at in theirs.split()]
    return ";".join(["BOARD", *rows, "DONE"])


OPEN_THREE = "start 15 15; yxboard; 3,5,2; 4,5,2; 5,5,2; 9,9,1; 0,0,1; done"


@pytest.mark.parametrize(("command", "count"), [("yxbalanceone 0", 1), ("yxbalancetwo 0", 2)])
def test_yixins_balance_gets_moves(command, count):
    *_, answer = talk(f"INFO timeout_turn 0; start 9 9; yxboard; 4,4,1; 3,5,2; done; {command}")
    assert [bool(MOVE.fullmatch(move)) for move in answer.split()] == [True] * count


def test_yixins_search_for_defences_gets_one():
    _, threat, defences, answer = talk(f"INFO timeout_turn 300; {OPEN_THREE}; yxsearchdefend")
    assert threat.startswith("MESSAGE Threat")
    assert defences.startswith("MESSAGE Defences")
    assert answer in ("2,5", "6,5")


@pytest.mark.parametrize("request_", ["yxnbest 1", "BEGIN"])
def test_the_engine_keeps_off_blocked_points(request_):
    blocks = "start 15 15; yxblock; 2,5; 6,5; done"
    assert talk(f"{blocks}; {OPEN_THREE}; {request_}")[-1] not in ("2,5", "6,5")
    assert talk(f"{blocks}; yxblockundo; 2,5; done; {OPEN_THREE}; {request_}")[-1] == "2,5"
    assert talk(f"{blocks}; yxblockreset; {OPEN_THREE}; {request_}")[-1] in ("2,5", "6,5")


THREE, PLACE = "7,7; 6,7; 5,9", r"\d+ \d+"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("yxswap2step1", f"MOVE1 {PLACE};MOVE2 {PLACE};MOVE3 {PLACE}"),
        ("yxboard; 7,7,2; 0,0,1; 7,8,2; done; yxswap2step2", "SWAP1 YES"),
        ("yxboard; 0,0,2; 7,7,1; 0,14,2; 7,8,1; 14,0,2; done; yxswap2step3", "SWAP2 NO"),
        ("yxsoosorvstep1", f"MOVE1 7 7;MOVE2 {PLACE};MOVE3 {PLACE}"),
        (f"yxsoosorvstep2; {THREE}; done", "SWAP1 (YES|NO)"),
        (f"yxsoosorvstep3; {THREE}; done", f"MOVE4 {PLACE} [1-8]"),
        (f"yxsoosorvstep4 1; {THREE}; 0,0; done", "SWAP2 NO"),
        (f"yxsoosorvstep5 2; {THREE}; 6,8; done", f"MOVE5 REFRESH(;MOVE5 {PLACE}){{2}};MOVE5 DONE"),
        (f"yxsoosorvstep6; {THREE}; 6,8; 6,9; 0,0; done", "MOVE5C 0 0"),
    ],
)
def test_yixins_opening_steps_are_answered(script, expected):
    _, *replies = talk(f"start 15 15; {script}")
    assert re.fullmatch(expected, ";".join(reply.split(" ", 2)[2] for reply in replies))


def test_a_game_from_start_to_end():
    replies = talk("ABOUT; START 20; INFO folder /x; BEGIN; turn 0, 0; END; ABOUT")
    assert replies[0].startswith('name="gomoku-core", version=')
    assert replies[1:3] == ["OK", "10,9"]
    assert [bool(MOVE.fullmatch(reply)) for reply in replies[3:]] == [True]


def test_its_moves_leave_nothing_for_the_cycle_collector_that_it_runs_without():
    brain = Brain(level=10, seed=1, verbose=True)
    script = (
        "INFO max_node 2000; START 15; BEGIN; TURN 0,0; TURN 0,0; TAKEBACK 0,0; NONSENSE;"
        "INFO rule 4; INFO max_memory 1; START 15;" + board("7,7 8,8", "7,8 9,9")
    ).split(";")
    gc.collect()
    gc.disable()
    try:
        replies = list(brain.replies(script))
        assert gc.collect() == 0
    finally:
        gc.enable()
    assert MOVE.fullmatch(replies[-1])


def test_coordinates_count_from_the_top_left_and_order_is_not_needed():
    assert talk("START 15;" + board("9,9 9,11 12,3", "0,1 0,0 0,4 0,3"))[1] == "0,2"


@pytest.mark.parametrize(
    ("rule", "move"), [(0, "7,5"), (1, "0,4"), (4, "0,4"), (8, "7,5"), (9, "0,4"), ("omok", "0,4")]
)
def test_the_rule_may_come_before_start(rule, move):
    position = board("7,3 7,4 7,6 7,7 7,8", "0,0 0,1 0,2 0,3 14,14")
    assert talk(f"INFO rule {rule}; START 15; {position}") == ["OK", move]


@pytest.mark.parametrize(("rule", "row", "wins"), [(8, 6, True), (8, 5, False), (9, 6, False)])
def test_between_two_blocks_only_six_wins_and_only_under_rule_8(rule, row, wins):
    ours = " ".join(f"{x},7" for x in range(1, row + 1) if x != 3)
    position = board(ours, f"0,7 {row + 1},7 0,0 0,1 0,2 0,3")
    assert (talk(f"START 15; INFO rule {rule}; {position}")[1] == "3,7") == wins


def test_yixin_board_marks_forbidden_points_analyses_and_plays():
    stones = "6,7,1; 0,0,2; 8,7,1; 0,2,2; 7,6,1; 0,4,2; 7,8,1; 0,6,2; done"
    replies = talk(
        "info show_detail 1; yxshowinfo; START 15 15; INFO rule 2; yxhashclear; yxstop;"
        f"yxquerydatabaseall; 7,7; done; start 15 15; yxboard; {stones}; yxshowforbid"
    )
    assert [each for each in replies if not each.startswith("MESSAGE")] == [
        *("OK", "OK", "FORBID 0707.")
    ]
    *lines, move = talk("start 15 15; yxboard; 3,5,2; 4,5,2; 5,5,2; 9,9,1; 0,0,1; done; yxnbest 2")[
        1:
    ]
    assert [line.split()[1] for line in lines[-2:]] == ["(1)", "(2)"]
    # Yixin-Board's 6,5 is the seventh row from the top and the sixth column.
    assert (move, lines[-2].split(" | ")[2].split()[0]) in (("6,5", "f9"), ("2,5", "f13"))


def interrupted(script, interruption):
    """The replies where `interruption` arrives only once the engine is thinking."""
    chunks = [script.replace(";", "\n").encode() + b"\n", None, None, interruption + b"\n"]
    lines = Input(lambda wait: chunks.pop(0) if chunks else b"")
    return list(Brain(level=10, seed=1).replies(lines))


@pytest.mark.parametrize("request_", ["TURN 5,5", "yxboard; 7,7,2; done; yxnbest 2"])
def test_end_and_stop_break_off_a_search_that_would_take_hours(request_):
    script = f"INFO timeout_turn 99999999; START 15; {request_}"
    assert not any(map(MOVE.fullmatch, interrupted(script, b"END")))
    assert MOVE.fullmatch(interrupted(script, b"yxstop")[-1])


@pytest.mark.parametrize(
    "command",
    [[sys.executable, "-m", "gomoku_core", "brain"], [sys.executable, "build.py", "brain"]],
)
def test_the_real_command_hears_a_stop_while_it_thinks(command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as brain:
        brain.stdin.write(
            b"INFO timeout_turn 99999999\nSTART 15\nyxboard\n7,7,2\ndone\nyxnbest 2\n"
        )
        assert brain.stdout.readline().startswith(b"OK")
        assert brain.stdout.readline().startswith(b"MESSAGE")
        brain.stdin.write(b"END\n")
        assert not any(map(MOVE.fullmatch, brain.stdout.read().decode().splitlines()))
    assert brain.returncode == 0


def test_it_counts_its_own_time_until_it_is_told_or_a_game_starts():
    terms = Terms(timeout_match=3000)
    for _ in range(200):
        terms.spent += terms.seconds()
    assert 2.5 < terms.spent < 3
    terms.update("time_left", "2000")
    terms.start_game()
    assert terms.seconds() == Terms(timeout_match=2000).seconds()
    terms.spent = 1
    terms.start_game()
    assert terms.seconds() == Terms(timeout_match=3000).seconds()


def test_half_of_a_match_clock_goes_on_the_first_ten_moves_and_some_is_left_after_a_hundred():
    terms, spent = Terms(timeout_turn=60_000, timeout_match=180_000), []
    for move in range(100):
        terms.spent += terms.seconds(2 * move)
        spent.append(terms.spent)
    assert spent[9] > 90
    assert spent[-1] < 178


def test_a_move_is_charged_to_the_match(monkeypatch):
    ticks, asked = itertools.count(), []
    monkeypatch.setattr(protocol, "monotonic", lambda: next(ticks))
    seconds = Terms.seconds
    monkeypatch.setattr(Terms, "seconds", lambda terms, _: asked.append(seconds(terms)) or 0)
    talk("INFO timeout_match 30000; START 15; BEGIN; TURN 0,0")
    assert asked[1] < asked[0]


def test_no_table_is_built_after_start_whatever_rule_comes(monkeypatch):
    brain = Brain(level=10, seed=1)
    assert list(brain.replies(["INFO max_node 50", "START 15"])) == ["OK"]
    monkeypatch.delattr(Grid, "of")
    for rule in (4, 1, 8, 9, 0):
        assert MOVE.fullmatch(*brain.replies([f"INFO rule {rule}", "BOARD", "7,7,2", "DONE"]))


def test_a_forbidden_move_loses():
    game = "6,7,2; 0,0,1; 8,7,2; 0,2,1; 7,6,2; 0,4,1; 7,8,2; 0,6,1; 7,7,2"
    reply = talk(f"START 15; INFO rule 4; BOARD; {game}; DONE")[1]
    assert reply == "ERROR the game is over. White wins: by a forbidden move"


def test_takeback_and_restart():
    replies = talk("START 15; BEGIN; TAKEBACK 7,7; BEGIN; RESTART; TURN 7,7; START 9; BEGIN")
    assert replies[:5] == ["OK", "7,7", "OK", "7,7", "OK"]
    assert MOVE.fullmatch(replies[5])
    assert replies[6:] == ["OK", "4,4"]


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("START 5", "ERROR the size must be 9 to 20"),
        ("START big", "ERROR the size must be 9 to 20"),
        ("RECTSTART 15,20", "ERROR only square"),
        ("TURN 7,7", "ERROR 7,7 is already taken"),
        ("TURN 15,0", "ERROR 15,0 is off"),
        ("TURN h8", "ERROR expected coordinates"),
        ("TAKEBACK 1,1", "ERROR there is no stone"),
        ("BOARD; 1,1,3; 2,2,1; DONE", "ERROR expected a stone"),
        ("SWAP2BOARD; 1,1; DONE", "ERROR SWAP2BOARD takes"),
        ("INFO rule 2; TURN 1,1; INFO rule 0", "ERROR rule 2"),
        ("START 15 20", "ERROR only square"),
        ("yxnbest many", "ERROR expected a number"),
        ("yxblockpath; 1,1; 2,2; done", "UNKNOWN"),
        ("INFO timeout_turn soon; INFO; HELLO there", "UNKNOWN"),
    ],
)
def test_a_bad_command_gets_one_answer_and_changes_nothing(command, answer):
    replies = talk(f"START 15; BEGIN; {command}; TURN 8,8")
    assert replies.pop(2).startswith(answer)
    assert replies == talk("START 15; BEGIN; TURN 8,8")


def test_a_move_before_start_is_refused():
    assert talk("BEGIN")[0].startswith("ERROR no game")


def test_swap2():
    proposal = talk("START 15; SWAP2BOARD; DONE")[1].split()
    assert len(set(filter(MOVE.fullmatch, proposal))) == 3
    assert talk("START 15; SWAP2BOARD; 7,7; 0,0; 8,8; DONE")[1] == "SWAP"
    assert MOVE.fullmatch(talk("START 15; SWAP2BOARD; 0,0; 7,7; 14,0; 8,8; 0,14; DONE")[1])


def test_verbose_gives_the_score_that_the_trainer_reads():
    replies = talk("START 15; TURN 7,7", verbose=True)
    assert re.fullmatch(r"MESSAGE Depth \d+ \| Eval -?\d+ \| Node \d+", replies[1])


@pytest.mark.parametrize(
    ("info", "least", "most"),
    [
        ({"timeout_turn": 1000}, 0.85, 0.95),
        ({"timeout_turn": 0}, 0, 0),
        ({"timeout_turn": 5000, "timeout_match": 60_000, "time_left": 2000}, 0.02, 0.2),
        ({"timeout_turn": 5000, "time_left": -30}, 0, 0),
        ({"timeout_turn": 5000, "timeout_match": 0, "time_left": 0}, 4.5, 4.95),
    ],
)
def test_the_time_for_a_move(info, least, most):
    terms = Terms()
    for key, value in info.items():
        terms.update(key, str(value))
    assert least <= terms.seconds() <= most


def test_the_command_answers_each_line_at_once_and_ends_in_silence():
    command = [sys.executable, "-m", "gomoku_core", "brain", "--level", "2"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as brain:
        for line, reply in [(b"START 15", b"OK"), (b"\xff", b"UNKNOWN"), (b"BEGIN", b"7,7")]:
            brain.stdin.write(line + b"\r\n")
            assert brain.stdout.readline().startswith(reply)
        brain.stdin.write(b"END\r\n")
        assert brain.stdout.read() == b""
    assert brain.returncode == 0


@pytest.mark.parametrize(
    "damage", [lambda data: b"hello", lambda data: data[:-1], lambda data: data[1:]]
)
def test_a_damaged_weight_file_is_refused_in_one_line(tmp_path, capsys, damage):
    path = tmp_path / "weights.bin"
    path.write_bytes(damage(shipped(Rule.FREESTYLE).to_bytes()))
    assert main(["brain", "--weights", str(path)]) == 2
    assert capsys.readouterr().err.count("\n") == 1
