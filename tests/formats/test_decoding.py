import subprocess
import sys

import pytest

from gomoku_core import formats
from tests.formats.libraries import HEADER, library_of
from tests.formats.test_samples import refusal, sample

LONG_GAME = "(;GM[4]SZ[15]PB[{}]PW[{}];B[hh]C[" + "a plain comment " * 100 + "])"


def comments(record):
    return [node.comment for node in record.root.walk() if node.comment]


def test_swedish_and_korean_are_not_taken_for_chinese():
    assert comments(*formats.read(sample("lib_swedish.lib"))) == [
        "Svart vinner här",
        "Bästa försvar",
    ]
    assert [seat.name for seat in formats.read(sample("korean.sgf"))[0].seats] == [
        "홍길동",
        "김철수",
    ]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("gbk", ["曹冬", "陈志强"]),
        ("big5", ["林書玄", "陳科翰"]),
        ("cp932", ["中村茂", "長谷川一人"]),
        ("cp949", ["홍길동", "김철수"]),
        ("cp1250", ["Štěpán", "Tesařík"]),
        ("cp1251", ["Иван", "Владимир"]),
        ("koi8_r", ["Иван", "Владимир"]),
        ("cp1252", ["Björn", "Gaëlle"]),
        ("utf-8", ["Gaëlle", "曹冬"]),
    ],
)
@pytest.mark.parametrize("games_before", [0, 150])
@pytest.mark.parametrize("end", [b"", b"\x1a", b"\0\0\0\0"])
def test_two_names_are_enough_however_late_they_come(encoding, names, games_before, end):
    text = LONG_GAME.format("Ann", "Bo") * games_before + LONG_GAME.format(*names)
    assert [seat.name for seat in formats.read(text.encode(encoding) + end)[-1].seats] == names


@pytest.mark.parametrize("repeats", [1, 300])
def test_a_library_of_very_short_comments(repeats):
    texts = ["黒勝ち", "白勝ち", "好手", "定石"] * repeats
    [tree] = formats.read("(;" + "".join(f"(;B[hh]C[{text}])" for text in texts) + ")")
    assert comments(*formats.read(library_of(tree, "cp932"))) == texts


def test_one_broken_comment_does_not_spoil_a_library():
    texts = [f"第{chr(ord('一') + n)}图：黑棋必胜，白棋无法防守" for n in range(60)]
    [tree] = formats.read("(;" + "".join(f"(;B[hh]C[{text}])" for text in texts) + ")")
    data = HEADER + b"\0\x08\xf6 \xd6 \0\0" + library_of(tree)[len(HEADER) + 2 :]
    assert comments(*formats.read(data))[1:] == texts


@pytest.mark.parametrize("text", ["h8 → i9 → j10", "ｈ８ ｉ９ ｊ１０ ｋ１１"])
def test_signs_alone_in_an_old_code_page_name_the_encoding_as_the_cause(text):
    assert refusal(text.encode("gbk")).endswith("_in_charset")


def test_chardet_is_not_loaded_for_ascii():
    script = (
        "import sys, gomoku_core.formats as f; f.read(b'h8'); sys.exit('chardet' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("comment", "code_page"),
    [
        ("Svart vinner här", "cp1252"),
        ("Чёрные выигрывают", "cp1251"),
        ("黑棋必胜，白棋无法防守", "gbk"),
        ("この形は黒の必勝です", "cp932"),
        ("흑의 필승입니다", "cp949"),
        ("Bästa 😀", "utf-8"),
        ("黑胜", None),
    ],
)
def test_a_library_is_written_in_its_languages_code_page_and_reads_back(comment, code_page):
    data = formats.write_lib(formats.read(f"(;B[hh]C[{comment}])"))
    assert comments(*formats.read(data)) == [comment]
    assert not code_page or comment.encode(code_page) in data
