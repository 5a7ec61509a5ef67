"""Check the project against outside data: `python -m tools.check_corpus FOLDER`.

FOLDER holds `games/*.jsonl` (games with their results) and, under `positions/`, `forbidden.jsonl`
(Renju positions with their authors' verdicts), `vcf.jsonl` and `vct.jsonl` (won positions).
The records under `files/` and `openings/` must open, and reopen the same from our SGF.
`pictures/labels.jsonl` gives the position in each of the screenshots beside it.
The data is not part of the project.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from gomoku_core import Board, GomokuError, IllegalMoveError, Position, formats
from gomoku_core.ai import solve
from tools.scan.samples import Sample
from tools.scan.verdicts import verdict

Check = tuple[bool, str]


def entries(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1):
        yield f"{path.name}:{number}", json.loads(line)


def board_of(entry: dict[str, Any]) -> Board:
    setup = Position.of(entry["black"], entry["white"], entry["to_move"])
    return Board(entry["rule"], entry["size"], setup)


def check_verdicts(folder: Path) -> Iterator[Check]:
    for place, entry in entries(folder / "positions" / "forbidden.jsonl"):
        found = {str(point) for point in board_of(entry).forbidden_points()}
        expected = entry["expected"]
        unlisted = found - set(expected["forbidden"]) if expected.get("complete") else set()
        for name in expected["forbidden"]:
            yield name in found, f"{place}: {name} should be forbidden"
        for name in [*expected["allowed"], *sorted(unlisted)]:
            yield name not in found, f"{place}: {name} should be allowed"


def check_games(folder: Path) -> Iterator[Check]:
    """Replay each game. One that ended by time or resignation must show no result on the board."""
    for path in sorted((folder / "games").glob("*.jsonl")):
        for place, entry in entries(path):
            expected = (
                "unfinished" if entry["end"] == "other" else f"{entry['result']} {entry['end']}"
            )
            found = replay(entry)
            yield found == expected, f"{place}: expected {expected}, found {found}"


def check_files(folder: Path) -> Iterator[Check]:
    """Open each file. An illegal move in one is only listed, but any other error is a failure."""
    games, illegal = 0, []
    for path in sorted([*folder.glob("files/*/*"), *folder.glob("openings/*")]):
        try:
            records = formats.read(path.read_bytes())
        except IllegalMoveError as error:
            illegal.append(f"{path.name}: {error}")
            continue
        except GomokuError as error:
            yield False, f"{path.name}: {error}"
            continue
        games += len(records)
        lines = [record.main_line() for record in records]
        copies = formats.read(formats.write(records))
        yield [copy.main_line() for copy in copies] == lines, f"{path.name}: differs when reopened"
        if path.parent.name == "openings":
            yield len(records) == len(path.read_bytes().splitlines()), f"{path.name}: lines merged"
    print(f"{games} games opened. Refused for an illegal move:", *illegal, sep="\n  ")


def check_pictures(folder: Path) -> Iterator[Check]:
    for _, entry in entries(folder / "pictures" / "labels.jsonl"):
        data = (folder / "pictures" / entry["file"]).read_bytes()
        position = Position.of(entry["black"], entry["white"])
        result = verdict(Sample(data, entry["size"], position, entry["kind"]))
        yield result.startswith("right"), f"{entry['file']}: {result}"


def replay(entry: dict[str, Any]) -> str:
    board = Board(entry["rule"], entry["size"])
    try:
        for move in entry["moves"]:
            board.push(move, strict=False)
    except GomokuError as error:
        return str(error.at(move=len(board.moves) + 1))
    outcome = board.outcome()
    return f"{outcome.result} {outcome.termination}" if outcome else "unfinished"


def check_solver(path: Path, kind: Literal["vcf", "vct"], seconds: float) -> Iterator[Check]:
    """Solve each position.

    Running out of time is only counted, but a line that does not win fails.
    """
    statuses: Counter[str] = Counter()
    for place, entry in entries(path):
        board = board_of(entry)
        attacker, (status, line) = board.turn, solve(board, kind, seconds)
        statuses[status] += 1
        if status == "win":
            for point in line:
                board.push(point, strict=False)
            outcome = board.outcome()
            yield bool(outcome and outcome.winner is attacker), f"{place}: the line does not win"
    print(f"{path.name} at {seconds} s each: {dict(statuses)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--solver", action="store_true", help="check the solver too (takes minutes)"
    )
    args = parser.parse_args()
    suites = {
        "forbidden-point verdicts": check_verdicts(args.folder),
        "games": check_games(args.folder),
        "files": check_files(args.folder),
        "pictures": check_pictures(args.folder),
    }
    if args.solver:
        suites["lines of fours"] = check_solver(args.folder / "positions/vcf.jsonl", "vcf", 1)
        suites["lines of threats"] = check_solver(args.folder / "positions/vct.jsonl", "vct", 5)

    all_agree = True
    for title, suite in suites.items():
        checks = list(suite)
        failures = [message for agrees, message in checks if not agrees]
        print(*failures, f"{title}: {len(checks) - len(failures)} of {len(checks)} agree", sep="\n")
        all_agree = all_agree and bool(checks) and not failures
    return 0 if all_agree else 1


if __name__ == "__main__":
    raise SystemExit(main())
