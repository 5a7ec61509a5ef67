"""Files as other programs and people save them."""

import gzip
import random
from pathlib import Path

import pytest

from gomoku_core import Game, GomokuError, formats
from gomoku_core.formats.stored import dump_record, load_record
from tests.formats.libraries import HEADER
from tests.formats.records import main_line

SAMPLES = Path(__file__).with_name("samples")


def sample(name):
    return (SAMPLES / name).read_bytes()


def refusal(data):
    with pytest.raises(GomokuError) as refused:
        formats.read(data)
    return refused.value.code


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("latin1_drops_move.sgf", "h8 i9 g9"),
        ("ca_Shift_JIS_2.sgf", "h8 i9 g9 f10"),
        ("label_only_node.lib", "h8 h9 i9 j10"),
        ("old_comment.lib", "h8 h9 i9 j10"),
        ("playok_one_line.txt", "h8 i9 j8 i7 g9"),
        ("psq_one_line.psq", "h8 i9 j10"),
        ("dash_pairs.txt", "h8 i9 j10 h9 h10"),
        ("underlined_title.txt", "h8 i9 j10"),
        ("opening_list.txt", "h8 i9 k6/c3 d5 e2/l12 m10 j13"),
        ("two_short_games.txt", "h8 i9 j10/g7 f6 e5"),
        ("title_r3.txt", "h8 i9 j10"),
        ("label.txt", "h8 i9 j10"),
        ("colour_zh.txt", "h8 i9 j10"),
        ("result_words.txt", "h8 i9 j10"),
        ("contest_c5.txt", "h8 h9 i8 i9 j8 j9 k8 k9 l8"),
        ("binary.pos", "h8 h9 h7"),
        ("yixin.sav", "h8 i9 i7"),
        ("hex_link.txt", "h8 h9 i7"),
        ("query_link.txt", "h8 i9 j10"),
        ("rec_zero.rec", "k10 j11 e20"),
        ("rec_size.rec", "k10 l9 q8"),
        ("c5_braces.txt", "h8 h9 i8"),
        ("lfz_link.txt", "h8 i9 j10"),
        ("renju_note_link.txt", "h8 h9 i8"),
        ("offset_openings.txt", "h8 i7 f8/h8 h7 j9"),
    ],
)
def test_the_moves(name, games, pack):
    assert "/".join(map(main_line, formats.read(pack(sample(name))))) == games


def test_names_results_and_rules():
    assert [s.name for s in formats.read(sample("latin1_name.sgf"))[0].seats] == ["José", "Bob"]
    [record] = formats.read(sample("ca_Shift_JIS_2.sgf"))
    assert (record.seats[0].name, record.root.children[0].comment) == ("山口", "可能")
    assert [r.declared.result for r in formats.read(sample("result_tags.txt"))] == ["black", "draw"]
    assert [r.rule for r in formats.read(sample("database.rif.gz"))] == ["renju", "renju"]
    assert main_line(formats.read(sample("no_heading.rec"))[0]) == "k10 j11 l10"
    [record] = formats.read(sample("contest_c5.txt"))
    assert (record.seats[1].name, record.title, record.declared.result) == (
        "乙队",
        "练习赛",
        "black",
    )
    [record] = formats.read(sample("rule_in_title.sgf"))
    assert list(map(str, Game(record).board.forbidden_points())) == ["h8"]


@pytest.mark.parametrize(
    ("name", "rule", "result"),
    [
        ("c5_overline.txt", "renju", "white forbidden_move"),
        ("c5_braces.txt", "renju", "black unstated"),
        ("rif_rule_26.rif", "renju", "white forbidden_move"),
        ("re_score.sgf", "renju", "white unstated"),
    ],
)
def test_rules_and_results(name, rule, result):
    [record] = formats.read(sample(name))
    outcome = Game(record).outcome()
    assert (record.rule, f"{outcome.winner} {outcome.termination}") == (rule, result)


@pytest.mark.parametrize(
    "heading",
    [
        "{C5;[甲 B][乙 W][先手胜][2024.05.01][赛];",
        "{[C5][甲 B][乙 W]先手胜[2024.05.01][赛];",
        "{C5;甲 B;乙 W;先手胜;2024.05.01;赛;",
        "{C5;先手胜;",
    ],
)
def test_the_contests_heading_as_entrants_write_it(heading):
    [record] = formats.read(heading + "B(H,8);W(H,9)}")
    assert (main_line(record), record.declared.result) == ("h8 h9", "black")
    assert [seat.name for seat in record.seats] == (["甲", "乙"] if "甲" in heading else ["", ""])


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        *(
            (name, "renju")
            for name in ("Classic", "Jonsson", "LianHuan", "Yamasyrv", "Swap-5 free")
        ),
        *((name, "caro") for name in ("Classic Gomoku", "Free opening", "Non-standard", "Ours")),
    ],
)
def test_a_rule_name_that_is_not_known_states_nothing(name, rule):
    assert formats.read(f"(;RU[{name}];B[hh])", rule="caro")[0].rule == rule


@pytest.mark.parametrize(
    ("text", "result"),
    [("1-0", "black"), ("½-½", "draw"), ("白胜", "white"), ("Black resigns", "white")],
)
def test_sgf_takes_the_results_of_move_text(text, result):
    assert formats.read(f"(;RE[{text}];B[hh])")[0].declared.result == result


@pytest.mark.parametrize("moves", [";B[pd];W[dp]", ";B[aa];W[ab];B[pd];W[ba];B[dd];W[aa]"])
def test_a_game_of_go_is_called_so(moves):
    assert refusal(f"(;GM[1]SZ[19]KM[6.5]{moves})") == "read.go"


def test_gomoku_from_a_go_program_opens_if_it_has_a_five_or_a_rule():
    five = "".join(f";W[a{row}];B[j{row}]" for row in "bcde")
    assert len(formats.read(f"(;GM[1]SZ[19]KM[6.5];B[ja]{five})")[0].main_line()) == 9
    assert formats.read("(;GM[1]SZ[19]KM[6.5];B[jj])", rule="standard")[0].rule == "standard"


@pytest.mark.parametrize("name", ["korean.sgf", "psq_one_line.psq", "rif_rule_26.rif"])
def test_a_title_over_the_limit_is_named_as_the_cause(name):
    assert refusal(b"A long story. " * 300 + b"\n" + sample(name)) == "read.long_title"


def test_a_name_over_the_limit_is_refused():
    name = "a" * 1001
    assert {refusal(f"#pb={name}&moves=h8"), refusal(f"(;PB[{name}];B[hh])")} == {"read.long_name"}


@pytest.mark.parametrize("title", ["Caroline v Yamaguchi", "Free Cup", "Standard Bank Open"])
def test_a_title_that_calls_nothing_a_rule_states_none(title):
    assert formats.read(f"(;GN[{title}];B[hh])", rule="caro")[0].rule == "caro"


def through_storage(data):
    return formats.write(load_record(dump_record(formats.read(data)[0])))


def test_every_sgf_property_is_kept_on_its_node():
    _, root, first, second = through_storage(sample("roundtrip.sgf")).split(";")
    assert (
        "EV[World Cup]RO[3]PC[Tallinn]BR[9d]WR[7d]GC[game note]SO[book]CP[me]AN[x]TM[600]" in root
    )
    assert first == "B[hh]N[name]TR[hh]LB[aa:A][ig:B]BL[590]"
    assert second == "W[ig]BM[1]SQ[aa]C[x])\n"


@pytest.mark.parametrize(
    "kept",
    [
        "RU[Soosyrv-8]",
        "RU[Japanese]",
        "RE[Void]",
        "RE[B+3.5]",
        "5A[gg][hi]",
        "DT[2020-05-01,02]",
        "DT[spring]",
    ],
)
def test_a_files_own_words_are_kept(kept):
    assert kept in through_storage(f"(;{kept};B[hh])")


def test_words_that_are_no_longer_true_give_way():
    [record] = formats.read("(;RU[Soosyrv-8]RE[W+Resign];B[hh])")
    record.rule, record.root.children[0].children = type(record.rule)("caro"), []
    [copy] = formats.read(formats.write(record))
    assert (copy.rule, copy.declared) == ("caro", None)


@pytest.mark.parametrize(
    "date", ["2024.04.05", "2024年4月5日", "2024/4/5 10:00", "20240405", "5.4.2024"]
)
def test_the_date_is_written_in_iso_form(date):
    assert "DT[2024-04-05]" in through_storage(f"(;DT[{date}];B[hh])")


def test_renlibs_marks_labels_and_old_comments_reach_sgf():
    assert ";W[hg]LB[ff:A];B[ig]" in through_storage(sample("label_only_node.lib"))
    assert ";W[hg]C[Good];B[ig]" in through_storage(sample("old_comment.lib"))
    assert ";W[hg]MA[hg])" in through_storage(HEADER + b"\x78\x00\x68\x50")


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("playok_one_line.txt", 50, 110),
        ("contest_c5.txt", 55, 123),
        ("database.rif.gz", 20, 188),
        ("yixin.sav", 10, 18),
    ],
)
def test_a_file_cut_anywhere_says_so(name, first, last):
    codes = {refusal(sample(name)[:end]) for end in range(first, last + 1)}
    assert codes == {"read.cut_short"}


def test_what_is_no_game_file_is_called_so():
    others = [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        '<svg xmlns="x"><g/></svg>',
        "<!doctype html><html>",
    ]
    others += [random.Random(seed).randbytes(400) for seed in range(50)]
    assert {refusal(data) for data in others} == {"read.not_a_game"}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("(;B[hh];W[ig]C[oops;B[gg])", "read.sgf_swallowed"),
        ("#moves=h8 i9 j10", "read.link"),
        ("#move=h8", "read.link"),
        ("https://example.org/about", "read.link"),
        ("https://example.org/?mvs=777", "read.point"),
        ("15\n15\n1\n7 7\n6 8\n", "read.count"),
        ("7,7\n8,8\n", "read.numeric_points"),
        ("8,8,0\n9,7,1500\n", "read.numeric_points"),
        ("<games><game>h8 i9</game></games>", "read.rif_text"),
        ('[Result "1-0"] 1. h8 i9 0-1', "read.two_results"),
        ("8,8,0\nPiskvorky 15x15, 0:0, 0\n9,9,0\n", "read.psq_move"),
    ],
)
def test_no_reader_passes_over_a_move(text, code):
    assert refusal(text) == code


@pytest.mark.parametrize(
    ("name", "encoding", "declared"),
    [
        ("許功蓋", "big5", "Big5"),
        ("Иван", "cp1251", "windows-1251"),
        ("김철수", "euc-kr", "EUC-KR"),
        ("Müller", "cp1252", "UTF-8"),
        ("小明", "gbk", "ISO-8859-1"),
        ("小明", "gbk", "no such"),
        ("小明", "utf-8", "gb2312"),
        ("José", "utf-8", "ISO-8859-1"),
        ("小明", "utf-16-be", "UTF-8"),
    ],
)
def test_the_charset_is_told_from_the_text_whatever_the_file_declares(name, encoding, declared):
    [record] = formats.read(f"(;CA[{declared}]PB[{name}]PW[Bob];B[hh])".encode(encoding))
    assert [seat.name for seat in record.seats] == [name, "Bob"]
