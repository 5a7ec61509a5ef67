"""A worksheet of puzzles, to look at and to print."""

from math import ceil
from typing import TypedDict

from gomoku_core.coach.puzzles import Puzzle
from gomoku_core.coach.themes import Theme
from gomoku_core.controller.state import State
from gomoku_core.learn import worksheets
from gomoku_core.learn.worksheets import Difficulty
from gomoku_core.publish import page, posing
from gomoku_core.rules import Rule
from gomoku_core.steps import Steps, scaled


class WorksheetTerms(TypedDict):
    """With no `themes`, all are used. Another `seed` draws other puzzles."""

    rule: Rule
    difficulty: Difficulty
    themes: list[Theme]
    count: int
    seed: int


class Worksheet(TypedDict):
    """`rules` and `themes` are those on offer. `puzzles` are the links of those drawn."""

    rules: list[Rule]
    themes: list[Theme]
    chosen: list[Theme]
    puzzles: list[str]
    html: str
    style: str


def write(
    state: State, terms: WorksheetTerms, language: str, has_answers: bool
) -> Steps[Worksheet]:
    """The same terms give the same puzzles, so the page can show them before their answers."""
    page.require_count(terms["count"])
    style, engine = state.context.preferences["board"], state.runner.tools.engine
    share = ceil(terms["count"] / len(terms["themes"])) if terms["themes"] else 0
    on_offer = worksheets.by_theme(Rule(terms["rule"]), terms["difficulty"], share)
    themes = [theme for theme in on_offer if theme in terms["themes"]]
    groups = [on_offer[theme] for theme in themes or on_offer]
    links = [each.link for each in worksheets.choose(groups, terms["count"], terms["seed"])]
    items = list[page.Item]()
    for done, puzzle in enumerate(map(Puzzle.from_link, links)):
        if has_answers:
            work = posing.pose(engine, puzzle, most_turns=1)
            posed = yield from scaled(work, done / len(links), 1 / len(links))
            items.append(page.item_of_puzzle(posed, language, style))
        else:
            items.append(page.unanswered_item(puzzle, language, style))
    sheets = page.write_sheets(items, language, style)
    return Worksheet(
        rules=worksheets.rules_on_offer(),
        themes=list(on_offer),
        chosen=themes,
        puzzles=links,
        html=f'<div class="several">{sheets}</div>',
        style=page.SHEET_STYLE,
    )
