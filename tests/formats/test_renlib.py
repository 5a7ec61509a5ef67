import pytest

from gomoku_core import GomokuError, formats
from tests.formats.libraries import HEADER, bushy_library, library_of
from tests.formats.records import contents, main_line
from tests.formats.test_samples import sample

TREE = "(;C[{0}]LB[hh:a];B[hh](;W[hg]C[{0}];B[](;W[aa])(;W[oo]))(;W[ig]))"


@pytest.mark.parametrize(
    ("encoding", "comment"),
    [
        ("gbk", "黑棋这样下是必胜的，白棋没有办法防守。"),
        ("big5", "黑棋這樣下是必勝的，白棋沒有辦法防守。"),
        ("shift_jis", "この形は黒の必勝で、白には受けがありません。"),
        ("cp1251", "Чёрные выигрывают, у белых нет защиты."),
    ],
)
def test_the_tree_and_its_texts_in_the_authors_code_page(encoding, comment):
    [tree] = formats.read(TREE.format(comment))
    [record] = formats.read(library_of(tree, encoding))
    assert (record.rule, contents(record)[1]) == ("renju", contents(tree)[1])


@pytest.mark.parametrize("header", [HEADER, b""])
def test_a_library_may_start_on_its_first_move_and_lack_a_header(header):
    assert main_line(formats.read(header + b"\x78\x00\x68\x00\x01\x40")[0]) == "h8 h9 a15"


def test_a_comments_title_is_its_first_line():
    [record] = formats.read(HEADER + b"\x78\x48Title\x08Body\r\nMore\0\0")
    assert record.root.end().comment == "Title\nBody\nMore"


def test_every_node_of_a_large_library_can_be_reached():
    [record] = formats.read(bushy_library(7))
    assert sum(1 for _ in record.root.walk()) == (3**8 - 1) // 2


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", "read.no_game"),
        (b"\x78\x00\x68", "read.cut_short"),
        (b"\x78\x00\x68\xc0", "read.cut_short"),
        (b"\x78\x00\x68\x48no end", "read.cut_short"),
        (b"\x78\x40\x68\x40", "read.cut_short"),
        (b"\x78\x00\xf1\x40", "read.renlib_point"),
        (b"\x78\x00" * 1001, "read.too_many_moves"),
    ],
)
def test_a_damaged_library_says_so(body, code):
    with pytest.raises(GomokuError) as refusal:
        formats.read(HEADER + body)
    assert refusal.value.code == code


def test_half_a_character_in_a_label_does_not_spoil_the_comments():
    comment = "黑棋必胜，白棋无法防守"
    first = b"\x78\x08" + comment.encode("gbk") + b"\0\0"
    [record] = formats.read(HEADER + first + b"\x68\x41\0\1\xd6\0")
    assert record.root.children[0].comment == comment


@pytest.mark.parametrize("name", [None, "label_only_node.lib"])
def test_nodes_are_counted_without_being_made(name):
    [record] = formats.read(sample(name) if name else bushy_library(5))
    counts = [record.root.count_nodes(), *(child.count_nodes() for child in record.root.children)]
    assert counts == [len(list(node.walk())) for node in (record.root, *record.root.children)]
    assert record.root.count_nodes() == counts[0] > 4
