"""The catalogues are whole. The keys that the page itself names are checked by tsc."""

import json
import re
from collections import Counter

import pytest
from babel import Locale

from gomoku_core.coach.themes import Theme
from gomoku_core.coach.verdicts import Grade
from gomoku_core.game import LEVELS
from gomoku_core.messages import (
    LANGUAGES,
    catalogue,
    closest_language,
    format_message,
    parse,
    with_terms,
    word,
)
from gomoku_core.rules import Decision, FoulKind
from gomoku_core.rules.opening import Task
from tools import wording
from tools.paths import ROOT
from tools.site.library import EXPORTED_TOPICS


def written(language):
    """A language's messages as they stand in its files, with their terms in brackets."""
    topics = (ROOT / "gomoku_core/locales" / language).glob("*.json")
    texts = [json.loads(topic.read_bytes()) for topic in topics if topic.stem != "paper"]
    return {key: text for topic in texts for key, text in topic.items()}


def paper_terms(language):
    return json.loads((ROOT / "gomoku_core/locales" / language / "paper.json").read_bytes())


ENGLISH = written("en")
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
    if language == "vi":  # CLDR gives it a singular, but no noun changes its form.
        forms = {"other"}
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
    assert sorted(gaps(language, written(language), ENGLISH)) == []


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
    monkeypatch.delitem(catalogue("zh-Hans"), "color.black")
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
    assert closest_language("zh_TW.UTF-8", ["en", "zh-Hans"]) == "zh-Hans"


def plain_texts(nodes, board="wood"):
    """The pieces of text in every branch of a message that can be shown with that board."""
    for node in nodes:
        if isinstance(node, str):
            yield node
            continue
        for case, branch in node.get("options", {}).items():
            if node["name"] != "board" or (case == "paper") == (board == "paper"):
                yield from plain_texts([] if isinstance(branch, int) else branch, board)


def shown(language, board):
    messages = catalogue(language).items()
    return {key: " ".join(plain_texts(parse(text), board)) for key, text in messages}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_message_is_left_empty_or_in_english(language):
    own = shown(language, "wood")
    assert {key for key, text in own.items() if not text} <= {"language.between_sentences"}
    english = re.compile(r"\b(the|and|is|not|your?|with|this|game)\b", re.IGNORECASE)
    assert [key for key, text in own.items() if english.search(text)] == []


# The two colours, and the word for a stone.
WOODEN_WORDS = {
    "en": r"\b(black|white|stones?|colours?)\b",
    "zh-Hans": "黑|白(?![得送])|棋子",
    "zh-Hant": "黑|(?<!空)白(?!白?送)|棋子",
    "ja": "黒|(?<!空)白|石(?<!定石)",
    "ko": "흑|백(?!업)|돌(?![아려리])",
    "vi": r"\b(đen|trắng)\b",
    "ru": r"\b(ч[её]рн|бел[аоуы]|кам[ен])",
    "cs": r"\b(čern|bíl|k[aá]men)",
}
# These are about the terminal, what is typed in a file, or the Python API.
NOT_ABOUT_THE_BOARD = r"cli\.|read\.(color|diagram_)|workshop\.api\.|settings\.board"


@pytest.mark.parametrize("language", LANGUAGES)
def test_on_paper_no_message_speaks_of_black_white_or_stones(language):
    wooden = re.compile(WOODEN_WORDS[language], re.IGNORECASE)
    assert wooden.search(word("result.black", language))
    found = [key for key, text in shown(language, "paper").items() if wooden.search(text)]
    assert [key for key in found if not re.match(NOT_ABOUT_THE_BOARD, key)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_terms_in_brackets_are_those_of_paper_json(language):
    used = re.findall(r"\[([^][|]*)]", "".join(written(language).values()))
    assert set(used) == paper_terms(language).keys()


def test_terms_follow_the_board_as_they_do_in_the_page():
    case = CASES["terms"]
    message = with_terms(case["message"], case["table"])
    for board in ("wood", "paper"):
        assert format_message(message, "en", {"board": board}) == case[board]
    assert word("result.white", board="paper") == "O wins"


def test_a_message_is_added_changed_moved_and_deleted_in_all_languages(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/one.json").write_text('{"a": "A", "b": "B", "c": "C"}')
    wording.apply({"a": {"zh-Hans": "甲"}, "two/b": {}, "c": None, "one/d": {"en": "D"}}, tmp_path)
    assert wording.read(tmp_path) == {
        "one/a": {"en": "A", "zh-Hans": "甲"},
        "one/d": {"en": "D"},
        "two/b": {"en": "B"},
    }
    with pytest.raises(ValueError, match="needs a topic"):
        wording.apply({"e": {"en": "E"}}, tmp_path)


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


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_uses_the_terms_of_its_glossary(language):
    glossary = (ROOT / "gomoku_core/locales" / language / "glossary.md").read_text("utf-8")
    terms = re.findall(r"\*\*(.+?)\*\*", glossary)
    text = "".join(shown(language, "wood").values()).lower()
    assert len(terms) > 15
    assert [term for term in terms if term.lower() not in text] == []


def test_a_word_after_a_count_has_its_singular():
    plural_after_a_blank = re.compile(
        r"\{(?!other|point|name|most|largest)\w+\} [a-z]+s\b(?<! is)(?<! does)"
    )
    wood = {key: re.sub(r"[][]", "", text) for key, text in ENGLISH.items()}
    assert [key for key, text in wood.items() if plural_after_a_blank.search(text)] == []
    said = [word("proof.win", color="black", moves=moves) for moves in (1, 2)]
    assert said == ["Black wins by force in 1 move.", "Black wins by force in 2 moves."]


def test_python_in_the_page_carries_the_wording_of_exported_pages():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("gomoku_core/publish/*.py"))
    named = tuple(re.findall(r"""["']([a-z_]+\.[a-z_]*)["'{]""", source))
    names = [name.split("/") for name in wording.read()]
    topics = {topic for topic, key in names if key.startswith(named)}
    assert "sheet" in topics
    assert topics - {"files", "formats", "share"} <= set(
        EXPORTED_TOPICS
    )  # The page words these refusals.
