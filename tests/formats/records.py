"""Random records, and a way to compare them."""

from hypothesis import strategies as st

from gomoku_core import PASS, Color, Game, Player, Point, Position, Record, Rule, Seat
from gomoku_core.game import Classic

# SGF turns other control characters and spaces into plain ones.
TEXT = st.text(st.sampled_from("ab 五子棋[]\\();:<>&=#%+😀"), max_size=12).map(str.strip)

LEVELS = st.integers(1, 10) | st.sampled_from(Classic)
SEATS = st.builds(Seat, name=TEXT) | st.builds(Seat, st.just(Player.AI), TEXT, LEVELS)


@st.composite
def games(draw, set_up=True):
    rule = draw(st.sampled_from(Rule))
    size = draw(st.sampled_from(rule.sizes))
    lines = st.sampled_from([0, 1, 2, 3, 4, size - 1])
    points = st.builds(Point, lines, lines)
    setup = Position()
    if set_up and draw(st.booleans()):
        stones = draw(st.lists(points, unique=True, max_size=6))
        setup = Position.of(stones[:4], stones[4:], draw(st.sampled_from(Color)))
    game = Game(Record(rule, size, setup, draw(st.tuples(SEATS, SEATS))))
    game.record.root.comment = draw(TEXT)

    steps = st.one_of(points, points, st.sampled_from([PASS, "undo", "undo", "resign"]))
    for step in draw(st.lists(steps, max_size=30)):
        if step == "undo":
            if game.can_undo():
                game.undo()
        elif not game.outcome() and (step == "resign" or game.board.is_legal(step)):
            time = draw(st.none() | st.integers(0, 10**7))
            node = game.resign(None, time) if step == "resign" else game.play(step, time)
            node.comment = draw(st.just("") | TEXT)
    return game


def contents(record):
    tree = [(n.action, n.milliseconds, n.comment, len(n.children)) for n in record.root.walk()]
    return record.id, record.rule, record.size, record.setup, record.seats, record.opening, tree


def main_line(record):
    return " ".join(map(str, record.main_line()))
