"""The catalogues are whole. The keys that the page itself names are checked by tsc."""

import json
import re
from collections import Counter

import pytest
from babel import Locale

from gomoku_core.coach.themes import Theme
from gomoku_core.coach.verdicts import Grade
from gomoku_core.game import LEVELS
from gomoku_core.messages import LANGUAGES, catalogue, closest_language, format_message, parse, word
from gomoku_core.rules import Decision, FoulKind
from gomoku_core.rules.opening import Task
from tools.paths import ROOT

ENGLISH, CHINESE = catalogue("en"), catalogue("zh")
CASES = json.loads((ROOT / "tests/wording_cases.json").read_bytes())


def test_each_folder_is_a_language():
    assert sorted(path.name for path in ROOT.glob("gomoku_core/locales/[!.]*")) == sorted(LANGUAGES)


def arguments(nodes):
    for node in nodes:
        if not isinstance(node, str):
            yield node
            for branch in node.get("options", {}).values():
                yield from arguments([] if isinstance(branch, int) else branch)


def gaps(language, messages, english):
    """What `messages` lacks or has too many of: keys, arguments, plural forms and cases."""
    forms = {*Locale.parse(language, sep="-").plural_form.tags, "other"}
    yield from (f"{key}: not in English" for key in messages.keys() - english.keys())
    for key in english:
        if key not in messages:
            yield f"{key}: missing"
            continue
        own, model = (list(arguments(parse(each[key]))) for each in (messages, english))
        names = {node["name"] for node in own} ^ {node["name"] for node in model}
        yield from (f"{key}: argument {name}" for name in names)
        plurals = [node for node in own if node.get("type") == "plural"]
        counted = {node["name"] for node in model if node.get("type") == "plural"}
        if len(forms) > 1:
            uncounted = counted - {node["name"] for node in plurals}
            yield from (f"{key}: no plural of {name}" for name in uncounted)
        for node in plurals:
            yield from (f"{key}: plural form {form}" for form in forms - node["options"].keys())
        yield from (f"{key}: case {case}" for case in cases(model) - cases(own))
        for node in own:
            if node.get("type", "number") not in ("number", "plural", "select") or "format" in node:
                yield f"{key}: Python cannot format {node['name']}"


def cases(nodes):
    return {case for node in nodes if node.get("type") == "select" for case in node["options"]}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_key_argument_and_plural_form(language):
    assert sorted(gaps(language, catalogue(language), ENGLISH)) == []


def test_gaps_in_a_translation_are_named():
    english = {"a": "A", "b": "{name}", "c": "{n, plural, one {#} other {#}}"}
    russian = english | {"b": "{nmae}"}
    del russian["a"]
    assert sorted(gaps("ru", russian, english)) == [
        "a: missing",
        "b: argument name",
        "b: argument nmae",
        "c: plural form few",
        "c: plural form many",
    ]


def test_a_missing_message_falls_back_to_english(monkeypatch):
    monkeypatch.delitem(CHINESE, "color.black")
    assert [word(f"color.{color}", "zh") for color in ("black", "white")] == ["Black", "白方"]


def test_no_key_is_in_two_topics():
    topics = ROOT.glob("gomoku_core/locales/en/*.json")
    keys = Counter(key for topic in topics for key in json.loads(topic.read_bytes()))
    assert [key for key, count in keys.items() if count > 1] == []


def test_a_colour_is_selected_and_never_spliced_in():
    assert [key for key, text in ENGLISH.items() if re.search(r"{(color|stone)}", text)] == []


@pytest.mark.parametrize("case", CASES["messages"], ids=lambda case: case["language"])
def test_messages_are_formatted_as_the_page_formats_them(case):
    for expected, values in case["results"].items():
        assert format_message(case["message"], case["language"], values) == expected


def test_a_tag_gets_the_language_that_the_page_gives_it():
    found = {tag: closest_language(tag, CASES["languages"]) for tag in CASES["tags"]}
    assert found == CASES["tags"]
    assert closest_language("zh_TW.UTF-8", ["en", "zh"]) == "zh"


def test_no_chinese_is_left_untranslated_or_empty():
    assert [key for key in ENGLISH if ENGLISH[key] == CHINESE[key]] == ["rule.caro6.short"]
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
        r"\{(?!other|point|name|most|largest)\w+\} [a-z]+s\b(?<! is)(?<! does)"
    )
    assert [key for key, text in ENGLISH.items() if plural_after_a_blank.search(text)] == []
    said = [word("proof.win", color="black", moves=moves) for moves in (1, 2)]
    assert said == ["Black wins by force in 1 move.", "Black wins by force in 2 moves."]
