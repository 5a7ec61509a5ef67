"""The catalogues are whole. The keys that the page itself names are checked by tsc."""

import json
import re

import pytest

from gomoku_core.coach.themes import Theme
from gomoku_core.coach.verdicts import Grade
from gomoku_core.game import LEVELS
from gomoku_core.messages import LANGUAGES, catalogue, word
from gomoku_core.rules import Decision, FoulKind
from gomoku_core.rules.opening import Task
from tools.paths import ROOT

ENGLISH, CHINESE = catalogue("en"), catalogue("zh")
TRANSLATIONS = [language for language in LANGUAGES if language != "en"]


def test_each_folder_is_a_language():
    assert sorted(path.name for path in ROOT.glob("gomoku_core/locales/[!.]*")) == sorted(LANGUAGES)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_keys_and_blanks(language):
    def blanks(words):
        return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in words.items()}

    assert blanks(catalogue(language)) == blanks(ENGLISH)


def test_no_chinese_is_left_untranslated_or_empty():
    assert [key for key in ENGLISH if ENGLISH[key] == CHINESE[key]] == ["rule.caro.short"]
    empty = [key for key in ENGLISH if not (ENGLISH[key] and CHINESE[key])]
    assert empty == ["language.between_sentences"]


def test_every_code_that_python_gives_has_wording():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "gomoku_core").rglob("*.py"))
    codes = set(re.findall(r'(?:Error|word|Phrase|notify|say)\(\s*"([a-z_]+\.[a-z_.]+)"', source))
    assert "move.occupied" in codes
    codes |= {f"forbidden.{kind}" for kind in FoulKind}
    codes |= {f"grade.{grade}" for grade in Grade}
    codes |= {f"decided.{decision}" for decision in Decision}
    codes |= {f"opening.must_{task}" for task in Task}
    codes |= {f"false_three.{flaw}" for flaw in ("no_room", "six", "five", *FoulKind)}
    codes |= {f"opening_name.{family}{n}" for family in "di" for n in range(1, 14)}
    codes |= {f"level.{part}.{level}" for part in ("name", "style") for level in LEVELS}
    codes |= {f"theme.{theme}" for theme in Theme}
    assert codes - ENGLISH.keys() == set()


def test_chinese_uses_the_players_terms():
    text = "".join(CHINESE.values())
    assert [term for term in ("悔棋", "禁手", "活三", "冲四", "复盘") if term not in text] == []


def test_a_word_after_a_count_has_its_singular():
    plural_after_a_blank = re.compile(
        r"\{(?!color|other|point|who|stone|most|largest)\w+\} [a-z]+s\b(?<! is)(?<! does)"
    )
    assert [key for key, text in ENGLISH.items() if plural_after_a_blank.search(text)] == []
    said = [word("proof.win", color="Black", moves=moves) for moves in (1, 2)]
    assert said == ["Black wins by force in 1 move.", "Black wins by force in 2 moves."]


@pytest.mark.parametrize(
    "part",
    ["games", "learn", "share", "drill", "lesson", "study", "workshop"],
)
def test_a_parts_own_wording_is_named_nowhere_else_in_the_page(part):
    """Elsewhere it would be missing until that part has loaded."""
    topic = ROOT / "gomoku_core/locales/en" / f"{part}.json"
    own, source = json.loads(topic.read_text("utf-8")).keys(), ROOT / "web/src"
    others = (
        path
        for path in source.rglob("*.ts*")
        if not path.is_relative_to(source / "features" / part)
    )
    text = "".join(
        path.read_text("utf-8") for path in [*others, source / "features/games/import.ts"]
    )
    assert own & set(re.findall(r'"(\w+\.[\w.]+)"', text)) == set() != own
