import pytest

from gomoku_core import (
    Color,
    Game,
    GomokuError,
    IllegalMoveError,
    Outcome,
    Player,
    Point,
    Position,
    Record,
    Seat,
    Termination,
)

BLACK_WINS = "h8 a1 h9 a2 h10 a3 h11 a4 h12"


def game_of(moves, **terms):
    game = Game(Record(**terms))
    for move in moves.split():
        game.play(move)
    return game


def names(moves):
    return " ".join(map(str, moves))


def test_undo_and_redo_reach_both_ends_also_after_the_game():
    game = game_of(BLACK_WINS)
    while game.can_undo():
        game.undo()
        assert game.outcome() is None
    assert not game.board.stones
    while game.can_redo():
        game.redo()
    assert names(game.board.moves) == BLACK_WINS
    assert game.outcome().winner is Color.BLACK


@pytest.mark.parametrize("step", ["undo", "redo"])
def test_a_new_game_has_nothing_to_step_to(step):
    with pytest.raises(IllegalMoveError) as refusal:
        getattr(Game(), step)()
    assert refusal.value.code == f"move.nothing_to_{step}"


def test_lose_take_back_and_win():
    game = game_of(BLACK_WINS)
    for _ in range(3):
        game.undo()
    for move in ("o15", "a4", "o14", "a5"):
        game.play(move)
    assert game.outcome().winner is Color.WHITE
    assert game.record.main_line() == list(game.board.moves)


def test_another_move_keeps_the_old_line_as_a_variation():
    game = game_of("h8 i9 j10")
    old_end = game.node
    game.undo()
    game.undo()
    game.play("g7")
    assert names(game.record.main_line()) == "h8 g7"
    assert not game.can_redo()

    game.go_to(old_end)
    game.undo()
    game.undo()
    game.redo()
    assert names(game.board.moves) == "h8 i9"


def test_the_same_move_again_makes_no_twin_and_keeps_what_followed():
    game = game_of("h8 i9")
    game.undo()
    game.undo()
    game.play("h8", milliseconds=700)
    assert [node.milliseconds for node in game.record.root.children] == [700]
    assert game.can_redo()


def test_a_refused_move_leaves_the_record_alone():
    game = game_of("h8 i9")
    game.undo()
    with pytest.raises(IllegalMoveError):
        game.play("h8")
    assert (game.ply, game.can_redo(), len(list(game.record.root.walk()))) == (1, True, 3)


def test_the_board_that_a_game_shows_cannot_change_it():
    game = game_of("h8")
    game.board.push("i9")
    assert game.turn is Color.WHITE


def test_resigning_ends_the_game_until_it_is_undone():
    game = game_of("h8 i9")
    game.resign()
    assert game.outcome() == game.record.declared == Outcome(Color.WHITE, Termination.RESIGNATION)
    for attempt in (game.resign, lambda: game.play("a1")):
        with pytest.raises(IllegalMoveError, match="over"):
            attempt()

    game.undo()
    assert (game.outcome(), len(game.board.stones)) == (None, 2)
    game.play("a1")
    assert game.record.declared is None


def test_resigning_after_undo_keeps_the_later_moves():
    game = game_of("h8 i9 j10")
    game.undo()
    game.resign("white")
    assert game.record.declared.winner is Color.BLACK
    assert Point.parse("j10") in [node.move for node in game.record.root.walk()]


def test_the_board_outranks_a_declared_result():
    record = game_of(BLACK_WINS).record
    record.root.end().add(Outcome(Color.WHITE, Termination.UNSTATED))
    game = Game(record)
    assert (game.outcome().winner, game.ply) == (Color.BLACK, 9)


def test_a_bad_variation_is_refused_when_it_is_entered():
    game = game_of("h8 i9")
    bad = game.record.root.children[0].add(Point.parse("h8"))
    with pytest.raises(IllegalMoveError) as refusal:
        game.go_to(bad)
    assert refusal.value.where == {"move": 2}
    assert names(game.board.moves) == "h8 i9"


def test_a_node_of_another_record_is_refused():
    with pytest.raises(ValueError, match="another record"):
        Game().go_to(game_of("h8").node)


def test_a_game_starts_from_its_set_up():
    game = game_of("a1", setup=Position.of(["h8", "h9"], [], "white"))
    assert game.board.stones[Point(0, 0)] is Color.WHITE
    game.undo()
    assert (game.can_undo(), len(game.board.stones)) == (False, 2)


def test_seats():
    game = game_of("", seats=(Seat(name="小明"), Seat("ai", level=5)))
    assert game.seat_of("black").name == "小明"
    assert game.seat_of(Color.WHITE).player is Player.AI
    with pytest.raises(GomokuError, match="no level 11"):
        Seat(Player.AI, level=11)
