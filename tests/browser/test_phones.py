"""No text or button is cut off on a phone or a tablet, on any screen that the tours visit.

`build.py screenshots --check` tries every size in every language, and each lesson too.
"""

from gomoku_core.messages import LANGUAGES
from tools.browsers.inspection import Inspection
from tools.browsers.tours import TOURS

PHONE, TABLET = (360, 640), (820, 1180)
# One is on its side. The narrowest is tried above and below the height where the layout changes.
PHONES = [(640, 360), (430, 930), (412, 732), (390, 720), (360, 704), PHONE, (360, 560)]
# Russian has the longest words.
SIZES = {language: [PHONE] for language in LANGUAGES if language != "en"} | {
    "ru": [TABLET, PHONE],
    "en": [TABLET, (1024, 768), *PHONES],
}


def test_nothing_is_clipped_covered_or_out_of_reach(new_table):
    viewport = dict(zip(("width", "height"), PHONES[-1], strict=True))
    table = new_table(viewport=viewport, has_touch=True, reduced_motion="reduce").visit()
    inspection = Inspection(table.page, table.url, SIZES)
    for name, tour in TOURS.items():
        if name != "course":
            tour(inspection)
    assert not inspection.faults(), "\n".join(inspection.faults())
