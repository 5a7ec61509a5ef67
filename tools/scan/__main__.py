"""Score the recognition on generated pictures: `python -m tools.scan [--pyodide]`."""

import argparse
import json
import subprocess
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from gomoku_core.cli.scan import decode
from tools.paths import CACHE, ROOT
from tools.scan.samples import Sample, photograph, screenshot
from tools.scan.verdicts import verdict
from tools.site.pyodide import script_in_pyodide


def print_scores(samples: dict[int, Sample]) -> None:
    counts = Counter[str]()
    for seed, sample in samples.items():
        counts[result := verdict(sample)] += 1
        if not result.startswith("right"):
            print(f"Seed {seed} ({sample.style}): {result}")
    for result, count in counts.most_common():
        print(f"{result}: {count} of {len(samples)}")


def print_times_in_pyodide(samples: dict[int, Sample]) -> None:
    """Pyodide has no Pillow, so it gets the pixels as the page would send them."""
    with TemporaryDirectory(dir=CACHE) as name:
        folder = Path(name)
        for seed, sample in samples.items():
            picture, (width, _) = decode(sample.data)
            scale = picture.width / width
            corners = sample.corners and [(x * scale, y * scale) for x, y in sample.corners]
            (folder / f"{seed}.planes").write_bytes(b"".join(picture.planes))
            (folder / f"{seed}.json").write_text(json.dumps([picture.width, corners]))
        command = script_in_pyodide("scan_times.py", [folder.relative_to(ROOT).as_posix()])
        subprocess.run(command, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--photographs", action="store_true", help="in place of screenshots")
    parser.add_argument("--pyodide", action="store_true", help="measure the time there instead")
    args = parser.parse_args()
    generate = photograph if args.photographs else screenshot
    samples = {seed: generate(seed) for seed in range(args.seed, args.seed + args.count)}
    (print_times_in_pyodide if args.pyodide else print_scores)(samples)


if __name__ == "__main__":
    main()
