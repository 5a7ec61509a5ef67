from hypothesis import given, settings
from hypothesis import strategies as st

from gomoku_core import Game, GomokuError, formats

SGF = (
    "( ) ; (; B[hh] W[ig] B[] W[zz] AB[aa:cc] AW[aa] AE[b] PL[W] SZ[9] SZ[999] RE[B+] XR[0] XB[99]"
)
LINK = "# & moves= ab= size= level= turn= rule=renju h8 - 9 % ,"
TEXT = "h8 i9 a1 1. 2. - -- pass 1-0 title ０ \n \0"


def pieces_of(alphabet):
    return st.lists(st.sampled_from(alphabet.split(" ")), max_size=14).map("".join)


@settings(max_examples=600)
@given(
    st.binary() | st.text() | pieces_of(TEXT) | pieces_of(LINK) | pieces_of(SGF).map("(;{})".format)
)
def test_any_input_gives_games_or_one_line_that_says_why_not(data):
    try:
        records = formats.read(data)
    except GomokuError as error:
        messages = [error.describe("en"), error.describe("zh")]
        assert [len(message.splitlines()) for message in messages] == [1, 1]
    else:
        copies = formats.read(formats.write(records))
        assert [Game(copy).board.position() for copy in copies] == [
            Game(record).board.position() for record in records
        ]
