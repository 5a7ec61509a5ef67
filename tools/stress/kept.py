"""What a browser has stored of people's work, in a form in which a loss shows as a missing item."""

from playwright.sync_api import Page

from gomoku_core.controller import saving

BODIES = """() => new Promise((resolve) => {
  indexedDB.open("gomoku").onsuccess = ({ target: { result: db } }) => {
    const request = db.transaction("bodies").objectStore("bodies").getAll();
    request.onsuccess = () => resolve(request.result);
    db.close();
  };
})"""

Item = tuple[str, str, str]
"""Its kind, its game's key, and what it is."""


def kept_in(page: Page) -> set[Item]:
    items = set[Item]()
    for body in page.evaluate(BODIES):
        key, (match, _) = body["key"], saving.load(body)
        items.add(("game", key, ""))
        for node in match.game.record.root.walk():
            line = " ".join(str(step.action) for step in node.path())
            items.add(("move", key, line))
            items |= {("comment", key, f"{line}: {word}") for word in node.comment.split()}
        # A game from a file takes the result of whichever line is made its main one.
        if match.head.outcome and not match.is_imported:
            items.add(("result", key, str(match.head.outcome)))
        # Choosing another rule for a game is asking for a new review.
        if not match.is_rule_guessed:
            for moves, verdicts in match.reviews.by_line.items():
                line = " ".join(map(str, moves))
                items |= {("verdict", key, f"{line}: {n}") for n, v in enumerate(verdicts) if v}
    return items
