"""Generates large random files that resemble real ones, for benchmarks and pictures."""

from random import Random

from gomoku_core import Point, Rule
from gomoku_core.coach.opening_names import named_openings
from gomoku_core.learn.events import Event
from gomoku_core.study.screening import screen

_PLAYERS, _TOURNAMENTS = 7000, 3000
_OPENINGS = list(named_openings().values())
_STEPS = [(across, up) for across in range(-2, 3) for up in range(-2, 3)]


def synthetic_rif(games: int, bad_every: int = 1000) -> str:
    """Legal Renju games of about 45 moves, from the 26 openings. A few repeat their last move."""
    rng, players = Random(games), min(_PLAYERS, games // 10 + 2)
    rows = ['<?xml version="1.0" encoding="utf-8"?>\n<database>\n<players>']
    # RenjuNet's names are not all Latin, which doubles the size of the text in memory.
    rows += [
        f'<player id="{n}" name="Player" surname="{n}{"ж" * (n % 9 == 8)}"/>'
        for n in range(players)
    ]
    rows.append("</players>\n<tournaments>")
    rows += [
        f'<tournament id="{n}" name="Open {n}" start="{1990 + n % 35}-0{1 + n % 9}-1{n % 10}"/>'
        for n in range(_TOURNAMENTS)
    ]
    rows.append("</tournaments>\n<games>")
    for number in range(1, games + 1):
        moves = _game(rng)
        moves += moves[-1:] * (number % bad_every == 0)
        event = number * _TOURNAMENTS // (games + 1)
        black, white = rng.sample(range(players), 2)
        rows.append(
            f'<game id="{number}" publisher="1" tournament="{event}" '
            f'round="{1 + number % 9}" rule="1" black="{black}" white="{white}" '
            f'bresult="{rng.choice(["1", "0", "0.5", "1", "0"])}" btime="90" wtime="90" '
            f'opening="4" alt="g7" swap="-R-">\n<move>{" ".join(map(str, moves))}</move>\n</game>'
        )
    return "\n".join([*rows, "</games>\n</database>\n"])


def _game(rng: Random) -> list[Point]:
    moves = list(rng.choice(_OPENINGS))
    for step in rng.choices(_STEPS, k=rng.randint(20, 150)):
        point = rng.choice(moves[-6:]).step(step)
        if point.is_on_board(15) and point not in moves:
            moves.append(point)
    while not screen(Rule.RENJU, 15, moves):
        del moves[-8:]
    return moves


def synthetic_tree(nodes: int) -> str:
    """An opening library as SGF: wide near the centre, with transpositions, and then long lines."""
    rng = Random(nodes)

    def below(line: list[Point], count: int) -> str:
        near = {at.step(step) for at in line[-4:] for step in _STEPS}.difference(line)
        free = sorted(point for point in near if point.is_on_board(15))
        width = min(len(free), count, 1 + count // 8, 14 if len(line) < 5 else 3)
        parts = []
        for index, point in enumerate(rng.sample(free, width)):
            place = f"{chr(ord('a') + point.column)}{chr(ord('o') - point.row)}"
            rest = below([*line, point], (count + index) // width - 1)
            parts.append(f";{'BW'[len(line) % 2]}[{place}]{rest}")
        return "".join(f"({part})" for part in parts) if width > 1 else "".join(parts)

    return f"(;RU[renju];B[hh]{below([Point(7, 7)], nodes - 2)})"


def synthetic_log(events: int) -> dict[str, str]:
    """A stored log of learning: tries at puzzles a minute apart, and a rated game after nine."""
    rng, log = Random(events), []
    for number in range(events):
        time = 1_700_000_000_000 + 60_000 * number
        if number % 10:
            link = f"#puzzle={rng.randint(1, 2000)}"
            log.append(Event(time, "solved" if rng.random() < 0.7 else "wrong", link, "rated"))
        else:
            log.append(Event(time, "win" if rng.random() < 0.5 else "loss", f"game{number}", "5"))
    return {event.key: event.stored() for event in log}
