#!/usr/bin/env python3
"""Plays the same scenes on Mobtick, Minestom and Nucleation, and compares their CPU time.

It installs the peers under build/peers. The exit status is 1 if a side fails a check of its work.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path

import install
import mobtick_runner
from report import Result, Row, chart, table
from scenes import SIZES, CheckFailed, Outcome, Scene, check, make_scene

Side = Callable[[Scene], Outcome]

MOST_ENTITIES = 50_000  # Minestom's heap is fixed.

NOTES = """\
Each figure is the process's CPU time over steady ticks, less that of the same world without the entities, in
the best of several rounds. Every side ticks on one thread, and none has clients or sends packets.

- Mobtick lets resting items sleep, so their figure is near the least that can be measured. Its mobs sense,
  search routes, push each other by cells and strike, with minds of its own rather than the game's.
  Cramming and the crowd tiers are off, so every mob thinks on every tick.
- Minestom has no push between entities, so its zombies and penned cows stand inside each other. It has no
  fluids, despawning or senses here, and its blows do no damage. Its mobs walk at the speed attribute in
  blocks a tick, which is faster than the game's, so they spend fewer ticks walking.
- Minestom is spared four costs of its defaults. Items do not look for others to merge with. Zombies are given
  their target, a player's body with no connection, instead of looking for it on every tick. Cows stroll as
  often as Mobtick's, instead of every 2.5 seconds. Their destinations are lifted to the surface, instead of
  being sought in vain underground.
- Nucleation plays only the items, with the game's physics, on one layer of stone."""


def parse_scene(text: str) -> list[Scene]:
    kind, colon, count = text.partition(":")
    if kind not in SIZES:
        raise argparse.ArgumentTypeError(f"no scene is called '{kind}'; there are {', '.join(SIZES)}")
    if colon and not (count.isdecimal() and 1 <= int(count) <= MOST_ENTITIES):
        raise argparse.ArgumentTypeError(f"the count in '{text}' must be from 1 to {MOST_ENTITIES}")
    return [make_scene(kind, size) for size in ([int(count)] if colon else SIZES[kind])]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mobtick", nargs="?", type=Path, default=install.ROOT / "build/mobtick")
    parser.add_argument(
        "--scenes",
        nargs="+",
        type=parse_scene,
        default=[parse_scene(kind) for kind in SIZES],
        metavar="KIND[:COUNT]",
        help=f"of {', '.join(SIZES)}; by default all, each at two sizes",
    )
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the results as JSON")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="also write an SVG chart")
    parser.add_argument("--limit", type=int, default=120, metavar="SECONDS", help="for a peer in one scene")
    arguments = parser.parse_args()
    if not (arguments.mobtick.is_file() and os.access(arguments.mobtick, os.X_OK)):
        parser.error(f"{arguments.mobtick} is not a program; ./mobtick --version builds one")
    if arguments.limit < 1:
        parser.error("--limit must be at least 1")
    for output in (arguments.json, arguments.chart):
        if output and (output.is_dir() or not output.parent.is_dir()):
            parser.error(f"cannot write {output}: it must be a file in a folder that exists")
    return arguments


def play_peer(command: Sequence[str | Path], folder: Path, limit: int, scene: Scene) -> Outcome:
    question, answer = folder / "scene.json", folder / "outcome.json"
    question.write_text(json.dumps(asdict(scene)))
    answer.unlink(missing_ok=True)
    subprocess.run([*command, question, answer], check=True, stdout=sys.stderr, timeout=limit)
    return Outcome(**json.loads(answer.read_text()))


def measure(side: Side, scene: Scene) -> Result:
    try:
        outcome = side(scene)
        evidence = check(scene, outcome)
    except subprocess.TimeoutExpired as error:
        return Result(None, f"did not finish in {error.timeout:.0f} s")
    except subprocess.CalledProcessError as error:
        return Result(None, f"FAILED: it exited with status {error.returncode}", failed=True)
    except CheckFailed as error:
        return Result(None, f"FAILED: {error}", failed=True)
    return Result(outcome.cpu_seconds_per_tick * 1e6 / len(scene.positions), evidence)


def compare(arguments: argparse.Namespace, folder: Path) -> list[Row]:
    scenes = [scene for group in arguments.scenes for scene in group]
    program = arguments.mobtick.resolve()
    sides: dict[str, Side] = {
        "Mobtick": partial(mobtick_runner.play, program, folder=folder),
        "Minestom": partial(play_peer, install.minestom(), folder, arguments.limit),
    }
    item_sides = dict(sides)
    if any(scene.kind == "items" for scene in scenes):
        item_sides["Nucleation"] = partial(play_peer, install.nucleation(), folder, arguments.limit)
    rows = []
    for scene in scenes:
        results = {}
        for name, side in (item_sides if scene.kind == "items" else sides).items():
            results[name] = measure(side, scene)
            print(f"{scene.title} on {name}: {results[name].evidence}", file=sys.stderr)
        rows.append(Row(scene.title, results))
    return rows


def main() -> int:
    arguments = parse_arguments()
    try:
        with tempfile.TemporaryDirectory() as folder:
            rows = compare(arguments, Path(folder))
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"compare.py: error: {error}", file=sys.stderr)
        return 2
    notes = f"{install.versions()}.\n{NOTES}"
    if arguments.json:
        scenes = [asdict(row) | {"ratio": row.ratio()} for row in rows]
        arguments.json.write_text(json.dumps({"scenes": scenes, "notes": notes}, indent=2) + "\n")
    if arguments.chart:
        arguments.chart.write_text(chart(rows), encoding="utf-8")
    print(f"{table(rows)}\n\n{notes}")
    return 1 if any(result.failed for row in rows for result in row.results.values()) else 0


if __name__ == "__main__":
    sys.exit(main())
