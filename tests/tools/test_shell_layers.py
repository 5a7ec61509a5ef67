"""The shell's imports point one way, as import-linter makes Python's do."""

import re

from tools.paths import WEB

SOURCE = WEB / "src"

# Each folder may import only those on the lines below its own.
LAYERS = """
main embed
app
features
game
ui
wording offline
storage
python
board
""".strip().splitlines()
DEPTHS = {part: depth for depth, layer in enumerate(LAYERS) for part in layer.split()}


def part_of(path):
    return path.resolve().relative_to(SOURCE).parts[0].partition(".")[0]


def imports():
    """The generated protocol, the wording and the examples are left out: they import nothing."""
    for path in SOURCE.rglob("*.ts*"):
        for target in re.findall(r'(?:from|import) "(\.[^"]+)"', path.read_text("utf-8")):
            if not target.endswith(("/protocol", ".json", ".py", ".mjs")):
                yield part_of(path), part_of(path.parent / target)


def test_no_part_imports_its_own_layer_or_a_higher_one():
    pairs = {(importer, imported) for importer, imported in imports() if importer != imported}
    assert ("features", "game") in pairs
    assert {pair for pair in pairs if DEPTHS[pair[0]] >= DEPTHS[pair[1]]} == set()


def test_the_styles_do_without_has_which_firefox_lacks_before_121():
    styles = [path.read_text("utf-8") for path in SOURCE.rglob("*.css")]
    assert [":has(" in text for text in styles] == [False] * len(styles) != []
