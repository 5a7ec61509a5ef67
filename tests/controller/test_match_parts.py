"""Each part of a match has one owner."""

import ast
from dataclasses import fields

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Requests, Reviews, Stopwatch
from tools.paths import ROOT

CONTROLLER = ROOT / "gomoku_core" / "controller"
FIELDS = {field.name for part in (Match, Stopwatch, Requests, Reviews) for field in fields(part)}


def assignments_from_outside(source):
    """Each assignment to an attribute with such a name, on an object other than `self`."""
    return [
        ast.unparse(node)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if node.attr in FIELDS and ast.unparse(node.value) not in ("self", "unsent")
    ]


def test_only_a_match_and_its_parts_assign_to_their_own_fields():
    assert assignments_from_outside("match.stopwatch.is_paused |= True") != []
    sources = (path.read_text("utf-8") for path in CONTROLLER.rglob("*.py"))
    assert [found for source in sources for found in assignments_from_outside(source)] == []
