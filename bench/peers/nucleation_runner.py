"""Plays a scene of items on Nucleation: nucleation_runner.py SCENE.json OUTCOME.json"""

import json
import sys
import time
from pathlib import Path
from typing import Any

from nucleation import TickSettleMode, TickSimulation  # type: ignore[import-not-found]

MOST_ROUNDS = 3
ENOUGH_SECONDS = 10
DATA_VERSION = 4671  # 1.21.11


def structure_text(scene: dict[str, Any], positions: list[list[float]]) -> str:
    """One layer of stone at y = 0, and the items on it."""
    size, lift = scene["size"], scene["ground"] - 1
    blocks = ",".join(f"{{pos:[{x},0,{z}],state:0}}" for x in range(size) for z in range(size))
    item = f'id:"minecraft:item",Item:{{id:"minecraft:stone",count:{scene["stack"]}}}'
    entities = ",".join(
        f"{{pos:[{x}d,{y - lift}d,{z}d],blockPos:[{int(x)},1,{int(z)}],nbt:{{{item}}}}}"
        for x, y, z in positions
    )
    return (
        f'{{DataVersion:{DATA_VERSION},size:[{size},3,{size}],palette:[{{Name:"minecraft:stone"}}],'
        f"blocks:[{blocks}],entities:[{entities}]}}"
    )


def play(scene: dict[str, Any], positions: list[list[float]]) -> dict[str, Any]:
    text = structure_text(scene, positions)
    simulation = TickSimulation.from_snbt(text, TickSettleMode.InWorld, 0, 0, 0, "")

    def items() -> list[dict[str, Any]]:
        return list(json.loads(simulation.item_entities_json())["items"])

    def places() -> list[list[float]]:
        return [[x, y + scene["ground"] - 1, z] for x, y, z in (item["pos"] for item in items())]

    simulation.run(scene["warm_ticks"])
    before = places()
    start = time.process_time()
    simulation.run(scene["timed_ticks"])
    seconds = time.process_time() - start
    return {
        "cpu_seconds_per_tick": seconds / scene["timed_ticks"],
        "before": before,
        "after": places(),
        "stacks": [item["count"] for item in items()],
    }


def main() -> None:
    scene = json.loads(Path(sys.argv[1]).read_text())
    rounds: list[dict[str, Any]] = []
    while len(rounds) < MOST_ROUNDS and time.process_time() < ENOUGH_SECONDS:
        rounds.append(play(scene, scene["positions"]))
    best = min(rounds, key=lambda outcome: outcome["cpu_seconds_per_tick"])
    best["cpu_seconds_per_tick"] -= play(scene, [])["cpu_seconds_per_tick"]
    Path(sys.argv[2]).write_text(json.dumps(best))


if __name__ == "__main__":
    main()
