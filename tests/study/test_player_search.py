import pytest

from gomoku_core import Board, formats
from gomoku_core.study import Explorer
from tests.formats.test_samples import sample


@pytest.mark.parametrize(
    ("player", "games"),
    [
        *((name, 1) for name in ("Taro Yamada", "yamada taro", "Yamada, Taro", "yama")),
        *((name, 1) for name in ("山田太郎", "山田　太郎", "太郎 山田", "山田")),
        *((name, 0) for name in ("Taro Elm", "山口")),
    ],
)
def test_a_player_is_found_in_either_script_and_either_order(player, games):
    total = Explorer(formats.read(sample("rif_native_name.rif"))).at(Board(), player=player).total
    assert (total.games, total.won) == (games, games)


def test_a_whole_name_in_the_other_order_stands_for_itself_alone():
    games = "(;PB[Li Bo];B[hh])(;PB[Ali Bond];B[aa])(;PB[Soosõrv];B[bb])"
    explorer = Explorer(formats.read(games))
    assert [explorer.at(Board(), player=name).total.games for name in ("bo li", "soosorv")] == [
        1,
        1,
    ]


def test_the_counts_add_up_where_the_filter_fits_both_players():
    games = "".join(f"(;PB[Bot 1]PW[Bot 2]RE[{end}];B[hh])" for end in ("B+R", "W+R", "0"))
    total = Explorer(formats.read(games)).at(Board(), player="bot").total
    assert (total.games, total.won, total.draw, total.lost) == (3, 1, 1, 1)
