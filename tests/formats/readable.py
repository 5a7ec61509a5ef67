"""Checks that must hold for any input. The property tests and the fuzzer share them."""

from gomoku_core import GomokuError, formats
from tests.formats.records import contents


def check(data):
    try:
        records = formats.read(data)
    except GomokuError as error:
        messages = [error.describe("en"), error.describe("zh")]
        assert [len(message.splitlines()) for message in messages] == [1, 1]
    else:
        # Writing tidies a few things, such as line ends, so compare from the first copy on.
        copies = formats.read(formats.write(records))
        assert [copy.main_line() for copy in copies] == [each.main_line() for each in records]
        again = formats.read(formats.write(copies))
        assert list(map(contents, again)) == list(map(contents, copies))
