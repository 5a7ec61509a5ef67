from tools import typescript


def test_the_pages_types_are_pythons():
    written = typescript.TARGET.read_text("utf-8")
    assert written == typescript.declarations(), "run: python -m tools.typescript"
