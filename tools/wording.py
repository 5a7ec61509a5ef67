"""Shows or changes messages in every language at once.

`show` prints JSON such as {"page/action.new": {"en": "New game", "cs": "Nová hra"}}, and `apply`
reads it back. A key under another topic is moved there, and a key whose value is null is deleted.
"""

import argparse
import json
from fnmatch import fnmatch
from pathlib import Path

from gomoku_core.messages import LANGUAGES, PAPER_TERMS
from tools.paths import LOCALES

Messages = dict[str, dict[str, str]]
"""By `TOPIC/KEY`, and then by language. English gives the topics and the order."""


def read(locales: Path = LOCALES) -> Messages:
    def topics(language: str) -> dict[str, dict[str, str]]:
        files = sorted(locales.glob(f"{language}/*.json"))
        return {f.stem: json.loads(f.read_bytes()) for f in files if f.stem != PAPER_TERMS}

    texts = {
        language: {key: text for topic in topics(language).values() for key, text in topic.items()}
        for language in LANGUAGES
    }
    return {
        f"{topic}/{key}": {each: texts[each][key] for each in LANGUAGES if key in texts[each]}
        for topic, keys in topics("en").items()
        for key in keys
    }


def apply(changes: dict[str, dict[str, str] | None], locales: Path = LOCALES) -> None:
    messages = read(locales)
    names = {name.partition("/")[2]: name for name in messages}
    for name, texts in changes.items():
        old_name = names.get(name.rpartition("/")[2])
        if old_name is None and (texts is None or "en" not in texts or "/" not in name):
            raise ValueError(f"{name} is new, so it needs a topic and its English text.")
        if unknown := set(texts or ()) - set(LANGUAGES):
            raise ValueError(f"{name} has an unknown language: {', '.join(sorted(unknown))}.")
        name = name if "/" in name else names[name]
        if old_name and texts is None:
            del messages[old_name]
        elif texts is not None:
            if old_name and old_name != name:
                messages[name] = messages.pop(old_name)
            messages[name] = messages.get(name, {}) | texts
    _write(messages, locales)


def _write(messages: Messages, locales: Path) -> None:
    files: dict[Path, dict[str, str]] = {}
    for name, texts in messages.items():
        topic, key = name.split("/")
        for language, text in texts.items():
            files.setdefault(locales / language / f"{topic}.json", {})[key] = text
    for path in locales.glob("*/*.json"):
        if path not in files and path.stem != PAPER_TERMS and path.parent.name in LANGUAGES:
            path.unlink()
    for path, entries in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(f"{_json(entries)}\n".encode())


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.wording", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    show = commands.add_parser("show", help="print messages in every language")
    show.add_argument("keys", nargs="+", metavar="KEY", help="a key, or a pattern such as 'help.*'")
    commands.add_parser("missing", help="print the messages that some language lacks")
    change = commands.add_parser("apply", help="add, change, move or delete messages")
    change.add_argument("file", type=Path)
    args = parser.parse_args()
    if args.command == "apply":
        try:
            apply(json.loads(args.file.read_bytes()))
        except (OSError, ValueError) as error:
            parser.error(str(error))
        return
    chosen = {
        name: texts
        for name, texts in read().items()
        if (
            len(texts) < len(LANGUAGES)
            if args.command == "missing"
            else any(fnmatch(name.partition("/")[2], pattern) for pattern in args.keys)
        )
    }
    print(_json(chosen))


if __name__ == "__main__":
    main()
