"""Compares the cost of stepping a herd and reading its positions through C++, C and Python.

Run it after ./test. The programs take turns, so that a busy machine slows them all.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

BENCH = Path(__file__).resolve().parent
BUILD = BENCH.parent / "build"
BLOCKS_PER_MOB = 10

PROGRAMS: dict[str, list[Path]] = {
    "C++": [BUILD / "bench/mobtick_positions_cpp"],
    "C": [BUILD / "bench/mobtick_positions_c"],
    "Python": [BUILD / "venv/bin/python", BENCH / "positions.py"],
}


def herd(mobs: int) -> str:
    side = round((mobs * BLOCKS_PER_MOB) ** 0.5)
    return f"""
        world = {{ generate = "hills" }}
        spawn = [{{ type = "cow", number = {mobs}, area = {{ from = [0, 0], to = [{side}, {side}] }} }}]
    """


def measure(command: list[Path], scenario: Path, ticks: int) -> tuple[float, str]:
    """Returns the CPU milliseconds of a tick, and the final hash."""
    environment = os.environ | {"PYTHONPATH": str(BUILD / "python")}
    output = subprocess.check_output([*command, scenario, str(ticks)], env=environment, text=True)
    cost, final_hash = output.split()
    return float(cost), final_hash


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mobs", type=int, default=100_000)
    parser.add_argument("--ticks", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()

    costs: dict[str, list[float]] = {name: [] for name in PROGRAMS}
    hashes = set()
    with tempfile.TemporaryDirectory() as folder:
        scenario = Path(folder) / "herd.toml"
        scenario.write_text(herd(options.mobs))
        for _ in range(options.rounds):
            for name, command in PROGRAMS.items():
                cost, final_hash = measure(command, scenario, options.ticks)
                costs[name].append(cost)
                hashes.add(final_hash)
    if len(hashes) > 1:
        sys.exit(f"the interfaces disagree: {sorted(hashes)}")

    for name, own in costs.items():
        ratio = statistics.median(cost / base for cost, base in zip(own, costs["C++"], strict=True))
        print(f"{name:<7}{statistics.median(own):9.4f} ms a tick{ratio:7.3f} times C++")


if __name__ == "__main__":
    main()
