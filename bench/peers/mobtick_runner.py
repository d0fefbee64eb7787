"""Plays a scene through `mobtick run`, on one thread."""

import json
import resource
import statistics
import subprocess
from dataclasses import replace
from pathlib import Path
from typing import Any

from scenes import CheckFailed, Outcome, Scene

ROUNDS = 3
# Over fewer, resting items cost less than start-up varies. They would despawn on tick 6000.
ITEM_TICKS = 5800
TYPES = {"items": "item", "stroll": "cow", "hunt": "zombie", "pen": "cow"}


def scenario_text(scene: Scene) -> str:
    lines = [
        'time = "midnight"',
        f'world = {{ generate = "flat", size = {scene.size} }}',
        "game_rules = { max_entity_cramming = 0 }",
        # By default, crowded mobs would stop thinking while the peer's go on.
        "crowd = { throttled = 0, idle = 0 }",
    ]
    for wall in scene.walls:
        lines += ["[[fill]]", 'block = "stone"', f"from = {list(wall.low)}", f"to = {list(wall.high)}"]
    for number, target in enumerate(scene.targets):
        name = f'name = "target{number}"'
        lines += ["[[spawn]]", 'type = "player"', name, f"pos = {list(target.start)}"]
        lines += ["effects = { resistance = 5 }", "attributes = { knockback_resistance = 1 }"]
        lines += ["[[teleport]]", name, f"tick = {scene.warm_ticks + 1}", f"pos = {list(target.end)}"]
    for position in scene.positions:
        lines += ["[[spawn]]", f'type = "{TYPES[scene.kind]}"', f"pos = {list(position)}"]
        if scene.kind == "items":
            lines += ['item = "stone"', f"count = {scene.stack}"]
    return "\n".join(lines)


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Scenario:
    def __init__(self, program: Path, scene: Scene, file: Path) -> None:
        self.program, self.scene, self.file = program, scene, file
        self.hashes: dict[int, str] = {}
        file.write_text(scenario_text(scene))

    def run(self, last_tick: int, *options: str) -> float:
        """Returns the CPU seconds. The hash ties the runs that are timed to those that are checked."""
        command = [str(self.program), "run", str(self.file), "--json", "--threads=1", *options]
        start = children_cpu_seconds()
        # Runs that end before the targets move give a notice, which is of no interest.
        done = subprocess.run([*command, f"--ticks={last_tick + 1}"], capture_output=True, text=True)
        if done.returncode:
            raise CheckFailed(f"it exited with status {done.returncode}: {done.stderr.strip()}")
        summary = json.loads(done.stdout)
        if self.hashes.setdefault(last_tick, summary["hash"]) != summary["hash"]:
            raise CheckFailed("two runs ended differently")
        return children_cpu_seconds() - start

    def entities_on(self, tick: int) -> list[dict[str, Any]]:
        trace = self.file.with_suffix(".jsonl")
        self.run(tick, f"--trace={trace}", "--trace-all", f"--trace-every={tick}")
        rows = map(json.loads, trace.read_text().splitlines())
        wanted = (tick, TYPES[self.scene.kind])
        return [row for row in rows if "event" not in row and (row["tick"], row["type"]) == wanted]

    def time(self, first: int, last: int) -> tuple[float, float]:
        """Returns the CPU seconds between two ticks, and how much those before them vary."""
        short, long = zip(*[(self.run(first), self.run(last)) for _ in range(ROUNDS)], strict=True)
        return min(long) - min(short), statistics.median(short) - min(short)


def play(program: Path, scene: Scene, folder: Path) -> Outcome:
    ticks = ITEM_TICKS if scene.kind == "items" else scene.timed_ticks
    first, last = scene.warm_ticks, scene.warm_ticks + ticks
    full = Scenario(program, scene, folder / "full.toml")
    empty = Scenario(program, replace(scene, positions=[]), folder / "empty.toml")
    seconds, noise = full.time(first, last)
    empty_seconds, _ = empty.time(first, last)
    before, after = full.entities_on(first), full.entities_on(last)
    return Outcome(
        # Luck must not make it look cheaper than can be measured.
        cpu_seconds_per_tick=max(seconds - empty_seconds, noise) / ticks,
        before=[row["pos"] for row in before],
        after=[row["pos"] for row in after],
        stacks=[row["count"] for row in after if "count" in row],
    )
