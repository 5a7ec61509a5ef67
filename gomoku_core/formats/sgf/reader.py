"""From SGF trees to records."""

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats.draft import Draft, whole_number
from gomoku_core.formats.sgf import values
from gomoku_core.formats.sgf.syntax import Properties, Tree, parse_collection, texts
from gomoku_core.game import Node, Player, Record, Seat
from gomoku_core.game.seats import read_level
from gomoku_core.rules import Color, Point, Position, Rule

_SETUP = frozenset({"AB", "AW", "AE"})


def parse(text: str, size: int) -> list[Draft]:
    trees = parse_collection(text)
    drafts = []
    for number, tree in enumerate(trees, start=1):
        try:
            drafts.append(_read_game(tree, size))
        except GomokuError as error:
            raise (error.at(game=number) if len(trees) > 1 else error) from None
    return drafts


def _read_game(tree: Tree, size: int) -> Draft:
    header = tree.sequence[0]
    if written_size := _text(header, "SZ"):
        width, _, height = written_size.partition(":")
        size = whole_number(width if height in ("", width) else written_size, "SZ")
    record = Record(size=size, seats=(_seat(header, "B"), _seat(header, "W")))
    record.id = _text(header, "XI") or record.id

    preamble = _preamble(tree)
    record.setup = _read_setup(preamble, _first_mover(tree), size)
    _read_tree(tree, record, len(preamble))
    if not record.declared and (result := values.read_result(_text(header, "RE"))):
        record.root.end().add(result)

    from_renju_program = _text(header, "AP").startswith(("ZJRenju", "RenLib"))
    implied_rule = Rule.RENJU if from_renju_program and size in Rule.RENJU.sizes else None
    return Draft(record, values.read_rule(_text(header, "RU")), implied_rule)


def _text(properties: Properties, name: str) -> str:
    return "\n".join(texts(properties, name))


def _seat(header: Properties, letter: str) -> Seat:
    name = _text(header, f"P{letter}").strip()
    if level := _text(header, f"X{letter}"):
        return Seat(Player.AI, name, read_level(level))
    return Seat(Player.HUMAN, name)


def _preamble(tree: Tree) -> list[Properties]:
    """The nodes that may set up stones: those up to the first move or the first branch."""
    for index, properties in enumerate(tree.sequence):
        if _movers(properties):
            return tree.sequence[: index + 1]
    return tree.sequence


def _movers(properties: Properties) -> list[Color]:
    return [values.COLORS[name] for name in properties if name in values.COLORS]


def _first_mover(tree: Tree) -> Color | None:
    while True:
        for properties in tree.sequence:
            if movers := _movers(properties):
                return movers[0]
        if not tree.children:
            return None
        tree = tree.children[0]


def _read_setup(preamble: list[Properties], first_mover: Color | None, size: int) -> Position:
    black: set[Point] = set()
    white: set[Point] = set()
    turn = None
    for properties in preamble:
        added_black, added_white, cleared = (
            {point for text in texts(properties, name) for point in values.read_points(text, size)}
            for name in ("AB", "AW", "AE")
        )
        black = (black - cleared - added_white) | added_black
        white = (white - cleared - added_black) | added_white
        if "PL" in properties:
            turn = values.read_color(_text(properties, "PL"))
    return Position.of(black, white, turn or first_mover)


def _read_tree(tree: Tree, record: Record, preamble_length: int) -> None:
    waiting = [(tree, record.root, 0)]
    while waiting:
        branch, node, played = waiting.pop()
        for index, properties in enumerate(branch.sequence):
            if _SETUP & properties.keys() and not (branch is tree and index < preamble_length):
                raise FormatError("read.late_setup").at(move=played + 1)
            node, played = _read_node(properties, record, node, played)
        waiting.extend((child, node, played) for child in reversed(branch.children))


def _read_node(properties: Properties, record: Record, node: Node, played: int) -> tuple[Node, int]:
    """Add one SGF node's actions below `node`. Some files put a whole game in one node."""
    moves = {color: texts(properties, letter)[::-1] for letter, color in values.COLORS.items()}
    parent = node
    while any(moves.values()):
        turn = record.setup.turn.opponent if played % 2 else record.setup.turn
        played += 1
        try:
            if not moves[turn]:
                raise FormatError(f"read.out_of_turn.{turn.opponent}")
            node = node.add(values.read_move(moves[turn].pop(), record.size))
        except FormatError as error:
            raise error.at(move=played) from None
    if result := values.read_result(_text(properties, "XR")):
        node = node.add(result)
    if node is not parent and (time := _text(properties, "XT")):
        node.milliseconds = whole_number(time, "XT")
    if comment := _text(properties, "C"):
        node.comment = f"{node.comment}\n{comment}" if node.comment else comment
    return node, played
